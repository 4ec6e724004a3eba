# Words in pictures (picture-), their alt text (picture-alt-) and the position for screen readers (position-).
# A label in a picture has little room: it shrinks by up to a third and is then cut, so keep it short.

## Everywhere

picture-moment = Ronda { $round } · { $phase }
picture-moment-over = Ronda { $round } · Fin de la partida
picture-round = Ronda { $round }
picture-game-over = Fin de la partida
picture-race-culture = Cultura
picture-race-tech = Tecnología
picture-race-economic = Economía
picture-race-military = Militar
picture-alt-player = { $seat } ({ $text })
picture-alt-races = cultura { $culture } de { $culture_goal }, tecnología { $tech } de { $tech_goal }, monedas { $economic } de { $economic_goal }, fuerza total probable { $military }.
picture-alt-holdings = { $trade } de comercio, { $government }.
picture-policies = Políticas sociales
picture-alt-policies =
    Políticas de { THE($seat) }{ $idle ->
        [0] {""}
       *[other] , sin efecto en Anarquía
    }: { $things }.

## Board and close-up

picture-around = En torno a { $square }
picture-city = { $seat } · { $square }
picture-alt-board = El mapa. { $text }.
picture-alt-overview = El mapa.
picture-alt-part = La parte del mapa entre { $origin } y { $target }.
picture-alt-unexplored = Losetas sin explorar: { $count }.
picture-alt-cities =
    { COUNT($squares) ->
        [one] Ciudad
       *[other] Ciudades
    } de { THE($seat) }: { $squares }.
picture-alt-battles =
    { COUNT($squares) ->
        [one] Batalla
       *[other] Batallas
    } en { $squares }.
picture-alt-new = Novedades en { $squares }.
picture-alt-move = Movimiento de { THE($seat) }: de { $origin } a { $target }.
picture-alt-landmark = { $thing } en { $square }.
picture-alt-controlled = { $thing } en { $square }, en manos de { THE($seat) }.
picture-alt-metropolis = Metrópolis en { $squares }.
picture-alt-programs = Programa de construcción en { $squares }.
picture-alt-closeup = El mapa en torno a { $square }.
picture-alt-marked =
    { COUNT($squares) ->
        [one] Casilla señalada
       *[other] Casillas señaladas
    }: { $squares }.

## Standings

picture-standings = Clasificación
picture-key-trade = Comercio e ingresos
picture-key-culture = Fichas de cultura
picture-key-markers = Cabañas y poblados
picture-key-ranks = Rangos de unidad
picture-key-person-cards = Personajes: boca arriba, o boca abajo en carta
picture-key-might = Fuerza total probable, con bonificación
picture-key-march = Pasos de un ejército a una capital rival
picture-alt-standings = Clasificación. { $text }.

## Sheet

picture-sheet = Hoja de civilización
picture-trade-income = Comercio (+{ $amount })
picture-culture-tokens = Fichas
picture-combat = Combate
picture-speed = Velocidad
picture-stacking = Apilamiento
picture-hand = Acontecimientos
picture-powers = Poderes
picture-obsolete = Obsoleta: solo da su cultura.
picture-wonder-blockaded = Bloqueada: no funciona hasta que se vaya el enemigo.
picture-relic-due = Su recompensa llega al empezar el próximo turno.
picture-cities = Ciudades
picture-supply =
    Por construir: { $armies ->
        [one] 1 ejército
       *[other] { $armies } ejércitos
    }, { $scouts ->
        [one] 1 colono
       *[other] { $scouts } colonos
    }
picture-unfounded = Ciudad por fundar
picture-pyramid = Pirámide tecnológica
picture-forces = Fuerzas permanentes
picture-unit-count =
    { $count ->
        [one] 1 unidad
       *[other] { $count } unidades
    }
picture-rank-infantry = Infantería, rango { $rank }
picture-rank-mounted = Montada, rango { $rank }
picture-rank-artillery = Artillería, rango { $rank }
picture-arm-locked = Sin desbloquear
picture-holdings = En la mano
picture-secret = Solo tú ves tus cartas, fichas y unidades
picture-empty-handed = Nada por ahora.
picture-alt-sheet = La hoja de { $text }:
picture-policies-idle = Sin efecto en Anarquía
picture-investments = Inversiones
picture-person-cards = Cartas de gran personaje
picture-person-idle = Atenuada: falta su tipo en el mapa
picture-face-down = Boca abajo.
picture-city-states = Ciudades-estado
picture-city-states-note = Cuentan como afueras de la capital
picture-two-techs = Elegidas: { $techs }
picture-strength-health = fuerza/salud
picture-alt-hand =
    { COUNT($things) ->
        [0] No tienes nada en la mano.
       *[other] Tienes en la mano { A($things) }.
    }

## Market

picture-market = Mercado
picture-wonders = Maravillas
picture-in-deck = { $count } en el mazo
picture-discount = { $cost } con { $tech }
picture-buildings = Edificios
picture-starred-note = Un solo edificio con estrella por ciudad
picture-any-land = Tierra firme
picture-left =
    { $count ->
        [0] No quedan
        [one] Queda 1
       *[other] Quedan { $count }
    }
picture-unit-decks = Unidades
picture-cost-by-rank = Coste por rango
picture-investments-note = Puedes invertir una moneda por turno
picture-track = Medidor de Cultura
picture-track-note = Coste y premio de cada avance
picture-discards = Descartes
picture-discarded-units = { $arm }: { $text } (fuerza en rango 1)
picture-discarded-units-health = { $arm }: { $text } (fuerza/salud en rango 1)
picture-cost-and-cards = Coste por rango, y fuerza/salud en rango 1
picture-cost-cap = { $thing }: ninguna unidad le cuesta más de { $cost } a { THE($seat) }.
picture-gone = Fuera de la partida: { $things }
picture-alt-market = El mercado. Recursos: { $things }.
picture-alt-wonders = Maravillas: { THE($things) }.
picture-alt-buildings = Edificios: { $things }.
picture-alt-track = { THE($seat) } está en la casilla { $space } del medidor de Cultura.

## Techs

picture-level = Nivel { $level }
picture-threshold = Exige { $trade } de comercio
picture-alt-techs = Las tecnologías de nivel { $level }, con sus efectos y quién las conoce: { $techs }.
techs-once-a-turn = Cada habilidad que cuesta recursos se puede usar una vez por turno.
techs-level = **Nivel { $level }**: exige { $trade } de comercio.
techs-known-by = La { AGREE($seats, "conoce", "conocen") } { THE($seats) }.
button-level = Nivel { $level }
button-in-words = En texto

## Battle

picture-no-battle = Aún no ha habido ninguna batalla.
picture-battle = Batalla en { $square }
picture-battle-turn = Turno de { THE($seat) }
picture-mustering = Manos aún sin robar
picture-battle-won = Victoria de { THE($seat) }
picture-barbarian-rank = rango { $rank }
picture-health-left = Salud
picture-key-strength = Fuerza: las heridas que causa
picture-key-health = Salud: las heridas que la matan
picture-key-wounds = Las heridas se restan del total
picture-key-engaged = Trabado: no admite más unidades
picture-attacker = Atacante
picture-defender = Defensor · gana empates
picture-to-draw = Por robar
picture-in-hand = En la mano
picture-units = Unidades
picture-bonus = Bonificación
picture-trump-key = La unidad con ventaja golpea primero
picture-alt-side = { $seat }: { $total } en total, con una bonificación de { $bonus }.
picture-alt-front =
    Frente { $front }: { A($arm) } de { THE($seat) }, de fuerza { $strength }{ $wounds ->
        [0] {""}
        [one] , con una herida
       *[other] , con { $wounds } heridas
    }.
picture-alt-dead = Unidades caídas: { $count }.
picture-alt-front-health =
    Frente { $front }: { A($arm) } de { THE($seat) }, de fuerza { $strength } y salud { $health }{ $wounds ->
        [0] {""}
        [one] , con una herida
       *[other] , con { $wounds } heridas
    }.
picture-alt-engaged =
    { $count ->
        [one] Frente trabado
       *[other] Frentes trabados
    }: { $text }.

## Legend

picture-legend = Leyenda
picture-legend-map = El terreno
picture-legend-players = Piezas y señales
picture-legend-goods = Rendimientos y bienes
picture-legend-people = Grandes personajes y unidades
picture-unexplored = Sin explorar
picture-capital = Capital
picture-plain-city = Ciudad
picture-outskirts = Afueras
picture-sent = Enviada a una ciudad
picture-blockaded = Bloqueo
picture-moved = Movimiento
picture-new = Nuevo
picture-removed = Retirado
picture-battle-site = Batalla
picture-locked = No puede moverse
picture-obsolete-wonder = Maravilla obsoleta
picture-first-player = Jugador inicial
picture-government = Gobierno
picture-culture-cards = Acontecimientos culturales
picture-market-resources = Recursos del mercado
picture-legend-discoveries = Ciudades-estado y reliquias
picture-legend-relics = Reliquias
picture-legend-faces = En cabañas y poblados
picture-controlled = Controlada
picture-strength = Fuerza
picture-health = Salud
picture-wounds = Heridas
picture-engaged = Frente trabado
picture-alt-legend = Qué significan los dibujos.

## The end

picture-no-winner = La partida de aprendizaje no tiene ganador
picture-chart = Las cuatro carreras
picture-by-round = Por ronda
picture-alt-chart = Un gráfico de las cuatro carreras, ronda a ronda. Tras la ronda { $round }:
picture-alt-timelapse = Una animación del mapa desde la preparación hasta la ronda { $round }.

## The position in words

position-setup = La partida se está preparando.
position-moment = Ronda { $round }, { $phase }. Jugador inicial: { $seat }.
position-battle = Se libra una batalla en { $square }.
position-player = { $seat }, con { THE($government) } como gobierno. Comercio: { $trade }; monedas: { $coins }; fichas de cultura: { $culture }; casilla del medidor de Cultura: { $track }.
position-techs =
    Tecnologías de { THE($seat) }: { COUNT($techs) ->
        [0] ninguna
       *[other] { $techs }
    }.
position-forces = Unidades: { $count }. Rangos: infantería { $infantry }, tropa montada { $mounted }, artillería { $artillery }.
position-holds = Tiene { A($things) }.
position-capital = Capital en { $square }: { $production } de producción, { $trade } de comercio y { $culture } de cultura.
position-city = Ciudad en { $square }: { $production } de producción, { $trade } de comercio y { $culture } de cultura.
position-walls = Tiene murallas.
position-pieces = En sus afueras tiene { $things }.
position-obsolete = { THE($things) } { AGREE($things, "está obsoleto", "están obsoletos", "está obsoleta", "están obsoletas") }.
position-blockaded =
    { COUNT($squares) ->
        [one] La casilla { $squares } está bloqueada.
       *[other] Las casillas { $squares } están bloqueadas.
    }
position-on = { A($thing) } en { $square }
position-stack =
    { $count ->
        [one] { $square }
       *[other] { $count } en { $square }
    }
position-armies = Ejércitos de { THE($seat) }: { $squares }.
position-scouts = Colonos de { THE($seat) }: { $squares }.
position-sent = Un colono envía la casilla { $square } a la ciudad de { $city }.
position-sent-by-army = Un ejército envía la casilla { $square } a la ciudad de { $city }.
position-markers = Aún sin tomar: { $things }.
position-locked = Las figuras no pueden salir de { $squares }.
position-span = de { $first } a { $last }
position-unexplored = Sin explorar: { $tiles }.
position-row = Fila { $row }: { $squares }.
position-land-with = { $terrain } con { BARE($thing) }
position-thing = { A($thing) }
position-square = { $square }: { $things }.
position-yielding = { $thing } ({ $amounts })
position-face-down = sin explorar
position-centre = ciudad de { THE($seat) }
position-owned = { A($things) } de { THE($seat) }
