# The options of a question: a label names one, a note says what it costs or yields.

label-advised = { $square } (recomendada)
label-attack = Atacar { $square }
label-explore = La loseta del { $way } ({ $square })
label-forgo = Renunciar a investigar { $tech }
label-front =
    Frente { $front }: { $unit } { $strength }{ $wounds ->
        [0] {""}
        [one] , 1 herida
       *[other] , { $wounds } heridas
    }
label-new-front = Abrir un frente
label-keep-in-reserve = Dejar en la reserva
label-moving = Seguir con { THE($items) } (puntos restantes: { $points })
label-no-more =
    { $count ->
        [0] Nada
       *[other] Nada más
    }
label-offer =
    { $seat } → { $partner }: { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] solo una promesa
           *[other] pide { A($want) }
        }
       *[other] { COUNT($want) ->
            [0] da { A($give) }
           *[other] { A($give) } por { A($want) }
        }
    }
label-prize =
    { $prize }{ $count ->
        [0] {""}
       *[other] : { $count }
    }
label-rush = Acelerar: pagar { $rush } de comercio (tienes { $trade })
label-thing = { $item }
label-in-city = { $action } en { $city }
# $caption is a square or a number, and then its note.
label-move-from = Mover desde { $caption }
label-next-space = Avanzar a la casilla { $caption }
label-on-offer = { $action } ({ $whose })
label-unit = { $unit } { $strength } ({ BARE($arm) })

note-amounts = { BARE($amounts) }
note-covers =
    { COUNT($amounts) ->
        [0] tapa { THE($item) }
       *[other] { $amounts }; tapa { THE($item) }
    }
note-things = { BARE($items) }
note-theirs = { $other }: { A($items) }
note-owner = { $other }
note-figure = aquí va { THE($figure) }
note-in-market = en el mercado
note-held = tienes { $count }
note-stock = { $count } en el mercado
note-cost =
    cuesta { $cost }{ $rush ->
        [0] {""}
       *[other] ; hay que acelerar con { $rush } de comercio
    }
note-space =
    por { $culture } de cultura{ $trade ->
        [0] {""}
       *[other] {" "}y { $trade } de comercio
    } → { BARE($reward) }
note-research =
    nivel { $level }; { $keeps ->
        [0] gastas todo el comercio
       *[other] conservas { $keeps } de comercio
    } (tienes { $trade })
note-steps =
    { BARE($terrain) }, a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }
note-passing =
    solo de paso, a { $steps ->
        [one] 1 casilla
       *[other] { $steps } casillas
    }
note-stops-move = el movimiento termina aquí
note-moving =
    { A($items) }, con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } de movimiento
note-hut = tomas la cabaña
note-village = luchas contra los bárbaros del poblado
note-attack = atacas a { THE($other) }, que tiene ahí { A($items) }
note-attack-city = atacas { THE($kind) } de { THE($other) }
note-kills =
    la mata{ $wounds ->
        [0] {" "}sin sufrir heridas
        [one] {" "}y sufre 1 herida
       *[other] {" "}y sufre { $wounds } heridas
    }
note-dies =
    la tuya muere{ $wounds ->
        [0] {" "}sin llegar a golpear
        [one] {" "}y causa 1 herida
       *[other] {" "}y causa { $wounds } heridas
    }
note-both-die = mueren las dos
note-loot = cuesta { $price } de botín (tienes { $points })

## Amounts: $shown is the number with its sign, $count the number alone.

amount-production = { $shown } de producción
amount-trade = { $shown } de comercio
amount-culture = { $shown } de cultura
amount-minutes = { $count } min
amount-hours = { $count } h
amount-coins =
    { $shown } { $count ->
        [one] moneda
       *[other] monedas
    }
amount-combat = { $shown } de bonificación de combate
amount-infantry = { $shown } unidad de infantería
amount-mounted = { $shown } unidad montada
amount-artillery = { $shown } unidad de artillería
amount-aircraft = { $shown } avión

## Values

name-none = Ninguno
name-city = ciudad
    .a = una ciudad
    .the = la ciudad
    .counted = ciudades
    .gender = feminine
name-capital = capital
    .a = una capital
    .the = la capital
    .counted = capitales
    .gender = feminine
name-base = base
name-victory = Victoria
    .bare = victoria
    .the = la victoria
    .gender = feminine
name-shown = Enseñarlas antes
name-unseen = Dejarlas boca abajo
name-allow = Permitirla
name-forbid = Vetarla
name-way-N = norte
name-way-E = este
name-way-S = sur
name-way-W = oeste
name-effect-obsolete = Dejar obsoleta una maravilla
    .bare = dejar obsoleta una maravilla
name-effect-kill_unit = Matar una unidad al azar
    .bare = matar una unidad al azar
name-effect-demolish = Destruir un edificio
    .bare = destruir un edificio
name-prize-trade = Quitar comercio
name-prize-culture = Quitar cultura
name-prize-resource = Quitar un recurso
name-prize-discard_coin = Hacerle perder una moneda
name-prize-tech = Copiar una tecnología
name-prize-card = Quitar una carta
name-prize-steal_coin = Quitar una moneda
name-prize-none = No llevarme nada

## The steps that a game can wait in

name-step-announced = las respuestas a una jugada
name-step-choose_civ = elegir civilización
name-step-place_capital = colocar la capital
name-step-place_wonder = colocar la maravilla inicial
name-step-place_person = colocar un gran personaje
name-step-place_figure = colocar una figura inicial
name-step-displace = apartar las figuras de una ciudad nueva
name-step-discard = descartar hasta el límite de mano
name-step-adopt = adoptar un nuevo gobierno
name-step-learn_tech = elegir la tecnología de un intercambio
name-step-take_resource = tomar un recurso
name-step-arm_barbarians = armar a los bárbaros
name-step-fight = la batalla
name-step-save_unit = recuperar una unidad caída
name-step-loot = elegir el botín
