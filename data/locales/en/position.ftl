# A seat's position in words, and where its numbers come from.

## What a seat has

have-dials = Trade **{ $trade }** · Culture **{ $culture }** · Coins **{ $coins }** · { $government }
have-things = You hold { A($items) }.
have-city = **{ $city }** ({ $kind }): { $production } production, { $trade } trade, { $culture } culture from the arts. { COUNT($items) ->
        [0] Nothing to harvest.
       *[other] To harvest: { BARE($items) }.
    }
have-city-parts = Production: { $production }. Culture: { $culture }.
part-of-total = { $source } { $amount }
part-alone = from { THE($source) }
have-scouts = Scouts send: { $sends }
have-scout = { $square } → { $city }
have-scout-later = { $square } → { $city } (from next turn)
have-scout-changing = { $square } → { $city } (next turn: { $later })
have-no-city = no city
have-moving =
    Under way: { A($items) } on { $square }, with **{ $points }** { $points ->
        [one] point
       *[other] points
    } left
have-unmoved = Yet to move (speed { $points }): { $stacks }
have-stack = { A($items) } on { $square }
square-city-site = a city could stand here
square-by-face-down = beside an unexplored tile
square-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
hand-tokens = **Resources:** { COUNT($items) ->
        [0] none
       *[other] { A($items) }
    }
hand-units = **Standing forces** ({ $health ->
        [0] strength
       *[other] strength/health
    }): { $units }
units-alike = { A($unit, $count) } ({ $strength })
hand-barbarians = **The barbarians' hand** ({ $health ->
        [0] strength
       *[other] strength/health
    }): { $units }
hand-battle = **Battle hand** ({ $health ->
        [0] strength
       *[other] strength/health
    }): { $units }
hand-cards = **Culture cards** ({ $count } of { $limit })
hand-research = **Research chosen:** { $tech }
battle-side = { $seat }: **{ $total }** so far (bonus { $bonus }), units in hand: { $count }
battle-enemy-hand = You see their hand: { $units }
battle-front = Front { $front }
battle-new-front = New front
battle-score = then you { $own }, they { $theirs }
odds = 🎲 Attacking { $square } with { $armies ->
        [one] 1 army
       *[other] { $armies } armies
    }: **{ $win }%** to win (±{ $margin }). Expected losses: { $units } units, { $lost } armies.

## What a seat has chosen

action-gives = giving { $items }
action-wants = asking for { $items }
action-thing = { $items }
action-figures = { $items }
window-you-answered = Your answer is in (**{ $answer }**). It is played when this pause ends, unless it is no longer needed. Only you see this.
window-you-passed = You are letting this pass. Only you see this.

## /explain

explain-blockaded = Blockaded, and so giving nothing: { $squares }.
explain-sent = A scout sends { $square } to { $city }.
explain-trade = Collects **{ $total }** trade a turn: { $parts }. On the dial: { $trade }.
explain-coins =
    Coins: **{ $total }**{ $total ->
        [0] {""}
       *[other] {" "}({ $parts })
    }.
explain-can-found = A city can be founded on { $square } in Start of Turn. Its outskirts show { $amounts }.
explain-attack =
    An attack on { $square } with { $armies ->
        [one] 1 army
       *[other] { $armies } armies
    }:
explain-side =
    { $seat }: a battle hand of **{ $cards }** ({ $card_parts }), drawn from standing forces of { $units }. { $bonus ->
        [0] No combat bonus
       *[other] Combat bonus **{ $bonus }** ({ $bonus_parts })
    }.
explain-barbarians = Barbarians: one rank 1 unit of each ground type, and no bonus.
explain-origin = -# This assumes that the attack comes from { $square }.
explain-no-battle = Nothing on { $square } would give battle.
explain-level = **Level { $level }** has a space, and needs { $needed } trade (on the dial: { $trade }): { $items }.
