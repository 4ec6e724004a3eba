# The demo's page.

demo-person = Player { $number }
demo-switch = Switch to { $name } →
demo-ready = Send it, or add an option.
demo-yes = Yes
demo-no = No

demo-no-command = “{ $text }” is not a command. Type / to see them all.
demo-extra-text = { $command } has no option left for “{ $text }”.
demo-no-option = { $command } has no option “{ $text }”. Did you mean “{ $option }”?
demo-option-missing = This command needs its option “{ $option }”.
demo-not-a-choice = “{ $text }” is not one of the choices for “{ $option }”.
demo-not-a-number = “{ $option }” takes a whole number from { $least } to { $most }.
demo-too-long = “{ $option }” takes at most { $most } characters.
demo-long-message = A message has at most { $most } characters.
demo-changed = That message has changed meanwhile, so nothing was done.
demo-no-answer = civbot did not answer.

demo-page-board = Board
demo-page-cancel = Cancel
demo-page-channel = Channel
demo-page-close = Close
demo-page-commands = Commands
demo-page-confirm = Confirm
demo-page-direct = Direct message
demo-page-dismiss = Dismiss
demo-page-edited = (edited)
demo-page-enlarge = Enlarge
demo-page-message = Message or command
demo-page-new_messages = New messages ↓
demo-page-no_board = The board appears here once the game starts.
demo-page-no_pins = Nothing is pinned yet.
demo-page-notice_pinned = pinned a message.
demo-page-notice_thread = started a thread.
demo-page-owes = the game is waiting for them
demo-page-pins = Pinned
demo-page-placeholder = Type / for commands
demo-page-private = Only you can see this
demo-page-reply = My last reply
demo-page-seats = Play as
demo-page-send = Send
demo-page-stopped = The demo has stopped, and your game is saved. Start it again and open the address that it prints.
demo-page-thinking = civbot is thinking…
demo-page-welcome = New to the game? Press { button-learn }. Otherwise add a computer player and press { button-start }. To play with friends on this screen, each opens their tab above and presses { button-join }.
demo-page-zoom = Tap the picture to zoom
