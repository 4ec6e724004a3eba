# What happened. A seat reads like "🔺 Roma". A name comes without article or gender, so nothing may agree with it,
# and "de" never comes before an argument: it would have to become "d'" before Egipte, A1 or 11.

## Setup and the turn

first-player = { $seat } és el jugador inicial.
civ-kept = El jugador { $number } es queda { $civ }.
capital-placed = { $seat } col·loca la capital a { $square }.
placed = { $seat } col·loca { $item } a { $square }.
phase-ended =
    { $round ->
        [0] El tauler després de la preparació.
       *[other] Ronda { $round }, { $phase }: el tauler en acabar la fase.
    }
round-begun = Comença la ronda { $round }. Juga primer { $seat }.
reshuffled = Es barregen els descartaments per fer una pila nova: { $deck }.
ran-out = No queda res per robar: { $deck }.
won =
    { $victory }: { $seats } { $count ->
        [one] guanya la partida
       *[other] comparteixen el triomf
    }!
final-turn = { $seat } aconsegueix una { $victory }. Es juga la ronda fins al final i després es puntua.
scored = Puntuació per a { $seat }: { $points }.
learning-game-over = Ja hi ha una tercera ciutat: s'acaba la partida d'aprenentatge. La propera, amb el joc complet!

## Start of Turn

city-founded = { $seat } funda una ciutat a { $city }.
displaced = { $seat } aparta el seu { $figure } a { $square }.
scout-sends = { $seat } envia la casella del seu explorador ({ $square }) a { $city }.
scout-idle = { $seat } no envia la casella del seu explorador ({ $square }) a cap ciutat.
government-changed = { $seat } canvia de govern: { $government }.

## Trade

trade-collected = { $seat } cobra { $amount } de comerç i en té { $total }.
offered =
    { $seat } proposa un tracte a { $partner }: { $give } per { $want }.{ $promised ->
        [0] {""}
       *[other] {" "}Promesa, no vinculant: «{ $text }»
    }
offer-accepted = { $seat } accepta l'oferta que li ha fet { $other }. Es farà efectiva a la fase de Comerç.
offer-declined = { $seat } rebutja l'oferta que li ha fet { $other }.
offer-withdrawn = { $seat } retira l'oferta que havia fet a { $other }.
deal-settled = { $seat } i { $partner } tanquen un tracte: { $give } per { $want }.
deal-failed = El tracte entre { $seat } i { $partner } s'anul·la: una de les parts ja no té el que havia acordat.
received = Reps { $items }.

## City Management

about-to-produce = { $seat } és a punt de produir { $items } a { $city }.
about-to-arts = { $seat } és a punt de dedicar la ciutat { $city } a les arts.
about-to-harvest = { $seat } és a punt de collir { $items } a { $city }.
rushed = { $seat } paga { $rush } de comerç per accelerar la producció a { $city }.
produced = { $seat } produeix { $item } a { $city }.
built = { $seat } construeix { $item } a { $square } (ciutat { $city }).
overbuilt = { $seat } retira { $item } de la casella { $square } per fer lloc.
item-lost = { $seat } ja no pot col·locar { $item } a la ciutat { $city }.
unit-drawn = La teva nova unitat: { $unit }, de força { $strength }.
wonder-revealed = Nova meravella al mercat: { $item }.
devoted = { $seat } dedica la ciutat { $city } a les arts: +{ $amount } de cultura.
harvested = { $seat } cull { $items } a { $city }.
track-advanced = { $seat } avança a la casella { $space } del marcador de cultura: { $reward }.
card-drawn = Robes «{ $card }».
card-discarded = { $seat } descarta «{ $card }».
person-gained = { $seat } guanya un gran personatge: { $person }.

## Movement

about-to-move = { $seat } és a punt de moure { $items }: { $route }.
moved = { $seat } mou { $items }: { $origin } → { $square }.
explored = { $seat } explora una lloseta ({ $square }) i hi troba: { $items }.
explored-by = { $seat } explora una lloseta ({ $square }) amb { $figures } ({ $origin }) i hi troba: { $items }.
marker-taken = { $seat } s'endú la fitxa de la casella { $square }: { $marker }.
marker-seen = Hi trobes { $item }.
sacrificed = { $seat } sacrifica el seu { $figure } a la ciutat { $city }.
figures-killed = { $seat } perd { $items } a { $square }.

## Battle

battle-begun = ⚔️ Atac a { $square }: { $seat } contra { $other }.
walls-broken = { $seat } enderroca les muralles de la ciutat { $city }.
front-opened = { $seat }: { $unit } { $strength } obre el front { $front }.
front-attacked = { $seat }: { $unit } { $strength } ataca el front { $front }.
unit-died = { $seat }: { $unit } { $strength } cau al front { $front }.
healed =
    { $seat } cura { $wounds ->
        [one] 1 ferida
       *[other] { $wounds } ferides
    } al front { $front }.
wounded =
    { $seat } fa { $wounds ->
        [one] 1 ferida
       *[other] { $wounds } ferides
    } al front { $front }.
battle-tied = Els totals són iguals, i en cas d'empat guanya el defensor.
battle-won = Victòria per a { $seat } contra { $other } a { $square }, per { $high } a { $low }.
unit-saved = { $seat } recupera una unitat caiguda: { $unit }.
city-destroyed = { $seat } perd la ciutat { $city }, que queda destruïda.
looted = { $seat } pren { $items } a { $other } com a botí.
loot-seen = El botí era { $item }.
loot-declined = { $seat } renuncia a la resta del botí.
coin-stolen = { $seat } pren una moneda a { $other } ({ $source }).
coin-discarded = { $seat } obliga { $other } a descartar una moneda ({ $source }).

## Research

research-chosen = Investigaràs { $tech }. Pots canviar d'idea fins que tothom hagi triat.
tech-learned = { $seat } aprèn { $tech }.
researched-nothing = { $seat } no investiga res.
upgraded = { $seat } millora l'edifici de la casella { $square }: { $item } passa a ser { $into }.

## Cards and abilities

used =
    { $seat } { $is_card ->
        [0] fa servir
       *[other] juga
    } { $source }{ $has_aim ->
        [0] {""}
       *[other] {" "}({ $aim })
    }{ $has_seats ->
        [0] {""}
       *[other] {" "}sobre { $seats }
    }{ $has_paid ->
        [0] {""}
       *[other] {" "}i paga { $paid }
    }.
cancelled = Es cancel·la la jugada que feia { $seat } ({ $source }).
city-action-cancelled = Es cancel·la l'acció que { $seat } feia a la ciutat { $city }.
consent-given = { $seat } permet jugar «{ $card }».
consent-refused = { $seat } veta «{ $card }»: la carta torna a la mà del seu propietari.
gained = { $seat } guanya { $amounts } ({ $source }).
boosted = { $seat } rep +{ $amount } de producció a la ciutat { $city }, que arriba a { $total }.
coin-gained = { $seat } guanya una moneda ({ $source }) i en té { $total }.
resource-taken = { $seat } agafa { $resource } del mercat.
extra-actions = { $seat } té una acció més a cada ciutat.
made-obsolete = Una meravella queda obsoleta: { $item }.
unit-lost = { $seat } perd una unitat: { $unit } { $strength }.
destroyed = { $seat } perd { $item } a { $square }.
terraformed = { $square } es converteix en { $terrain }.
locked = Cap figura no pot sortir de la casella { $square } fins que s'acabi la ronda.
pushed = A { $seat } li desplacen { $items }: { $origin } → { $square }.
