# Faults, limits, exports and privacy.

command-game-export = Download this channel's last finished game
command-privacy = See what is stored about you, or delete it

apology-storage = Sorry, I cannot save just now, so nothing was done. Try again later. If it goes on, give whoever runs the bot this reference: `{ $reference }`
no-restarting = I am restarting, so nothing was done. Try again in a minute.
no-too-fast = That is more than { $most } commands and clicks in a minute, so nothing was done. Wait a moment.
no-game-damaged = I cannot read this channel's game (number { $number }). Whoever runs the bot can bring it back from a backup. To free the channel, use `/game end`.
no-finished-game = No game has finished in this channel yet.
game-set-aside = The damaged game is set aside, and this channel is free for a new one.
game-exported = Here is the game as you saw it: its history to read, and its data with every board.
game-restored = The game was restored from a backup. Any moves made after that backup are lost.
log-unreadable = Part of the history cannot be read here.
posts-dropped = Some earlier news could not be posted. `/log` has all of it.

privacy =
    {"**"}What I store**
    - For each seat that you take: your Discord id and display name. Your id also stays with a game that you make, and with a seat that you hand on.
    - Your language, time zone, quiet hours and choice of direct messages, which hints you have seen and whether you want them.
    - Each game's server, channel, title and moves, with the promises written in deals. Moves name seats, not people.
    - For each server: your results and rating, which its members can see, and the lobbies that you are invited to. For each game, and for you alone: your notes and how long you took to answer.
    I do not read your messages, and I use all this only to run your games. Whoever runs the bot holds the data and its backups. A server's games are deleted { $days } days after it removes me.
privacy-what-stays = Deleting your data does not remove the promises that you wrote in deals, a game's title or your seat's moves, nor the messages and pictures that I have already posted, which may show your name.
privacy-games =
    { $count ->
        [0] You are in no stored game.
        [one] You are in 1 stored game.
       *[other] You are in { $count } stored games.
    }
button-forget = Delete my data
button-forget-sure = Yes, delete it
confirm-forget = Delete your data? You leave all your games for good, and a computer takes your seats. A game with no other person in it is deleted. Your results, ratings and notes go too. It cannot be undone.
forget-cancelled = Nothing was deleted.
forgotten = Your data is deleted. It leaves the daily backups as they are replaced. Messages already posted stay in Discord.
