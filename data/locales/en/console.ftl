# The private console, and the commands that show things.

decimal-mark = .
round = Round { $round }
moment =
    { $round ->
        [0] { $phase }
       *[other] Round { $round } · { $phase }
    }
until = (deadline { $time })
owe = ▶️ **You owe: { $task }.**{ $until }
owe-phase = ▶️ **You owe: { $phase }.**{ $until }
owe-offer = 🤝 An offer is waiting for your answer, under Deals.{ $until }
owe-vote = 🗳️ **The table is waiting for your vote.**
working = ⏳ Working on it…
owe-nothing = -# You owe nothing now.
owe-nothing-waiting = -# You owe nothing now. Waiting for { $seats }.
news-cut = Earlier news is in /log.
not-done-yet = **You are not done yet:** there is something new to see first.
more = Pictures of the table, your deals and your orders.
picture-failed = The picture could not be drawn. `/board text:true` gives the position in words.
apology = Sorry, something went wrong on my side. The game is as it was. If it happens again, give whoever runs the bot this reference: `{ $reference }`
apology-saved = Sorry, something went wrong on my side after your action was saved. Open /turn to see where things stand. Reference: `{ $reference }`
window-you-can = **You can respond.** Only you see this.
window-you-cannot = You have nothing to respond with. Only you see this.
you-are-away = A computer is holding your seat.
chance-lapsed = ⏰ Your time to respond to this ran out:
offer-lapsed = ⏰ The offer from { $seat } to { $partner } has lapsed without an answer.

## Actions

name-action-found = Found a city
name-action-send = Send a scout's square
name-action-government = Government
name-action-person = Place a great person
name-action-offer = Make an offer
name-action-accept = Accept
name-action-decline = Decline
name-action-withdraw = Withdraw
name-action-build = Build
name-action-build_two = Build two
name-action-build_free = Build free
name-action-arts = Arts
name-action-harvest = Harvest
name-action-culture = Culture space
name-action-move = Move
name-action-explore = Explore
name-action-sacrifice = Sacrifice
name-action-battle = Play a unit
name-action-research = Research
name-action-card = Play a card
name-action-ability = Use an ability
name-action-pass = Let it pass
name-action-wave = Let the rest of their phase pass
name-action-consent = Consent
name-action-done = Done
name-action-choose_civ = Civilization
name-action-place_capital = Place the capital
name-action-place_wonder = Place the wonder
name-action-place_figure = Place a figure
name-action-place_person = Place a great person
name-action-displace = Move aside
name-action-discard = Discard
name-action-adopt = Adopt a government
name-action-learn_tech = Learn a tech
name-action-take_resource = Take a resource
name-action-arm_barbarians = Arm the barbarians
name-action-save_unit = Save a unit
name-action-loot = Loot
name-step-orders = your orders
name-step-respond = an answer to the play
name-step-consent = consent to a card

## Questions: "ask-", then the kind of action where it matters, then the field

ask-square = Which square?
ask-city = Which city?
ask-item = What will it produce?
ask-rush = The city is short of production.
rush-costs-research = ⚠️ That leaves you { $left } trade, and research needs { $needed }.
ask-attack = This is an attack, and there is no retreat.
ask-resource = Which resource?
ask-figure = Which figure?
ask-figures = Which of them go?
ask-origin = Which figures?
ask-to = Where to?
ask-government = Which government?
ask-person = Which great person?
ask-space = Advance?
ask-tech = Which tech?
ask-unit = Which unit?
ask-front = On which front?
ask-wounds = How many wounds?
ask-card = Which card?
ask-ability = Which ability?
ask-pay = Pay with what?
ask-effect = To do what?
ask-wonder = Which wonder?
ask-victim = Who dies?
ask-rival = Which opponent?
ask-coin_to = Which opponent gets the gift's coin?
ask-partner = With whom?
ask-give = What do you give?
ask-give_count = How many?
ask-want = What do you want?
ask-want_count = How many?
ask-show = May your partner see the face-down things before answering?
ask-offer = Which offer?
ask-good = Which one?
ask-source = Which coin?
ask-prize = You won: choose your loot.
ask-civ = Which civilization do you choose?
ask-arm = A unit deck is empty. Which do the barbarians draw from instead?
ask-answer = This card is aimed at you, and needs your consent.
ask-forgo = You have already chosen a tech.
ask-explore-to = Which tile? Revealing it costs 1 movement point.
ask-send-square = Which scout?
ask-send-city = Which city gets its square?
ask-place_capital-square = Where does your capital go? It works the eight squares around it.
ask-place_wonder-square = Where { AGREE($item, "does", "do") } { THE($item) } go? A wonder covers the square's icons.
ask-place_figure-square = Where does your { BARE($item) } start?
ask-place_person-square = Where does your { BARE($item) } go? A great person covers the square's icons.
ask-displace-square = The figures on the new city must step aside. Where to?
ask-discard-card = You are over your hand limit. Which card goes?
ask-adopt-government = You have just unlocked a government. Adopt it now?
ask-learn_tech-tech = You get a tech in return. Which?
ask-take_resource-resource = Take a resource from the market.
ask-save_unit-unit = You may bring one fallen unit back.

menu-choose = Choose…
menu-all = See all the choices…
menu-last-action = Last action, then Done…
menu-last-move = Last move, then Done…
menu-not-yet = Not possible now: see why…

## Buttons

button-console = Back to my turn
button-play = Play
button-can-i-respond = Can I respond?
button-why = Why?
button-back = Back
button-cancel = Cancel
button-done = Done
button-last-space = Space { $space }, then Done
button-no-research = No research
button-end-battle-turn = End my battle turn
button-undo = Undo
button-board = Board
button-hand = Hand
button-zoom = Zoom in
button-rivals = Rivals
button-more = More
button-standings = Standings
button-sheet = My sheet
button-market = Market
button-techs = Techs
button-legend = Legend
button-orders = Orders
button-log = History
button-help = Help
button-deals =
    Deals{ $count ->
        [0] {""}
       *[other] {" "}({ $count } waiting)
    }
button-plan = Plan ahead
button-ahead = Scouts and government
button-send-to = Send { $square } to { $city }
button-cancel-order = Cancel order { $number }
button-carry-on = Carry on with my orders
button-fight-for-me = Fight for me
button-back-again = I'm back
button-resume = Resume the game
button-previous = Previous
button-next = Next
button-earlier = Earlier
button-later = Later
button-share = Share
button-contents = All rules
button-cancel-orders = Cancel all

## Deals

deals-title = Deals
deal-agreed = **Agreed.** Either of you can call it off until it settles.
deals-help = -# Only its two sides see an offer. A deal settles in a Trade phase, this one or the next, and the table then sees which goods changed hands.

## History and undo

log-page = **History**, page { $page } of { $pages }. Page 1 is the latest.
taken-back = { $what } (taken back)
undo-closed = There is nothing that you can undo freely: something hidden was seen, or another seat has acted since. The table can still vote to go back to before one of these actions. The same draws will come again.
undo-nothing = There is nothing to undo.
menu-rewind = Propose going back to before…

## /rules

rules-example = *Example:* { $example }
rules-shared = Shared by { $who }
rules-contents = Pick a chapter and an entry, or ask in your own words: `/rules can my scout enter a hut?`
rules-nothing = I found no rule about “{ $text }”. Try other words, or pick a topic.
menu-chapter = Chapter…
