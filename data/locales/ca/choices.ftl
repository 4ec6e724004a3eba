# The options of a question: a label names one, a note says what it costs or yields.

label-advised = { $square } (recomanada per a principiants)
label-attack = Ataca { $square }
label-explore = La lloseta de { THE($way) } ({ $square })
label-forgo = Renuncia a investigar { THE($tech) }
label-front =
    Front { $front }: { $unit } { $strength }{ $wounds ->
        [0] {""}
        [one] , 1 ferida
       *[other] , { $wounds } ferides
    }
label-new-front = Obre un front nou
label-keep-in-reserve = Deixa'l a la reserva
label-moving =
    Continua amb { THE($items) } ({ $points ->
        [one] queda 1 punt
       *[other] queden { $points } punts
    })
label-no-more =
    { $count ->
        [0] Res
       *[other] Res més
    }
label-offer =
    { $seat } → { $partner }: { COUNT($give) ->
        [0] { COUNT($want) ->
            [0] només una promesa
           *[other] { AGREE($seat, "demana", "demanen") } { A($want) }
        }
       *[other] { COUNT($want) ->
            [0] { AGREE($seat, "dona", "donen") } { A($give) }
           *[other] { A($give) } a canvi de { A($want) }
        }
    }
label-prize =
    { $prize }{ $count ->
        [0] {""}
       *[other] : { $count }
    }
label-rush = Accelera: paga { $rush } de comerç (en tens { $trade })
label-thing = { $item }
label-in-city = { $action } a { $city }
# $caption is a square or a number, and then its note.
label-move-from = Mou des de { $caption }
label-next-space = Avança a la casella { $caption }
label-on-offer = { $action } ({ $whose })
label-unit = { $unit } { $strength } ({ BARE($arm) })

note-amounts = { BARE($amounts) }
note-covers =
    { COUNT($amounts) ->
        [0] {""}
       *[other] { BARE($amounts) };{" "}
    }tapa { THE($item) }
note-things = { BARE($items) }
note-theirs = { A($items) } de { THE($other) }
note-owner = { $other }
note-figure = { THE($figure) } va aquí
note-in-market = al mercat
note-held = en tens { $count }
note-stock = n'hi ha { $count } al mercat
note-cost =
    costa { $cost }{ $rush ->
        [0] {""}
       *[other] ; cal accelerar amb { $rush } de comerç
    }
note-space =
    costa { $culture } de cultura{ $trade ->
        [0] {""}
       *[other] {" "}i { $trade } de comerç
    } → { BARE($reward) }
note-research =
    nivell { $level }; { $keeps ->
        [0] gastes tot el comerç
       *[other] conserves { $keeps } de comerç
    } (en tens { $trade })
note-steps =
    { BARE($terrain) }, a { $steps ->
        [one] 1 pas
       *[other] { $steps } passos
    }
note-passing =
    només per passar-hi, a { $steps ->
        [one] 1 pas
       *[other] { $steps } passos
    }
note-stops-move = el moviment s'acaba aquí
note-moving =
    { A($items) } ({ $points ->
        [one] queda 1 punt
       *[other] queden { $points } punts
    })
note-hut = prens la cabana
note-village = lluites contra els bàrbars del poblat
note-attack = ataques { A($items) } de { THE($other) }
note-attack-city = ataques { THE($kind) } de { THE($other) }
note-kills =
    la mata{ $wounds ->
        [0] {" "}sense rebre cap ferida
        [one] {" "}i rep 1 ferida
       *[other] {" "}i rep { $wounds } ferides
    }
note-dies =
    la teva mor{ $wounds ->
        [0] {" "}sense arribar a colpejar
        [one] , però causa 1 ferida
       *[other] , però causa { $wounds } ferides
    }
note-both-die = moren totes dues
note-loot = costa { $price } de botí (en tens { $points })

## Amounts: $shown is the number with its sign, $count the number alone.

amount-production = { $shown } de producció
amount-trade = { $shown } de comerç
amount-culture = { $shown } de cultura
amount-minutes = { $count } min
amount-hours = { $count } h
amount-coins =
    { $shown } { $count ->
        [one] moneda
       *[other] monedes
    }
amount-combat = { $shown } de bonificació de combat
amount-infantry = { $shown } unitat d'infanteria
amount-mounted = { $shown } unitat muntada
amount-artillery = { $shown } unitat d'artilleria
amount-aircraft = { $shown } avió

## Values

name-none = Cap
name-city = ciutat
    .a = una ciutat
    .the = la ciutat
    .counted = ciutats
    .gender = feminine
name-capital = capital
    .a = una capital
    .the = la capital
    .counted = capitals
    .gender = feminine
name-base = base
name-victory = Victòria
    .bare = victòria
    .the = la victòria
    .gender = feminine
name-shown = Ensenya-les abans
name-unseen = No les ensenyis
name-allow = Permet-la
name-forbid = Veta-la
name-way-N = nord
    .the = el nord
name-way-E = est
    .the = l'est
name-way-S = sud
    .the = el sud
name-way-W = oest
    .the = l'oest
name-effect-obsolete = Deixa obsoleta una meravella
name-effect-kill_unit = Mata una unitat a l'atzar
name-effect-demolish = Destrueix un edifici
name-prize-trade = Pren-li comerç
name-prize-culture = Pren-li cultura
name-prize-resource = Pren-li un recurs
name-prize-discard_coin = Fes-li descartar una moneda
name-prize-tech = Aprèn una tecnologia seva
name-prize-card = Pren-li una carta
name-prize-steal_coin = Pren-li una moneda
name-prize-none = No li prenguis res

## The steps that a game can wait in

name-step-announced = les respostes a una jugada
name-step-choose_civ = triar una civilització
name-step-place_capital = col·locar la capital
name-step-place_wonder = col·locar la meravella inicial
name-step-place_person = col·locar un gran personatge
name-step-place_figure = col·locar una figura inicial
name-step-displace = apartar les figures d'una ciutat nova
name-step-discard = descartar fins al límit de la mà
name-step-adopt = adoptar un govern nou
name-step-learn_tech = triar la tecnologia d'un intercanvi
name-step-take_resource = agafar un recurs
name-step-arm_barbarians = armar els bàrbars
name-step-fight = la batalla
name-step-save_unit = recuperar una unitat caiguda
name-step-loot = triar el botí
