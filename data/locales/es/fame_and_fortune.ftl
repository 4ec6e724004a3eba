# What Fame and Fortune adds: its names, and the sentences that only its rules need.

## Names

name-variant-fame_and_fortune = Fama y Fortuna
name-variant-without_investments = sin inversiones
name-variant-without_person_cards = sin cartas de gran personaje
name-variant-advanced_arabia = Arabia avanzada
name-variant-advanced_greece = Grecia avanzada
name-arabia = Arabia
    .gender = feminine
    .earlier = árabes, árabe
name-greece = Grecia
    .gender = feminine
    .earlier = griegos, griego
name-india = India
    .the = la India
    .gender = feminine
    .earlier = indios, indio
name-spain = España
    .gender = feminine
    .earlier = españoles, español
name-agriculture = Agricultura
    .gender = feminine
name-mysticism = Misticismo
name-ecology = Ecología
    .gender = feminine
name-plastics = Plásticos
    .number = plural
name-counterfeiters = Falsificadores
name-duty_and_honor = Deber y honor
name-depression = Depresión
name-nationalism = Nacionalismo
name-flooding = Inundación
name-bank_scandal = Escándalo bancario
name-patriotism = Patriotismo
name-chichen_itza = Chichén Itzá
name-great_wall = La Gran Muralla
    .the = la Gran Muralla
    .gender = feminine
name-pyramids = Las Pirámides
    .the = las Pirámides
    .gender = feminine
    .number = plural
name-brandenburg_gate = Puerta de Brandeburgo
    .the = la Puerta de Brandeburgo
    .gender = feminine
name-machu_picchu = Machu Picchu
name-taj_mahal = Taj Mahal
    .the = el Taj Mahal
name-big_ben = Big Ben
    .the = el Big Ben
name-cristo_redentor = Cristo Redentor
    .the = el Cristo Redentor
name-kremlin = El Kremlin
    .the = el Kremlin
name-endowment_for_the_arts = Fondo para las artes
    .the = el Fondo para las artes
name-infrastructure = Infraestructuras
    .the = las Infraestructuras
    .gender = feminine
    .number = plural
name-military_industrial_complex = Complejo militar-industrial
    .the = el Complejo militar-industrial
name-public_education = Educación pública
    .the = la Educación pública
    .gender = feminine
name-atlantis = La Atlántida
    .the = la Atlántida
    .gender = feminine
name-school_of_confucius = Escuela de Confucio
    .the = la Escuela de Confucio
    .gender = feminine
name-seven_cities_of_gold = Siete Ciudades de Oro
    .the = las Siete Ciudades de Oro
    .gender = feminine
    .number = plural
name-friendly_barbarian = Bárbaro amistoso
    .the = el Bárbaro amistoso
name-native_art_3 = Arte nativo (3)
    .the = el Arte nativo (3)
name-native_art_6 = Arte nativo (6)
    .the = el Arte nativo (6)
name-teacher = Maestro
    .the = el Maestro
name-friendly_workers = Trabajadores amistosos
    .the = los Trabajadores amistosos
    .number = plural
name-hut-friendly_barbarian = Bárbaro amistoso (cabaña)
    .the = el Bárbaro amistoso (cabaña)
name-hut-native_art_3 = Arte nativo (cabaña)
    .the = el Arte nativo (cabaña)
name-hut-teacher = Maestro (cabaña)
    .the = el Maestro (cabaña)
name-village-native_art_6 = Arte nativo (poblado)
    .the = el Arte nativo (poblado)
name-village-friendly_workers = Trabajadores amistosos (poblado)
    .the = los Trabajadores amistosos (poblado)
    .number = plural
name-metropolis = Metrópolis
    .bare = metrópolis
    .a = una metrópolis
    .the = la metrópolis
    .counted = metrópolis
    .gender = feminine
name-fortification = Fortificación
    .bare = fortificación
    .a = una fortificación
    .the = la fortificación
    .counted = fortificaciones
    .gender = feminine
name-caravan = Caravana
    .bare = caravana
    .a = una caravana
    .the = la caravana
    .counted = caravanas
    .gender = feminine
name-investment = Inversión
    .bare = inversión
    .a = una inversión
    .the = la inversión
    .counted = inversiones
    .gender = feminine
name-person_cards = Carta de gran personaje
    .bare = carta de gran personaje
    .a = una carta de gran personaje
    .the = la carta de gran personaje
    .counted = cartas de gran personaje
    .gender = feminine
name-artist_card = Carta de artista
    .bare = carta de artista
    .a = una carta de artista
    .the = la carta de artista
    .counted = cartas de artista
    .gender = feminine
name-builder_card = Carta de constructor
    .bare = carta de constructor
    .a = una carta de constructor
    .the = la carta de constructor
    .counted = cartas de constructor
    .gender = feminine
name-general_card = Carta de general
    .bare = carta de general
    .a = una carta de general
    .the = la carta de general
    .counted = cartas de general
    .gender = feminine
name-humanitarian_card = Carta de filántropo
    .bare = carta de filántropo
    .a = una carta de filántropo
    .the = la carta de filántropo
    .counted = cartas de filántropo
    .gender = feminine
name-industrialist_card = Carta de industrial
    .bare = carta de industrial
    .a = una carta de industrial
    .the = la carta de industrial
    .counted = cartas de industrial
    .gender = feminine
name-scientist_card = Carta de científico
    .bare = carta de científico
    .a = una carta de científico
    .the = la carta de científico
    .counted = cartas de científico
    .gender = feminine
name-more = Uno más

## Great people

name-akira_kurosawa = Akira Kurosawa
name-frida_kahlo = Frida Kahlo
    .gender = feminine
name-jerry_garcia = Jerry Garcia
name-mark_twain = Mark Twain
name-michelangelo = Miguel Ángel
name-valmiki = Valmiki
name-william_shakespeare = William Shakespeare
name-ada_lovelace = Ada Lovelace
    .gender = feminine
name-archimedes = Arquímedes
name-frank_lloyd_wright = Frank Lloyd Wright
name-henry_ford = Henry Ford
name-nikola_tesla = Nikola Tesla
name-orville_wright = Orville Wright
name-thomas_edison = Thomas Edison
name-georgy_zhukov = Gueorgui Zhúkov
name-gustavus_adolphus = Gustavo Adolfo
name-hannibal = Aníbal
name-joan_of_arc = Juana de Arco
    .gender = feminine
name-khalid_ibn_al_walid = Jálid ibn al-Walid
name-leonidas = Leónidas
name-sun_tzu = Sun Tzu
name-florence_nightingale = Florence Nightingale
    .gender = feminine
name-francis_of_assisi = San Francisco de Asís
    .bare = san Francisco de Asís
name-jacques_cousteau = Jacques Cousteau
name-jim_henson = Jim Henson
name-martin_luther_king = Martin Luther King
name-mother_teresa = Madre Teresa
    .the = la Madre Teresa
    .gender = feminine
name-susan_b_anthony = Susan B. Anthony
    .gender = feminine
name-adam_smith = Adam Smith
name-andrew_carnegie = Andrew Carnegie
name-ap_giannini = A. P. Giannini
name-james_cook = James Cook
name-lorenzo_de_medici = Lorenzo de Médici
name-marco_polo = Marco Polo
name-zheng_he = Zheng He
name-alan_turing = Alan Turing
name-albert_einstein = Albert Einstein
name-charles_darwin = Charles Darwin
name-galileo_galilei = Galileo Galilei
name-isaac_newton = Isaac Newton
name-louis_pasteur = Louis Pasteur
name-marie_curie = Marie Curie
    .gender = feminine

## Moments, actions and steps

name-phase-own_turn = En tu turno
    .the = tu turno
name-phase-before_hands = Antes de robar las manos
    .bare = antes de robar las manos
name-phase-battle_start = Al empezar una batalla
    .bare = al empezar una batalla
name-phase-after_battle = Tras una batalla
    .bare = tras una batalla
name-instruction-auto = Revelar cuando convenga
name-instruction-never = Dejar boca abajo
name-instruction-start = Usar al empezar el próximo Inicio del turno
name-instruction-trade = Usar al empezar la próxima fase de Comercio
name-instruction-city = Usar al empezar la próxima Gestión de la ciudad
name-instruction-movement = Usar al empezar la próxima fase de Movimiento
name-instruction-research = Usar al empezar la próxima Investigación
name-action-invest = Invertir
name-action-disband = Disolver
name-action-turn_up = Revelar una carta
name-action-instruct = Dar instrucciones
name-action-grow = Ampliar la capital
name-action-keep_card = Elegir una carta
name-action-reward = Recompensa
name-action-leap = Avance gratis
name-action-reform = Nuevo gobierno
name-action-battle_card = Carta de batalla
name-step-grow = ampliar la capital
name-step-keep_card = elegir una carta
name-step-reward = elegir una recompensa
name-step-leap = hacer un avance gratis
name-step-reform = elegir un gobierno
name-step-battle_card = decidir si usar una carta de batalla

## What components do

about-person-kept = { BARE($person) }, permanente
about-person-once = { BARE($person) }, un solo uso
about-marker-once = se guarda boca abajo, para un solo uso
about-investment-level =
    { $counts } { $count ->
        [one] ficha
       *[other] fichas
    }: { $effect }
about-bonus-metropolis = capital con dos centros, diez casillas de afueras, +1 de cultura con las artes y +{ $amount } al defenderse
about-bonus-fortification = la ciudad se defiende con +{ $amount } de bonificación de combate, en una sola batalla
about-bonus-caravan = la ciudad tiene +{ $amount } de producción, una sola vez
about-start-scout = { $count } colono más
about-trait-extra_speed = { $signed } de velocidad
about-trait-extra_cards = al robar un acontecimiento, roba { $amount } más y quédate con uno
about-trait-culture_per_payment = { $signed } de cultura por cada recurso que gastes
about-trait-culture_per_resource = las artes dan { $signed } de cultura por cada casilla de las afueras con un recurso
about-trait-step_discount = { $amount } de cultura menos por paso
about-trait-coins_per_step_trade = avanzar en cultura cuesta 1 de comercio menos por cada { $amount } monedas
about-trait-loot_shield = quien te vence gana { $amount } de botín menos
about-trait-wonder_discount = una maravilla te cuesta { $amount } de producción menos
about-trait-grows_capital = tu capital se convierte en metrópolis
about-trait-keeps_trade = conservas tu comercio al investigar una tecnología que no tenga ningún rival
about-trait-pays_with_anything = cualquier recurso vale como trigo, seda, incienso o hierro
about-trait-anything_for_uranium = cualquier recurso vale como uranio
about-trait-any_government = desbloquea todos los gobiernos
about-trait-immune_to_anarchy = eres inmune a la Anarquía
about-trait-uncancellable_actions = nada cancela las acciones de tus ciudades
about-trait-closes_outskirts = ninguna figura enemiga puede detenerse en las afueras de tus ciudades
about-trait-leaps = al avanzar en cultura, puedes saltar las casillas donde haya rivales
about-trait-lowers_tech = una tecnología de nivel II a IV que investigues va una fila más abajo
about-trait-goes_first = al empezar una fase, pasas a ser el jugador inicial
about-trait-two_for_a_spy = una vez por turno, 2 recursos cualesquiera valen como un espía
about-trait-arts_for_trade = una vez por turno, las artes pueden dar comercio en vez de cultura
about-on-marker_taken = al momento
about-on-tile_revealed = al revelar una loseta
about-on-invested = al invertir
about-on-level_reached = una vez
about-on-rival_devoted = cuando un rival dedica una ciudad a las artes
about-on-unshared_research = al investigar una tecnología que ningún rival tiene
about-on-unit_lost = por cada baja tuya
about-on-outnumbered = al defender con menos unidades en la mano
about-relic-later = { $clause }, en tu próximo Inicio del turno
about-per-unbuilt_army = ejército sin construir
about-per-building = edificio tuyo
about-per-counter = contador
about-gain-every = +{ $gain } por cada { $count } { $things }
about-every-coin = monedas
about-every-unbuilt_army = ejércitos sin construir
about-effect-trade_and_culture = +{ $amount } de comercio y de cultura
about-effect-reshape = convierte una casilla vacía, salvo montaña, en { $into }
about-effect-free_build =
    construye gratis { $what }{ $count ->
        [one] {""}
       *[other] , hasta { $count } veces
    }
about-free-unlocked = un edificio desbloqueado
about-free-basic = un edificio básico, aunque no esté desbloqueado
about-free-anything = una unidad, figura o edificio desbloqueados
about-free-item = { A($item) }
about-effect-free_unit = { A($arm) } gratis
about-effect-recruit = una unidad gratis, o una figura gratis en esa casilla
about-effect-market_resource = toma un recurso del mercado
about-effect-every_resource = toma del mercado un recurso de cada tipo
about-effect-invest = una inversión gratis
about-effect-add_counter = +1 contador
about-effect-draw_cards = roba { $count } cartas del mazo que elijas
about-effect-redraw = descarta los acontecimientos que quieras y roba hasta tu límite
about-effect-steps_for_coins = un avance gratis en cultura por cada { $every } monedas
about-effect-give_coin = da una moneda a un rival y avanza gratis en cultura
about-effect-discard_coins =
    { $rivals ->
        [0] cada rival descarta
        [1] un rival descarta
       *[other] hasta { $rivals } rivales descartan
    } una ficha de moneda
about-effect-convert = cambia comercio por cultura, o al revés, uno por uno
about-effect-all_arts = la acción de la capital dedica cada ciudad a las artes
about-effect-assured_action = una ciudad hace otra acción, que nada cancela
about-effect-fill_pyramid = la carta ocupa un hueco de tu pirámide
about-effect-see_markers = mira todas las cabañas y poblados, del mapa y de tus rivales
about-effect-double_speed = duplica tu velocidad este turno
about-effect-regroup = lleva figuras de una casilla a la de otra figura tuya
about-effect-cross_the_edge = lleva figuras del borde del mapa a otra casilla vacía del borde
about-effect-new_hand = pierde tu mano y recibe otras tantas unidades gratis
about-effect-inspire = si defiendes, suma tu cultura a tu bonificación
about-effect-combat_bonus = +{ $amount } de bonificación de combate
about-effect-hold_back = no juegas ninguna unidad este turno
about-effect-save_all = recuperas todas tus unidades caídas
about-free-tech-of-level = aprende gratis una tecnología de nivel { $level }

## Events

capital-grown = La capital de { THE($seat) } en { $city } se convierte en metrópolis, con un segundo centro en { $square }.
disbanded = { THE($seat) } disuelve { A($items) } en su ciudad de { $city }.
city-marker-placed = La ciudad de { THE($seat) } en { $city } recibe { A($item) }.
city-marker-used = La ciudad de { THE($seat) } en { $city } gasta su { BARE($item) }.
invested =
    { THE($seat) } invierte en { THE($item) }, que ahora { AGREE($item, "tiene", "tienen") } { $count ->
        [one] 1 ficha
       *[other] { $count } fichas
    }.
person-card-drawn = Robas la carta de { THE($item) }. Solo tú sabes cuál es.
person-card-skipped = Se descarta la carta de { THE($item) }: en la reserva común no quedan grandes personajes de su tipo.
person-card-shown = { THE($seat) } revela la carta de { THE($item) }.
person-card-used = { THE($seat) } usa la carta de { THE($item) }.
instructed = Instrucción para la carta de { THE($item) }: «{ $instruction }». Solo lo sabes tú.
counter-added =
    La carta de { THE($item) } tiene { $count ->
        [one] 1 contador
       *[other] { $count } contadores
    }.
marker-shown = { THE($seat) } encuentra la ficha «{ $item }».
marker-glimpsed = En { $square }: { $item }.
hand-glimpsed = { THE($other) } tiene { A($items) }.
pyramid-filled = { THE($seat) } pone la carta de { THE($item) } en la fila { $level } de su pirámide.
devoted-for-trade = { THE($seat) } dedica su ciudad de { $city } a las artes y gana { $amount } de comercio.
play-withdrawn = { THE($seat) } retira su jugada ({ $source }), que ya no tendría efecto.

## Options

label-row = Fila { $level }
label-row-with = Fila { $level }, gastando la carta de { THE($item) }
label-aid =
    Usar { THE($items) }{ $rush ->
        [0] {""}
       *[other] , más { $rush } de comercio
    }
label-convert-to-culture = Comercio en cultura
label-convert-to-trade = Cultura en comercio
note-cost-aided =
    cuesta { $cost }, con { THE($items) }{ $rush ->
        [0] {""}
       *[other] {" "}y { $rush } de comercio
    }
label-no-aid = Solo acelerar, por { $rush } de comercio
label-no-marker = Ninguna ficha
label-no-card = Ninguna carta
label-no-reward = Nada, gracias
note-city-has = tiene { A($item) }
note-investment =
    ficha { $count }{ $needed ->
        [0] ; ya no da nada más
       *[other] ; próxima ventaja con { $needed }
    }
note-research-unshared = nivel { $level }; conservas todo el comercio, o { $keeps } si un rival también la elige

## Refusals

no-players-need-expansion = Para una partida de { $count } jugadores hace falta { $item }, que trae el mapa necesario.
no-civ-needs-investments = No se puede jugar con { THE($civ) } sin inversiones.
no-investments = Esta partida se juega sin inversiones.
no-coin-token = No tienes ninguna ficha de moneda. Las monedas impresas y las de las casillas no se pueden entregar.
no-not-beside-capital = { $square } no comparte ningún lado con la capital, que está en { $city }.
no-growth-unrevealed = Con un centro en { $square }, las afueras se saldrían del mapa revelado.
no-growth-blocked = Con un centro en { $square }, las afueras incluirían { THE($item) } de { $at }.
no-own-city-in-reach = Estas figuras no pueden llegar este turno al centro de ninguna ciudad tuya.
no-stop-in-closed = { $square } está en unas afueras donde no puede detenerse ninguna figura enemiga.
no-person-on-map = Para la carta de { THE($item) } necesitas tener { A($person) } en el mapa, sin enemigos en su casilla.
no-card-to-turn-up = No tienes boca abajo ninguna carta de gran personaje permanente.
no-card-to-instruct = Ninguna de las cartas de gran personaje que tienes boca abajo actúa por sí sola.
no-not-that-moment = Eso tiene su momento, y te lo preguntaré entonces: { BARE($phase) }.
no-not-defending = Eso solo sirve en una batalla en la que defiendas.
no-turns-left = A tu rival no le quedan turnos, así que no hay nada que esperar.
no-uncancellable-action = Nada puede cancelar esa acción de { THE($other) }.
no-immune = { THE($other) } es inmune a la Anarquía.
no-research-chosen = Eso hay que hacerlo antes de elegir qué investigas.
no-tech-of-other-level = { THE($source) } solo enseña tecnologías de nivel { $level }.
no-not-a-destination = { THE($source) } no puede llevar figuras a { $square }.
no-not-on-edge = { $square } no está en el borde exterior del mapa.
no-trade-to-rush = Acelerar lo que falta cuesta { $rush } de comercio, y tienes { $trade }.

## What people type, between commas

typed-all-expansions = ambas, las dos, todas, todas las expansiones
typed-fame_and_fortune = fama, fortuna, fama & fortuna
expansion-about-fame_and_fortune = 4 civilizaciones, un quinto jugador, inversiones, metrópolis y cartas de gran personaje

## The console

ask-investment = ¿En qué inversión pones la ficha?
ask-invest-source = ¿Qué ficha de moneda entregas? Dejará de contar para la victoria económica.
ask-marker = Las figuras salen del mapa. ¿Qué recibe la ciudad?
ask-disband-city = ¿En qué ciudad?
ask-second = Tu capital es una metrópolis. ¿Dónde va su segundo centro?
ask-grow-square = Tu capital se convierte en metrópolis. ¿Dónde va su segundo centro?
ask-keep_card-card = ¿Con qué carta te quedas? La otra se descarta boca arriba.
ask-reward-item = { $item }: ¿qué te llevas?
ask-ability-item = ¿Qué te llevas?
ask-leap-space = Tu avance gratis puede saltar a los rivales. ¿En qué casilla te detienes?
ask-reform-government = Has perdido tu gobierno. ¿Cuál adoptas?
ask-battle_card-card = ¿Usas alguna carta en este momento de la batalla?
ask-turn_up-card = ¿Qué carta revelas? Todos la verán, y tendrá efecto desde ahora.
ask-instruct-card = ¿A qué carta das instrucciones? Nadie más lo sabrá.
ask-when = ¿Cuándo puede actuar sin preguntarte? Una carta revelada funciona, pero la ve todo el mundo.
ask-aid = A la ciudad le falta producción. ¿Con qué la completas?
ask-yield = ¿Qué quieres que den las artes?
ask-traded = ¿En qué ciudad dan las artes comercio en vez de cultura?
ask-row = ¿En qué fila de la pirámide?
ask-deck = ¿De qué mazo?
ask-terrain = ¿En qué la conviertes?
ask-more = ¿Otro rival más?
ask-gain = ¿Qué quieres obtener?
ask-amount = ¿Cuánto conviertes, uno por uno?
ask-discard = ¿Qué carta descartas?
early-ask-grow = **Tu capital se convertirá en metrópolis. ¿Dónde va su segundo centro?**
early-ask-reward = **Esto te da algo gratis. ¿Qué te llevas?**
early-ask-leap = **Esto te da un avance gratis, que puede saltar a los rivales. ¿En qué casilla te detienes?**
have-metropolis = Es una metrópolis, con un segundo centro en { $square }.
have-city-marker = Tiene { A($item) }.
have-investments = Inversiones: { $things }.
have-investment = { $item } { $count }
hand-people = **Cartas de gran personaje**
hand-person-up = boca arriba
hand-person-down = boca abajo
hand-person-idle = sin efecto hasta que tengas en el mapa { A($person) } sin bloquear
hand-glimpsed-markers = Fichas que has visto: { $things }.
position-people = Grandes personajes revelados: { $items }.

## Suggested moves

why-plain-invest = La ficha de moneda pasa a una inversión, que tiene efecto el resto de la partida.
why-plain-disband = Las figuras salen del mapa, y la ciudad recibe una fortificación o una caravana.
why-plain-turn_up = La carta tiene efecto desde ahora.
why-plain-instruct = La carta actúa por sí sola cuando llega su momento.
why-plain-grow = Tu capital aprovecha diez casillas desde ahora.
why-plain-keep_card = Te quedas con una carta, y la otra se descarta.
why-plain-reward = No te cuesta nada.
why-plain-leap = Recibes la recompensa de la casilla en la que te detienes.
why-plain-reform = El gobierno tiene efecto desde ahora.
why-plain-battle_card = Es el único momento de la batalla para una carta así.

## What is lost

lose-disbanded = Retiras del mapa { A($items) }. Las figuras se pueden volver a construir.
lose-city-marker = La ficha nueva sustituye a { THE($item) } de { $city }.

## The lobby

expansion-all = Las dos expansiones
button-variants = Opciones…
menu-variants = Activa o desactiva una opción…
variants-title = **Opciones de esta partida.** Las activadas llevan ✅. Todos ven en la sala lo que cambies.

## Commands

command-invest = Entrega una ficha de moneda para invertir (Fama y Fortuna)
command-disband = Disuelve figuras en una ciudad, por una fortificación o una caravana (Fama y Fortuna)
command-person = Tus cartas de gran personaje (Fama y Fortuna)
command-person-show = Revela una carta de gran personaje permanente
command-person-instruct = Di en secreto cuándo debe actuar por sí sola una carta de gran personaje boca abajo
option-investment = Qué inversión
option-invest-coin = De dónde sale la ficha de moneda
option-disband-for = Una fortificación por un ejército, una caravana por un colono, o nada
option-person-instruct-when = Cuándo debe actuar
option-without_investments = Fama y Fortuna: sin inversiones, ni Arabia ni lo demás que las necesita
option-without_person_cards = Fama y Fortuna: los grandes personajes vienen sin carta
option-advanced_arabia = Fama y Fortuna: Arabia gana 1 de cultura por recurso gastado, y no 2
option-advanced_greece = Fama y Fortuna: Grecia no conserva el comercio; gana 1 de cultura por rival sin su nueva tecnología

## Hints

hint-metropolis = Una **metrópolis** tiene dos centros y aprovecha diez casillas en vez de ocho. Gana 1 de cultura más con las artes y se defiende con un +2 adicional.
hint-person_cards = Cada gran personaje trae una **carta** secreta: mírala en **Mano**. Solo funciona mientras tengas en el mapa un gran personaje de su tipo. Unas son de un solo uso; otras se quedan boca arriba.
hint-investments = Una vez por ronda puedes **invertir** una ficha de moneda a cambio de una ventaja permanente. Esa moneda deja de contar para las 15 que dan la victoria.
hint-disbanding = Puedes **disolver** una figura que entre en una ciudad tuya: un ejército deja una fortificación (+2 en una defensa), y un colono, una caravana (+2 de producción una vez).
button-rule-metropolis = Las metrópolis
button-rule-person_cards = Cartas de gran personaje
button-rule-investments = Las inversiones
button-rule-disbanding = Disolver figuras

## The names of commands and options

slash-invest = invertir
slash-disband = disolver
slash-person = personaje
slash-instruct = instruir
slash-investment = inversión
slash-coin = moneda
slash-when = cuándo
slash-without_investments = sin_inversiones
slash-without_person_cards = sin_cartas_de_personaje
slash-advanced_arabia = arabia_avanzada
slash-advanced_greece = grecia_avanzada
