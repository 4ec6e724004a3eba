# What happened. A seat reads like "🔺 Roma". A name comes without article or gender, so nothing may agree with it.

## Setup and the turn

first-player = { $seat } es el jugador inicial.
civ-kept = El jugador { $number } se queda con { $civ }.
capital-placed = { $seat } coloca su capital en { $square }.
placed = { $seat } coloca { $item } en { $square }.
phase-ended =
    { $round ->
        [0] El tablero tras la preparación.
       *[other] Ronda { $round }: el tablero tras la fase de { $phase }.
    }
round-begun = Empieza la ronda { $round }. Juega primero { $seat }.
reshuffled = Se barajan los descartes para formar un mazo nuevo: { $deck }.
ran-out = No queda nada que robar: { $deck }.
won =
    { $victory }: ¡{ $seats } { $count ->
        [one] gana la partida
       *[other] comparten el triunfo
    }!
final-turn = { $seat } logra una { $victory }. Se juega la ronda hasta el final y después se puntúa.
scored = Puntuación de { $seat }: { $points }.
learning-game-over = Ya hay una tercera ciudad: termina la partida de aprendizaje. ¡La próxima, con el juego completo!

## Start of Turn

city-founded = { $seat } funda una ciudad en { $city }.
displaced = { $seat } aparta su { $figure } a { $square }.
scout-sends = El explorador de { $seat } en { $square } envía su casilla a { $city }.
scout-idle = El explorador de { $seat } en { $square } no envía su casilla a ninguna ciudad.
government-changed = { $seat } cambia de gobierno: { $government }.

## Trade

trade-collected = { $seat } cobra { $amount } de comercio y tiene { $total }.
offered =
    { $seat } propone un trato a { $partner }: { $give } a cambio de { $want }.{ $promised ->
        [0] {""}
       *[other] {" "}Promesa, no vinculante: «{ $text }»
    }
offer-accepted = { $seat } acepta la oferta de { $other }. Se hará efectiva en la fase de Comercio.
offer-declined = { $seat } rechaza la oferta de { $other }.
offer-withdrawn = { $seat } retira su oferta a { $other }.
deal-settled = { $seat } y { $partner } cierran un trato: { $give } a cambio de { $want }.
deal-failed = El trato entre { $seat } y { $partner } se anula: una de las partes ya no tiene lo acordado.
received = Recibes { $items }.

## City Management

about-to-produce = { $seat } va a producir { $items } en { $city }.
about-to-arts = { $seat } va a dedicar su ciudad de { $city } a las artes.
about-to-harvest = { $seat } va a recolectar { $items } en { $city }.
rushed = { $seat } paga { $rush } de comercio para acelerar la producción en { $city }.
produced = { $seat } produce { $item } en { $city }.
built = { $seat } construye { $item } en { $square } (ciudad de { $city }).
overbuilt = { $seat } retira { $item } de { $square } para hacer sitio.
item-lost = La ciudad de { $seat } en { $city } ya no puede colocar { $item }.
unit-drawn = Tu nueva unidad: { $unit }, de fuerza { $strength }.
wonder-revealed = Nueva maravilla en el mercado: { $item }.
devoted = { $seat } dedica su ciudad de { $city } a las artes: +{ $amount } de cultura.
harvested = { $seat } recolecta { $items } en { $city }.
track-advanced = { $seat } avanza a la casilla { $space } del marcador de cultura: { $reward }.
card-drawn = Robas «{ $card }».
card-discarded = { $seat } descarta «{ $card }».
person-gained = { $seat } gana un gran personaje: { $person }.

## Movement

about-to-move = { $seat } va a mover { $items }: { $route }.
moved = { $seat } mueve { $items } de { $origin } a { $square }.
explored = { $seat } explora la loseta de { $square } y encuentra: { $items }.
explored-by = { $seat } explora la loseta de { $square } con { $figures } desde { $origin } y encuentra: { $items }.
marker-taken = { $seat } se lleva la ficha de { $square }: { $marker }.
marker-seen = Encuentras { $item }.
sacrificed = { $seat } sacrifica su { $figure } en la ciudad de { $city }.
figures-killed = { $seat } pierde { $items } en { $square }.

## Battle

battle-begun = ⚔️ Ataque en { $square }: { $seat } contra { $other }.
walls-broken = { $seat } derriba las murallas de { $city }.
front-opened = { $seat }: { $unit } { $strength } abre el frente { $front }.
front-attacked = { $seat }: { $unit } { $strength } ataca el frente { $front }.
unit-died = { $seat }: { $unit } { $strength } cae en el frente { $front }.
healed =
    { $seat } cura { $wounds ->
        [one] 1 herida
       *[other] { $wounds } heridas
    } en el frente { $front }.
wounded =
    { $seat } causa { $wounds ->
        [one] 1 herida
       *[other] { $wounds } heridas
    } en el frente { $front }.
battle-tied = Los totales son iguales, y en caso de empate gana el defensor.
battle-won = Victoria para { $seat } contra { $other } en { $square }, por { $high } a { $low }.
unit-saved = { $seat } recupera una unidad caída: { $unit }.
city-destroyed = La ciudad de { $seat } en { $city } queda destruida.
looted = { $seat } le quita { $items } a { $other } como botín.
loot-seen = El botín era { $item }.
loot-declined = { $seat } renuncia al resto del botín.
coin-stolen = { $seat } le quita una moneda a { $other } ({ $source }).
coin-discarded = { $seat } obliga a { $other } a descartar una moneda ({ $source }).

## Research

research-chosen = Vas a investigar { $tech }. Puedes cambiar de idea hasta que todos hayan elegido.
tech-learned = { $seat } aprende { $tech }.
researched-nothing = { $seat } no investiga nada.
upgraded = { $seat } mejora su edificio de { $square }: { $item } pasa a ser { $into }.

## Cards and abilities

used =
    { $seat } { $is_card ->
        [0] usa
       *[other] juega
    } { $source }{ $has_aim ->
        [0] {""}
       *[other] {" "}({ $aim })
    }{ $has_seats ->
        [0] {""}
       *[other] {" "}sobre { $seats }
    }{ $has_paid ->
        [0] {""}
       *[other] {" "}y paga { $paid }
    }.
cancelled = Se cancela la jugada de { $seat } ({ $source }).
city-action-cancelled = Se cancela la acción de la ciudad de { $seat } en { $city }.
consent-given = { $seat } permite jugar «{ $card }».
consent-refused = { $seat } veta «{ $card }»: la carta vuelve a la mano de su dueño.
gained = { $seat } gana { $amounts } ({ $source }).
boosted = La ciudad de { $seat } en { $city } recibe +{ $amount } de producción y llega a { $total }.
coin-gained = { $seat } gana una moneda ({ $source }) y tiene { $total }.
resource-taken = { $seat } toma { $resource } del mercado.
extra-actions = Cada ciudad de { $seat } tiene una acción más.
made-obsolete = Una maravilla queda obsoleta: { $item }.
unit-lost = { $seat } pierde una unidad: { $unit } { $strength }.
destroyed = { $seat } pierde { $item } en { $square }.
terraformed = { $square } se convierte en { $terrain }.
locked = Ninguna figura puede salir de { $square } en lo que queda de ronda.
pushed = A { $seat } le desplazan { $items } de { $origin } a { $square }.
