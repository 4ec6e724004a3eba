# What happened. A seat reads like "🔺 Roma".

## Setup and the turn

first-player = { THE($seat) } es el jugador inicial.
civ-kept = El puesto { $number } se queda con { THE($civ) }.
capital-placed = { THE($seat) } coloca su capital en { $square }.
placed = { THE($seat) } coloca { A($item) } en { $square }.
phase-ended =
    { $round ->
        [0] El tablero tras la preparación.
       *[other] Ronda { $round }: el tablero tras { THE($phase) }.
    }
round-begun = Empieza la ronda { $round }. Juega primero { THE($seat) }.
reshuffled = Para poder robar { A($deck) }, se barajan los descartes y se forma un mazo nuevo.
ran-out = No se puede robar { A($deck) }, porque ya no quedan.
won =
    { $victory }: ¡{ THE($seats) } { $count ->
        [one] gana la partida
       *[other] comparten el triunfo
    }!
final-turn = { THE($seat) } logra { A($victory) }. La ronda se juega hasta el final y después se cuentan los puntos.
scored =
    { THE($seat) } suma { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
learning-game-over = Con la tercera ciudad termina la partida de aprendizaje. Ya puedes pasar al juego completo.

## Start of Turn

city-founded = { THE($seat) } funda una ciudad en { $city }.
displaced = { THE($seat) } aparta { A($figure) } a { $square }.
scout-sends = El colono de { THE($seat) } en { $square } envía su casilla a la ciudad de { $city }.
scout-idle = El colono de { THE($seat) } en { $square } no envía su casilla a ninguna ciudad.
government-changed = { THE($seat) } cambia de gobierno y pasa a { THE($government) }.

## Trade

trade-collected =
    { THE($seat) } { $amount ->
        [0] no cobra nada de comercio y se queda con
       *[other] cobra { $amount } de comercio y ahora tiene
    } { $total }.
offered =
    { THE($seat) } { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] le ofrece una promesa a { THE($partner) }
           *[other] le pide a { THE($partner) } { A($want) }
        }
       *[other] le ofrece a { THE($partner) } { A($give) }{ COUNT($want) ->
            [0] {""}
           *[other] {" "}a cambio de { A($want) }
        }
    }.{ $promised ->
        [0] {""}
       *[other] {" "}Promesa (no vinculante): «{ $text }»
    }
offer-accepted = { THE($seat) } acepta la oferta de { THE($other) }, que se hará efectiva en la fase de Comercio.
offer-declined = { THE($seat) } rechaza la oferta de { THE($other) }.
offer-withdrawn = { THE($seat) } retira su oferta a { THE($other) }.
deal-settled =
    { THE($seat) } y { THE($partner) } cierran un trato{ COUNT($give) ->
        [0] { COUNT($want) ->
            [0] {" "}en el que nada cambia de manos
           *[other] : { THE($partner) } entrega { A($want) }
        }
       *[other] { COUNT($want) ->
            [0] : { THE($seat) } entrega { A($give) }
           *[other] : { A($give) } a cambio de { A($want) }
        }
    }.
deal-failed = El trato entre { THE($seat) } y { THE($partner) } se anula: una de las partes ya no tiene lo acordado.
received = Recibes { A($items) }.

## City Management

about-to-produce = { THE($seat) } va a producir { A($items) } en { $city }.
about-to-arts = { THE($seat) } va a dedicar su ciudad de { $city } a las artes.
about-to-harvest = { THE($seat) } va a recolectar { A($items) } en { $city }.
rushed = { THE($seat) } paga { $rush } de comercio para acelerar la producción en { $city }.
produced = { THE($seat) } produce { A($item) } en { $city }.
built = { THE($seat) } construye { A($item) } en { $square }, junto a su ciudad de { $city }.
overbuilt = { THE($seat) } prescinde de { THE($item) } de { $square } para hacer sitio.
item-lost = La ciudad de { THE($seat) } en { $city } ya no puede colocar { THE($item) }.
unit-drawn = Robas { A($unit) } de fuerza { $strength }.
wonder-revealed = { THE($item) } { AGREE($item, "sale", "salen") } al mercado.
devoted = { THE($seat) } dedica su ciudad de { $city } a las artes y gana { $amount } de cultura.
harvested = { THE($seat) } recolecta { A($items) } en { $city }.
track-advanced = { THE($seat) } avanza a la casilla { $space } del medidor de Cultura, que le da { A($reward) }.
card-drawn = Robas { A($card) }.
card-discarded = { THE($seat) } descarta { A($card) }.
person-gained = { THE($seat) } obtiene un gran personaje: { A($person) }.

## Movement

about-to-move = { THE($seat) } va a mover { A($items) }: { $route }.
moved = { THE($seat) } mueve { A($items) } de { $origin } a { $square }.
explored =
    { THE($seat) } explora la loseta de { $square } y { COUNT($items) ->
        [0] no encuentra cabañas ni poblados
       *[other] encuentra { A($items) }
    }.
explored-by =
    { THE($seat) } explora la loseta de { $square } desde { $origin } con { A($figures) }, y { COUNT($items) ->
        [0] no encuentra cabañas ni poblados
       *[other] encuentra { A($items) }
    }.
marker-taken = { THE($seat) } toma { THE($marker) } de { $square }.
marker-seen = Encuentras { A($item) }.
sacrificed = { THE($seat) } sacrifica { A($figure) } en la ciudad de { $city }.
figures-killed = { THE($seat) } pierde { A($items) } en { $square }.

## Battle

battle-begun = ⚔️ { THE($seat) } { AGREE($seat, "ataca", "atacan") } a { THE($other) } en { $square }.
walls-broken = { THE($seat) } derriba las murallas de { $city }.
front-opened = { THE($seat) } { AGREE($seat, "abre", "abren") } el frente { $front } con { A($unit) } de fuerza { $strength }.
front-attacked = { THE($seat) } { AGREE($seat, "ataca", "atacan") } el frente { $front } con { A($unit) } de fuerza { $strength }.
unit-died = { THE($seat) } { AGREE($seat, "pierde", "pierden") } { A($unit) } de fuerza { $strength } en el frente { $front }.
healed =
    { THE($seat) } cura { $wounds ->
        [one] una herida
       *[other] { $wounds } heridas
    } en el frente { $front }.
wounded =
    { THE($seat) } causa { $wounds ->
        [one] una herida
       *[other] { $wounds } heridas
    } en el frente { $front }.
battle-tied = Los totales son iguales, y en caso de empate gana el defensor.
battle-won = { THE($seat) } { AGREE($seat, "derrota", "derrotan") } a { THE($other) } en { $square } por { $high } a { $low }.
unit-saved = { THE($seat) } recupera { A($unit) } que había caído.
city-destroyed = La ciudad de { THE($seat) } en { $city } queda destruida.
looted = { THE($seat) } le quita a { THE($other) } { A($items) } como botín.
loot-seen = Resulta que el botín era { A($item) }.
loot-declined = { THE($seat) } renuncia al resto del botín.
coin-stolen = { THE($seat) } le quita una moneda a { THE($other) } ({ $source }).
coin-discarded = { THE($seat) } obliga a { THE($other) } a descartar una moneda ({ $source }).

## Research

research-chosen = Vas a investigar { $tech }. Puedes cambiar de idea hasta que todos hayan elegido.
tech-learned = { THE($seat) } aprende { $tech }.
researched-nothing = { THE($seat) } no investiga nada.
upgraded = { THE($item) } de { THE($seat) } en { $square } se convierte en { A($into) }.

## Cards and abilities

used =
    { THE($seat) } { $is_card ->
        [0] { $has_paid ->
            [0] usa
           *[other] paga { A($paid) } para usar
        }
       *[other] juega
    } { A($source) }{ $has_aim ->
        [0] {""}
       *[other] {" "}({ BARE($aim) })
    }{ $has_seats ->
        [0] {""}
       *[other] {" "}con { THE($seats) } como { AGREE($seats, "objetivo", "objetivos") }
    }.
cancelled = { THE($seat) } intenta usar { A($source) }, pero su jugada queda cancelada.
city-action-cancelled = Queda cancelada la acción de la ciudad de { THE($seat) } en { $city }.
consent-given = { THE($seat) } permite que se juegue { THE($card) }.
consent-refused = { THE($seat) } veta la carta { BARE($card) }, que vuelve a la mano de su dueño.
gained = { THE($seat) } gana { A($amounts) } ({ $source }).
boosted = La ciudad de { THE($seat) } en { $city } recibe +{ $amount } de producción (+{ $total } en total).
coin-gained = { THE($seat) } gana una moneda ({ $source }) y ahora tiene { $total }.
resource-taken = { THE($seat) } toma { A($resource) } del mercado.
extra-actions = Cada ciudad de { THE($seat) } dispone de una acción más.
made-obsolete = { THE($item) } { AGREE($item, "queda obsoleto", "quedan obsoletos", "queda obsoleta", "quedan obsoletas") }.
unit-lost = { THE($seat) } pierde { A($unit) } de fuerza { $strength }.
destroyed = { THE($seat) } se queda sin { THE($item) } de { $square }.
terraformed = { $square } se convierte en { BARE($terrain) }.
locked = Ninguna figura puede salir de { $square } en lo que queda de ronda.
pushed = { A($items) } de { THE($seat) } { AGREE($items, "se ve desplazado", "se ven desplazados") } de { $origin } a { $square }.
