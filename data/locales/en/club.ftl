# Finding a game, notes, rematches, replays and results.

## Commands

command-game-invite = Ping someone to join this lobby
command-game-rematch = Play again with the same people and new civilizations
command-server = Settings for this server
command-server-defaults = Show or change what this server's new games start from (Manage Server)
command-notes = Keep private notes on this game, with reminders
command-replay = Step through a game of this channel, phase by phase
command-stats = Show results on this server: a person's, the ladder, and each civilization's
option-players = Start by itself once this many are seated, computers included
option-draft = Each picks a civilization from a dealt pool, in reverse turn order
option-random_seats = Shuffle the seats at the start, instead of keeping the lobby's order
option-game-invite-player = Whom to invite
option-all_games = In all your games, on every server
option-way = The way to play, which sets the pace and the deadline
option-server-defaults-thread = Whether each new game gets a thread
option-add = A new note, of 200 characters at most
option-remind = The phase in which the new note is to stand out
option-replay-game = Which game; the latest if left out
option-of = What to show
option-stats-player = Whose results; yours if left out
option-stats-text = In words, for screen readers

## Finding a game

games-open = **Open lobbies on this server**
games-lobby-seats = { $count } of { $most } seated, with { $who }
button-join-lobby = Join #{ $text }
button-more-lobbies = More lobbies
joined-there = You are seated in { $channel }.
joined-and-started = You are seated, and the game has begun in { $channel }.
joined-draft = You are seated. You will pick your civilization once the game starts.
last-seat = This is the last seat, so the game starts as soon as you take it. With which civilization?
invitation = { $who } You are invited to play { $title }.
invited = { $who } is invited.
lobby-starts-with = Press **Join**. The game starts by itself with { $count } seated.
lobby-open-draft = Press **Join**. Any player can add a computer or start, with 2 to { $most } seated. Civilizations are picked after that.
lobby-rated = It counts for the ladder.
game-made-to-fill = Your game's lobby is in { $channel }. It starts by itself with { $count } seated.
more-options = ⚙️ More options…
more-options-about = A draft, the seat order, starting by itself, and variants.
seats-order = Seat order: { $who }. The first player is drawn at random.
seats-listed = Seats in the lobby's order
seats-random = Seats in random order
seats-move-up = ⬆️ Move { $text } to seat { $number }
start-by-hand = Starts when a player presses Start
start-with = Starts by itself with { $count } seated
name-variant-draft = civilizations by draft
name-variant-random_seats = random seats
draft-begun = The draft offers { $civs }. The order of picking: { $seats }.
civ-drafted = Seat { $number } picks { THE($civ) }.
no-civs-are-drafted = In a draft civilizations are picked after the start, so no seat can have one chosen. Set each to a random one first.
no-draft-and-advanced-setup = The draft and the advanced setup are two ways to deal civilizations. Choose one.
no-already-invited = That person has already been invited to this lobby, and is pinged only once.
no-lobby-full = The lobby is full.
no-too-many-invitations = This lobby has reached its limit of invitations, which is { $most }.
no-game-unreadable = I cannot read game { $number }. Whoever runs the bot can bring it back from a backup.

## A server's defaults

defaults-title = **New games on this server**
defaults-no-language = The language of whoever makes the game
defaults-deadline =
    { $timed ->
        [0] No deadline
       *[other] Deadline: { $deadline }
    }
defaults-no-expansions = No expansion
defaults-thread = Each in a thread of its own
defaults-no-thread = In the channel where they are made
defaults-note = Change these with the command's options. Whoever makes a game can choose otherwise. The language also holds for games in progress that have none of their own.

## Notes and holidays

button-notes = Notes
button-add-note = Add a note
button-delete-note = Delete the note
notes-title = **Your notes on this game**
notes-none = You have no notes on this game. Those that you add show on your console, to you alone.
notes-more =
    📝 { $count ->
        [one] One more note
       *[other] { $count } more notes
    } in `/notes`.
note-line = 📝 { $text }
note-line-reminded = 📝 { $text } (🔔 { $when })
note-due = 🔔 **Reminder:** { $text }
note-field = Your note
note-is-private = Only you see it, on your console. With a reminder, the game stops for you in that phase.
note-deleted = Deleted: { $text }
menu-notes = Set a reminder for a note, or delete it…
menu-reminder = Remind me in the next…
reminder-none = No reminder
no-empty-note = The note is empty.
no-note-too-long = A note takes { $most } characters at most, so this one was not kept: { $text }
no-too-many-notes = You can have { $most } notes on a game. Delete one in `/notes`, and add this again: { $text }
no-reminder-without-note = Write the note too, in `/notes add:`. For one that you already have, choose it in `/notes`.
holiday-everywhere =
    { $count ->
        [0] You have no game under way.
       *[other] You are away for { $days ->
            [one] a day
           *[other] { $days } days
        }. A computer holds your seat in { $count ->
            [one] your game
           *[other] your { $count } games
        }, but not in any that starts later. If nobody else is playing one, it pauses.
    }
holiday-over =
    { $count ->
        [0] You have no game under way.
       *[other] Your holiday is over in all your games.
    }
holiday-left-out = Nothing could be changed in { $channel }.

## A rematch

button-rematch = Rematch
button-confirm-seat = I'm in
button-decline-seat = Not this time
rematch-proposed = You have proposed a rematch. The lobby is in this channel.
rematch-call = { $who } A rematch? The same table and settings, with new civilizations.
rematch-short = A seat of the rematch is free now, so it will not start by itself. Invite someone, add a computer, or start without.
seat-unconfirmed = (⏳ yet to confirm)
lobby-rematch = A rematch: it starts once everyone has confirmed.
lobby-rematch-short = A rematch: any player can start it once everyone has answered.
no-rematch-pending = This rematch waits for its players to confirm or leave. The organiser can remove one with `/game kick`.
no-not-a-player = A rematch is for those who played that game.

## A replay

button-replay = Replay
button-earlier-game = The game before
button-reveal = Reveal the secrets…
menu-replay = Go to a round…
replay-end = The end
replay-present = The present
replay-nothing = Nothing to tell of this phase.
replay-secret = 🔓 To { $seats }: “{ $what }”
replay-hand = 🔓 **{ $seat }'s hand at the end**
confirm-reveal = If every player agrees, the replay will show anyone in this channel what each drew, held and offered, with the promises in deals. Notes stay private. It cannot be undone.
reveal-call = { $who } 🔓 Shall the replay of { $title } show this channel every draw, hand, offer and promise? It takes every player's agreement, and cannot be undone.
reveal-asked = You have agreed. { $title } keeps its secrets until the others do too.
reveal-refused = 🔒 { $title } keeps its secrets, since a player has said no.
reveal-granted = 🔓 The players have agreed: the replay of { $title } now shows its secrets.
no-game-played = No game has been played in this channel yet.
no-such-game-here = “{ $text }” is not the number of a game of this channel. Pick one of the suggestions.
no-game-not-over = That game is not over yet.

## Results

end-alone-is-a-loss = If you end it alone, it counts as your loss. If all agree, it counts for nobody, unless someone has already left.
end-alone-gives-a-win = Ending it alone also gives the win to { $seat }.
last-one-left = Only { $seat } is still played by a person, who can play on, or take the win with `/game end`.
confirm-end-and-win = Everyone else has left, so it counts as your win.
game-ended-by = { $seat } ends the game. { play-again }
game-conceded = 🏆 { $seat } ends the game, so the win goes to { $other }. { play-again }
game-forfeited = 🏆 Everyone else has left, so the win goes to { $seat }. { play-again }
button-ask-the-others = Ask the others
stats-page-person = My results
stats-page-ladder = The ladder
stats-page-civilizations = Civilizations
button-as-picture = As a picture
button-leave-ladder = Leave the ladder
button-rejoin-ladder = Return to the ladder
stats-of = **Results of { $who } on this server**
stats-none = { $who } has no result on this server yet.
stats-answer-time = ⏱️ You usually answer a ping in { $time }. Only you see this.
stats-total = Games: { $games }. Wins: { $wins }. Losses: { $losses }.
stats-left = Losses by leaving a game: { $count }.
stats-without-winner = Games without a winner: { $count }.
stats-place = No. { $place } on the ladder, with a rating of { $score } after { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
stats-victories = { $way }: { $count }.
stats-forfeit = Because all the others left
stats-civ = { $civ }: won { $wins } of { $games } ({ $percent }%).
stats-ladder-row = Place { $place }: { $text }, { $score } after { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
ladder-title = **This server's ladder**
ladder-none = Nobody is on this server's ladder yet.
ladder-about = Games between people are rated, unless they have suggested moves. Everyone starts at 1000.
ladder-left = You have left the ladder, so nobody sees your rating. Your games are still rated, for your rivals' sake.
civs-title = **How each civilization fares on this server**
civs-about = In people's hands, in games played to a victory.
civs-none = No game on this server has been played to a victory yet.
picture-stats = Results
picture-ladder = Ladder
picture-civs = Civilizations
picture-victories = Victories
picture-place = No. { $place } on the ladder
picture-total-games = Games
picture-total-wins = Wins
picture-total-losses = Losses
picture-total-rating = Rating
picture-wins-of = { $wins } / { $games }
picture-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
picture-unprintable-name = (name under “In words”)
privacy-records = Your results: { $results }. Your notes: { $notes }.
privacy-rating = rating { $score }
button-my-records = My results and notes
outcome-won = Won
outcome-lost = Lost
outcome-left = Left the game
outcome-no_winner = No winner
