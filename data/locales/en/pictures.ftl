# Words in pictures (picture-), their alt text (picture-alt-) and the position for screen readers (position-).
# A label in a picture has little room: it shrinks by up to a third and is then cut, so keep it short.

## Everywhere

picture-moment = Round { $round } · { $phase }
picture-moment-over = Round { $round } · Game over
picture-round = Round { $round }
picture-game-over = Game over
picture-race-culture = Culture
picture-race-tech = Technology
picture-race-economic = Economy
picture-race-military = Military
picture-alt-player = { $seat } ({ $text })
picture-alt-races = culture { $culture } of { $culture_goal }, technology { $tech } of { $tech_goal }, coins { $economic } of { $economic_goal }, military might { $military }.
picture-alt-holdings = { $trade } trade, { $government }.
picture-policies = Social policies
picture-alt-policies =
    Policies of { THE($seat) }{ $idle ->
        [0] {""}
       *[other] , idle in Anarchy
    }: { $things }.

## Board and close-up

picture-around = Around { $square }
picture-city = { $seat } · { $square }
picture-alt-board = The map. { $text }.
picture-alt-overview = The map.
picture-alt-part = The part of the map from { $origin } to { $target }.
picture-alt-unexplored = Unexplored tiles: { $count }.
picture-alt-cities = Cities of { $seat }: { $squares }.
picture-alt-battles = Battles at { $squares }.
picture-alt-new = New on { $squares }.
picture-alt-move = { $seat } moved from { $origin } to { $target }.
picture-alt-landmark = { $thing } on { $square }.
picture-alt-controlled = { $thing } on { $square }, controlled by { THE($seat) }.
picture-alt-metropolis = Metropolis on { $squares }.
picture-alt-programs = Building program on { $squares }.
picture-alt-closeup = The map around { $square }.
picture-alt-marked = Marked: { $squares }.

## Standings

picture-standings = Standings
picture-key-trade = Trade and income
picture-key-culture = Culture tokens
picture-key-markers = Huts and villages
picture-key-ranks = Unit ranks
picture-key-person-cards = Great people: face up, or face down on a card
picture-key-might = Likely strength of all units, with bonus
picture-key-march = Steps from an army to a rival capital
picture-alt-standings = Standings. { $text }.

## Sheet

picture-sheet = Player sheet
picture-trade-income = Trade (+{ $amount })
picture-culture-tokens = Tokens
picture-combat = Combat
picture-speed = Speed
picture-stacking = Stacking
picture-hand = Cards
picture-powers = Powers
picture-obsolete = Obsolete: it gives only its culture.
picture-wonder-blockaded = Blockaded: it does nothing until the enemy leaves.
picture-relic-due = Its reward comes as the next turn begins.
picture-cities = Cities
picture-supply =
    Left to build: { $armies ->
        [one] 1 army
       *[other] { $armies } armies
    }, { $scouts ->
        [one] 1 scout
       *[other] { $scouts } scouts
    }
picture-unfounded = Room for a city
picture-pyramid = Tech pyramid
picture-forces = Standing forces
picture-unit-count =
    { $count ->
        [one] 1 unit
       *[other] { $count } units
    }
picture-rank-infantry = Infantry, rank { $rank }
picture-rank-mounted = Mounted, rank { $rank }
picture-rank-artillery = Artillery, rank { $rank }
picture-arm-locked = Locked
picture-holdings = In hand
picture-secret = Only you see your cards, markers and units
picture-empty-handed = Nothing at the moment.
picture-alt-sheet = The sheet of { $text }:
picture-policies-idle = They do nothing in Anarchy
picture-investments = Investments
picture-person-cards = Great person cards
picture-person-idle = Faded: needs its type on the map
picture-face-down = Face down.
picture-city-states = City-states
picture-city-states-note = They count as the capital's outskirts
picture-two-techs = Chosen: { $techs }
picture-strength-health = strength/health
picture-alt-hand = In your hand: { A($things) }.

## Market

picture-market = Market
picture-wonders = Wonders
picture-in-deck = { $count } in the deck
picture-discount = { $cost } with { $tech }
picture-buildings = Buildings
picture-starred-note = One starred building in each city
picture-any-land = Any land
picture-left = { $count } left
picture-unit-decks = Units
picture-cost-by-rank = Cost by rank
picture-investments-note = One coin token a turn buys a marker
picture-track = Culture track
picture-track-note = Cost of each step, and its reward
picture-discards = Discards
picture-discarded-units = { $arm }: { $text } (strengths at rank 1)
picture-discarded-units-health = { $arm }: { $text } (strength/health at rank 1)
picture-cost-and-cards = Cost by rank, and strength/health at rank 1
picture-cost-cap = { $thing }: no unit costs { THE($seat) } more than { $cost }.
picture-gone = Out of the game: { $things }
picture-alt-market = The market. Resources: { $things }.
picture-alt-wonders = Wonders: { $things }.
picture-alt-buildings = Buildings: { $things }.
picture-alt-track = { $seat } is on culture space { $space }.

## Techs

picture-level = Level { $level }
picture-threshold = Needs { $trade } trade
picture-alt-techs = The techs of level { $level }, with their effects and who knows them: { $techs }.
techs-once-a-turn = Each ability that costs resources works once a turn.
techs-level = **Level { $level }** needs { $trade } trade.
techs-known-by = Known to { $seats }.
button-level = Level { $level }
button-in-words = In words

## Battle

picture-no-battle = No battle has been fought yet.
picture-battle = Battle at { $square }
picture-battle-turn = To play: { $seat }
picture-mustering = Hands not yet drawn
picture-battle-won = Won by { $seat }
picture-barbarian-rank = rank { $rank }
picture-health-left = Health left
picture-key-strength = Strength: the wounds it deals
picture-key-health = Health: the wounds that kill it
picture-key-wounds = Wounds come off the total
picture-key-engaged = Engaged: no unit can join
picture-attacker = Attacker
picture-defender = Defender · wins ties
picture-to-draw = To draw
picture-in-hand = In hand
picture-units = Units
picture-bonus = Bonus
picture-trump-key = A unit that trumps strikes first
picture-alt-side = { $seat }: total { $total }, with a bonus of { $bonus }.
picture-alt-front =
    Front { $front }: { BARE($arm) } of { THE($seat) }, strength { $strength }{ $wounds ->
        [0] {""}
        [one] , 1 wound
       *[other] , { $wounds } wounds
    }.
picture-alt-dead = Units killed: { $count }.
picture-alt-front-health =
    Front { $front }: { BARE($arm) } of { THE($seat) }, strength { $strength }, health { $health }{ $wounds ->
        [0] {""}
        [one] , 1 wound
       *[other] , { $wounds } wounds
    }.
picture-alt-engaged =
    { $count ->
        [one] Engaged front
       *[other] Engaged fronts
    }: { $text }.

## Legend

picture-legend = Legend
picture-legend-map = The land
picture-legend-players = Pieces and signs
picture-legend-goods = Yields and goods
picture-legend-people = Great people and units
picture-unexplored = Unexplored
picture-capital = Capital
picture-plain-city = City
picture-outskirts = Outskirts
picture-sent = Sent to a city
picture-blockaded = Blockaded
picture-moved = Moved
picture-new = New
picture-removed = Removed
picture-battle-site = Battle
picture-locked = Cannot move
picture-obsolete-wonder = Obsolete wonder
picture-first-player = First player
picture-government = Government
picture-culture-cards = Culture cards
picture-market-resources = Market resources
picture-legend-discoveries = City-states and relics
picture-legend-relics = Relics
picture-legend-faces = In huts and villages
picture-controlled = Controlled
picture-strength = Strength
picture-health = Health
picture-wounds = Wounds
picture-engaged = Engaged front
picture-alt-legend = What the drawings mean.

## The end

picture-no-winner = Nobody wins a learning game
picture-chart = The four races
picture-by-round = By round
picture-alt-chart = A chart of the four races by round. After round { $round }:
picture-alt-timelapse = An animation of the map from setup to round { $round }.

## The position in words

position-setup = The game is being set up.
position-moment = Round { $round }, { $phase }. First player: { $seat }.
position-battle = A battle is being fought at { $square }.
position-player = { $seat }, under { $government }. Trade { $trade }, coins { $coins }, culture tokens { $culture }, culture space { $track }.
position-techs = Techs of { $seat }: { $techs }.
position-forces = Units: { $count }. Ranks: infantry { $infantry }, mounted { $mounted }, artillery { $artillery }.
position-holds = Holds { $things }.
position-capital = Capital on { $square }: { $production } production, { $trade } trade, { $culture } culture.
position-city = City on { $square }: { $production } production, { $trade } trade, { $culture } culture.
position-walls = It has walls.
position-pieces = { $things }.
position-obsolete = Obsolete: { $things }.
position-blockaded = Blockaded: { $squares }.
position-on = { $thing } on { $square }
position-stack =
    { $count ->
        [one] { $square }
       *[other] { $count } on { $square }
    }
position-armies = Armies of { $seat }: { $squares }.
position-scouts = Scouts of { $seat }: { $squares }.
position-sent = A scout sends { $square } to the city on { $city }.
position-sent-by-army = An army sends { $square } to the city on { $city }.
position-markers = Not yet taken: { $things }.
position-locked = Figures cannot leave { $squares }.
position-span = { $first } to { $last }
position-unexplored = Unexplored: { $tiles }.
position-row = Row { $row }: { $squares }.
position-land-with = { $terrain } with { $thing }
position-thing = { $thing }
position-square = { $square }: { $things }.
position-yielding = { $thing } ({ $amounts })
position-face-down = unexplored
position-centre = city of { $seat }
position-owned = { $things } of { $seat }
