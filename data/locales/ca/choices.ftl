# The options of a question: a label names one, a note says what it costs or yields.

label-advised = { $square } (recomanada)
label-attack = Ataca { $square }
label-explore = Lloseta { $way } ({ $square })
label-forgo = Renuncia a investigar { $tech }
label-front =
    Front { $front }: { $unit } { $strength }{ $wounds ->
        [0] {""}
        [one] , 1 ferida
       *[other] , { $wounds } ferides
    }
label-new-front = Obre un front nou
label-keep-in-reserve = Deixa'l a la reserva
label-moving = Continua amb { $items } (punts: { $points })
label-no-more =
    { $count ->
        [0] Res
       *[other] Res més
    }
label-offer = { $seat } → { $partner }: { $give } per { $want }
label-prize =
    { $prize }{ $count ->
        [0] {""}
       *[other] : { $count }
    }
label-rush = Accelera: paga { $rush } de comerç (en tens { $trade })
label-thing = { $item }
label-unit = { $unit } { $strength } ({ $arm })

note-amounts = { $amounts }
note-covers = { $amounts }; tapa { $item }
note-things = { $items }
note-theirs = { $other }: { $items }
note-owner = { $other }
note-figure = aquí va el teu { $figure }
note-in-market = al mercat
note-held = en tens { $count }
note-stock = { $count } al mercat
note-cost =
    costa { $cost }{ $rush ->
        [0] {""}
       *[other] , accelerant amb { $rush } de comerç
    }
note-space =
    { $culture } de cultura{ $trade ->
        [0] {""}
       *[other] {" "}i { $trade } de comerç
    } → { $reward }
note-research = nivell { $level }; conserves { $keeps } de comerç (en tens { $trade })
note-steps =
    { $terrain }, { $steps ->
        [one] 1 pas
       *[other] { $steps } passos
    }
note-passing = només de pas (passos: { $steps })
note-stops-move = hi atura el moviment
note-moving = { $items } (punts: { $points })
note-hut = prens la cabana
note-village = lluites contra els bàrbars del poblat
note-attack = ataques { $other }: { $items }
note-attack-city = ataques { $other } a la seva { $kind }
note-kills =
    la mata{ $wounds ->
        [0] {" "}sense rebre ferides
        [one] {" "}i rep 1 ferida
       *[other] {" "}i rep { $wounds } ferides
    }
note-dies =
    la teva mor{ $wounds ->
        [0] {" "}sense arribar a colpejar
        [one] {" "}i fa 1 ferida
       *[other] {" "}i fa { $wounds } ferides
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
name-way-E = est
name-way-S = sud
name-way-W = oest
name-effect-obsolete = Deixa obsoleta una meravella
name-effect-kill_unit = Mata una unitat a l'atzar
name-effect-demolish = Destrueix un edifici
name-prize-trade = Pren-li comerç
name-prize-culture = Pren-li cultura
name-prize-resource = Pren-li un recurs
name-prize-discard_coin = Fes-li perdre una moneda
name-prize-tech = Copia una tecnologia
name-prize-card = Pren-li una carta
name-prize-steal_coin = Pren-li una moneda
name-prize-none = No li prenguis res

## The steps that a game can wait in

name-step-announced = les respostes a una jugada
name-step-choose_civ = triar civilització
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
