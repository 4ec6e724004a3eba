# Why not, in the position's own terms.

## Input

no-not-an-option = “{ $text }” is not one of the choices here.
no-not-a-square = “{ $text }” is not a square. Squares look like C7.
no-off-map = { $square } is off the map.
no-face-down = { $square } is on a face-down tile. Explore it first.
no-out-of-range = Give a number from 1 to { $most }.
no-field-missing = Something is still to be chosen: { $text }.
no-field-unused = “{ $text }” does not apply to this action.
no-nothing-to-choose = There is nothing to choose for that now.
no-bad-route = A route is up to { $most } squares, such as “C4 C5”.

## Timing

no-game-over = The game is over.
no-wrong-phase = That belongs to { $needed }, and this is { $current }.
no-not-your-turn = It is { $other }'s turn.
no-pending = Something else comes first: { $step }.
no-nothing-to-answer = You have nothing to answer now.
no-already-done = You have already finished this phase.
no-used-this-turn = { THE($source) } { AGREE($source, "works", "work") } once a turn, and you have had that use.
no-used-this-battle = { THE($source) } { AGREE($source, "works", "work") } once a battle, and you have had that use.

## Setup

no-too-few-players = A game needs at least { $least } players.
no-too-many-players = This game has room for { $most } players.
no-civ-taken = { $civ } is already taken.
no-civ-left-out = { $civ } is left out of the learning game.
no-civs-are-dealt = In the advanced setup civilizations are dealt, not chosen.
no-not-central = { $square } is not one of the four central squares of your home tile.

## Cities and scouts

no-scouts = You have no scout on the map.
no-scout-there = You have no scout on { $square }.
no-founder = You need a scout on { $square } to found a city there.
no-city-limit = You already have { $limit } cities, which is your limit.
no-city-on-water = { $square } is water, and a city needs land.
no-city-too-close =
    { $square } is { $apart ->
        [one] 1 square
       *[other] { $apart } squares
    } from { $other }'s { $kind } at { $city }; cities need { $needed }.
no-city-on-edge = { $square } is on the edge of the map, and a city needs all eight squares around it.
no-city-by-face-down = { $at }, next to { $square }, is still face down. A city needs all eight squares around it revealed.
no-city-by-marker = { $at }, next to { $square }, has { A($marker) }. An army must take it first.
no-city-by-enemy = { $other } has a figure on { $at }, next to { $square }.
no-room-to-displace = Your other figures on { $square } would have no room around the new city.
no-not-your-city =
    You have no city on { $square }.{ COUNT($cities) ->
        [0] {""}
        [one] {" "}Yours is on { $cities }.
       *[other] {" "}Yours are on { $cities }.
    }

## Governments

no-same-government = You are already under { $government }.
no-government-locked = You have not learned the tech that unlocks { $government }.
no-anarchy-lasts = Anarchy lasts until your next Start of Turn.
no-second-change = You have already changed government this turn.
no-needs-anarchy = { $government } was not unlocked in the last turn, so you must pass a turn in Anarchy first.

## Deals

no-deals-in-setup = Deals can be offered once setup is over.
no-does-not-hold = { $seat } has no { BARE($item) } to give.
no-not-tradable = Only trade, culture tokens, resources, culture cards and promises can change hands.
no-empty-deal = A deal needs something on one side at least.
no-promise-too-long = A promise can be { $most } characters long at most.
no-such-offer = There is no such offer. It may have been changed or withdrawn.
no-too-many-offers = You can have { $most } offers standing at a time, accepted ones included. Withdraw one, or wait for the Trade phase to settle them.
no-cannot-cover = The offer asks for { A($items) }, and you do not have it all.

## City actions

no-city-has-acted = Your city on { $city } has already acted this turn.
no-capital-in-anarchy = Under Anarchy your capital on { $city } takes no action.
no-too-costly = { A($item) } { AGREE($item, "costs", "cost") } { $cost } and { $city } has { $production } production. Rushing the rest takes { $rush } trade; you have { $trade }.
no-second-item = A city buys one item per action, unless a tech lets it buy two.
no-free-building = Your civilization gets no free building.
no-figure-left = You have no { BARE($item) } left to build: all are on the map.
no-unit-left = No { BARE($item) } cards are left.
no-arm-locked = You have not unlocked { BARE($item) }.
no-building-left = The market has no { BARE($item) } left.
no-building-locked = You need { $tech } to build { A($item) }.
no-building-upgraded = You now build { A($into) } instead of { A($item) }.
no-wonder-not-in-market = { THE($item) } { AGREE($item, "is", "are") } not in the market.
no-second-walls = { $city } already has walls.
no-second-star = A city holds one starred building, and { $city } has { A($item) } on { $square }. You may build over it.
no-second-wonder = A city holds one wonder, and { $city } has { THE($item) } on { $square }. You may build over it.
no-site = { $city } has no square where { A($item) } can go.
no-not-outskirts = { $square } is not one of the eight squares around { $city }.
no-not-your-outskirts = { $square } is not in the outskirts of a city of yours.
no-wrong-terrain = { A($item) } goes on { BARE($needed) }, and { $square } is { BARE($terrain) }.
no-needs-land = { A($item) } must go on land, and { $square } is water.
no-blockaded = { $square } is blockaded by { $other }.
no-resource-icon = None of the squares that { $city } works shows { BARE($resource) }.
no-resource-icons = None of the squares that { $city } works shows a resource.
no-icon-harvested = That { BARE($resource) } icon has already been harvested this turn.
no-market-empty = The market has no { BARE($resource) } left.
no-culture-for-space = Space { $space } costs { $needed } culture; you have { $have }.
no-trade-for-space = Space { $space } also costs { $needed } trade; you have { $have }.
no-track-end = You are at the end of the culture track.
no-reserve = You have no great person in reserve.

## Movement

no-figures-there = You have no figure on { $square }.
no-figures-have-moved = Your figures on { $square } have finished their move.
no-figures-to-move = You have no figure left to move.
no-already-there = They are already on { $square }.
no-too-far =
    { $square } is { $steps } steps from { $origin }, and they have { $points ->
        [one] 1 movement point
       *[other] { $points } movement points
    }. There are no diagonal steps.
no-way-through = Something is in the way: no open path leads from { $origin } to { $square } within their movement ({ $points }).
no-route-through = Entering { $square } would end the move there.
no-enter-water = { $square } is water, and you have no tech to enter it.
no-stop-on-water = { $square } is water, and your figures cannot stop on it.
no-stop-in-centre = Figures may pass through your city on { $square }, but not stop there.
no-stack-full = You may have { $limit } figures in a square, and { $square } already has { $there }.
no-scout-into-enemy = Scouts cannot enter { $square }, which the enemy holds. An army can, without them.
no-scout-into-marker = Scouts cannot enter { THE($marker) } on { $square }. An army can, without them.
no-attack-on-city = Your government does not let armies attack the city on { $square }.
no-too-many-attackers = You can attack with { $most } armies at most, not { $armies }.
no-locked = { $square } is locked: no figure leaves it this turn.
no-move-unfinished = Your figures cannot stop on { $square }. Move them on first.
no-figure-stranded = Your figure on { $square } cannot stay there. Move it first.
no-tile-beside = No face-down tile lies directly beside { $square }.
no-reveal-strands = Exploring would leave them on { $square } without the points to reach a place to stop.
no-sacrifice = Your civilization cannot sacrifice a figure for a tech.
no-city-in-reach = No enemy city is within that figure's reach.

## Battle

no-battle = There is no battle.
no-not-your-battle-turn = This battle turn belongs to { $other }.
no-unit-played = You have played your unit for this battle turn.
no-must-play-unit = You must play a unit.
no-not-in-battle = During a battle only battle abilities can be used.
no-barbarian-abilities = Barbarians get nothing from your techs.
no-wounds = None of your units in play is wounded.
no-unit-to-sharpen = That is used just before you play a unit.
no-needs-two-loot = That costs 2 loot, and you have 1.
no-loser-has-none = { $other } has none of that.

## Research

no-tech-known = You already know { $tech }.
no-pyramid-space = Another level { $level } tech needs { $needed } techs of level { $below } in your pyramid; you have { $have }.
no-trade-for-tech = { $tech } needs { $needed } trade; you have { $trade }.
no-trade-for-research = Research needs at least { $needed } trade; you have { $trade }.
no-tech-to-learn = There is no tech of theirs that you could learn and place in your pyramid.

## Cards and abilities

no-cards = You hold no culture card.
no-not-held = You do not hold { A($item) }.
no-abilities = You have no ability to use.
no-such-ability = You have no ability to use from { THE($source) }.
no-cannot-pay = { THE($source) } { AGREE($source, "costs", "cost") } { A($items) }, which you cannot pay that way.
no-coins-capped = { $source } already holds its { $cap } coins.
no-gift-alone = { THE($card) } is played as payment: use an ability and pay with it.
no-target = There is no target for { THE($source) } now.
no-out-of-reach = { $square } is more than { $range } steps from your figures and cities.
no-victim = There is nothing on { $square } that this can be aimed at.
no-rival-building = No opponent has a building on { $square }.
no-wrong-era = { THE($item) } { AGREE($item, "belongs", "belong") } to another era: the { BARE($era) } one.
no-wonder-lasts = In this game its owner's wonders never become obsolete, so { THE($item) } { AGREE($item, "is", "are") } safe.
no-terrain-stays = { THE($source) } does not change { BARE($terrain) }, which is what { $square } is.
no-square-built-on = { $square } holds a city, a building or a wonder.
no-push-there = The stack cannot be pushed to { $square }.
no-open-water = { $square } is not another water square free of enemies.
no-only-cancels = That cannot answer this play.
no-nothing-to-cancel = Nothing is being played that { THE($source) } can cancel.
no-uncancellable = Nothing can cancel { $other }'s culture cards.
no-not-aimed-at-you = That card is not aimed at you.
no-consent = { $other } has already forbidden { THE($card) } this turn.
