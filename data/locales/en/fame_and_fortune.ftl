# What Fame and Fortune adds: its names, and the sentences that only its rules need.

## Names

name-variant-fame_and_fortune = Fame and Fortune
name-variant-without_investments = no investments
name-variant-without_person_cards = no great person cards
name-variant-advanced_arabia = advanced Arabia
name-variant-advanced_greece = advanced Greece
name-arabia = Arabia
    .earlier = Arabs, Arabian
name-greece = Greece
    .earlier = Greeks, Greek
name-india = India
    .earlier = Indians, Indian
name-spain = Spain
    .earlier = Spanish
name-agriculture = Agriculture
name-mysticism = Mysticism
name-ecology = Ecology
name-plastics = Plastics
name-counterfeiters = Counterfeiters
name-duty_and_honor = Duty and Honor
name-depression = Depression
name-nationalism = Nationalism
name-flooding = Flooding
name-bank_scandal = Bank Scandal
name-patriotism = Patriotism
name-chichen_itza = Chichen Itza
name-great_wall = The Great Wall
    .the = the Great Wall
name-pyramids = The Pyramids
    .the = the Pyramids
    .number = plural
name-brandenburg_gate = The Brandenburg Gate
    .the = the Brandenburg Gate
name-machu_picchu = Machu Picchu
name-taj_mahal = The Taj Mahal
    .the = the Taj Mahal
name-big_ben = Big Ben
name-cristo_redentor = Cristo Redentor
name-kremlin = The Kremlin
    .the = the Kremlin
name-endowment_for_the_arts = Endowment for the Arts
    .the = the Endowment for the Arts
name-infrastructure = Infrastructure
name-military_industrial_complex = Military-Industrial Complex
    .the = the Military-Industrial Complex
name-public_education = Public Education
name-atlantis = Atlantis
name-school_of_confucius = School of Confucius
    .the = the School of Confucius
name-seven_cities_of_gold = Seven Cities of Gold
    .the = the Seven Cities of Gold
    .number = plural
name-friendly_barbarian = Friendly Barbarian
name-native_art_3 = Native Art (3)
name-native_art_6 = Native Art (6)
name-teacher = Teacher
    .the = the Teacher
name-friendly_workers = Friendly Workers
name-hut-friendly_barbarian = Friendly Barbarian (hut)
name-hut-native_art_3 = Native Art (hut)
name-hut-teacher = Teacher (hut)
name-village-native_art_6 = Native Art (village)
name-village-friendly_workers = Friendly Workers (village)
name-metropolis = Metropolis
    .bare = metropolis
    .a = a metropolis
    .the = the metropolis
    .counted = metropolises
name-fortification = Fortification
    .bare = fortification
    .a = a fortification
    .the = the fortification
    .counted = fortifications
name-caravan = Caravan
    .bare = caravan
    .a = a caravan
    .the = the caravan
    .counted = caravans
name-investment = Investment
    .bare = investment
    .a = an investment
    .the = the investment
    .counted = investments
name-person_cards = Great person card
    .bare = great person card
    .a = a great person card
    .the = the great person card
    .counted = great person cards
name-artist_card = Artist card
    .bare = artist card
    .a = an artist card
    .the = the artist card
    .counted = artist cards
name-builder_card = Builder card
    .bare = builder card
    .a = a builder card
    .the = the builder card
    .counted = builder cards
name-general_card = General card
    .bare = general card
    .a = a general card
    .the = the general card
    .counted = general cards
name-humanitarian_card = Humanitarian card
    .bare = humanitarian card
    .a = a humanitarian card
    .the = the humanitarian card
    .counted = humanitarian cards
name-industrialist_card = Industrialist card
    .bare = industrialist card
    .a = an industrialist card
    .the = the industrialist card
    .counted = industrialist cards
name-scientist_card = Scientist card
    .bare = scientist card
    .a = a scientist card
    .the = the scientist card
    .counted = scientist cards
name-more = One more

## Great people

name-akira_kurosawa = Akira Kurosawa
name-frida_kahlo = Frida Kahlo
name-jerry_garcia = Jerry Garcia
name-mark_twain = Mark Twain
name-michelangelo = Michelangelo
name-valmiki = Valmiki
name-william_shakespeare = William Shakespeare
name-ada_lovelace = Ada Lovelace
name-archimedes = Archimedes
name-frank_lloyd_wright = Frank Lloyd Wright
name-henry_ford = Henry Ford
name-nikola_tesla = Nikola Tesla
name-orville_wright = Orville Wright
name-thomas_edison = Thomas Edison
name-georgy_zhukov = Georgy Zhukov
name-gustavus_adolphus = Gustavus Adolphus
name-hannibal = Hannibal
name-joan_of_arc = Joan of Arc
name-khalid_ibn_al_walid = Khalid ibn al-Walid
name-leonidas = Leonidas
name-sun_tzu = Sun Tzu
name-florence_nightingale = Florence Nightingale
name-francis_of_assisi = St. Francis of Assisi
name-jacques_cousteau = Jacques Cousteau
name-jim_henson = Jim Henson
name-martin_luther_king = Martin Luther King
name-mother_teresa = Mother Teresa
name-susan_b_anthony = Susan B. Anthony
name-adam_smith = Adam Smith
name-andrew_carnegie = Andrew Carnegie
name-ap_giannini = A. P. Giannini
name-james_cook = James Cook
name-lorenzo_de_medici = Lorenzo de' Medici
name-marco_polo = Marco Polo
name-zheng_he = Zheng He
name-alan_turing = Alan Turing
name-albert_einstein = Albert Einstein
name-charles_darwin = Charles Darwin
name-galileo_galilei = Galileo Galilei
name-isaac_newton = Isaac Newton
name-louis_pasteur = Louis Pasteur
name-marie_curie = Marie Curie

## Moments, actions and steps

name-phase-own_turn = Your own turn
name-phase-before_hands = Before battle hands are drawn
    .bare = before battle hands are drawn
name-phase-battle_start = Start of a battle
    .bare = at the start of a battle
name-phase-after_battle = After a battle
    .bare = after a battle
name-instruction-auto = Turn up when it helps
name-instruction-never = Keep face down
name-instruction-start = Use as the next Start of Turn begins
name-instruction-trade = Use as the next Trade phase begins
name-instruction-city = Use as the next City Management begins
name-instruction-movement = Use as the next Movement begins
name-instruction-research = Use as the next Research begins
name-action-invest = Invest
name-action-disband = Disband
name-action-turn_up = Turn up a card
name-action-instruct = Instruct a card
name-action-grow = Grow the capital
name-action-keep_card = Keep a card
name-action-reward = Reward
name-action-leap = Free step
name-action-reform = New government
name-action-battle_card = Battle card
name-step-grow = growing the capital
name-step-keep_card = keeping a card
name-step-reward = choosing a reward
name-step-leap = taking a free step
name-step-reform = choosing a government
name-step-battle_card = deciding on a battle card

## What components do

about-person-kept = { BARE($person) }, stays face up
about-person-once = { BARE($person) }, one use
about-marker-once = kept face down for one use
about-investment-level =
    { $counts } { $count ->
        [one] marker
       *[other] markers
    }: { $effect }
about-bonus-metropolis = a capital with two centres, ten outskirts, +1 culture from the arts and +{ $amount } combat bonus in defence
about-bonus-fortification = the city defends with +{ $amount } combat bonus, in one battle
about-bonus-caravan = the city has +{ $amount } production, for one build
about-start-scout = { $count } extra scout
about-trait-extra_speed = speed { $signed }
about-trait-extra_cards = when you draw a culture card, draw { $amount } more and keep one
about-trait-culture_per_payment = { $signed } culture for each resource that you spend
about-trait-culture_per_resource = the arts give { $signed } culture for each outskirts square with a resource
about-trait-step_discount = each culture step costs { $amount } less culture
about-trait-coins_per_step_trade = each culture step costs 1 less trade per { $amount } coins
about-trait-loot_shield = whoever beats you in a battle gets { $amount } less loot
about-trait-wonder_discount = a wonder costs { $amount } less production
about-trait-grows_capital = your capital grows into a metropolis
about-trait-keeps_trade = you keep your trade when you research a tech that no rival has
about-trait-pays_with_anything = any resource pays as wheat, silk, incense or iron
about-trait-anything_for_uranium = any resource pays as uranium
about-trait-any_government = every government is unlocked
about-trait-immune_to_anarchy = you are immune to Anarchy
about-trait-uncancellable_actions = your city actions cannot be cancelled
about-trait-closes_outskirts = no enemy figure may stop in your outskirts
about-trait-leaps = your culture steps may jump over rivals' markers
about-trait-lowers_tech = a tech of level II to IV that you research goes one row lower
about-trait-goes_first = as a phase begins, become the first player
about-trait-two_for_a_spy = once a turn, any 2 resources pay as a spy
about-trait-arts_for_trade = once a turn, the arts may give trade instead of culture
about-on-marker_taken = at once
about-on-tile_revealed = tile revealed
about-on-invested = coin invested
about-on-level_reached = once
about-on-rival_devoted = a rival's city devoted to the arts
about-on-unshared_research = researching a tech that no rival has
about-on-unit_lost = each unit of yours killed
about-on-outnumbered = defending with fewer units in hand
about-relic-later = { $clause }, in your next Start of Turn
about-per-unbuilt_army = unbuilt army
about-per-building = building of yours
about-per-counter = counter
about-gain-every = +{ $gain } for every { $count } { $things }
about-every-coin = coins
about-every-unbuilt_army = unbuilt armies
about-effect-trade_and_culture = +{ $amount } trade and culture
about-effect-reshape = turn an empty square other than mountain into { $into }
about-effect-free_build =
    { $count ->
        [one] build { $what }, free
       *[other] build { $what }, free, up to { $count } times
    }
about-free-unlocked = an unlocked building
about-free-basic = a basic building, unlocked or not
about-free-anything = an unlocked unit, figure or building
about-free-item = { A($item) }
about-effect-free_unit = a free { BARE($arm) } unit
about-effect-recruit = a free unit, or a free figure on that square
about-effect-market_resource = take a resource from the market
about-effect-every_resource = take one of each resource from the market
about-effect-invest = a free investment
about-effect-add_counter = +1 counter
about-effect-draw_cards = draw { $count } culture cards from a deck of your choice
about-effect-redraw = discard any culture cards, and draw up to your hand limit
about-effect-steps_for_coins = a free culture step for every { $every } coins
about-effect-give_coin = give a rival a coin token for a free culture step
about-effect-discard_coins =
    { $rivals ->
        [0] every rival discards
        [1] a rival discards
       *[other] up to { $rivals } rivals discard
    } a coin token
about-effect-convert = turn any trade into culture, or any culture into trade
about-effect-all_arts = as the capital's action, devote every city to the arts
about-effect-assured_action = one more action for a city, which nothing cancels
about-effect-fill_pyramid = the card fills a space of your pyramid
about-effect-see_markers = look at every hut and village, on the map or held by a rival
about-effect-double_speed = double your speed this turn
about-effect-regroup = move figures from one square to any other figure of yours
about-effect-cross_the_edge = lift figures from the map's edge to any empty edge square
about-effect-new_hand = lose your battle hand, and take as many free units
about-effect-inspire = in defence, +1 combat bonus for each culture that you have
about-effect-combat_bonus = +{ $amount } combat bonus
about-effect-hold_back = play no unit this turn
about-effect-save_all = all your killed units come back
about-free-tech-of-level = learn a level { $level } tech, free

## Events

capital-grown = { $seat }'s capital on { $city } grows into a metropolis, with a second centre on { $square }.
disbanded = { $seat } disbands { A($items) } in the city on { $city }.
city-marker-placed = { $seat }'s city on { $city } gets { A($item) }.
city-marker-used = { $seat }'s city on { $city } uses up its { BARE($item) }.
invested =
    { $seat } invests in { THE($item) }, which has { $count ->
        [one] 1 marker
       *[other] { $count } markers
    }.
person-card-drawn = You draw the card { $item }. Only you know which it is.
person-card-skipped = The card { $item } is discarded: the supply has no great person of its type left.
person-card-shown = { $seat } turns up { $item }.
person-card-used = { $seat } uses { $item }.
instructed = { $item }: { $instruction }. Only you know this.
counter-added =
    { $item } has { $count ->
        [one] 1 counter
       *[other] { $count } counters
    }.
marker-shown = { $seat } finds the marker { $item }.
marker-glimpsed = On { $square }: { $item }.
hand-glimpsed = { $other } holds { A($items) }.
pyramid-filled = { $seat } puts { $item } in row { $level } of the pyramid.
devoted-for-trade = { $seat } devotes the city on { $city } to the arts, for { $amount } trade.
play-withdrawn = { $seat } takes back { $source }, which has no effect now.

## Options

label-row = Row { $level }
label-row-with = Row { $level }, using up { $item }
label-aid =
    Use { THE($items) }{ $rush ->
        [0] {""}
       *[other] , plus { $rush } trade
    }
label-convert-to-culture = Trade into culture
label-convert-to-trade = Culture into trade
note-cost-aided =
    costs { $cost }, with { THE($items) }{ $rush ->
        [0] {""}
       *[other] {" "}and { $rush } trade
    }
label-no-aid = Only rush, for { $rush } trade
label-no-marker = No marker
label-no-card = No card
label-no-reward = Nothing, thanks
note-city-has = has { A($item) }
note-investment =
    marker { $count }{ $needed ->
        [0] ; nothing more to gain
       *[other] ; next bonus at { $needed }
    }
note-research-unshared = level { $level }; you keep all your trade, or { $keeps } if a rival chooses it too

## Refusals

no-players-need-expansion = A game of { $count } players needs { $item }, which has the map for it.
no-civ-needs-investments = { THE($civ) } cannot be played without investments.
no-investments = This game is played without investments.
no-coin-token = You have no coin token. Printed coins, and those on squares, cannot be given up.
no-not-beside-capital = { $square } does not share a side with the capital on { $city }.
no-growth-unrevealed = With a centre on { $square }, the outskirts would run off the revealed map.
no-growth-blocked = With a centre on { $square }, the outskirts would hold { THE($item) } on { $at }.
no-own-city-in-reach = These figures cannot reach the centre of a city of yours this turn.
no-stop-in-closed = { $square } is in outskirts where no enemy figure may stop.
no-person-on-map = { $item } needs { A($person) } of yours on the map, with no enemy on its square.
no-card-to-turn-up = You have no face-down great person card that stays in play.
no-card-to-instruct = None of your face-down great person cards acts by itself.
no-not-that-moment = That has its own moment, and you will be asked then: { BARE($phase) }.
no-not-defending = That is only for a battle in which you defend.
no-turns-left = Your opponent has no turns left to wait for.
no-uncancellable-action = Nothing can cancel that action of { $other }'s.
no-immune = { $other } is immune to Anarchy.
no-research-chosen = That has to come before you choose your research.
no-tech-of-other-level = { THE($source) } teaches only techs of level { $level }.
no-not-a-destination = { $source } cannot take figures to { $square }.
no-not-on-edge = { $square } is not on the map's outer edge.
no-trade-to-rush = That leaves a rush of { $rush } trade, and you have { $trade }.

## What people type, between commas

typed-all-expansions = both, all, all expansions
typed-fame_and_fortune = fame, fortune, ff, f&f, fame & fortune
expansion-about-fame_and_fortune = 4 civilizations, a fifth seat, investments, metropolises and great person cards

## The console

ask-investment = Which investment gets the marker?
ask-invest-source = Which coin token do you give up? It no longer counts towards the economic victory.
ask-marker = The figures leave the map. What does the city get?
ask-disband-city = Into which city?
ask-second = Your capital is a metropolis. Where is its second centre?
ask-grow-square = Your capital grows into a metropolis. Where is its second centre?
ask-keep_card-card = Which card do you keep? The other is discarded face up.
ask-reward-item = { $item }: what do you take?
ask-ability-item = What do you take?
ask-leap-space = Your free step may jump over rivals. Where do you land?
ask-reform-government = You have lost your government. Which do you adopt?
ask-battle_card-card = Do you use a card at this moment of the battle?
ask-turn_up-card = Which card do you turn up? Everyone sees it, and it works from now on.
ask-instruct-card = Which card do you instruct? Nobody else learns of it.
ask-when = When may it act without asking you? A card that is turned up works, but everyone sees it.
ask-aid = The city is short of production. What makes up for it?
ask-yield = What do the arts give?
ask-traded = Which city's arts give trade instead?
ask-row = In which row of the pyramid?
ask-deck = From which deck?
ask-terrain = Into what?
ask-more = Another rival too?
ask-gain = What do you want more of?
ask-amount = How much do you convert, one for one?
ask-discard = Which card do you discard?
early-ask-grow = **Your capital will grow into a metropolis. Where does its second centre go?**
early-ask-reward = **This gives you something free. What do you take?**
early-ask-leap = **This gives you a free step, which may jump over rivals. Where do you land?**
have-metropolis = It is a metropolis, with a second centre on { $square }.
have-city-marker = It has { A($item) }.
have-investments = Investments: { $things }.
have-investment = { $item } { $count }
hand-people = **Great person cards**
hand-person-up = face up
hand-person-down = face down
hand-person-idle = idle until you have { A($person) } on the map, unblockaded
hand-glimpsed-markers = Markers that you have seen: { $things }.
position-people = Great people face up: { $items }.

## Suggested moves

why-plain-invest = The coin token becomes a marker on an investment, which works for the rest of the game.
why-plain-disband = The figures leave the map, and the city gets a fortification or a caravan.
why-plain-turn_up = The card works from now on.
why-plain-instruct = The card acts by itself when its moment comes.
why-plain-grow = Your capital works ten squares from now on.
why-plain-keep_card = You keep one card, and the other is discarded.
why-plain-reward = It costs you nothing.
why-plain-leap = You get the reward of the space that you land on.
why-plain-reform = The government works from now on.
why-plain-battle_card = This is the only moment of the battle for such a card.

## What is lost

lose-disbanded = You take { A($items) } off the map. Figures can be built again.
lose-city-marker = { THE($item) } of { $city } is replaced.

## The lobby

expansion-all = Both expansions
button-variants = Options…
menu-variants = Switch an option on or off…
variants-title = **Options for this game.** ✅ is on. The lobby shows everyone what you change.

## Commands

command-invest = Give up a coin token for an investment (Fame and Fortune)
command-disband = Disband figures in a city, for a fortification or a caravan (Fame and Fortune)
command-person = Your great person cards (Fame and Fortune)
command-person-show = Turn up a great person card that stays in play
command-person-instruct = Say in secret when a face-down great person card is to act by itself
option-investment = Which investment
option-invest-coin = Where the coin token comes from
option-disband-for = A fortification for an army, a caravan for a scout, or nothing
option-person-instruct-when = When it is to act
option-without_investments = Fame and Fortune: leave out investments, Arabia and what else needs them
option-without_person_cards = Fame and Fortune: great people come without their cards
option-advanced_arabia = Fame and Fortune: Arabia gets 1 culture for each resource spent, and not 2
option-advanced_greece = Fame and Fortune: Greece keeps no trade, but gets 1 culture per rival without each new tech

## Hints

hint-metropolis = A **metropolis** has two centres and works ten squares instead of eight. It gets 1 more culture from the arts, and defends with +2 more.
hint-person_cards = Each great person comes with a secret **card**: see it in **Hand**. It works only while a great person of its type is on your map. Some are used once; others stay face up.
hint-investments = Once a round you may **invest** a coin token for a lasting bonus. That coin no longer counts towards the 15 that win the game.
hint-disbanding = A figure that walks into your city can be **disbanded**: an army leaves a fortification (+2 in one defence), and a scout a caravan (+2 production once).
button-rule-metropolis = Metropolises
button-rule-person_cards = Great person cards
button-rule-investments = Investments
button-rule-disbanding = Disbanding
