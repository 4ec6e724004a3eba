# What happened. A seat reads like "🔺 Rome".

## Setup and the turn

first-player = { $seat } is the first player.
civ-kept = Player { $number } keeps { $civ }.
capital-placed = { $seat } places its capital on { $square }.
placed = { $seat } places { $item } on { $square }.
phase-ended =
    { $round ->
        [0] The board after setup.
       *[other] Round { $round }: the board after { $phase }.
    }
round-begun = Round { $round } begins. { $seat } goes first.
reshuffled = The discards are shuffled into a new deck: { $deck }.
ran-out = None are left to draw: { $deck }.
won =
    { $victory }: { $seats } { $count ->
        [one] wins
       *[other] share
    } the game!
final-turn = { $seat } achieves a victory ({ $victory }). This round is played to its end, and then scored.
scored = { $seat } scores { $points }.
learning-game-over = A third city stands, and the learning game is over. You are ready for the full game.

## Start of Turn

city-founded = { $seat } founds a city on { $city }.
displaced = { $seat } moves { $figure } aside to { $square }.
scout-sends = { $seat }'s scout on { $square } sends its square to { $city }.
scout-idle = { $seat }'s scout on { $square } sends its square to no city.
government-changed = { $seat } is now under { $government }.

## Trade

trade-collected = { $seat } collects { $amount } trade and has { $total }.
offered =
    { $seat } offers { $partner } a deal: { $give } for { $want }.{ $promised ->
        [0] {""}
       *[other] {" "}Promise, not binding: “{ $text }”
    }
offer-accepted = { $seat } accepts { $other }'s offer. It settles in the Trade phase.
offer-declined = { $seat } declines { $other }'s offer.
offer-withdrawn = { $seat } withdraws its offer to { $other }.
deal-settled = { $seat } and { $partner } make a deal: { $give } for { $want }.
deal-failed = The deal between { $seat } and { $partner } falls through: one of them no longer has the goods.
received = You receive { $items }.

## City Management

about-to-produce = { $seat } is about to produce { $items } in { $city }.
about-to-arts = { $seat } is about to devote { $city } to the arts.
about-to-harvest = { $seat } is about to harvest { $items } in { $city }.
rushed = { $seat } pays { $rush } trade to rush production in { $city }.
produced = { $seat } produces { $item } in { $city }.
built = { $seat }'s city on { $city } builds { $item } on { $square }.
overbuilt = { $seat }'s { $item } on { $square } makes way.
item-lost = { $seat }'s city on { $city } can no longer place { $item }.
unit-drawn = Your new unit: { $unit }, strength { $strength }.
wonder-revealed = { $item } enters the market.
devoted = { $seat } devotes { $city } to the arts: +{ $amount } culture.
harvested = { $seat } harvests { $items } in { $city }.
track-advanced = { $seat } advances to space { $space } of the culture track: { $reward }.
card-drawn = You draw “{ $card }”.
card-discarded = { $seat } discards { $card }.
person-gained = { $seat } gains a great person: { $person }.

## Movement

about-to-move = { $seat } is about to move { $items }: { $route }.
moved = { $seat } moves { $items } from { $origin } to { $square }.
explored = { $seat } explores the tile at { $square }. Markers on it: { $items }.
explored-by = { $seat } explores the tile at { $square } with { $figures } from { $origin }. Markers on it: { $items }.
marker-taken = { $seat } takes the marker on { $square }: { $marker }.
marker-seen = You find { $item }.
sacrificed = { $seat } gives up { $figure } in the city on { $city }.
figures-killed = { $seat } loses { $items } on { $square }.

## Battle

battle-begun = ⚔️ { $seat } attacks { $other } on { $square }.
walls-broken = { $seat } breaks the walls of { $city }.
front-opened = { $seat }: { $unit } { $strength } opens front { $front }.
front-attacked = { $seat }: { $unit } { $strength } attacks front { $front }.
unit-died = { $seat }: { $unit } { $strength } dies on front { $front }.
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
battle-won = Victory on { $square } for { $seat } over { $other }, { $high } to { $low }.
unit-saved = { $seat } saves a fallen { $unit }.
city-destroyed = { $seat }'s city on { $city } is destroyed.
looted = { $seat } loots { $items } from { $other }.
loot-seen = The loot was { $item }.
loot-declined = { $seat } takes no more loot.
coin-stolen = { $seat } takes a coin from { $other } ({ $source }).
coin-discarded = { $seat } makes { $other } discard a coin ({ $source }).

## Research

research-chosen = You will research { $tech }. You can change this until everyone has chosen.
tech-learned = { $seat } learns { $tech }.
researched-nothing = { $seat } researches nothing.
upgraded = { $seat }'s { $item } on { $square } becomes { $into }.

## Cards and abilities

used =
    { $seat } { $is_card ->
        [0] uses
       *[other] plays
    } { $source }{ $has_aim ->
        [0] {""}
       *[other] {" "}({ $aim })
    }{ $has_seats ->
        [0] {""}
       *[other] , aimed at { $seats }
    }{ $has_paid ->
        [0] {""}
       *[other] , paying { $paid }
    }.
cancelled = { $seat }'s { $source } is cancelled.
city-action-cancelled = The action of { $seat }'s city on { $city } is cancelled.
consent-given = { $seat } allows { $card }.
consent-refused = { $seat } forbids { $card }, which returns to its owner's hand.
gained = { $seat } gains { $amounts } ({ $source }).
boosted = { $seat }'s city on { $city } gets +{ $amount } production, for { $total } in all.
coin-gained = { $seat } gains a coin ({ $source }) and has { $total }.
resource-taken = { $seat } takes { $resource } from the market.
extra-actions = Each of { $seat }'s cities gets one more action.
made-obsolete = { $item } is now obsolete.
unit-lost = { $seat } loses a unit: { $unit } { $strength }.
destroyed = { $seat } loses { $item } on { $square }.
terraformed = { $square } turns into { $terrain }.
locked = No figure may leave { $square } for the rest of the round.
pushed = { $seat } has { $items } pushed from { $origin } to { $square }.
