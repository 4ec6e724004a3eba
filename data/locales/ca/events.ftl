# What happened. A seat reads like "🔺 Roma" or "🟦 els Estats Units", so its verb needs AGREE.

## Setup and the turn

first-player = { THE($seat) } { AGREE($seat, "és", "són") } el jugador inicial.
civ-kept = El seient { $number } es queda { THE($civ) }.
capital-placed = { THE($seat) } { AGREE($seat, "col·loca", "col·loquen") } la capital a { $square }.
placed = { THE($seat) } { AGREE($seat, "col·loca", "col·loquen") } { A($item) } a { $square }.
phase-ended =
    { $round ->
        [0] El tauler després de la preparació.
       *[other] Ronda { $round }: el tauler després de { THE($phase) }.
    }
round-begun = Comença la ronda { $round }. { THE($seat) } { AGREE($seat, "juga", "juguen") } en primer lloc.
reshuffled = Per poder robar { A($deck) }, es barregen els descarts i se'n fa una pila nova.
ran-out = No es pot robar { A($deck) }, perquè ja no en queden.
won =
    { $victory }: { THE($seats) } { $count ->
        [one] { AGREE($seats, "guanya", "guanyen") } la partida
       *[other] comparteixen el triomf
    }!
final-turn = { THE($seat) } { AGREE($seat, "aconsegueix", "aconsegueixen") } { A($victory) }. La ronda es juga fins al final, i després es compten els punts.
scored =
    { THE($seat) } { AGREE($seat, "obté", "obtenen") } { $points ->
        [one] 1 punt
       *[other] { $points } punts
    }.
learning-game-over = Algú ja té tres ciutats, i la partida d'aprenentatge s'acaba. Ja pots passar al joc complet.

## Start of Turn

city-founded = { THE($seat) } { AGREE($seat, "funda", "funden") } una ciutat a { $city }.
displaced = { THE($seat) } { AGREE($seat, "aparta", "aparten") } { A($figure) } cap a { $square }.
scout-sends = L'explorador que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $square } envia la seva casella a la ciutat de { $city }.
scout-idle = L'explorador que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $square } no envia la seva casella a cap ciutat.
government-changed = { THE($seat) } { AGREE($seat, "canvia", "canvien") } de govern i { AGREE($seat, "passa", "passen") } a { THE($government) }.

## Trade

trade-collected =
    { THE($seat) } { $amount ->
        [0] no { AGREE($seat, "cobra", "cobren") } gens de comerç
       *[other] { AGREE($seat, "cobra", "cobren") } { $amount } de comerç
    }{ $total ->
        [0] {""}
       *[other] {" "}i ara en { AGREE($seat, "té", "tenen") } { $total }
    }.
offered =
    { THE($seat) } { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] { AGREE($seat, "ofereix", "ofereixen") } una promesa a { THE($partner) }
           *[other] { AGREE($seat, "demana", "demanen") } { A($want) } a { THE($partner) }
        }
       *[other] { AGREE($seat, "ofereix", "ofereixen") } a { THE($partner) } { A($give) }{ COUNT($want) ->
            [0] {""}
           *[other] {" "}a canvi de { A($want) }
        }
    }.{ $promised ->
        [0] {""}
       *[other] {" "}Promesa no vinculant: «{ $text }»
    }
offer-accepted = { THE($seat) } { AGREE($seat, "accepta", "accepten") } l'oferta de { THE($other) }, que es farà efectiva a la fase de Comerç.
offer-declined = { THE($seat) } { AGREE($seat, "rebutja", "rebutgen") } l'oferta de { THE($other) }.
offer-withdrawn = { THE($seat) } { AGREE($seat, "retira", "retiren") } l'oferta que { AGREE($seat, "havia", "havien") } fet a { THE($other) }.
deal-settled =
    { THE($seat) } i { THE($partner) } tanquen un tracte{ COUNT($give) ->
        [0] { COUNT($want) ->
            [0] {" "}sense intercanviar cap bé
           *[other] : { THE($partner) } { AGREE($partner, "dona", "donen") } { A($want) }
        }
       *[other] { COUNT($want) ->
            [0] : { THE($seat) } { AGREE($seat, "dona", "donen") } { A($give) }
           *[other] : { A($give) } a canvi de { A($want) }
        }
    }.
deal-failed = El tracte entre { THE($seat) } i { THE($partner) } queda sense efecte: una de les parts ja no té el que havia de donar.
received = Reps { A($items) }.

## City Management

about-to-produce = { THE($seat) } { AGREE($seat, "està", "estan") } a punt de produir { A($items) } a la ciutat de { $city }.
about-to-arts = { THE($seat) } { AGREE($seat, "està", "estan") } a punt de dedicar la ciutat de { $city } a les arts.
about-to-harvest = { THE($seat) } { AGREE($seat, "està", "estan") } a punt de collir { A($items) } a la ciutat de { $city }.
rushed = { THE($seat) } { AGREE($seat, "paga", "paguen") } { $rush } de comerç per accelerar la producció de la ciutat de { $city }.
produced = { THE($seat) } { AGREE($seat, "produeix", "produeixen") } { A($item) } a la ciutat de { $city }.
built = { THE($seat) } { AGREE($seat, "construeix", "construeixen") } { A($item) } a { $square }, als afores de la ciutat de { $city }.
overbuilt = { THE($seat) } { AGREE($seat, "retira", "retiren") } { THE($item) } de { $square } per fer lloc.
item-lost = { THE($seat) } ja no { AGREE($seat, "pot", "poden") } col·locar { THE($item) } a la ciutat de { $city }.
unit-drawn = Robes { A($unit) } de força { $strength }.
wonder-revealed = { THE($item) } { AGREE($item, "surt", "surten") } al mercat.
devoted = { THE($seat) } { AGREE($seat, "dedica", "dediquen") } la ciutat de { $city } a les arts i { AGREE($seat, "guanya", "guanyen") } { $amount } de cultura.
harvested = { THE($seat) } { AGREE($seat, "cull", "cullen") } { A($items) } a la ciutat de { $city }.
track-advanced = { THE($seat) } { AGREE($seat, "avança", "avancen") } fins a la casella { $space } del marcador de cultura, que dona { A($reward) }.
card-drawn = Robes la carta { A($card) }.
card-discarded = { THE($seat) } { AGREE($seat, "descarta", "descarten") } { A($card) }.
person-gained = { THE($seat) } { AGREE($seat, "guanya", "guanyen") } un gran personatge: { A($person) }.

## Movement

about-to-move = { THE($seat) } { AGREE($seat, "està", "estan") } a punt de moure { A($items) }: { $route }.
moved = { THE($seat) } { AGREE($seat, "mou", "mouen") } { A($items) } de { $origin } a { $square }.
explored =
    { THE($seat) } { AGREE($seat, "explora", "exploren") } la lloseta de { $square } i { COUNT($items) ->
        [0] no hi { AGREE($seat, "troba", "troben") } cap cabana ni cap poblat
       *[other] hi { AGREE($seat, "troba", "troben") } { A($items) }
    }.
explored-by =
    { THE($seat) } { AGREE($seat, "explora", "exploren") } la lloseta de { $square } des de { $origin } amb { A($figures) }, i { COUNT($items) ->
        [0] no hi { AGREE($seat, "troba", "troben") } cap cabana ni cap poblat
       *[other] hi { AGREE($seat, "troba", "troben") } { A($items) }
    }.
marker-taken = { THE($seat) } { AGREE($seat, "pren", "prenen") } { THE($marker) } de { $square }.
marker-seen = Hi trobes { A($item) }.
sacrificed = { THE($seat) } { AGREE($seat, "sacrifica", "sacrifiquen") } { A($figure) } a la ciutat de { $city }.
figures-killed = { THE($seat) } { AGREE($seat, "perd", "perden") } { A($items) } a { $square }.

## Battle

battle-begun = ⚔️ { THE($seat) } { AGREE($seat, "ataca", "ataquen") } { THE($other) } a { $square }.
walls-broken = { THE($seat) } { AGREE($seat, "enderroca", "enderroquen") } les muralles de la ciutat de { $city }.
front-opened = { THE($seat) } { AGREE($seat, "obre", "obren") } el front { $front } amb { A($unit) } de força { $strength }.
front-attacked = { THE($seat) } { AGREE($seat, "ataca", "ataquen") } el front { $front } amb { A($unit) } de força { $strength }.
unit-died = { THE($seat) } { AGREE($seat, "perd", "perden") } { A($unit) } de força { $strength } al front { $front }.
healed =
    { THE($seat) } { AGREE($seat, "cura", "curen") } { $wounds ->
        [one] una ferida
       *[other] { $wounds } ferides
    } al front { $front }.
wounded =
    { THE($seat) } { AGREE($seat, "causa", "causen") } { $wounds ->
        [one] una ferida
       *[other] { $wounds } ferides
    } al front { $front }.
battle-tied = Els totals són iguals, i en cas d'empat guanya el defensor.
battle-won = { THE($seat) } { AGREE($seat, "derrota", "derroten") } { THE($other) } a { $square } per { $high } a { $low }.
unit-saved = { THE($seat) } { AGREE($seat, "recupera", "recuperen") } { A($unit) } que havia caigut.
city-destroyed = La ciutat que { THE($seat) } { AGREE($seat, "tenia", "tenien") } a { $city } queda destruïda.
looted = { THE($seat) } { AGREE($seat, "pren", "prenen") } { A($items) } a { THE($other) } com a botí.
loot-seen = El botí contenia { A($item) }.
loot-declined = { THE($seat) } { AGREE($seat, "renuncia", "renuncien") } a la resta del botí.
coin-stolen = { THE($seat) } { AGREE($seat, "pren", "prenen") } a { THE($other) } una moneda de { THE($source) }.
coin-discarded = { THE($seat) } { AGREE($seat, "obliga", "obliguen") } { THE($other) } a descartar una moneda de { THE($source) }.

## Research

research-chosen = Investigaràs { THE($tech) }. Pots canviar d'idea fins que tothom hagi triat.
tech-learned = { THE($seat) } { AGREE($seat, "aprèn", "aprenen") } { THE($tech) }.
researched-nothing = { THE($seat) } no { AGREE($seat, "investiga", "investiguen") } res.
upgraded = { THE($item) } que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $square } es converteix en { A($into) }.

## Cards and abilities

used =
    { THE($seat) } { $is_card ->
        [0] { $has_paid ->
            [0] { AGREE($seat, "fa", "fan") } servir
           *[other] { AGREE($seat, "paga", "paguen") } { A($paid) } per fer servir
        }
       *[other] { AGREE($seat, "juga", "juguen") }
    } { THE($source) }{ $has_aim ->
        [0] {""}
       *[other] {" "}({ BARE($aim) })
    }{ $has_seats ->
        [0] {""}
       *[other] , que { AGREE($source, "afecta", "afecten") } { THE($seats) }
    }.
cancelled = Es cancel·la l'ús que { THE($seat) } { AGREE($seat, "volia", "volien") } fer de { THE($source) }.
city-action-cancelled = Es cancel·la l'acció de la ciutat que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city }.
consent-given = { THE($seat) } { AGREE($seat, "permet", "permeten") } que es jugui { THE($card) }.
consent-refused = { THE($seat) } { AGREE($seat, "veta", "veten") } la carta { THE($card) }, que torna a la mà de qui l'ha jugada.
gained = { THE($seat) } { AGREE($seat, "guanya", "guanyen") } { A($amounts) } ({ BARE($source) }).
boosted = La ciutat que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city } rep { $amount } de producció més, i ara en té { $total }.
coin-gained =
    { THE($seat) } { AGREE($seat, "guanya", "guanyen") } una moneda gràcies a { THE($source) } i ara en { AGREE($seat, "té", "tenen") } { $total ->
        [one] una
       *[other] { $total }
    }.
resource-taken = { THE($seat) } { AGREE($seat, "agafa", "agafen") } { A($resource) } del mercat.
extra-actions = Cada ciutat de { THE($seat) } pot fer una acció més.
made-obsolete = { THE($item) } { AGREE($item, "queda obsolet", "queden obsolets", "queda obsoleta", "queden obsoletes") }.
unit-lost = { THE($seat) } { AGREE($seat, "perd", "perden") } { A($unit) } de força { $strength }.
destroyed = { THE($seat) } { AGREE($seat, "perd", "perden") } { THE($item) } de { $square }.
terraformed = La casella { $square } es converteix en { A($terrain) }.
locked = Cap figura no pot sortir de { $square } fins que s'acabi la ronda.
pushed = A { THE($seat) } { AGREE($seat, "li", "els") } desplacen { A($items) } de { $origin } a { $square }.
