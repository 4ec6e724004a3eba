# What components do. render/text/about.py adds the capital letter and the full stop.

## Frames

about-or = { $most } o { $last }
about-clause = { $lead }: { $effect }
about-in-phase = en { THE($phase) }
about-when-cost = { $when }, pagando { $cost }
about-once-a-battle = una vez por batalla
about-once-a-turn = { $clause }, una vez por turno
about-any-resources = { $count } recursos cualesquiera
about-nothing = sin efecto
about-unlocks = desbloquea { THE($things) }
about-rank = { BARE($arm) } de rango { $rank }

## Icons

about-icon-production = { $amount } de producción
about-icon-trade = { $amount } de comercio
about-icon-culture = { $amount } de cultura
about-icon-coins =
    { $amount } { $amount ->
        [1] moneda
       *[other] monedas
    }
about-icon-combat = +{ $amount } de bonificación de combate

## Buildings, figures and units

about-building = { $icons }, en una casilla de { $terrain }
about-any-land = tierra firme
about-starred = lleva estrella
about-upgrades = sustituye a { THE($building) }
about-city_walls = la ciudad se defiende con una bonificación mayor y el atacante juega primero
about-army = combate, explora, toma cabañas y ataca poblados
about-scout = funda ciudades, explora y envía su casilla a una ciudad
about-arm = fuerza de { $low } a { $high }
about-arm-ranked = fuerza de { $low } a { $high }, +1 por cada rango ganado
about-trumps = golpea antes que la { BARE($arm) }

## What a civilization starts with

about-start = empiezas con la tecnología { $tech } y con { THE($government) } como gobierno
about-start-alike = empiezas con { THE($tech) } como tecnología y como gobierno
about-start-bonus = en la preparación recibes { $bonus }
about-start-great_person =
    { $count ->
        [one] un gran personaje
       *[other] { $count } grandes personajes
    }
about-start-city_walls = murallas para tu capital
about-start-wonder =
    { $count ->
        [one] una maravilla antigua
       *[other] { $count } maravillas antiguas
    }
about-start-infantry =
    { $count ->
        [one] una unidad
       *[other] { $count } unidades
    } de infantería más
about-start-army =
    { $count ->
        [one] un ejército
       *[other] { $count } ejércitos
    } más

## Traits

about-trait-speed = velocidad { $amount }
about-trait-stacking = límite de apilamiento de { $amount }
about-trait-cities = puedes tener hasta { $amount } ciudades
about-trait-rush = al acelerar, obtienes { $amount } de producción por cada { $lot } de comercio
about-trait-aircraft = desbloquea los aviones
about-trait-extra_stacking = { $signed } al límite de apilamiento
about-trait-armies = { $signed } al límite de ejércitos
about-trait-scouts = { $signed } al límite de colonos
about-trait-hand = { $signed } al límite de acontecimientos culturales
about-trait-battle_hand = { $signed } a la mano de batalla
about-trait-coins =
    { $signed } { $amount ->
        [1] moneda
       *[other] monedas
    }
about-trait-production = { $signed } de producción en cada ciudad
about-trait-trade = { $signed } de comercio por turno
about-trait-capital_culture = { $signed } de cultura al dedicar la capital a las artes
about-trait-strength = { $signed } de fuerza para todas tus unidades
about-trait-research_discount = investigar exige { $amount } de comercio menos
about-trait-coins_per_production = +1 de producción en cada ciudad por cada { $amount } monedas
about-trait-coins_per_card = +1 a la mano de batalla y al límite de acontecimientos culturales por cada { $amount } monedas
about-trait-crosses_water = las figuras pueden cruzar el agua, pero no detenerse en ella
about-trait-stops_on_water = las figuras pueden detenerse en el agua
about-trait-flies = las figuras sobrevuelan enemigos, ciudades, cabañas y poblados
about-trait-armies_found = los ejércitos pueden fundar ciudades
about-trait-scouts_take_huts = los colonos pueden tomar cabañas
about-trait-spares_cities = tus ejércitos no pueden atacar ciudades
about-trait-capital_idle = la capital no realiza ninguna acción
about-trait-shared_harvest = cada ciudad puede recolectar en las afueras de las demás
about-trait-breaks_walls = las murallas caen cuando las atacas
about-trait-saves_unit = recuperas una unidad caída tras cada batalla
about-trait-sees_battle_hand = ves la mano de batalla del rival
about-trait-uncancellable_cards = tus acontecimientos culturales no se pueden cancelar
about-trait-needs_consent = nadie puede jugar acontecimientos culturales contra ti sin tu permiso
about-trait-tech_victory = ganas la partida
about-trait-builds_two = una vez por turno, una ciudad reparte su producción entre dos cosas
about-trait-builds_free = una vez por turno, una ciudad puede usar su acción para construir gratis un edificio
about-trait-harvests_two = una vez por turno, una recolección da 2 recursos
about-trait-sacrifices = una vez por turno, puedes sacrificar una figura en la ciudad de un rival para aprender una de sus tecnologías

## Occasions

about-on-start_of_turn = en cada Inicio del turno
about-on-hut_taken = al tomar una cabaña
about-on-village_conquered = al conquistar un poblado
about-on-city_founded = al fundar una ciudad
about-on-city_conquered = al conquistar una ciudad
about-on-wonder_built = al construir una maravilla
about-on-battle_won = al ganar una batalla
about-on-unit_tech_learned = al aprender una tecnología de unidades

## Effects. A limit of 0 is no limit.

about-effect-culture = +{ $amount } de cultura
about-effect-trade =
    +{ $amount } de comercio{ $rival_gets ->
        [0] { "" }
       *[other] , y el rival que elijas gana { $rival_gets }
    }
about-effect-production = +{ $amount } de producción en una ciudad
about-effect-coin =
    { $cap ->
        [0] +1 moneda
       *[other] +1 moneda (máximo { $cap })
    }
about-effect-great_person = obtén un gran personaje
about-effect-culture_step = un avance gratis en el medidor de Cultura
about-effect-free_figure = un ejército o un colono gratis en la casilla de la maravilla
about-effect-arm = una unidad gratis de ese tipo y un recurso del mercado
about-effect-extra_actions = cada ciudad tuya realiza una acción más
about-effect-copy_tech = aprende gratis una tecnología que conozca un rival
about-effect-swap_techs =
    aprende de un rival una tecnología de nivel { $numeral }{ $level ->
        [1] { "" }
       *[other] { " " }o inferior
    }, y él aprende otra de ti
about-effect-revolt = sume a un rival en la Anarquía
about-effect-obsolete = deja obsoleta una maravilla { $eras }
about-effect-kill_unit = mata una unidad rival al azar
about-effect-demolish =
    destruye { $buildings ->
        [1] un edificio
       *[other] hasta { $buildings } edificios
    } { $range ->
        [0] a cualquier distancia
       *[other] a { $range } casillas o menos
    }
about-effect-raze = destruye el edificio en el que se detiene un ejército tuyo
about-effect-nuke = destruye una ciudad (no una capital) y todo lo que haya en sus afueras
about-effect-terraform =
    convierte en { $into } una casilla { $all_but ->
        [0] de { $terrain }
       *[other] que no sea de { $terrain }
    }
about-effect-kill =
    mata { $whole_square ->
        [0] { $figures ->
            [one] una figura
           *[other] { $figures } figuras
        }
       *[other] hasta { $figures } figuras de una misma casilla o a un gran personaje,
    } { $range ->
        [0] a cualquier distancia
       *[other] a { $range } casillas o menos
    }
about-effect-push = desplaza un grupo de figuras rivales hasta { $steps } casillas
about-effect-relocate = lleva tus figuras de una casilla a cualquier casilla de agua
about-effect-lock = impide que las figuras salgan este turno de la casilla que elijas
about-effect-heal =
    cura { $wounds ->
        [0] todas las heridas de tus unidades
       *[other] hasta { $wounds } heridas
    }
about-effect-wound =
    { $wounds ->
        [one] causa 1 herida a una unidad enemiga en juego
       *[other] reparte { $wounds } heridas entre las unidades enemigas en juego
    }
about-effect-sharpen = la unidad que juegas tiene +{ $strength } de fuerza
about-effect-cancel =
    cancela { $what }{ $only_if_target ->
        [0] { "" }
       *[other] { " " }que vaya contra ti
    }
about-effect-gift =
    vale por un recurso ({ $resources }){ $rival_coin ->
        [0] { "" }
       *[other] ; un rival gana una moneda
    }
about-cancel-city_action = la acción de una ciudad rival
about-cancel-card = un acontecimiento cultural
about-cancel-ability = una habilidad de recurso
