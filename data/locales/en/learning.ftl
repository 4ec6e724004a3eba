# Learning the game: the guided first game, hints, suggested moves, and where a game turned.

button-learn = Learn to play
lobby-learn = New to the game? **Learn to play** starts one against an easy computer, and explains each thing as it comes up.
no-not-alone = A guided game is for one person. Press Start instead: whoever is new gets the same hints, privately.

## Hints: two or three lines on a phone

hint-goal = **The goal**: be first to 15 coins, the top of the tech pyramid or the end of the culture track, or conquer a rival's capital. Coins, techs and culture all come from your cities.
hint-place_capital = A city lives on the eight squares around it. Their production builds things, and their trade buys techs. The advised square is a safe choice.
hint-place_figure = You have two figures: a scout, to found your second city, and an army, to explore and fight. Put them near the face-down tiles.
hint-start = In Start of Turn you can found a city where your scout stands, or change government. Press **Done** when you have finished.
hint-trade = Your cities' trade has been added to what you had. You can offer a deal now, or just press **Done**.
hint-city = Each city takes one action a round: **Build** with its production, **Arts** for culture, or **Harvest** a resource. Keep { $first } trade, which a tech will need later this round.
hint-production = **Production** belongs to one city, and what it does not use this round is lost. **Trade** is saved up, and pays for techs or tops up a city's production.
hint-movement = Each figure moves up to 2 squares a round, never diagonally and not onto water. Press **Done** when you have finished.
hint-exploring = A figure next to a face-down tile can **Explore** it for 1 of its movement points. That reveals new land, where you can found a city.
hint-huts = An army that enters a **hut** takes a free resource; so can a scout, under Republic. A **village** holds more, but an army must first beat its barbarians in a battle.
hint-founding = You may have a second city, which doubles your actions. Take your scout 3 squares or more from every city, with all eight neighbours revealed and free of huts and villages. Found it next round.
hint-sending = A scout away from home sends what its square shows to your capital each round, or to a city that you choose. Keep it from enemy armies: alone, it dies without a battle.
hint-blockade = An enemy figure on one of the eight squares around a city **blockades** that square: the city gets nothing from it. Your figures can do the same to a rival.
hint-research = Learn one tech a round: level I needs { $first } trade. It takes all your trade but 1 for each coin you have, so saving helps only to reach a higher level.
hint-battle = Each side plays its units one at a time, on a new front or against an enemy unit. The higher total strength left standing wins; a tie goes to the defender.
hint-respond = You hold something that could stop a rival's play, so the game waits for you. The table sees who might have an answer, but not what you hold.
hint-culture = You have enough culture for a step on the **culture track**. Each step gives a card or a great person, and the last one wins the game.
hint-ability = A **resource** pays for the ability of a tech, once a turn and in the phase that it names. Spies and uranium are resources too, for rarer techs.
hint-government = A tech has unlocked a **government**. You can change to it freely now; if you wait, it costs a round of Anarchy.
hint-orders = You need not wait for your turn: what you choose here is kept as orders, and played when it comes. If one no longer fits, I ask you.
hint-round = Each round has five phases: Start of Turn, Trade, City Management, Movement and Research. I skip those in which you have nothing to decide.
hint-units = An army is only a marker. It fights with 3 of your **unit** cards, drawn at random. Infantry strikes first against mounted, mounted against artillery, artillery against infantry.
hint-coins = **Coins** are never spent, and 15 of them win the game. Each also lets you keep 1 trade when you research. They come from some squares, buildings and techs.
hint-wonders = You can afford a **wonder**. Each is unique, and gives a lasting ability and culture. A city can have one.
hint-wounds = A unit deals wounds equal to its strength, and is lost for good when its own wounds reach its strength. The **bonus**, from barracks, generals or a defended city, adds to the total.
hint-pyramid = Techs form a **pyramid**: each of level II ({ $second } trade) rests on two of level I, and so on up. Rows of 5, 4, 3 and 2 carry Space Flight, which wins the game.
hint-cards = You hold a **culture card**. **Hand** says what it does and in which phase; when you can play it, the console offers it.
hint-sheet = Your civilization, your government and each of your techs give you something. **More**, then **My sheet**, shows it all.
only-done-left = Nothing more to do in this phase: press **Done**.
nearest-site =
    The nearest place for a second city is { $square }, { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } away.
no-site-yet = No square can take a second city yet: explore, and clear huts and villages with an army.
button-hints-again = Repeat the hints
hints-seen = -# Hints that you have seen are not shown again. **More** has a button to repeat them.
button-rule-goal = How to win
button-rule-battle = Battles
button-rule-respond = Interrupts
button-rule-place_capital = The capital
button-rule-place_figure = Figures
button-rule-city = City actions
button-rule-round = The round
button-rule-start = Start of Turn
button-rule-trade = Trade
button-rule-movement = Moving
button-rule-research = Research
button-rule-blockade = Blockades
button-rule-exploring = Exploring
button-rule-huts = Huts and villages
button-rule-units = Units
button-rule-founding = Founding
button-rule-production = Production
button-rule-sending = Scouts
button-rule-culture = The culture track
button-rule-coins = Coins
button-rule-ability = Abilities
button-rule-government = Governments
button-rule-wonders = Wonders
button-rule-orders = Orders
button-rule-wounds = Wounds
button-rule-pyramid = The pyramid
button-rule-cards = Culture cards
button-rule-sheet = Civilizations
button-hints-off = Hide hints
button-hints-on = Show hints
hints-off = -# Hints are off. **More** has the button to show them again.
hints-on = -# Hints are on. Each is shown once.

## Suggested moves

button-suggestions-on = Allow suggestions
button-suggestions-off = Forbid suggestions
suggestions-on = Every player will be able to ask for a suggested move. This cannot be changed after Start.
suggestions-off = Nobody will be able to ask for a suggested move. Battle plans are still suggested.
name-variant-suggestions = suggested moves allowed
button-suggest = Suggest a move
button-do-it = Do it
suggestion = 💡 **{ $action }**
no-suggestions = This game was started without suggested moves.
no-nothing-to-suggest = -# You have no move to make now.

why-changes = As a result, { $changes }.
why-piece = With { A($items) } on { $square }, { $changes }.
why-pieces = With { A($items) }, { $changes }.
why-piece-only = You get { A($items) }.
shift-coins = your coins go from { $before } to { $after }
shift-track = you go from space { $before } of the culture track to space { $after }
shift-production = this city's production goes from { $before } to { $after }
shift-arts = this city's culture from the arts goes from { $before } to { $after }
shift-income = the trade that you collect each round goes from { $before } to { $after }
shift-combat = your combat bonus goes from { $before } to { $after }
shift-units = your units for battles go from { $before } to { $after }
shift-armies = your armies go from { $before } to { $after }
shift-scouts = your scouts go from { $before } to { $after }
shift-culture = your culture goes from { $before } to { $after }
shift-trade = your trade goes from { $before } to { $after }
why-city = The squares around a city on { $square } give it { $icons }.
why-reserve = The great person waits, and can be placed in a later Start of Turn.
why-explore = You turn over the tile at { $square }, and see its land, huts and villages.
why-tech = With { $tech } you have { $count } techs, of the { $goal } that a victory takes.
why-tech-only = You learn { $tech } and can use it at once, though your pyramid already has enough of that level for a victory.
why-coin-discarded = The loser has one coin fewer, and is that much further from winning.
why-government = You leave { $earlier } for { $government }.
why-resource =
    You get { A($resource) }, which { COUNT($techs) ->
        [0] you can keep for a tech's ability, or trade
       *[other] pays for the ability of { $techs }
    }.
why-effect = You get its effect at once, unless a rival cancels it.
why-hut = You take the hut on { $square }, and with it a resource.
why-village = You fight the barbarians on { $square }. If you win, you take the village's reward; if you lose, your figures there are lost.
why-attack = You attack { THE($other) } on { $square }. The loser's figures there are lost, and the winner takes loot.
why-attack-city = You attack { $other }'s city on { $square }. If you win, it is destroyed, and you take loot.
why-attack-capital = You attack { $other }'s capital on { $square }. If you win the battle, you win the game.
why-settle = On { $square } you can found a city in your next Start of Turn, with { $icons } around it.
why-blockade = You blockade { $square }, so { $other }'s city gets nothing from it.
why-beside-tile = On { $square }, { THE($items) } { AGREE($items, "is", "are") } next to a face-down tile, and can explore it.
why-gather = From { $square } your scout sends { $icons } to a city of yours each round.
why-nearer =
    This leaves { THE($items) } { $after ->
        [one] 1 step
       *[other] { $after } steps
    } from { $goal } (down from { $before }).
goal-hut = the hut on { $square }
goal-village = the village on { $square }
goal-tile = the face-down tile at { $square }
goal-site = { $square }, where a city can be founded
goal-capital = the rival capital on { $square }
why-guard = On { $square }, { THE($items) } { AGREE($items, "guards", "guard") } the outskirts of your city.
why-stand = This leaves { THE($items) } on { $square }.
why-unit =
    { $opens ->
        [0] After this attack
       *[other] With this new front
    }, your total is { $own } against { $theirs }.
why-done = You end your { $phase }, and { $next } comes next.
why-done-battle = You end your turn in the battle.
why-done-research = You keep your { $trade } trade, to reach a dearer tech next round.
why-plain-send = The scout's square counts for that city from now on.
why-plain-arts = The city gives you culture.
why-plain-culture = You advance one space on the culture track.
why-plain-harvest = You take a resource from the market.
why-plain-take_resource = You settle which resource you take.
why-plain-research = You settle what you research this round.
why-plain-learn_tech = You settle which tech you learn.
why-plain-government = You keep your government.
why-plain-adopt = You keep your government.
why-plain-sacrifice = You give up the figure, and learn a tech of that city's owner.
why-plain-pass = The play goes ahead, and you keep your answer for another time.
why-plain-wave = The rest of this phase's plays go ahead, and you keep your answer.
why-plain-consent = Your answer settles whether the card takes effect.
why-plain-choose_civ = You play this civilization for the whole game.
why-plain-place_figure = The figure starts there, and moves in your first Movement.
why-plain-displace = The figure makes room for the new city, and can still move this round.
why-plain-discard = You lose this card, and your hand comes down to its limit.
why-plain-arm_barbarians = The barbarians draw a unit of this type.
why-plain-save_unit = A unit that you save returns to your standing forces.
why-plain-loot = What you take is yours from now on, and the loser goes without it.
why-plain-accept = The goods change hands in the Trade phase.
why-plain-decline = The offer ends, and you keep your goods.
why-plain-withdraw = Your offer ends, and you keep your goods.
why-plain-offer = Nothing changes hands unless the offer is accepted.

## After the game. $own and $theirs read like "coins 6/15".

button-review = Where it turned
turning-point = **Round { $round }**: { $what }
turning-city = { $seat } founds a second city, on { $city }, and so has two city actions a round.
turning-lead = { $seat } takes the lead for good: { $own }, against { $other }'s { $theirs }.
turning-culture = { $seat } has its best round, from space { $before } of the culture track to space { $after }.
turning-tech = { $seat } has its best round, from { $before } to { $after } of the techs that it needs.
turning-economic = { $seat } has its best round, from { $before } to { $after } coins.
