# What Wisdom and Warfare adds: its names, and the sentences that only its rules need.

## Names

name-variant-wisdom_and_warfare = Wisdom and Warfare
name-aztecs = Aztec Empire
    .earlier = Aztecs, Aztec
name-england = England
    .earlier = English
name-france = France
    .earlier = French
name-japan = Japan
    .earlier = Japanese
name-mongols = Mongol Empire
    .earlier = Mongols, Mongolia
name-zulu = Zulu Kingdom
    .earlier = Zulu, Zulus
name-navy = Navy
name-logistics = Logistics
name-bureaucracy = Bureaucracy
name-education = Education
name-expansionism = Expansionism
name-urban_development = Urban Development
name-pacifism = Pacifism
name-military_tradition = Military Tradition
name-natural_religion = Natural Religion
name-organized_religion = Organized Religion
name-rationalism = Rationalism
name-patronage = Patronage
name-barbarian_encampment = Barbarian Encampment
name-migrants = Migrants
name-colonists = Colonists
name-roaming_horde = Roaming Horde
name-immigrants = Immigrants
name-supply_drop = Supply Drop
name-great_lighthouse = The Great Lighthouse
    .the = the Great Lighthouse
name-statue_of_zeus = The Statue of Zeus
    .the = the Statue of Zeus
name-leonardos_workshop = Leonardo's Workshop
name-notre_dame = Notre Dame
name-internet = The Internet
    .the = the Internet
name-pentagon = The Pentagon
    .the = the Pentagon
name-shipyard = Shipyard
    .bare = shipyard
    .a = a shipyard
    .the = the shipyard
    .counted = shipyards
name-building_program = Building program
    .bare = building program
    .a = a building program
    .the = the building program
    .counted = building programs
name-city_state = City-state
    .bare = city-state
    .a = a city-state
    .the = the city-state
    .counted = city-states
name-city_state_trade = Merchant city-state
    .bare = merchant city-state
    .a = a merchant city-state
    .the = the merchant city-state
name-city_state_culture = Cultured city-state
    .bare = cultured city-state
    .a = a cultured city-state
    .the = the cultured city-state
name-city_state_coin = Wealthy city-state
    .bare = wealthy city-state
    .a = a wealthy city-state
    .the = the wealthy city-state
name-city_state_military = Warlike city-state
    .bare = warlike city-state
    .a = a warlike city-state
    .the = the warlike city-state
name-city_state_resource = Bountiful city-state
    .bare = bountiful city-state
    .a = a bountiful city-state
    .the = the bountiful city-state
name-relic = Relic
    .bare = relic
    .a = a relic
    .the = the relic
    .counted = relics
name-ark = Ark of the Covenant
    .the = the Ark of the Covenant
name-attila = Attila's Village
name-wealth = Wealth
name-hut-uranium = Uranium (hut)
    .bare = uranium (hut)
    .a = 1 uranium (hut)
    .the = the uranium (hut)
    .counted = uranium (hut)
name-hut-city_state = City-state (hut)
name-village-city_state = City-state (village)
name-village-wealth = Wealth (village)

## What components do

about-otherwise = or in { $phase }
about-times =
    { $effect }{ $count ->
        [1] {""}
        [2] , twice
       *[other] , { $count } times
    }
about-city-state =
    while a figure of yours is on it, it adds { $icons } to your capital's outskirts{ $any ->
        [0] {""}
       *[other] , with an icon for any market resource
    }
about-city-state-defence = armies on it defend with +{ $amount } combat bonus
about-building_program = doubles the production of the city's outskirts, the next time it produces
about-arm-health =
    strength/health { $cards }{ $ranked ->
        [0] {""}
       *[other] , +1 to both for each rank gained
    }
about-start-mounted = { $count } extra mounted units
about-start-artillery = { $count } extra artillery units
about-trait-unit_cost_cap = no unit costs you more than { $amount }
about-trait-second_tech_price = when you research, { $amount } more trade buys a second tech of no higher level
about-trait-combat = combat bonus { $signed }
about-trait-infantry_strength = { $signed } strength for your infantry
about-trait-attack_loot = { $signed } loot when you attack
about-trait-lone_army_speed = { $signed } speed for an army that moves alone
about-trait-policies = { $signed } social policy
about-trait-capital_actions = the capital has { $amount } more action
about-trait-extra_people = when you gain a great person, draw { $amount } more and keep one
about-trait-coin_cap = each of your techs that collects coins holds { $amount } more
about-trait-trade_per_open_water = { $signed } trade for each empty water square in your outskirts
about-trait-developed_production = { $signed } production in each city with 2 or more different buildings or wonders
about-trait-developed_culture = its arts give { $signed } culture
about-trait-armies_gather = armies send squares as scouts do
about-trait-musters_armies = a new army may start in the outskirts of any city of yours with a shipyard
about-trait-takes_villages = armies take villages without a battle
about-trait-settles_by_huts = cities may be founded next to huts, and take them
about-trait-shared_production = every city's outskirts produce as much as your best city's
about-trait-capital_varies = it cannot repeat a kind of action
about-trait-policies_idle = social policies do nothing
about-trait-never_trumped = your units are never trumped
about-on-battle_fought = battle fought
about-on-person_gained = great person gained
about-on-first_army_built = first army built in a turn
about-on-relic_taken = for the first army to end its move on it
about-gain-per =
    { $amount ->
        [0] +{ $gain } for each { $things }
       *[other] +{ $gain }, or +{ $most } if you have a { $things }
    }
about-per-army = army of yours
about-per-scout = scout
about-per-city = city
about-per-city_state = city-state of yours
about-per-unit_killed = unit killed in it
about-tech-price = a level { $level } tech for { $price } trade
about-effect-buy_tech = buy { $prices }
about-effect-extra_action = one more action for a city other than the capital
about-effect-free_units =
    { $count ->
        [one] a free unit
       *[other] { $count } free units
    }
about-effect-free_harvest = a free harvest from any of your cities' outskirts
about-effect-draw_card = draw a culture card of the level you have reached
about-effect-switch_policies =
    switch { $count ->
        [one] a policy
       *[other] up to { $count } policies
    }
about-effect-free_tech = learn any tech, free
about-effect-extra_move = move a figure of yours up to { $steps } steps to an empty square
about-effect-place_village = put a village on an empty square outside all outskirts
about-effect-raid = rank { $rank } barbarians attack a rival's army or city within { $range } squares of a village or its icon

## Events

policy-adopted = { $seat } adopts { $policy }.
policy-dropped = { $seat } gives up { $policy }.
policy-switched = { $seat } switches from { $policy } to { $into }.
army-sends = { $seat }'s army on { $square } sends its square to { $city }.
army-idle = { $seat }'s army on { $square } sends its square to no city.
tech-bought = { $seat } pays { $price } trade and has { $total }.
about-to-program = { $seat } is about to start a building program in { $city }.
program-started = { $seat } starts a building program in { $city }.
program-used = { $seat }'s city on { $city } uses its building program.
extra-action = { $seat }'s city on { $city } gets one more action.
people-drawn = { $seat } draws { A($items) }, and will keep one.
city-state-found = { $seat } finds { A($item) } on { $square }, and controls it while a figure stays there.
city-state-destroyed = { $seat }'s new city absorbs { THE($item) } on { $square }.
relic-taken = { $seat } takes { THE($item) } on { $square }.
village-placed = A village appears on { $square }.
front-engaged = Both units survive: the attacking one deals { $dealt } and takes { $taken }. Front { $front } is engaged.
research-chosen-two = You will research { $techs }. You can change this until everyone has chosen.

## Options

label-no-switch =
    { $count ->
        [0] Keep my policies
       *[other] No more switches
    }
label-no-second-tech = No second tech
label-moved-figure = One that has moved
label-unmoved-figure = One that has not moved
note-program = next build { $now } → { $doubled }
note-open-village = take the village
note-relic = take { THE($item) }
note-city-state = control { THE($item) }
note-engaged = both survive: deals { $dealt }, takes { $taken }
note-tech-price = level { $level }; costs { $price } trade
lose-control = No figure stays on { THE($item) } on { $square }, so your capital loses its icons.
label-give-up = Give up { $policy }
note-other-side = rules out { $policy }
lose-city-state = { THE($item) } on { $square } is destroyed for good. You gain { $count } culture.
lose-gain = Use { $source } first, or it gives you { BARE($amounts) } less this turn.
name-step-adopt_policy = adopting a social policy
name-step-drop_policy = giving up a social policy
name-step-switch_policy = switching a social policy
name-step-free_units = picking free units
name-step-keep_person = keeping a great person
name-action-program = Program
name-action-adopt_policy = Adopt a policy
name-action-drop_policy = Give up a policy
name-action-switch_policy = Switch a policy
name-action-free_units = Free units
name-action-keep_person = Keep a great person

## Refusals

no-not-in-this-game = { $item }: that comes with an expansion, and this game is played without it.
no-policy-held = You already have { $policy }.
no-policy-other-side = { $policy } is the other side of { $item }, which you have.
no-policy-not-held = You have not adopted { $policy }.
no-policies = You have no social policy.
no-policies-idle = In Anarchy your social policies do nothing.
no-nothing-to-gain = { $source } would give you nothing now.
no-action-repeated = Your capital on { $city } has already taken that kind of action this turn.
no-second-program = { $city } already has a building program.
no-not-for-capital = That needs a city other than your capital.
no-icon-in-reach = None of your cities can reach { BARE($resource) }.
no-icons-in-reach = None of your cities can reach a resource.
no-track-not-begun = { $source } needs you to be on the culture track's first space at least.
no-deck-empty = The { BARE($deck) } deck has run out.
no-tech-too-high = { $source } buys techs up to level { $level }.
no-level-bought = You have already bought a level { $level } tech with { $source } this turn.
no-second-tech-too-high = { $tech } is of a higher level than your first tech, which is level { $level }.
no-front-engaged = Front { $front } is engaged: it has a unit of each side, and no other can join it.
no-city-by-city-state = { $at }, next to { $square }, has a city-state. A city may stand on one, but not beside it.
no-relic-there = { THE($item) } is on { $square }. An army must take it first.
no-scout-onto-relic = A scout cannot enter { $square } without an army while { THE($item) } is there.
no-piece-on-city-state = Nothing can be built or placed on the city-state on { $square }.
no-not-empty = { $square } is not empty.
no-in-outskirts = { $square } is in the outskirts of { $city }.
no-villages-left = No village markers are left.
no-village-near = { $square } is more than { $range } squares from every village.
no-army-or-city = No rival has an army or a city on { $square }.
no-figures-held = Your figures on { $square } cannot move again this turn.

## What people type, between commas

typed-base-game = none, no, base, base game, no expansion, no expansions
typed-wisdom_and_warfare = wisdom, warfare, ww, w&w, wisdom & warfare

## The lobby

expansion-none = None: the base game
expansion-add = 📦 Expansion: { $item }
expansion-remove = 📦 Play without { $item }
expansion-about-wisdom_and_warfare = 6 civilizations, social policies, city-states, new governments and longer battles
expansion-added = This game will be played with { $item }.
expansion-removed = This game will be played without { $item }.
no-expansion-in-use = A seat has chosen { THE($civ) }, from { $item }. It must choose another civilization first.
no-such-expansion = “{ $text }” is no expansion that I know. I have { $items }.

## The console

ask-policy = Which policy do you give up?
ask-into = Which policy do you adopt instead?
ask-which = Which of them?
ask-second-tech = You have the trade for a second tech. Which?
ask-adopt_policy-policy = Adopt a social policy. Which?
ask-drop_policy-policy = You have lost a city, and a social policy goes with it. Which?
ask-switch_policy-policy = { $item } lets you switch a social policy. Which do you give up?
ask-free_units-arm = You get a free unit ({ $item }). Of which type?
ask-keep_person-person = Which great person do you keep?
ask-army-sends = **To which city will the army on { $square } send its square?** It gives { $icons }.
early-ask-adopt_policy = **A new city brings a social policy. Which do you adopt?**
early-ask-switch_policy = **Once the techs are revealed, you may switch a social policy. Do you?**
early-ask-free_units = **This gives you free units. Of which type?**
button-policies-keep = Keep them, stop asking
button-policies-ask = Ask about policies again
policies-kept = -# I will not ask about policies after Research. You can still switch one during it, and `/orders` brings the question back.
policies-asked = -# I will ask about policies after each Research.
unused-ability = You have not used { $source }, which is free.
have-senders = Figures send: { $sends }
have-policies =
    { $idle ->
        [0] {""}
       *[other] idle in Anarchy:{" "}
    }{ $policies }
have-unclaimed = { $source } gives you { BARE($amounts) } when you finish, or sooner if you use it.
have-lone-speed = -# An army that moves alone has speed { $points }.
have-program = Its building program doubles the outskirts' production.
have-actions = It has { $count } actions left.
battle-engaged =
    -# Engaged, so closed to more units: { $count ->
        [one] front
       *[other] fronts
    } { $fronts }
position-policies = Social policies: { $policies }.
position-finds = City-states and relics: { $things }.

## Suggested moves

goal-relic = the relic on { $square }
why-program = { $city } will have { $amount } production the next time that it produces.
why-open-village = Your army takes the village on { $square } without a battle.
why-hut-unknown = You take the hut on { $square }, and with it what it hides.
why-leaves-city-state = You give up { THE($item) } on { $square }.
why-relic = Your army takes { THE($item) } on { $square }, and you get its reward at once.
why-city-state = You control { THE($item) } on { $square } for as long as a figure stays there.
why-plain-adopt_policy = The policy works from now on.
why-plain-drop_policy = You keep your other policies.
why-plain-switch_policy = You settle your policies for the next round.
why-plain-free_units = Free units join your standing forces.
why-plain-keep_person = You keep one great person, and the other goes back.

## Hints

hint-policies = You have a **social policy** for each city, and it works from now on. They come in pairs, of which you can hold only one, and they are hard to change.
hint-program = A city can spend its action on a building **Program** instead. The next time that it builds, its squares produce double: that is how a small city affords a wonder.
hint-health = A unit **3/1** deals 3 wounds and dies of 1. Sides take turns to play a unit. More **health** left, plus the bonus, wins; a tie goes to the defender.
hint-engaged = If both units survive an attack, their front is **engaged** and no more can join it. Wounds count against your total, so a blow that does not kill still helps.
hint-markers = An army that enters a **hut** takes what it hides; so can a scout, with Pacifism. A **village** holds more, but an army must first beat its barbarians in a battle.
hint-city_states = A **city-state** gives its icons to the capital of whoever has a figure on it, and +4 to armies that defend it. No city can be founded next to one.
hint-relics = The first army to stop on a **relic** gets its reward; a scout cannot take one. Until then no city can be founded next to it.
button-rule-policies = Social policies
button-rule-program = Building programs
button-rule-health = Strength and health
button-rule-engaged = Engaged fronts
button-rule-markers = Huts and villages
button-rule-city_states = City-states
button-rule-relics = Relics
