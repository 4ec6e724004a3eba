# What components do. render/text/about.py adds the capital letter and the full stop.

## Frames

about-or = { $most } or { $last }
about-clause = { $lead }: { $effect }
about-in-phase = { $phase }
about-when-cost = { $when }, pay { $cost }
about-once-a-battle = once a battle
about-once-a-turn = { $clause }, once a turn
about-any-resources = any { $count } resources
about-nothing = no effect
about-unlocks = unlocks { BARE($things) }
about-rank = { BARE($arm) } rank { $rank }

## Icons

about-icon-production = { $amount } production
about-icon-trade = { $amount } trade
about-icon-culture = { $amount } culture
about-icon-coins =
    { $amount } { $amount ->
        [1] coin
       *[other] coins
    }
about-icon-combat = +{ $amount } combat bonus

## Buildings, figures and units

about-building = { $icons }, on { $terrain }
about-any-land = any land
about-starred = starred
about-upgrades = replaces { THE($building) }
about-city_walls = the city defends with a larger bonus, and its attacker plays first
about-army = fights, explores, takes huts and attacks villages
about-scout = founds cities, explores and sends its square to a city
about-arm = strength { $low } to { $high }
about-arm-ranked = strength { $low } to { $high }, +1 for each rank gained
about-trumps = trumps { BARE($arm) }

## What a civilization starts with

about-start = starts with { $tech }, governed by { $government }
about-start-alike = starts with { $tech }, as a tech and as its government
about-start-bonus = at setup: { $bonus }
about-start-great_person = { $count } great person
about-start-city_walls = a walled capital
about-start-wonder = { $count } ancient wonder
about-start-infantry = { $count } extra infantry
about-start-army = { $count } extra army

## Traits

about-trait-speed = speed { $amount }
about-trait-stacking = stacking limit { $amount }
about-trait-cities = up to { $amount } cities
about-trait-rush = rushing gives { $amount } production for { $lot } trade
about-trait-aircraft = unlocks aircraft
about-trait-extra_stacking = stacking limit { $signed }
about-trait-armies = army limit { $signed }
about-trait-scouts = scout limit { $signed }
about-trait-hand = culture hand { $signed }
about-trait-battle_hand = battle hand { $signed }
about-trait-coins =
    { $signed } { $amount ->
        [1] coin
       *[other] coins
    }
about-trait-production = { $signed } production in every city
about-trait-trade = { $signed } trade each turn
about-trait-capital_culture = { $signed } culture when the capital is devoted to the arts
about-trait-strength = { $signed } strength for all your units
about-trait-research_discount = research needs { $amount } less trade
about-trait-coins_per_production = +1 production in every city per { $amount } coins
about-trait-coins_per_card = battle hand and culture hand +1 per { $amount } coins
about-trait-crosses_water = figures cross water but cannot stop on it
about-trait-stops_on_water = figures may stop on water
about-trait-flies = figures pass over enemies, cities, huts and villages
about-trait-armies_found = armies may found cities
about-trait-scouts_take_huts = scouts may take huts
about-trait-spares_cities = your armies may not attack cities
about-trait-capital_idle = the capital takes no action
about-trait-shared_harvest = any city may harvest from any of your cities' outskirts
about-trait-breaks_walls = walls fall when you attack them
about-trait-saves_unit = saves 1 killed unit after each battle
about-trait-sees_battle_hand = you see your opponent's battle hand
about-trait-uncancellable_cards = your culture cards cannot be cancelled
about-trait-needs_consent = culture cards target you only with your consent
about-trait-tech_victory = wins the game
about-trait-builds_two = once a turn, a city splits its production between two items
about-trait-builds_free = once a turn, a city's action is a free building
about-trait-harvests_two = once a turn, a harvest takes 2 resources
about-trait-sacrifices = once a turn, may sacrifice a figure in a rival's city to learn one of their techs

## Occasions

about-on-start_of_turn = each Start of Turn
about-on-hut_taken = hut taken
about-on-village_conquered = village conquered
about-on-city_founded = city founded
about-on-city_conquered = city conquered
about-on-wonder_built = wonder built
about-on-battle_won = battle won
about-on-unit_tech_learned = unit tech learned

## Effects. A limit of 0 is no limit.

about-effect-culture = +{ $amount } culture
about-effect-trade =
    +{ $amount } trade{ $rival_gets ->
        [0] { "" }
       *[other] , and a rival of your choice gets { $rival_gets }
    }
about-effect-production = +{ $amount } production in one city
about-effect-coin =
    { $cap ->
        [0] +1 coin
       *[other] +1 coin (at most { $cap })
    }
about-effect-great_person = gain a great person
about-effect-culture_step = a free step on the culture track
about-effect-free_figure = a free army or scout on the wonder's square
about-effect-arm = a free unit of that type and a market resource
about-effect-extra_actions = each of your cities takes one more action
about-effect-copy_tech = learn a tech that a rival knows, free
about-effect-swap_techs =
    you and a rival each learn one of the other's techs, { $level ->
        [1] of
       *[other] up to
    } level { $numeral }
about-effect-revolt = put a rival into Anarchy
about-effect-obsolete = make one { $eras } wonder obsolete
about-effect-kill_unit = kill a rival's unit at random
about-effect-demolish =
    destroy { $buildings ->
        [1] a building
       *[other] up to { $buildings } buildings
    } { $range ->
        [0] anywhere
       *[other] within { $range } squares
    }
about-effect-raze = destroy the building on which an army of yours stops
about-effect-nuke = destroy a city (not a capital) and all in its outskirts
about-effect-terraform =
    turn a { $all_but ->
        [0] { $terrain } square
       *[other] square other than { $terrain }
    } into { $into }
about-effect-kill =
    kill { $whole_square ->
        [0] { $figures } figure
       *[other] up to { $figures } figures or a great person in one square
    } { $range ->
        [0] anywhere
       *[other] within { $range } squares
    }
about-effect-push = move a rival's stack of figures up to { $steps } squares
about-effect-relocate = move your figures from one square to any water square
about-effect-lock = no figure may leave one square this turn
about-effect-heal =
    heal { $wounds ->
        [0] all your units' wounds
       *[other] up to { $wounds } wounds
    }
about-effect-wound =
    { $wounds ->
        [one] deal 1 wound to an enemy unit in play
       *[other] share { $wounds } wounds among enemy units in play
    }
about-effect-sharpen = the unit you play has +{ $strength } strength
about-effect-cancel =
    cancel { $what }{ $only_if_target ->
        [0] { "" }
       *[other] { " " }aimed at you
    }
about-effect-gift =
    pays as 1 { $resources }{ $rival_coin ->
        [0] { "" }
       *[other] ; a rival gains a coin
    }
about-cancel-city_action = a rival's city action
about-cancel-card = a culture card
about-cancel-ability = a resource ability
