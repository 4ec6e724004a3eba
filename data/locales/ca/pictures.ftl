# Words in pictures (picture-), their alt text (picture-alt-) and the position for screen readers (position-).
# A label in a picture has little room: it shrinks by up to a third and is then cut, so keep it short.

## Everywhere

picture-moment = Ronda { $round } · { $phase }
picture-moment-over = Ronda { $round } · Fi de la partida
picture-round = Ronda { $round }
picture-game-over = Fi de la partida
picture-race-culture = Cultura
picture-race-tech = Tecnologia
picture-race-economic = Economia
picture-race-military = Militar
picture-alt-player = { $seat } ({ $text })
picture-alt-races = cultura: { $culture } de { $culture_goal }; tecnologia: { $tech } de { $tech_goal }; monedes: { $economic } de { $economic_goal }; força total probable: { $military }.
picture-alt-holdings = { $trade } de comerç, { $government }.
picture-policies = Polítiques socials
picture-alt-policies =
    Polítiques de { THE($seat) }{ $idle ->
        [0] {""}
       *[other] , sense efecte durant l'Anarquia
    }: { $things }.

## Board and close-up

picture-around = Voltants de { $square }
picture-city = { $seat } · { $square }
picture-alt-board = El mapa. { $text }.
picture-alt-overview = El mapa.
picture-alt-part = La part del mapa que va de { $origin } a { $target }.
picture-alt-unexplored = Llosetes sense explorar: { $count }.
picture-alt-cities =
    { COUNT($squares) ->
        [0] { THE($seat) } no { AGREE($seat, "té", "tenen") } cap ciutat.
        [one] Ciutat de { THE($seat) }: { $squares }.
       *[other] Ciutats de { THE($seat) }: { $squares }.
    }
picture-alt-battles =
    { COUNT($squares) ->
        [one] Batalla
       *[other] Batalles
    } a { $squares }.
picture-alt-new = Novetats a { $squares }.
picture-alt-move = { THE($seat) } { AGREE($seat, "ha", "han") } mogut figures de { $origin } a { $target }.
picture-alt-landmark = { $thing } a { $square }.
picture-alt-controlled = { $thing } a { $square }, en mans de { THE($seat) }.
picture-alt-metropolis = Metròpoli a { $squares }.
picture-alt-programs = Programa de construcció a { $squares }.
picture-alt-closeup = El mapa al voltant de { $square }.
picture-alt-marked = Caselles assenyalades: { $squares }.

## Standings

picture-standings = Classificació
picture-key-trade = Comerç i ingressos
picture-key-culture = Fitxes de cultura
picture-key-markers = Cabanes i poblats
picture-key-ranks = Rangs d'unitat
picture-key-person-cards = Personatges: cara amunt, o cara avall en carta
picture-key-might = Força total probable, amb bonificació
picture-key-march = Passos d'un exèrcit a una capital rival
picture-alt-standings = Classificació. { $text }.

## Sheet

picture-sheet = Full de civilització
picture-trade-income = Comerç (+{ $amount })
picture-culture-tokens = Fitxes
picture-combat = Combat
picture-speed = Velocitat
picture-stacking = Apilament
picture-hand = Cartes
picture-powers = Poders
picture-obsolete = Obsoleta: només dona cultura.
picture-wonder-blockaded = Bloquejada: no funciona fins que marxi l'enemic.
picture-relic-due = La recompensa arriba en començar el proper torn.
picture-cities = Ciutats
picture-supply =
    Per construir: { $armies ->
        [one] 1 exèrcit
       *[other] { $armies } exèrcits
    }, { $scouts ->
        [one] 1 explorador
       *[other] { $scouts } exploradors
    }
picture-unfounded = Ciutat per fundar
picture-pyramid = Piràmide tecnològica
picture-forces = Forces permanents
picture-unit-count =
    { $count ->
        [one] 1 unitat
       *[other] { $count } unitats
    }
picture-rank-infantry = Infanteria, rang { $rank }
picture-rank-mounted = Muntada, rang { $rank }
picture-rank-artillery = Artilleria, rang { $rank }
picture-arm-locked = Per desbloquejar
picture-holdings = A la mà
picture-secret = Només tu veus les teves cartes, fitxes i unitats
picture-empty-handed = Res, de moment.
picture-alt-sheet = Full de civilització. { $text }:
picture-policies-idle = Sense efecte durant l'Anarquia
picture-investments = Inversions
picture-person-cards = Cartes de gran personatge
picture-person-idle = Atenuada: falta el seu tipus al mapa
picture-face-down = Cara avall.
picture-city-states = Ciutats estat
picture-city-states-note = Compten com a afores de la capital
picture-two-techs = Triades: { $techs }
picture-strength-health = força/salut
picture-alt-hand =
    { COUNT($things) ->
        [0] No tens res a la mà.
       *[other] A la mà tens { A($things) }.
    }

## Market

picture-market = Mercat
picture-wonders = Meravelles
picture-in-deck = { $count } a la pila
picture-discount = { $cost } amb { THE($tech) }
picture-buildings = Edificis
picture-starred-note = Un sol edifici amb estrella per ciutat
picture-any-land = Terra ferma
picture-left =
    { $count ->
        [0] No en queden
        [one] En queda 1
       *[other] En queden { $count }
    }
picture-unit-decks = Unitats
picture-cost-by-rank = Cost per rang
picture-investments-note = Pots invertir una moneda per torn
picture-track = Marcador de cultura
picture-track-note = Cost i premi de cada avanç
picture-discards = Cartes descartades
picture-discarded-units = { $arm }: { $text } (força amb rang 1)
picture-discarded-units-health = { $arm }: { $text } (força/salut amb rang 1)
picture-cost-and-cards = Cost per rang, i força/salut amb rang 1
picture-cost-cap = { $thing }: cap unitat no costa més de { $cost } a { THE($seat) }.
picture-gone = Fora de la partida: { $things }
picture-alt-market = El mercat. Recursos: { $things }.
picture-alt-wonders =
    Meravelles: { COUNT($things) ->
        [0] cap
       *[other] { THE($things) }
    }.
picture-alt-buildings = Edificis: { $things }.
picture-alt-track = { THE($seat) } { AGREE($seat, "és", "són") } a la casella { $space } del marcador de cultura.

## Techs

picture-level = Nivell { $level }
picture-threshold = Cal tenir { $trade } de comerç
picture-alt-techs = Les tecnologies de nivell { $level }, què fan i qui les coneix: { $techs }.
techs-once-a-turn = Cada habilitat que costa recursos es pot fer servir un cop per torn.
techs-level = Per al **nivell { $level }** cal tenir { $trade } de comerç.
techs-known-by = La { AGREE($seats, "coneix", "coneixen") } { THE($seats) }.
button-level = Nivell { $level }
button-in-words = En text

## Battle

picture-no-battle = Encara no hi ha hagut cap batalla.
picture-battle = Batalla a { $square }
picture-battle-turn = Torn de { THE($seat) }
picture-mustering = Mans encara per robar
picture-battle-won = Victòria de { THE($seat) }
picture-barbarian-rank = rang { $rank }
picture-health-left = Salut
picture-key-strength = Força: les ferides que fa
picture-key-health = Salut: les ferides que la maten
picture-key-wounds = Les ferides es resten del total
picture-key-engaged = Travat: no admet més unitats
picture-attacker = Atacant
picture-defender = Defensor · guanya l'empat
picture-to-draw = Per robar
picture-in-hand = A la mà
picture-units = Unitats
picture-bonus = Bonificació
picture-trump-key = La unitat amb avantatge colpeja primer
picture-alt-side = { $seat }: { $total } en total, amb { $bonus } de bonificació.
picture-alt-front =
    Front { $front }: { A($arm) } de { THE($seat) }, de força { $strength }{ $wounds ->
        [0] {""}
        [one] , amb una ferida
       *[other] , amb { $wounds } ferides
    }.
picture-alt-dead = Unitats caigudes: { $count }.
picture-alt-front-health =
    Front { $front }: { A($arm) } de { THE($seat) }, de força { $strength } i salut { $health }{ $wounds ->
        [0] {""}
        [one] , amb una ferida
       *[other] , amb { $wounds } ferides
    }.
picture-alt-engaged =
    { $count ->
        [one] Front travat
       *[other] Fronts travats
    }: { $text }.

## Legend

picture-legend = Llegenda
picture-legend-map = El terreny
picture-legend-players = Peces i senyals
picture-legend-goods = Rendiments i béns
picture-legend-people = Grans personatges i unitats
picture-unexplored = Sense explorar
picture-capital = Capital
picture-plain-city = Ciutat
picture-outskirts = Afores
picture-sent = Enviada a una ciutat
picture-blockaded = Bloqueig
picture-moved = Moviment
picture-new = Nou
picture-removed = Retirat
picture-battle-site = Batalla
picture-locked = No es pot moure
picture-obsolete-wonder = Meravella obsoleta
picture-first-player = Jugador inicial
picture-government = Govern
picture-culture-cards = Cartes de cultura
picture-market-resources = Recursos del mercat
picture-legend-discoveries = Ciutats estat i relíquies
picture-legend-relics = Relíquies
picture-legend-faces = En cabanes i poblats
picture-controlled = Controlada
picture-strength = Força
picture-health = Salut
picture-wounds = Ferides
picture-engaged = Front travat
picture-alt-legend = Què volen dir els dibuixos.

## The end

picture-no-winner = La partida d'aprenentatge no té guanyador
picture-chart = Les quatre curses
picture-by-round = Per ronda
picture-alt-chart = Un gràfic de les quatre curses, ronda a ronda. Després de la ronda { $round }:
picture-alt-timelapse = Una animació del mapa des de la preparació fins a la ronda { $round }.

## The position in words

position-setup = S'està preparant la partida.
position-moment = Ronda { $round }, { $phase }. Jugador inicial: { THE($seat) }.
position-battle = Hi ha una batalla en curs a { $square }.
position-player = { THE($seat) }, amb { THE($government) } com a govern. Comerç: { $trade }; monedes: { $coins }; fitxes de cultura: { $culture }; casella del marcador de cultura: { $track }.
position-techs =
    Tecnologies de { THE($seat) }: { COUNT($techs) ->
        [0] cap
       *[other] { $techs }
    }.
position-forces = Unitats: { $count }. Rangs: infanteria { $infantry }, tropa muntada { $mounted }, artilleria { $artillery }.
position-holds = Té { A($things) }.
position-capital = Capital a { $square }: { $production } de producció, { $trade } de comerç i { $culture } de cultura.
position-city = Ciutat a { $square }: { $production } de producció, { $trade } de comerç i { $culture } de cultura.
position-walls = Té muralles.
position-pieces = Als afores té { $things }.
position-obsolete = { THE($things) } { AGREE($things, "és obsolet", "són obsolets", "és obsoleta", "són obsoletes") }.
position-blockaded = Caselles bloquejades: { $squares }.
position-on = { A($thing) } a { $square }
position-stack =
    { $count ->
        [one] { $square }
       *[other] { $count } a { $square }
    }
position-armies = Exèrcits de { THE($seat) }: { $squares }.
position-scouts = Exploradors de { THE($seat) }: { $squares }.
position-sent = Un explorador envia la casella { $square } a la ciutat de { $city }.
position-sent-by-army = Un exèrcit envia la casella { $square } a la ciutat de { $city }.
position-markers = Encara per prendre: { $things }.
position-locked = Cap figura no pot sortir de { $squares }.
position-span = de { $first } a { $last }
position-unexplored = Sense explorar: { $tiles }.
position-row = Fila { $row }: { $squares }.
position-land-with = { $terrain } amb { BARE($thing) }
position-thing = { A($thing) }
position-square = { $square }: { $things }.
position-yielding = { $thing } ({ $amounts })
position-face-down = sense explorar
position-centre = ciutat de { THE($seat) }
position-owned = { A($things) } de { THE($seat) }
