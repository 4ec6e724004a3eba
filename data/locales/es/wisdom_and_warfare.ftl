# What Wisdom and Warfare adds: its names, and the sentences that only its rules need.

## Names

name-variant-wisdom_and_warfare = Sabiduría y Guerra
name-aztecs = Imperio azteca
    .the = el Imperio azteca
    .earlier = aztecas, azteca
name-england = Inglaterra
    .gender = feminine
    .earlier = ingleses
name-france = Francia
    .gender = feminine
    .earlier = franceses
name-japan = Japón
    .earlier = japoneses
name-mongols = Imperio mongol
    .the = el Imperio mongol
    .earlier = mongoles, mongol, Mongolia
name-zulu = Reino zulú
    .the = el Reino zulú
    .earlier = zulúes, zulú
name-navy = Armada
    .gender = feminine
name-logistics = Logística
    .gender = feminine
name-bureaucracy = Burocracia
    .gender = feminine
name-education = Educación
    .gender = feminine
name-expansionism = Expansionismo
    .the = el Expansionismo
name-urban_development = Desarrollo urbano
    .the = el Desarrollo urbano
name-pacifism = Pacifismo
    .the = el Pacifismo
name-military_tradition = Tradición militar
    .the = la Tradición militar
    .gender = feminine
name-natural_religion = Religión natural
    .the = la Religión natural
    .gender = feminine
name-organized_religion = Religión organizada
    .the = la Religión organizada
    .gender = feminine
name-rationalism = Racionalismo
    .the = el Racionalismo
name-patronage = Mecenazgo
    .the = el Mecenazgo
name-barbarian_encampment = Campamento bárbaro
name-migrants = Emigrantes
name-colonists = Colonizadores
name-roaming_horde = Horda errante
name-immigrants = Inmigrantes
name-supply_drop = Envío de suministros
name-great_lighthouse = El Gran Faro
    .the = el Gran Faro
name-statue_of_zeus = Estatua de Zeus
    .the = la Estatua de Zeus
    .gender = feminine
name-leonardos_workshop = Taller de Leonardo
    .the = el Taller de Leonardo
name-notre_dame = Notre Dame
    .gender = feminine
name-internet = Internet
name-pentagon = El Pentágono
    .the = el Pentágono
name-shipyard = Astillero
    .bare = astillero
    .a = un astillero
    .the = el astillero
    .counted = astilleros
name-building_program = Programa de construcción
    .bare = programa de construcción
    .a = un programa de construcción
    .the = el programa de construcción
    .counted = programas de construcción
name-city_state = Ciudad-estado
    .bare = ciudad-estado
    .a = una ciudad-estado
    .the = la ciudad-estado
    .counted = ciudades-estado
    .gender = feminine
name-city_state_trade = Ciudad-estado mercantil
    .bare = ciudad-estado mercantil
    .a = una ciudad-estado mercantil
    .the = la ciudad-estado mercantil
    .gender = feminine
name-city_state_culture = Ciudad-estado cultural
    .bare = ciudad-estado cultural
    .a = una ciudad-estado cultural
    .the = la ciudad-estado cultural
    .gender = feminine
name-city_state_coin = Ciudad-estado próspera
    .bare = ciudad-estado próspera
    .a = una ciudad-estado próspera
    .the = la ciudad-estado próspera
    .gender = feminine
name-city_state_military = Ciudad-estado militar
    .bare = ciudad-estado militar
    .a = una ciudad-estado militar
    .the = la ciudad-estado militar
    .gender = feminine
name-city_state_resource = Ciudad-estado productora
    .bare = ciudad-estado productora
    .a = una ciudad-estado productora
    .the = la ciudad-estado productora
    .gender = feminine
name-relic = Reliquia
    .bare = reliquia
    .a = una reliquia
    .the = la reliquia
    .counted = reliquias
    .gender = feminine
name-ark = Arca de la Alianza
    .the = el Arca de la Alianza
    .gender = feminine
name-attila = Poblado de Atila
    .the = el Poblado de Atila
name-wealth = Riqueza
    .gender = feminine
name-hut-uranium = Uranio (cabaña)
    .bare = uranio (cabaña)
    .a = 1 de uranio (cabaña)
    .the = el uranio (cabaña)
    .counted = de uranio (cabaña)
name-hut-city_state = Ciudad-estado (cabaña)
    .bare = ciudad-estado (cabaña)
    .a = una ciudad-estado (cabaña)
    .the = la ciudad-estado (cabaña)
    .counted = ciudades-estado (cabaña)
    .gender = feminine
name-village-city_state = Ciudad-estado (poblado)
    .bare = ciudad-estado (poblado)
    .a = una ciudad-estado (poblado)
    .the = la ciudad-estado (poblado)
    .counted = ciudades-estado (poblado)
    .gender = feminine
name-village-wealth = Riqueza (poblado)
    .gender = feminine

## What components do

about-otherwise = o en { THE($phase) }
about-times =
    { $effect }{ $count ->
        [1] {""}
        [2] , dos veces
       *[other] , { $count } veces
    }
about-city-state =
    mientras la ocupe una figura tuya, suma { $icons } a las afueras de tu capital{ $any ->
        [0] {""}
       *[other] , con un icono que vale por cualquier recurso del mercado
    }
about-city-state-defence = los ejércitos se defienden en ella con +{ $amount } de bonificación de combate
about-building_program = duplica la producción de las afueras de la ciudad la próxima vez que produzca
about-arm-health =
    fuerza/salud { $cards }{ $ranked ->
        [0] {""}
       *[other] , +1 a ambas por cada rango ganado
    }
about-start-mounted = { $count } unidades montadas más
about-start-artillery = { $count } unidades de artillería más
about-trait-unit_cost_cap = ninguna unidad te cuesta más de { $amount }
about-trait-second_tech_price = al investigar, por { $amount } de comercio más aprendes una segunda tecnología de nivel igual o inferior
about-trait-combat = { $signed } de bonificación de combate
about-trait-infantry_strength = { $signed } de fuerza para tu infantería
about-trait-attack_loot = { $signed } de botín cuando atacas tú
about-trait-lone_army_speed = { $signed } de velocidad para cada ejército que se mueva solo
about-trait-policies = { $signed } política social
about-trait-capital_actions = la capital tiene { $amount } acción más
about-trait-extra_people = al obtener un gran personaje, roba { $amount } más y quédate con uno
about-trait-coin_cap = caben { $amount } monedas más en cada tecnología tuya que las acumule
about-trait-trade_per_open_water = { $signed } de comercio por cada casilla de agua vacía en las afueras de tus ciudades
about-trait-developed_production = { $signed } de producción en cada ciudad con 2 edificios o maravillas distintos
about-trait-developed_culture = sus artes dan { $signed } de cultura
about-trait-armies_gather = los ejércitos envían su casilla como los colonos
about-trait-musters_armies = un ejército nuevo puede salir junto a cualquier ciudad tuya con astillero
about-trait-takes_villages = los ejércitos toman poblados sin batalla
about-trait-settles_by_huts = puedes fundar ciudades junto a cabañas, y al hacerlo las tomas
about-trait-shared_production = las afueras de cada ciudad producen tanto como las de tu mejor ciudad
about-trait-capital_varies = no puede repetir el tipo de acción
about-trait-policies_idle = las políticas sociales no tienen efecto
about-trait-never_trumped = ninguna unidad golpea antes que las tuyas por su tipo
about-on-battle_fought = tras librar una batalla
about-on-person_gained = al obtener un gran personaje
about-on-first_army_built = al construir el primer ejército del turno
about-on-relic_taken = para el primer ejército que se detenga ahí
about-gain-per =
    { $amount ->
        [0] +{ $gain } por cada { $things }
       *[other] +{ $gain } (+{ $most } si tienes un { $things })
    }
about-per-army = ejército tuyo
about-per-scout = colono
about-per-city = ciudad
about-per-city_state = ciudad-estado que controles
about-per-unit_killed = unidad caída en ella
about-tech-price =
    { $level ->
        [I] una tecnología de nivel I por { $price } de comercio
       *[other] una de nivel { $level } por { $price }
    }
about-effect-buy_tech = compra { $prices }
about-effect-extra_action = una acción más para una ciudad que no sea la capital
about-effect-free_units =
    { $count ->
        [one] una unidad gratis
       *[other] { $count } unidades gratis
    }
about-effect-free_harvest = recolecta gratis en las afueras de una ciudad tuya
about-effect-draw_card = roba un acontecimiento de tu nivel
about-effect-switch_policies =
    cambia { $count ->
        [one] una política
       *[other] hasta { $count } políticas
    }
about-effect-free_tech = aprende gratis cualquier tecnología
about-effect-extra_move = mueve una figura tuya hasta { $steps } pasos, a una casilla vacía
about-effect-place_village = pon un poblado en una casilla vacía que no esté en las afueras de una ciudad
about-effect-raid = bárbaros de rango { $rank } atacan un ejército o una ciudad rival a { $range } casillas o menos de un poblado o de su icono

## Events

policy-adopted = { THE($seat) } adopta { THE($policy) }.
policy-dropped = { THE($seat) } renuncia a { THE($policy) }.
policy-switched = { THE($seat) } cambia { THE($policy) } por { THE($into) }.
army-sends = El ejército de { THE($seat) } en { $square } envía su casilla a la ciudad de { $city }.
army-idle = El ejército de { THE($seat) } en { $square } no envía su casilla a ninguna ciudad.
tech-bought = { THE($seat) } paga { $price } de comercio y se queda con { $total }.
about-to-program = { THE($seat) } va a iniciar un programa de construcción en { $city }.
program-started = { THE($seat) } inicia un programa de construcción en { $city }.
program-used = La ciudad de { THE($seat) } en { $city } usa su programa de construcción.
extra-action = La ciudad de { THE($seat) } en { $city } dispone de una acción más.
people-drawn = { THE($seat) } roba { A($items) }, y se quedará con uno.
city-state-found = { THE($seat) } encuentra { A($item) } en { $square }, y la controla mientras tenga ahí una figura.
city-state-destroyed = La nueva ciudad de { THE($seat) } absorbe { THE($item) } de { $square }.
relic-taken = { THE($seat) } toma { THE($item) } en { $square }.
village-placed = Aparece un poblado en { $square }.
front-engaged = Sobreviven las dos unidades: la atacante causa { $dealt } de daño y sufre { $taken }. El frente { $front } queda trabado.
research-chosen-two = Vas a investigar { $techs }. Puedes cambiar de idea hasta que todos hayan elegido.

## Options

label-no-switch =
    { $count ->
        [0] Mantener mis políticas
       *[other] No cambiar más
    }
label-no-second-tech = Sin segunda tecnología
label-moved-figure = Una que ya se ha movido
label-unmoved-figure = Una que no se ha movido
note-program = próxima construcción { $now } → { $doubled }
note-open-village = tomas el poblado
note-relic = tomas { THE($item) }
note-city-state = controlas { THE($item) }
note-engaged = sobreviven las dos: causa { $dealt } de daño y sufre { $taken }
note-tech-price = nivel { $level }; cuesta { $price } de comercio
lose-control = No queda ninguna figura en { THE($item) } de { $square }, así que tu capital pierde sus iconos.
label-give-up = Dejar { THE($policy) }
note-other-side = excluye { THE($policy) }
lose-city-state = { THE($item) } de { $square } queda destruida para siempre. Ganas { $count } de cultura.
lose-gain = Usa antes { A($source) }, o este turno te dará { BARE($amounts) } menos.
name-step-adopt_policy = adoptar una política social
name-step-drop_policy = renunciar a una política social
name-step-switch_policy = cambiar una política social
name-step-free_units = elegir las unidades gratis
name-step-keep_person = elegir un gran personaje
name-action-program = Programa
name-action-adopt_policy = Adoptar una política
name-action-drop_policy = Renunciar a una política
name-action-switch_policy = Cambiar una política
name-action-free_units = Unidades gratis
name-action-keep_person = Elegir un gran personaje

## Refusals

no-not-in-this-game = { $item }: eso es de una expansión, y esta partida se juega sin ella.
no-policy-held = Ya tienes { THE($policy) }.
no-policy-other-side = { THE($policy) } es la otra cara de { THE($item) }, que ya tienes.
no-policy-not-held = No has adoptado { THE($policy) }.
no-policies = No tienes ninguna política social.
no-policies-idle = En Anarquía, tus políticas sociales no tienen efecto.
no-nothing-to-gain = Ahora { A($source) } no te daría nada.
no-action-repeated = Tu capital ({ $city }) ya ha realizado una acción de ese tipo este turno.
no-second-program = La ciudad de { $city } ya tiene un programa de construcción.
no-not-for-capital = Para eso necesitas una ciudad que no sea tu capital.
no-icon-in-reach = No hay { BARE($resource) } en ninguna de las casillas que aprovechan tus ciudades.
no-icons-in-reach = No hay recursos en ninguna de las casillas que aprovechan tus ciudades.
no-track-not-begun = Para usar { A($source) } tienes que haber llegado a la primera casilla del medidor de Cultura.
no-deck-empty = No se puede robar { A($deck) }, porque ya no quedan.
no-tech-too-high = Con { A($source) } solo puedes comprar tecnologías de nivel { $level } como máximo.
no-level-bought = Este turno ya has comprado una tecnología de nivel { $level } con { A($source) }.
no-second-tech-too-high = El nivel de { $tech } supera el de tu primera tecnología, que es de nivel { $level }.
no-front-engaged = El frente { $front } está trabado: tiene una unidad de cada bando y no admite ninguna más.
no-city-by-city-state = En { $at }, junto a { $square }, hay una ciudad-estado. Se puede fundar una ciudad encima de ella, pero no a su lado.
no-relic-there = En { $square } está { THE($item) }. Antes tiene que { AGREE($item, "tomarlo", "tomarlos", "tomarla", "tomarlas") } un ejército.
no-scout-onto-relic = Los colonos no pueden entrar en { $square } sin un ejército mientras siga ahí { THE($item) }.
no-piece-on-city-state = No se puede construir ni colocar nada en la ciudad-estado de { $square }.
no-not-empty = La casilla { $square } no está vacía.
no-in-outskirts = { $square } está en las afueras de la ciudad de { $city }.
no-villages-left = No quedan fichas de poblado.
no-village-near = No hay ningún poblado a { $range } casillas o menos de { $square }.
no-army-or-city = Ningún rival tiene un ejército o una ciudad en { $square }.
no-figures-held = Tus figuras de { $square } no pueden volver a moverse este turno.

## What people type, between commas

typed-base-game = ninguna, ninguno, no, base, juego base, juego básico, sin expansión, sin expansiones
typed-wisdom_and_warfare = sabiduría, guerra, sabiduría & guerra

## The lobby

expansion-none = Ninguna: el juego básico
expansion-add = 📦 Expansión: { $item }
expansion-remove = 📦 Jugar sin { $item }
expansion-about-wisdom_and_warfare = 6 civilizaciones, políticas sociales, ciudades-estado, nuevos gobiernos y batallas más largas
expansion-added = Esta partida se jugará con { $item }.
expansion-removed = Esta partida se jugará sin { $item }.
no-expansion-in-use = Alguien ha elegido { THE($civ) }, de { $item }. Antes tiene que elegir otra civilización.
no-such-expansion = No conozco ninguna expansión llamada «{ $text }». Tengo { $items }.

## The console

ask-policy = ¿A qué política renuncias?
ask-into = ¿Qué política adoptas en su lugar?
ask-which = ¿Cuál de ellas?
ask-second-tech = Tienes comercio para una segunda tecnología. ¿Cuál?
ask-adopt_policy-policy = Adopta una política social. ¿Cuál?
ask-drop_policy-policy = Has perdido una ciudad, y con ella una política social. ¿Cuál?
ask-switch_policy-policy = { $item } te permite cambiar una política social. ¿A cuál renuncias?
ask-free_units-arm = Recibes una unidad gratis ({ $item }). ¿De qué tipo?
ask-keep_person-person = ¿Con qué gran personaje te quedas?
ask-army-sends = **¿A qué ciudad enviará su casilla el ejército de { $square }?** Da { $icons }.
early-ask-adopt_policy = **Una ciudad nueva trae una política social. ¿Cuál adoptas?**
early-ask-switch_policy = **Cuando se revelen las tecnologías podrás cambiar una política social. ¿Quieres?**
early-ask-free_units = **Esto te da unidades gratis. ¿De qué tipo?**
button-policies-keep = Mantener y no preguntar
button-policies-ask = Preguntar por políticas
policies-kept = -# No te preguntaré por tus políticas tras la Investigación. Aún puedes cambiar una durante esa fase, y con `/órdenes` vuelve la pregunta.
policies-asked = -# Te preguntaré por tus políticas tras cada Investigación.
unused-ability = No has usado { $source }, que es gratis.
have-senders = Tus figuras envían: { $sends }
have-policies =
    { $idle ->
        [0] {""}
       *[other] sin efecto por la Anarquía:{" "}
    }{ $policies }
have-unclaimed = { $source } te da { BARE($amounts) } al terminar, o antes si lo pides.
have-lone-speed = -# Un ejército que se mueve solo tiene velocidad { $points }.
have-program = Su programa de construcción duplica la producción de las afueras.
have-actions = Le quedan { $count } acciones.
battle-engaged =
    -# { $count ->
        [one] Frente trabado, que no admite
       *[other] Frentes trabados, que no admiten
    } más unidades: { $fronts }
position-policies = Políticas sociales: { $policies }.
position-finds = Ciudades-estado y reliquias: { $things }.

## Suggested moves

goal-relic = la reliquia de { $square }
why-program = La ciudad de { $city } tendrá { $amount } de producción la próxima vez que produzca.
why-open-village = Tu ejército toma el poblado de { $square } sin batalla.
why-hut-unknown = Tomas la cabaña de { $square } y te llevas lo que esconde.
why-leaves-city-state = Renuncias a { THE($item) } de { $square }.
why-relic = Tu ejército toma { THE($item) } en { $square }, y recibes su recompensa al momento.
why-city-state = Controlas { THE($item) } de { $square } mientras tengas ahí una figura.
why-plain-adopt_policy = La política tiene efecto desde ahora.
why-plain-drop_policy = Conservas tus otras políticas.
why-plain-switch_policy = Fijas tus políticas para la próxima ronda.
why-plain-free_units = Las unidades gratis se suman a tus fuerzas permanentes.
why-plain-keep_person = Te quedas con un gran personaje y devuelves el otro.

## Hints

hint-policies = Tienes una **política social** por ciudad, y tiene efecto desde ya. Van por parejas, solo puedes tener una de cada pareja y cuesta cambiarlas.
hint-program = Una ciudad también puede dedicar su acción a un **Programa** de construcción. La próxima vez que construya, sus casillas producirán el doble: así una ciudad pequeña paga una maravilla.
hint-health = Una unidad **3/1** causa 3 heridas y muere con 1. Los bandos juegan sus unidades por turnos. Gana quien conserve más **salud**, sumando la bonificación; si hay empate, el defensor.
hint-engaged = Si las dos unidades sobreviven a un ataque, su frente queda **trabado** y no admite más. Las heridas se restan del total, así que un golpe que no mata también sirve.
hint-markers = Un ejército que entra en una **cabaña** se lleva lo que esconde; con el Pacifismo, un colono también. Un **poblado** da más, pero antes un ejército tiene que vencer a sus bárbaros.
hint-city_states = Una **ciudad-estado** da sus iconos a la capital de quien tenga una figura en ella, y +4 a los ejércitos que la defienden. No se puede fundar una ciudad a su lado.
hint-relics = El primer ejército que se detiene en una **reliquia** recibe su recompensa; un colono no puede tomarla. Hasta entonces no se puede fundar una ciudad a su lado.
button-rule-policies = Políticas sociales
button-rule-program = Los programas
button-rule-health = Fuerza y salud
button-rule-engaged = Frentes trabados
button-rule-markers = Cabañas y poblados
button-rule-city_states = Ciudades-estado
button-rule-relics = Las reliquias
