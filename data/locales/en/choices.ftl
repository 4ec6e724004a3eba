# The options of a question: a label names one, a note says what it costs or yields.

label-advised = { $square } (advised for beginners)
label-attack = Attack { $square }
label-explore = The tile to the { $way } ({ $square })
label-forgo = Research nothing instead of { $tech }
label-front =
    Front { $front }: { $unit } { $strength }{ $wounds ->
        [0] {""}
        [one] , 1 wound
       *[other] , { $wounds } wounds
    }
label-new-front = Open a new front
label-keep-in-reserve = Keep in reserve
label-moving = Go on with { THE($items) } (points left: { $points })
label-no-more =
    { $count ->
        [0] Nothing
       *[other] Nothing more
    }
label-offer =
    { $seat } → { $partner }: { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] only a promise
           *[other] asks for { A($want) }
        }
       *[other] { COUNT($want) ->
            [0] gives { A($give) }
           *[other] { A($give) } for { A($want) }
        }
    }
label-prize =
    { $prize }{ $count ->
        [0] {""}
       *[other] : { $count }
    }
label-rush = Rush: pay { $rush } of your { $trade } trade
label-thing = { $item }
label-in-city = { $action } { $city }
# $caption is a square or a number, and then its note.
label-move-from = Move { $caption }
label-next-space = Culture space { $caption }
label-on-offer = { $action }: { $whose }
label-unit = { $unit } { $strength } ({ $arm })

note-amounts = { BARE($amounts) }
note-covers = { $amounts }; covers { THE($item) }
note-things = { $items }
note-theirs = { $other }: { A($items) }
note-owner = { $other }
note-figure = { THE($figure) } goes here
note-in-market = in the market
note-held = { $count } held
note-stock = { $count } in the market
note-cost =
    costs { $cost }{ $rush ->
        [0] {""}
       *[other] , rush for { $rush } trade
    }
note-space =
    { $culture } culture{ $trade ->
        [0] {""}
       *[other] {" "}and { $trade } trade
    } → { $reward }
note-research = level { $level }; you keep { $keeps } of { $trade } trade
note-steps =
    { $terrain }, { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
note-passing = only in passing (steps: { $steps })
note-stops-move = stops the move here
note-moving = { $items } (points left: { $points })
note-hut = take the hut
note-village = fight the village's barbarians
note-attack = attack { $other }: { A($items) }
note-attack-city = attack { $other }'s { $kind }
note-kills =
    kills it{ $wounds ->
        [0] , unhurt
        [one] , takes 1 wound
       *[other] , takes { $wounds } wounds
    }
note-dies =
    yours dies{ $wounds ->
        [0] , without a blow
        [one] , dealing 1 wound
       *[other] , dealing { $wounds } wounds
    }
note-both-die = both die
note-loot = costs { $price } of your { $points } loot

## Amounts: $shown is the number with its sign, $count the number alone.

amount-production = { $shown } production
amount-trade = { $shown } trade
amount-culture = { $shown } culture
amount-minutes = { $count } min
amount-hours = { $count } h
amount-coins =
    { $shown } { $count ->
        [one] coin
       *[other] coins
    }
amount-combat = { $shown } combat bonus
amount-infantry = { $shown } infantry unit
amount-mounted = { $shown } mounted unit
amount-artillery = { $shown } artillery unit
amount-aircraft = { $shown } aircraft unit

## Values

name-none = None
name-city = city
    .a = a city
    .the = the city
    .counted = cities
name-capital = capital
    .a = a capital
    .the = the capital
    .counted = capitals
name-base = base
name-victory = Victory
    .bare = victory
name-shown = Show them the faces first
name-unseen = Keep them face down
name-allow = Allow it
name-forbid = Forbid it
name-way-N = north
name-way-E = east
name-way-S = south
name-way-W = west
name-effect-obsolete = Make a wonder obsolete
name-effect-kill_unit = Kill a random unit
name-effect-demolish = Destroy a building
name-prize-trade = Take trade
name-prize-culture = Take culture
name-prize-resource = Take a resource
name-prize-discard_coin = Make them discard a coin
name-prize-tech = Learn one of their techs
name-prize-card = Take a culture card
name-prize-steal_coin = Take a coin
name-prize-none = Take nothing

## The steps that a game can wait in

name-step-announced = the answers to a play
name-step-choose_civ = choosing a civilization
name-step-place_capital = placing the capital
name-step-place_wonder = placing the starting wonder
name-step-place_person = placing a great person
name-step-place_figure = placing a starting figure
name-step-displace = moving figures out of a new city
name-step-discard = discarding down to the hand limit
name-step-adopt = adopting a new government
name-step-learn_tech = picking a tech in a swap
name-step-take_resource = taking a resource
name-step-arm_barbarians = arming the barbarians
name-step-fight = the battle
name-step-save_unit = saving a fallen unit
name-step-loot = taking loot
