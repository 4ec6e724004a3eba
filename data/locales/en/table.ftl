# The lobby, the status message, pings, and the bot's own refusals.

own-language = English
default-title = Civilization
computer = 🤖 { $level }
name-organiser = The organiser
    .the = the organiser
name-random = Random civilization
    .a = a random civilization
name-agent-random = Random computer
    .a = a random computer
name-agent-easy = Easy computer
    .a = an easy computer
name-agent-strong = Strong computer
    .a = a strong computer
name-agent-expert = Expert computer
    .a = an expert computer
name-agent-expert-builder = Expert computer (builder)
    .a = an expert computer (builder)
name-agent-expert-warlord = Expert computer (warlord)
    .a = an expert computer (warlord)
name-agent-expert-scholar = Expert computer (scholar)
    .a = an expert computer (scholar)
name-agent-expert-merchant = Expert computer (merchant)
    .a = an expert computer (merchant)
agent-random = Makes any legal move.
agent-easy = A plain, sensible opponent.
agent-strong = Plans its victory, and gets in the way of yours.
agent-expert = The hardest to beat. Its temperament is a surprise.
agent-expert-builder = An expert that leans towards culture.
agent-expert-warlord = An expert that leans towards armies and conquest.
agent-expert-scholar = An expert that leans towards technology.
agent-expert-merchant = An expert that leans towards coins.
temperament-surprise = A surprise
temperament-builder = Builder: leans towards culture
temperament-warlord = Warlord: leans towards conquest
temperament-scholar = Scholar: leans towards technology
temperament-merchant = Merchant: leans towards coins

## Lobby

game-made = Your game's lobby is in { $channel }. Friends join there; press Start when all are seated.
joined = You are seated, with { A($civ) }.
left = You have left the lobby.
computer-added = { A($level) } is seated.
computer-removed = The last computer player has left.
kicked = { $who } is out of the lobby.
confirm-start =
    { $count ->
        [one] A seat is
       *[other] { $count } seats are
    } still free. Once the game starts, nobody else can join.
notification-advice = -# Pings are ordinary messages, so they notify anyone who has this channel on All Messages. Set it to Only Mentions, or play in a thread (`/game new thread:true`).
lobby-open = Press **Join** or pick a civilization. Any player can add a computer or start, with 2 to { $most } seated.
lobby-closed = The lobby is closed.
menu-civ = Join with a civilization…
menu-language = The game's language
menu-computer = Add a computer or an expansion…
button-join = Join
button-leave = Leave
button-start = Start
button-start-anyway = Start anyway
button-remove-computer = Remove the last computer
opening-board = The game begins.
present-board = The game as it stands.
final-board = The final position.
finale = Thank you for playing!

settings =
    { $pace }. { $timed ->
        [0] No deadline
       *[other] Deadline: { $deadline }
    }. { $reminded ->
        [0] No reminders
       *[other] Reminders every { $reminders }
    }.{ COUNT($items) ->
        [0] {""}
       *[other] {" "}Options: { $items }.
    }
settings-set =
    { THE($seat) } changes the settings: { $pace }, { $timed ->
        [0] no deadline
       *[other] a deadline of { $deadline }
    }, { $reminded ->
        [0] no reminders
       *[other] reminders every { $reminders }
    }.
settings-changed =
    { $seat } changes the settings: { $pace }, { $deadline ->
        [0] no deadline
       *[other] a deadline of { $deadline } h
    }, { $reminders ->
        [0] no reminders
       *[other] reminders every { $reminders } h
    }.
pace-strict = Strict pace: players are asked one after another
pace-quick = Quick pace: all give their orders at once, and they are played in turn order
name-pace-strict = strict pace
name-pace-quick = quick pace
name-variant-learning = learning game
name-variant-advanced_setup = advanced setup
name-variant-tie_breaker = advanced tie-breaker
name-variant-advanced_egypt = advanced Egypt
name-variant-escorts = escorted scouts
name-variant-scout_battles = killing scouts wins a battle
name-variant-sealed_interrupts = sealed interrupts
name-variant-barbarians_by_hand = a player plays the barbarians

## Status and pings

status-lobby = The game has not started yet.
status-paused = ⏸️ The game is paused. Any player can `/game resume`.
status-held = 🗳️ Play and the clocks wait for the vote on going back.
status-finished = The game is over.
status-ended = The game was ended early.
status-waiting = **Waiting for**
status-window = ⏳ { $summary } Waiting for any responses.{ $until }
seat-away = (away: a computer is playing)
wait = { $who } ({ $seat }): { $task }{ $until }
wait-vote = { $who }: 🗳️ your vote{ $until }
ping-turn = **Your turn**
ping-reminder = ⏰ **A reminder: the game is waiting for you**
ping-warning = ⏰ **Time is running out. After the deadline the game goes on without you**
ping-window = { $who } ⏳ { $summary } You may be able to respond: the button tells you privately.{ $until }
direct-message = { $title } is calling you: { $link }

## People coming and going

deadline-missed = ⏰ { $seat } has missed the deadline. A cautious computer finishes this phase for it.
seat-taken-over = ⏰ { $seat } has missed another deadline. A computer holds the seat until its player returns.
seat-returned = { $seat }'s player is back.
seat-on-holiday =
    { $seat }'s player is away for { $days ->
        [one] a day
       *[other] { $days } days
    }. A computer holds the seat.
seat-resigned = { $seat }'s player resigns. A computer plays on.
seat-replaced = { $seat } has a new player.
seat-left-server = { $seat }'s player has left the server. A computer holds the seat, which `/game replace` can give to someone else.
time-extended = { $seat } extends the deadline by { $time }.
deadline-changed =
    ⏰ { $timed ->
        [0] There is no deadline any more.
       *[other] The deadline is { $time } from now on. Running clocks stay as they are.
    }
still-paused = ⏸️ This game is still paused. Any player can `/game resume`, or propose to `/game end` it.
deadline-extended = { $seat } extends the deadline by { $hours } h.
paused = ⏸️ { $seat } pauses the game.
paused-by-itself = ⏸️ Everyone has gone quiet, so the game is paused. Any player can `/game resume`.
resumed = ▶️ { $seat } resumes the game.
game-ended = The game has been ended. { play-again }
game-moved = The game continues in this channel.
game-moved-away = This channel's game has moved to { $channel }.
cannot-post = ⚠️ **I cannot post in this channel**, so nobody is called and the clocks stand still. Let me see it and send messages in it, or use `/game move` in another.
confirm-end = End this game for everyone? It cannot be undone.
confirm-resign = Resign? A computer takes your seat for good. It counts as a loss.
button-end = End the game
button-resign = Resign
you-resigned = You have resigned. Thank you for playing.

## A person's own settings

games-waiting = ▶️ { $channel }: **waiting for you**
games-voting = 🗳️ { $channel }: **waiting for your vote**
games-waiting-and-voting = ▶️ { $channel }: **waiting for you, and for your vote**
games-running = { $channel }: waiting for others
games-holiday = { $channel }: on holiday, and back { $time }
games-taken-over = { $channel }: a computer plays for you until you return
games-lobby = { $channel }: in the lobby
games-paused = { $channel }: paused
games-none = You are in no game. Start one with `/game new`.
games-more = …and { $count } more.
games-elsewhere = Your games in progress on this server: { $channel }.
language-set-me = Your language is set.
language-set-game = This game's language is set.
language-set-server = This server's language is set.

## Refusals

no-game-here = There is no game in this channel. Start one with `/game new`.
no-game-gone = That game is no longer here.
no-channel-has-game = This channel already has a game. Use another, or `/game new thread:true` in an ordinary text channel.
no-too-many-games = This server has reached its limit of games in progress, which is { $most }.
no-not-seated = You have no seat in this game.
no-already-seated = That person already has a seat in this game.
no-bots = A bot cannot take a seat.
no-seat-in-use = { $seat }'s player has not missed a deadline, or is on holiday, so only they or a server manager can hand the seat on.
no-not-started = The game has not started yet.
no-already-started = The lobby is closed.
no-computer-seated = No computer player is seated.
no-temperament = Only the expert computer has a temperament. Choose that level, or leave the temperament out.
no-paused = The game is paused. Any player can `/game resume`.
no-held-for-vote = Play waits for the vote on going back. One No ends it.
no-nobody-present = No player is here to go on, so one of them has to resume the game.
no-second-rewind = You have already called a vote to go back in this round.
no-needs-organiser = That is for the organiser: whoever made the game, or someone with Manage Server.
no-cannot-see-channel = Every player must be able to see this channel, and { $who } cannot.
no-channel-has-idle-lobby = This channel has a lobby that has been idle for { $days } days or more. Anyone can cancel it with `/game end`.
no-too-long = `{ $option }` is too long: it takes { $most } characters at most.
no-not-paused = The game is not paused.
no-stale = That button is out of date, so nothing was done.
no-needs-manager = That takes the Manage Server permission.
no-permissions = I need these permissions in this channel first: { $items }.
no-thread-here = A thread can be opened only from an ordinary text channel.
no-needs-square = Say which square, too.
no-nothing-to-plan = There is nothing to plan ahead just now.
no-too-many-orders = You have reached the limit of waiting orders, which is { $most }.
no-position-changed = The position has changed since you gave that order.
no-computer-plays-barbarians = The computer plays the barbarians in this game.
no-deadline-running = No deadline is running.
no-extended-already = You have already extended your own time. Another player can give you more.
no-vote-closed = That vote is closed.
no-correcting-now = Finish the battle or the choice in progress first.
no-bad-correction = That correction would make a position that the game cannot have.
no-correction-needs-square = Say which square { THE($item) } { AGREE($item, "is", "are") } on.
no-piece-there = { $seat } does not have { A($item) } on { $square }.

name-permission-view_channel = View Channel
name-permission-send_messages = Send Messages
name-permission-send_messages_in_threads = Send Messages in Threads
name-permission-embed_links = Embed Links
name-permission-attach_files = Attach Files
name-permission-read_message_history = Read Message History
name-permission-create_public_threads = Create Public Threads
