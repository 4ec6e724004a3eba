# What components do. render/text/about.py adds the capital letter and the full stop.

## Frames

about-or = { $most } o { $last }
about-clause = { $lead }: { $effect }
about-when-cost = { $when }, paga { $cost }
about-once-a-battle = una vez por batalla
about-once-a-turn = { $clause }, una vez por turno
about-any-resources = { $count } recursos cualesquiera
about-nothing = sin efecto
about-unlocks = desbloquea { $things }
about-rank = { $arm } de rango { $rank }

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

about-building = { $icons }, en { $terrain }
about-any-land = tierra firme
about-starred = con estrella
about-upgrades = sustituye a { $building }
about-city_walls = la ciudad se defiende con más bonificación y el atacante juega primero
about-army = combate, explora, toma cabañas y ataca poblados
about-scout = funda ciudades, explora y envía su casilla a una ciudad
about-arm = fuerza de { $low } a { $high }
about-arm-ranked = fuerza de { $low } a { $high }, +1 por cada rango ganado
about-trumps = triunfa sobre { $arm }

## What a civilization starts with

about-start = empieza con { $tech } y el gobierno { $government }
about-start-bonus = al empezar: { $bonus }
about-start-great_person = { $count } gran personaje
about-start-city_walls = capital amurallada
about-start-wonder = { $count } maravilla antigua
about-start-infantry = { $count } unidades más de infantería
about-start-army = { $count } ejército más

## Traits

about-trait-speed = velocidad { $amount }
about-trait-stacking = límite de apilamiento { $amount }
about-trait-cities = hasta { $amount } ciudades
about-trait-rush = acelerar da { $amount } de producción por { $lot } de comercio
about-trait-aircraft = desbloquea los aviones
about-trait-extra_stacking = límite de apilamiento { $signed }
about-trait-armies = límite de ejércitos { $signed }
about-trait-scouts = límite de exploradores { $signed }
about-trait-hand = mano de cultura { $signed }
about-trait-battle_hand = mano de batalla { $signed }
about-trait-coins =
    { $signed } { $amount ->
        [1] moneda
       *[other] monedas
    }
about-trait-production = { $signed } de producción en cada ciudad
about-trait-trade = { $signed } de comercio por turno
about-trait-capital_culture = { $signed } de cultura al dedicar la capital a las artes
about-trait-strength = { $signed } de fuerza para todas tus unidades
about-trait-research_discount = investigar exige { $amount } menos de comercio
about-trait-coins_per_production = +1 de producción en cada ciudad por cada { $amount } monedas
about-trait-coins_per_card = mano de batalla y de cultura +1 por cada { $amount } monedas
about-trait-crosses_water = las figuras cruzan el agua sin detenerse en ella
about-trait-stops_on_water = las figuras pueden detenerse en el agua
about-trait-flies = las figuras sobrevuelan enemigos, ciudades, cabañas y poblados
about-trait-armies_found = los ejércitos pueden fundar ciudades
about-trait-scouts_take_huts = los exploradores pueden tomar cabañas
about-trait-spares_cities = tus ejércitos no pueden atacar ciudades
about-trait-capital_idle = la capital no realiza ninguna acción
about-trait-shared_harvest = cada ciudad puede recolectar en las afueras de las demás
about-trait-breaks_walls = las murallas caen cuando las atacas
about-trait-saves_unit = recupera 1 unidad muerta tras cada batalla
about-trait-sees_battle_hand = ves la mano de batalla del rival
about-trait-uncancellable_cards = tus cartas de cultura no se pueden cancelar
about-trait-needs_consent = las cartas de cultura solo te afectan si lo consientes
about-trait-tech_victory = gana la partida
about-trait-builds_two = una vez por turno, una ciudad reparte su producción entre dos cosas
about-trait-builds_free = una vez por turno, la acción de una ciudad es un edificio gratis
about-trait-harvests_two = una vez por turno, una recolección da 2 recursos
about-trait-sacrifices = una vez por turno, puede sacrificar una figura en una ciudad rival para aprender una de sus tecnologías

## Occasions

about-on-start_of_turn = cada Inicio del Turno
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
       *[other] , y un rival a tu elección gana { $rival_gets }
    }
about-effect-production = +{ $amount } de producción en una ciudad
about-effect-coin =
    { $cap ->
        [0] +1 moneda
       *[other] +1 moneda (máximo { $cap })
    }
about-effect-great_person = gana un gran personaje
about-effect-culture_step = un avance gratis en el marcador de cultura
about-effect-free_figure = un ejército o explorador gratis en la casilla de la maravilla
about-effect-arm = una unidad gratis de ese tipo y un recurso del mercado
about-effect-extra_actions = cada ciudad tuya realiza una acción más
about-effect-copy_tech = aprende gratis una tecnología que conozca un rival
about-effect-swap_techs =
    un rival y tú aprendéis cada uno una tecnología del otro, { $level ->
        [1] de
       *[other] hasta
    } nivel { $numeral }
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
        [0] { $figures } figura
       *[other] hasta { $figures } figuras o un gran personaje de una casilla
    } { $range ->
        [0] a cualquier distancia
       *[other] a { $range } casillas o menos
    }
about-effect-push = desplaza un grupo de figuras rivales hasta { $steps } casillas
about-effect-relocate = lleva tus figuras de una casilla a cualquier casilla de agua
about-effect-lock = ninguna figura puede salir de una casilla este turno
about-effect-heal =
    cura { $wounds ->
        [0] todas las heridas de tus unidades
       *[other] hasta { $wounds } heridas
    }
about-effect-wound = reparte { $wounds } heridas entre las unidades enemigas en juego
about-effect-sharpen = la unidad que juegas tiene +{ $strength } de fuerza
about-effect-cancel =
    cancela { $what }{ $only_if_target ->
        [0] { "" }
       *[other] { " " }dirigida contra ti
    }
about-effect-gift =
    vale por 1 de { $resources }{ $rival_coin ->
        [0] { "" }
       *[other] ; un rival gana una moneda
    }
about-cancel-city_action = la acción de una ciudad rival
about-cancel-card = una carta de cultura
about-cancel-ability = una habilidad de recurso
