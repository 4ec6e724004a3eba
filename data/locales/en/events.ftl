# What happened. A seat reads like "🔺 Rome".

## Setup and the turn

first-player = { $seat } is the first player.
civ-kept = Seat { $number } keeps { THE($civ) }.
capital-placed = { $seat } places its capital on { $square }.
placed = { $seat } places { A($item) } on { $square }.
phase-ended =
    { $round ->
        [0] The board after setup.
       *[other] Round { $round }: the board after { $phase }.
    }
round-begun = Round { $round } begins. { $seat } goes first.
reshuffled = The discards are shuffled into a new { BARE($deck) } deck.
ran-out = The { BARE($deck) } deck has run out.
won =
    { $victory }: { $seats } { $count ->
        [one] wins
       *[other] share
    } the game!
final-turn = { $seat } achieves { A($victory) }. This round is played to its end, and then scored.
scored = { $seat } scores { $points }.
learning-game-over = A third city stands, and the learning game is over. You are ready for the full game.

## Start of Turn

city-founded = { $seat } founds a city on { $city }.
displaced = { $seat } moves { A($figure) } aside to { $square }.
scout-sends = { $seat }'s scout on { $square } sends its square to { $city }.
scout-idle = { $seat }'s scout on { $square } sends its square to no city.
government-changed = { $seat } is now under { $government }.

## Trade

trade-collected = { $seat } collects { $amount } trade and has { $total }.
offered =
    { $seat } { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] offers { $partner } a promise
           *[other] asks { $partner } for { A($want) }
        }
       *[other] offers { $partner } { A($give) }{ COUNT($want) ->
            [0] {""}
           *[other] {" "}for { A($want) }
        }
    }.{ $promised ->
        [0] {""}
       *[other] {" "}Promise, not binding: “{ $text }”
    }
offer-accepted = { $seat } accepts { $other }'s offer. It settles in the Trade phase.
offer-declined = { $seat } declines { $other }'s offer.
offer-withdrawn = { $seat } withdraws its offer to { $other }.
deal-settled =
    { $seat } and { $partner } make a deal{ COUNT($give) ->
        [0] { COUNT($want) ->
            [0] , in which no goods change hands
           *[other] : { $partner } gives { A($want) }
        }
       *[other] { COUNT($want) ->
            [0] : { $seat } gives { A($give) }
           *[other] : { A($give) } for { A($want) }
        }
    }.
deal-failed = The deal between { $seat } and { $partner } falls through: one of them no longer has the goods.
received = You receive { A($items) }.

## City Management

about-to-produce = { $seat } is about to produce { A($items) } in { $city }.
about-to-arts = { $seat } is about to devote { $city } to the arts.
about-to-harvest = { $seat } is about to harvest { A($items) } in { $city }.
rushed = { $seat } pays { $rush } trade to rush production in { $city }.
produced = { $seat } produces { A($item) } in { $city }.
built = { $seat }'s city on { $city } builds { A($item) } on { $square }.
overbuilt = { $seat } clears { THE($item) } from { $square } to make way.
item-lost = { $seat }'s city on { $city } can no longer place { THE($item) }.
unit-drawn = You draw { A($unit) } of strength { $strength }.
wonder-revealed = { THE($item) } { AGREE($item, "enters", "enter") } the market.
devoted = { $seat } devotes { $city } to the arts: +{ $amount } culture.
harvested = { $seat } harvests { A($items) } in { $city }.
track-advanced = { $seat } advances to space { $space } of the culture track, which gives { A($reward) }.
card-drawn = You draw { A($card) }.
card-discarded = { $seat } discards { A($card) }.
person-gained = { $seat } gains a great person: { A($person) }.

## Movement

about-to-move = { $seat } is about to move { A($items) }: { $route }.
moved = { $seat } moves { A($items) } from { $origin } to { $square }.
explored =
    { $seat } explores the tile at { $square }{ COUNT($items) ->
        [0] , which has no hut or village
       *[other] {" "}and finds { A($items) }
    }.
explored-by =
    { $seat } explores the tile at { $square } with { A($figures) } from { $origin }, and finds { COUNT($items) ->
        [0] no hut or village
       *[other] { A($items) }
    }.
marker-taken = { $seat } takes { THE($marker) } on { $square }.
marker-seen = You find { A($item) }.
sacrificed = { $seat } gives up { A($figure) } in the city on { $city }.
figures-killed = { $seat } loses { A($items) } on { $square }.

## Battle

battle-begun = ⚔️ { THE($seat) } { AGREE($seat, "attacks", "attack") } { THE($other) } on { $square }.
walls-broken = { $seat } breaks the walls of { $city }.
front-opened = { THE($seat) } { AGREE($seat, "opens", "open") } front { $front } with { A($unit) } of strength { $strength }.
front-attacked = { THE($seat) } { AGREE($seat, "attacks", "attack") } front { $front } with { A($unit) } of strength { $strength }.
unit-died = { THE($seat) } { AGREE($seat, "loses", "lose") } { A($unit) } of strength { $strength } on front { $front }.
healed =
    { $seat } heals { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    } on front { $front }.
wounded =
    { $seat } deals { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    } on front { $front }.
battle-tied = The totals are equal, and a tie goes to the defender.
battle-won = { THE($seat) } { AGREE($seat, "beats", "beat") } { THE($other) } on { $square }, { $high } to { $low }.
unit-saved = { $seat } saves a fallen { BARE($unit) }.
city-destroyed = { $seat }'s city on { $city } is destroyed.
looted = { $seat } loots { A($items) } from { $other }.
loot-seen = The loot was { A($item) }.
loot-declined = { $seat } takes no more loot.
coin-stolen = { $seat } takes a coin from { $other } ({ $source }).
coin-discarded = { $seat } makes { $other } discard a coin ({ $source }).

## Research

research-chosen = You will research { $tech }. You can change this until everyone has chosen.
tech-learned = { $seat } learns { $tech }.
researched-nothing = { $seat } researches nothing.
upgraded = { $seat }'s { BARE($item) } on { $square } becomes { A($into) }.

## Cards and abilities

used =
    { $seat } { $is_card ->
        [0] uses
       *[other] plays
    } { A($source) }{ $has_aim ->
        [0] {""}
       *[other] {" "}({ BARE($aim) })
    }{ $has_seats ->
        [0] {""}
       *[other] , aimed at { THE($seats) }
    }{ $has_paid ->
        [0] {""}
       *[other] , paying { A($paid) }
    }.
cancelled = { $seat }'s use of { THE($source) } is cancelled.
city-action-cancelled = The action of { $seat }'s city on { $city } is cancelled.
consent-given = { $seat } allows { THE($card) }.
consent-refused = { $seat } forbids { THE($card) }, which returns to its owner's hand.
gained = { $seat } gains { A($amounts) } ({ $source }).
boosted = { $seat }'s city on { $city } gets +{ $amount } production, for { $total } in all.
coin-gained = { $seat } gains a coin ({ $source }) and has { $total }.
resource-taken = { $seat } takes { A($resource) } from the market.
extra-actions = Each of { $seat }'s cities gets one more action.
made-obsolete = { THE($item) } { AGREE($item, "is", "are") } now obsolete.
unit-lost = { $seat } loses { A($unit) } of strength { $strength }.
destroyed = { $seat } loses { THE($item) } on { $square }.
terraformed = { $square } turns into { BARE($terrain) }.
locked = No figure may leave { $square } for the rest of the round.
pushed = { $seat } is forced to move { A($items) } from { $origin } to { $square }.
