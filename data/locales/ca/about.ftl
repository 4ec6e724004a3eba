# What components do. render/text/about.py adds the capital letter and the full stop.

## Frames

about-or = { $most } o { $last }
about-clause = { $lead }: { $effect }
about-in-phase = a { THE($phase) }
about-when-cost = { $when }, pagant { $cost }
about-once-a-battle = un cop per batalla
about-once-a-turn = { $clause }, un cop per torn
about-any-resources = { $count } recursos qualssevol
about-nothing = no té cap efecte
about-unlocks = desbloqueja { THE($things) }
about-rank = { BARE($arm) } de rang { $rank }

## Icons

about-icon-production = { $amount } de producció
about-icon-trade = { $amount } de comerç
about-icon-culture = { $amount } de cultura
about-icon-coins =
    { $amount } { $amount ->
        [1] moneda
       *[other] monedes
    }
about-icon-combat = +{ $amount } de bonificació de combat

## Buildings, figures and units

about-building = { $icons }; va en una casella de { $terrain }
about-any-land = terra ferma
about-starred = té estrella
about-upgrades = substitueix { THE($building) }
about-city_walls = la ciutat es defensa amb més bonificació i l'atacant juga primer
about-army = lluita, explora, pren cabanes i ataca poblats
about-scout = funda ciutats, explora i envia la seva casella a una ciutat
about-arm = força de { $low } a { $high }
about-arm-ranked = força de { $low } a { $high }, +1 per cada rang guanyat
about-trumps = colpeja abans que { A($arm) }

## What a civilization starts with

about-start = comença amb { THE($tech) } com a tecnologia i { THE($government) } com a govern
about-start-alike = comença amb { THE($tech) } com a tecnologia i com a govern
about-start-bonus = a la preparació rep { $bonus }
about-start-great_person =
    { $count ->
        [one] un gran personatge
       *[other] { $count } grans personatges
    }
about-start-city_walls = muralles per a la capital
about-start-wonder =
    { $count ->
        [one] una meravella antiga
       *[other] { $count } meravelles antigues
    }
about-start-infantry =
    { $count ->
        [one] una unitat
       *[other] { $count } unitats
    } més d'infanteria
about-start-army =
    { $count ->
        [one] un exèrcit
       *[other] { $count } exèrcits
    } més

## Traits

about-trait-speed = velocitat { $amount }
about-trait-stacking = límit d'apilament { $amount }
about-trait-cities = fins a { $amount } ciutats
about-trait-rush = en accelerar, obté { $amount } de producció per cada { $lot } de comerç
about-trait-aircraft = desbloqueja els avions
about-trait-extra_stacking = límit d'apilament { $signed }
about-trait-armies = límit d'exèrcits { $signed }
about-trait-scouts = límit d'exploradors { $signed }
about-trait-hand = { $signed } al límit de cartes de cultura
about-trait-battle_hand = { $signed } a la mà de batalla
about-trait-coins =
    { $signed } { $amount ->
        [1] moneda
       *[other] monedes
    }
about-trait-production = { $signed } de producció a cada ciutat
about-trait-trade = { $signed } de comerç per torn
about-trait-capital_culture = { $signed } de cultura en dedicar la capital a les arts
about-trait-strength = { $signed } de força per a totes les teves unitats
about-trait-research_discount = per investigar et calen { $amount } de comerç menys
about-trait-coins_per_production = +1 de producció a cada ciutat per cada { $amount } monedes
about-trait-coins_per_card = +1 a la mà de batalla i al límit de cartes de cultura per cada { $amount } monedes
about-trait-crosses_water = les figures poden travessar l'aigua, però no aturar-s'hi
about-trait-stops_on_water = les figures es poden aturar a l'aigua
about-trait-flies = les figures sobrevolen enemics, ciutats, cabanes i poblats
about-trait-armies_found = els exèrcits poden fundar ciutats
about-trait-scouts_take_huts = els exploradors poden prendre cabanes
about-trait-spares_cities = els teus exèrcits no poden atacar ciutats
about-trait-capital_idle = la capital no fa cap acció
about-trait-shared_harvest = cada ciutat teva pot collir als afores de les altres
about-trait-breaks_walls = les muralles cauen quan les ataques
about-trait-saves_unit = recupera una unitat caiguda després de cada batalla
about-trait-sees_battle_hand = veus la mà de batalla del rival
about-trait-uncancellable_cards = les teves cartes de cultura no es poden cancel·lar
about-trait-needs_consent = només et poden dirigir una carta de cultura si hi consents
about-trait-tech_victory = guanyes la partida
about-trait-builds_two = un cop per torn, una ciutat reparteix la producció entre dues coses
about-trait-builds_free = un cop per torn, una ciutat pot dedicar l'acció a construir un edifici de franc
about-trait-harvests_two = un cop per torn, una collita dona 2 recursos
about-trait-sacrifices = un cop per torn, pot sacrificar una figura a la ciutat d'un rival per aprendre'n una tecnologia

## Occasions

about-on-start_of_turn = a cada Inici del torn
about-on-hut_taken = en prendre una cabana
about-on-village_conquered = en conquerir un poblat
about-on-city_founded = en fundar una ciutat
about-on-city_conquered = en conquerir una ciutat
about-on-wonder_built = en construir una meravella
about-on-battle_won = en guanyar una batalla
about-on-unit_tech_learned = en aprendre una tecnologia d'unitats

## Effects. A limit of 0 is no limit.

about-effect-culture = +{ $amount } de cultura
about-effect-trade =
    +{ $amount } de comerç{ $rival_gets ->
        [0] { "" }
       *[other] , i el rival que triïs en guanya { $rival_gets }
    }
about-effect-production = +{ $amount } de producció en una ciutat
about-effect-coin =
    { $cap ->
        [0] +1 moneda
       *[other] +1 moneda ({ $cap } com a màxim)
    }
about-effect-great_person = guanya un gran personatge
about-effect-culture_step = un avanç de franc al marcador de cultura
about-effect-free_figure = un exèrcit o un explorador de franc a la casella de la meravella
about-effect-arm = una unitat d'aquell tipus de franc i un recurs del mercat
about-effect-extra_actions = cada ciutat teva fa una acció més
about-effect-copy_tech = aprèn de franc una tecnologia que conegui un rival
about-effect-swap_techs =
    tu i un rival apreneu cadascun una tecnologia de l'altre, de nivell { $numeral }{ $level ->
        [1] {""}
       *[other] {" "}o inferior
    }
about-effect-revolt = fes caure un rival en l'Anarquia
about-effect-obsolete = deixa obsoleta una meravella { $eras }
about-effect-kill_unit = mata una unitat rival a l'atzar
about-effect-demolish =
    destrueix { $buildings ->
        [1] un edifici
       *[other] fins a { $buildings } edificis
    } { $range ->
        [0] a qualsevol distància
       *[other] a { $range } caselles o menys
    }
about-effect-raze = destrueix l'edifici on s'atura un exèrcit teu
about-effect-nuke = destrueix una ciutat que no sigui capital i tot el que tingui als afores
about-effect-terraform =
    converteix en { $into } una casella { $all_but ->
        [0] de { $terrain }
       *[other] que no sigui de { $terrain }
    }
about-effect-kill =
    mata { $whole_square ->
        [0] { $figures ->
            [one] una figura
           *[other] { $figures } figures
        }
       *[other] fins a { $figures } figures o un gran personatge d'una mateixa casella,
    } { $range ->
        [0] a qualsevol distància
       *[other] a { $range } caselles o menys
    }
about-effect-push = desplaça un grup de figures rivals fins a { $steps } caselles
about-effect-relocate = porta les teves figures d'una casella a qualsevol casella d'aigua
about-effect-lock = tria una casella, i cap figura no en podrà sortir en aquest torn
about-effect-heal =
    cura { $wounds ->
        [0] totes les ferides de les teves unitats
       *[other] fins a { $wounds } ferides
    }
about-effect-wound =
    { $wounds ->
        [one] fa 1 ferida a una unitat enemiga en joc
       *[other] reparteix { $wounds } ferides entre les unitats enemigues en joc
    }
about-effect-sharpen = la unitat que jugues té +{ $strength } de força
about-effect-cancel =
    cancel·la { $what }{ $only_if_target ->
        [0] { "" }
       *[other] { " " }dirigida a tu
    }
about-effect-gift =
    val per un recurs ({ $resources }){ $rival_coin ->
        [0] { "" }
       *[other] , i un rival guanya una moneda
    }
about-cancel-city_action = l'acció d'una ciutat rival
about-cancel-card = una carta de cultura
about-cancel-ability = una habilitat de recurs
