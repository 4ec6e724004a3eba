# What Fame and Fortune adds: its names, and the sentences that only its rules need.

## Names

name-variant-fame_and_fortune = Fama i Fortuna
name-variant-without_investments = sense inversions
name-variant-without_person_cards = sense cartes de gran personatge
name-variant-advanced_arabia = Aràbia avançada
name-variant-advanced_greece = Grècia avançada
name-arabia = Aràbia
    .gender = feminine
    .earlier = àrabs, àrab
name-greece = Grècia
    .gender = feminine
    .earlier = grecs, grec
name-india = Índia
    .the = l'Índia
    .gender = feminine
    .earlier = indis, indi
name-spain = Espanya
    .gender = feminine
    .earlier = espanyols, espanyol
name-agriculture = Agricultura
    .the = l'Agricultura
    .gender = feminine
name-mysticism = Misticisme
    .the = el Misticisme
name-ecology = Ecologia
    .the = l'Ecologia
    .gender = feminine
name-plastics = Plàstics
    .the = els Plàstics
    .number = plural
name-counterfeiters = Falsificadors
name-duty_and_honor = Deure i honor
name-depression = Depressió
name-nationalism = Nacionalisme
name-flooding = Inundació
name-bank_scandal = Escàndol bancari
name-patriotism = Patriotisme
name-chichen_itza = Chichén Itzá
name-great_wall = La Gran Muralla
    .bare = Gran Muralla
    .the = la Gran Muralla
    .gender = feminine
name-pyramids = Les Piràmides
    .bare = Piràmides
    .the = les Piràmides
    .gender = feminine
    .number = plural
name-brandenburg_gate = Porta de Brandenburg
    .the = la Porta de Brandenburg
    .gender = feminine
name-machu_picchu = Machu Picchu
    .the = el Machu Picchu
name-taj_mahal = Taj Mahal
    .the = el Taj Mahal
name-big_ben = Big Ben
    .the = el Big Ben
name-cristo_redentor = Crist Redemptor
    .the = el Crist Redemptor
name-kremlin = El Kremlin
    .bare = Kremlin
    .the = el Kremlin
name-endowment_for_the_arts = Fons per a les arts
    .the = el Fons per a les arts
name-infrastructure = Infraestructures
    .the = les Infraestructures
    .gender = feminine
    .number = plural
name-military_industrial_complex = Complex militar-industrial
    .the = el Complex militar-industrial
name-public_education = Educació pública
    .the = l'Educació pública
    .gender = feminine
name-atlantis = L'Atlàntida
    .bare = Atlàntida
    .the = l'Atlàntida
    .gender = feminine
name-school_of_confucius = Escola de Confuci
    .the = l'Escola de Confuci
    .gender = feminine
name-seven_cities_of_gold = Set Ciutats d'Or
    .the = les Set Ciutats d'Or
    .gender = feminine
    .number = plural
name-friendly_barbarian = Bàrbar amistós
    .the = el Bàrbar amistós
name-native_art_3 = Art nadiu (3)
    .the = l'Art nadiu (3)
name-native_art_6 = Art nadiu (6)
    .the = l'Art nadiu (6)
name-teacher = Mestre
    .the = el Mestre
name-friendly_workers = Treballadors amistosos
    .the = els Treballadors amistosos
    .number = plural
name-hut-friendly_barbarian = Bàrbar amistós (cabana)
    .the = el Bàrbar amistós (cabana)
name-hut-native_art_3 = Art nadiu (cabana)
    .the = l'Art nadiu (cabana)
name-hut-teacher = Mestre (cabana)
    .the = el Mestre (cabana)
name-village-native_art_6 = Art nadiu (poblat)
    .the = l'Art nadiu (poblat)
name-village-friendly_workers = Treballadors amistosos (poblat)
    .the = els Treballadors amistosos (poblat)
    .number = plural
name-metropolis = Metròpoli
    .bare = metròpoli
    .a = una metròpoli
    .the = la metròpoli
    .counted = metròpolis
    .gender = feminine
name-fortification = Fortificació
    .bare = fortificació
    .a = una fortificació
    .the = la fortificació
    .counted = fortificacions
    .gender = feminine
name-caravan = Caravana
    .bare = caravana
    .a = una caravana
    .the = la caravana
    .counted = caravanes
    .gender = feminine
name-investment = Inversió
    .bare = inversió
    .a = una inversió
    .the = la inversió
    .counted = inversions
    .gender = feminine
name-person_cards = Carta de gran personatge
    .bare = carta de gran personatge
    .a = una carta de gran personatge
    .the = la carta de gran personatge
    .counted = cartes de gran personatge
    .gender = feminine
name-artist_card = Carta d'artista
    .bare = carta d'artista
    .a = una carta d'artista
    .the = la carta d'artista
    .counted = cartes d'artista
    .gender = feminine
name-builder_card = Carta de constructor
    .bare = carta de constructor
    .a = una carta de constructor
    .the = la carta de constructor
    .counted = cartes de constructor
    .gender = feminine
name-general_card = Carta de general
    .bare = carta de general
    .a = una carta de general
    .the = la carta de general
    .counted = cartes de general
    .gender = feminine
name-humanitarian_card = Carta de filantrop
    .bare = carta de filantrop
    .a = una carta de filantrop
    .the = la carta de filantrop
    .counted = cartes de filantrop
    .gender = feminine
name-industrialist_card = Carta d'industrial
    .bare = carta d'industrial
    .a = una carta d'industrial
    .the = la carta d'industrial
    .counted = cartes d'industrial
    .gender = feminine
name-scientist_card = Carta de científic
    .bare = carta de científic
    .a = una carta de científic
    .the = la carta de científic
    .counted = cartes de científic
    .gender = feminine
name-more = Un més

## Great people

name-akira_kurosawa = Akira Kurosawa
name-frida_kahlo = Frida Kahlo
    .gender = feminine
name-jerry_garcia = Jerry Garcia
name-mark_twain = Mark Twain
name-michelangelo = Miquel Àngel
name-valmiki = Valmiki
name-william_shakespeare = William Shakespeare
name-ada_lovelace = Ada Lovelace
    .gender = feminine
name-archimedes = Arquimedes
name-frank_lloyd_wright = Frank Lloyd Wright
name-henry_ford = Henry Ford
name-nikola_tesla = Nikola Tesla
name-orville_wright = Orville Wright
name-thomas_edison = Thomas Edison
name-georgy_zhukov = Gueorgui Júkov
name-gustavus_adolphus = Gustau Adolf
name-hannibal = Anníbal
name-joan_of_arc = Joana d'Arc
    .gender = feminine
name-khalid_ibn_al_walid = Khàlid ibn al-Walid
name-leonidas = Leònides
name-sun_tzu = Sun Tzu
name-florence_nightingale = Florence Nightingale
    .gender = feminine
name-francis_of_assisi = Sant Francesc d'Assís
    .bare = sant Francesc d'Assís
name-jacques_cousteau = Jacques Cousteau
name-jim_henson = Jim Henson
name-martin_luther_king = Martin Luther King
name-mother_teresa = Mare Teresa
    .the = la Mare Teresa
    .gender = feminine
name-susan_b_anthony = Susan B. Anthony
    .gender = feminine
name-adam_smith = Adam Smith
name-andrew_carnegie = Andrew Carnegie
name-ap_giannini = A. P. Giannini
name-james_cook = James Cook
name-lorenzo_de_medici = Llorenç de Mèdici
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

name-phase-own_turn = Al teu torn
    .the = el teu torn
name-phase-before_hands = Abans de robar les mans
    .bare = abans de robar les mans
name-phase-battle_start = En començar una batalla
    .bare = en començar una batalla
name-phase-after_battle = Després d'una batalla
    .bare = després d'una batalla
name-instruction-auto = Revela-la quan convingui
name-instruction-never = Deixa-la cara avall
name-instruction-start = Fes-la servir en començar el pròxim Inici del torn
name-instruction-trade = Fes-la servir en començar la pròxima fase de Comerç
name-instruction-city = Fes-la servir en començar la pròxima Gestió de la ciutat
name-instruction-movement = Fes-la servir en començar la pròxima fase de Moviment
name-instruction-research = Fes-la servir en començar la pròxima Investigació
name-action-invest = Inverteix
name-action-disband = Dissol figures
name-action-turn_up = Revela una carta
name-action-instruct = Dona instruccions
name-action-grow = Amplia la capital
name-action-keep_card = Tria una carta
name-action-reward = Recompensa
name-action-leap = Avanç de franc
name-action-reform = Govern nou
name-action-battle_card = Carta de batalla
name-step-grow = ampliar la capital
name-step-keep_card = triar una carta
name-step-reward = triar una recompensa
name-step-leap = fer un avanç de franc
name-step-reform = triar un govern
name-step-battle_card = decidir sobre una carta de batalla

## What components do

about-person-kept = { BARE($person) }, permanent
about-person-once = { BARE($person) }, un sol ús
about-marker-once = es guarda cara avall, per a un sol ús
about-investment-level =
    { $counts } { $count ->
        [one] fitxa
       *[other] fitxes
    }: { $effect }
about-bonus-metropolis = capital amb dos centres, deu caselles d'afores, +1 de cultura amb les arts i +{ $amount } en defensar-se
about-bonus-fortification = la ciutat es defensa amb +{ $amount } de bonificació de combat, en una sola batalla
about-bonus-caravan = la ciutat té +{ $amount } de producció, un sol cop
about-start-scout = { $count } explorador més
about-trait-extra_speed = velocitat { $signed }
about-trait-extra_cards = en robar una carta de cultura, roba'n { $amount } més i queda-te'n una
about-trait-culture_per_payment = { $signed } de cultura per cada recurs que gastis
about-trait-culture_per_resource = les arts fan { $signed } de cultura per cada casella dels afores amb un recurs
about-trait-step_discount = avançar costa { $amount } de cultura menys
about-trait-coins_per_step_trade = avançar en cultura costa 1 de comerç menys per cada { $amount } monedes
about-trait-loot_shield = qui et venç s'endú { $amount } de botí menys
about-trait-wonder_discount = una meravella et costa { $amount } de producció menys
about-trait-grows_capital = la teva capital es converteix en metròpoli
about-trait-keeps_trade = conserves el comerç en investigar una tecnologia que no tingui cap rival
about-trait-pays_with_anything = qualsevol recurs val com a blat, seda, encens o ferro
about-trait-anything_for_uranium = qualsevol recurs val com a urani
about-trait-any_government = desbloqueja tots els governs
about-trait-immune_to_anarchy = ets immune a l'Anarquia
about-trait-uncancellable_actions = no et poden cancel·lar cap acció de ciutat
about-trait-closes_outskirts = cap figura enemiga no es pot aturar als afores de les teves ciutats
about-trait-leaps = en avançar en cultura, pots saltar les caselles on hi hagi rivals
about-trait-lowers_tech = una tecnologia de nivell II a IV que investiguis va una fila més avall
about-trait-goes_first = en començar una fase, passes a ser el jugador inicial
about-trait-two_for_a_spy = un cop per torn, 2 recursos qualssevol valen com un espia
about-trait-arts_for_trade = un cop per torn, les arts poden donar comerç en lloc de cultura
about-on-marker_taken = a l'instant
about-on-tile_revealed = en revelar una lloseta
about-on-invested = en invertir
about-on-level_reached = un cop
about-on-rival_devoted = quan un rival dedica una ciutat a les arts
about-on-unshared_research = en investigar una tecnologia que no té cap rival
about-on-unit_lost = per cada baixa teva
about-on-outnumbered = si et defenses amb menys unitats a la mà
about-relic-later = { $clause }, al teu pròxim Inici del torn
about-per-unbuilt_army = exèrcit no construït
about-per-building = edifici teu
about-per-counter = comptador
about-gain-every = +{ $gain } per cada { $count } { $things }
about-every-coin = monedes
about-every-unbuilt_army = exèrcits no construïts
about-effect-trade_and_culture = +{ $amount } de comerç i de cultura
about-effect-reshape = converteix una casella buida que no sigui de muntanya en { $into }
about-effect-free_build =
    construeix de franc { $what }{ $count ->
        [one] {""}
       *[other] , fins a { $count } cops
    }
about-free-unlocked = un edifici desbloquejat
about-free-basic = un edifici bàsic, encara que no estigui desbloquejat
about-free-anything = una unitat, figura o edifici desbloquejats
about-free-item = { A($item) }
about-effect-free_unit = { A($arm) } de franc
about-effect-recruit = una unitat de franc, o una figura de franc en aquella casella
about-effect-market_resource = agafa un recurs del mercat
about-effect-every_resource = agafa del mercat un recurs de cada tipus
about-effect-invest = una inversió de franc
about-effect-add_counter = +1 comptador
about-effect-draw_cards = roba { $count } cartes de la pila que triïs
about-effect-redraw = descarta les cartes de cultura que vulguis i roba'n fins al límit
about-effect-steps_for_coins = un avanç de franc en cultura per cada { $every } monedes
about-effect-give_coin = dona una moneda a un rival i avança de franc en cultura
about-effect-discard_coins =
    { $rivals ->
        [0] cada rival descarta
        [1] un rival descarta
       *[other] fins a { $rivals } rivals descarten
    } una fitxa de moneda
about-effect-convert = canvia comerç per cultura, o a l'inrevés, un per un
about-effect-all_arts = l'acció de la capital dedica cada ciutat a les arts
about-effect-assured_action = una ciutat fa una acció més, que no es pot cancel·lar
about-effect-fill_pyramid = la carta ocupa un lloc de la teva piràmide
about-effect-see_markers = mira totes les cabanes i els poblats, del mapa i dels rivals
about-effect-double_speed = duplica la teva velocitat en aquest torn
about-effect-regroup = porta figures d'una casella a la d'una altra figura teva
about-effect-cross_the_edge = porta figures de la vora del mapa a una altra casella buida de la vora
about-effect-new_hand = perd la mà i rep el mateix nombre d'unitats de franc
about-effect-inspire = si et defenses, suma la teva cultura a la bonificació
about-effect-combat_bonus = +{ $amount } de bonificació de combat
about-effect-hold_back = no jugues cap unitat en aquest torn
about-effect-save_all = recuperes totes les teves unitats caigudes
about-free-tech-of-level = aprèn de franc una tecnologia de nivell { $level }

## Events

capital-grown = La capital que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city } es converteix en metròpoli, amb un segon centre a { $square }.
disbanded = { THE($seat) } { AGREE($seat, "dissol", "dissolen") } { A($items) } a la ciutat de { $city }.
city-marker-placed = La ciutat que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city } rep { A($item) }.
city-marker-used = La ciutat que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city } gasta { THE($item) }.
invested =
    { THE($seat) } { AGREE($seat, "inverteix", "inverteixen") } en { THE($item) }, que ara { AGREE($item, "té", "tenen") } { $count ->
        [one] 1 fitxa
       *[other] { $count } fitxes
    }.
person-card-drawn = Robes la carta de { THE($item) }. Només tu saps quina és.
person-card-skipped = Es descarta la carta de { THE($item) }: a la reserva comuna ja no queda cap gran personatge del seu tipus.
person-card-shown = { THE($seat) } { AGREE($seat, "revela", "revelen") } la carta de { THE($item) }.
person-card-used = { THE($seat) } { AGREE($seat, "fa", "fan") } servir la carta de { THE($item) }.
instructed = Instrucció per a la carta de { THE($item) }: «{ $instruction }». Només ho saps tu.
counter-added =
    La carta de { THE($item) } té { $count ->
        [one] 1 comptador
       *[other] { $count } comptadors
    }.
marker-shown = { THE($seat) } { AGREE($seat, "troba", "troben") } la fitxa «{ $item }».
marker-glimpsed = A { $square }: { $item }.
hand-glimpsed = { THE($other) } { AGREE($other, "té", "tenen") } { A($items) }.
pyramid-filled = { THE($seat) } { AGREE($seat, "posa", "posen") } la carta de { THE($item) } a la fila { $level } de la piràmide.
devoted-for-trade = { THE($seat) } { AGREE($seat, "dedica", "dediquen") } la ciutat de { $city } a les arts i { AGREE($seat, "guanya", "guanyen") } { $amount } de comerç.
play-withdrawn = { THE($seat) } { AGREE($seat, "retira", "retiren") } la jugada ({ $source }), que ja no tindria efecte.

## Options

label-row = Fila { $level }
label-row-with = Fila { $level }, gastant la carta de { THE($item) }
label-aid =
    Fes servir { THE($items) }{ $rush ->
        [0] {""}
       *[other] , més { $rush } de comerç
    }
label-convert-to-culture = Comerç en cultura
label-convert-to-trade = Cultura en comerç
note-cost-aided =
    costa { $cost }, amb { THE($items) }{ $rush ->
        [0] {""}
       *[other] {" "}i { $rush } de comerç
    }
label-no-aid = Accelera i prou, per { $rush } de comerç
label-no-marker = Cap fitxa
label-no-card = Cap carta
label-no-reward = Res, gràcies
note-city-has = té { A($item) }
note-investment =
    fitxa { $count }{ $needed ->
        [0] ; ja no dona res més
       *[other] ; pròxim avantatge amb { $needed }
    }
note-research-unshared = nivell { $level }; conserves tot el comerç, o { $keeps } si un rival també la tria

## Refusals

no-players-need-expansion = Per a una partida de { $count } jugadors cal { $item }, que en porta el mapa.
no-civ-needs-investments = No es pot jugar amb { THE($civ) } sense inversions.
no-investments = Aquesta partida es juga sense inversions.
no-coin-token = No tens cap fitxa de moneda. Les monedes impreses i les de les caselles no es poden cedir.
no-not-beside-capital = { $square } no comparteix cap costat amb la capital, que és a { $city }.
no-growth-unrevealed = Amb un centre a { $square }, els afores sortirien del mapa revelat.
no-growth-blocked = Amb un centre a { $square }, els afores inclourien { THE($item) } de { $at }.
no-own-city-in-reach = Aquestes figures no poden arribar en aquest torn al centre de cap ciutat teva.
no-stop-in-closed = { $square } és en uns afores on no es pot aturar cap figura enemiga.
no-person-on-map = Per a la carta de { THE($item) } has de tenir { A($person) } al mapa, sense cap enemic a la seva casella.
no-card-to-turn-up = No tens cara avall cap carta permanent de gran personatge.
no-card-to-instruct = Cap de les cartes de gran personatge que tens cara avall no actua tota sola.
no-not-that-moment = Això té el seu moment, i t'ho preguntaré llavors: { BARE($phase) }.
no-not-defending = Això només serveix en una batalla en què et defensis.
no-turns-left = Al teu rival no li queda cap torn, i per tant no hi ha res a esperar.
no-uncancellable-action = Res no pot cancel·lar aquesta acció de { THE($other) }.
no-immune = { THE($other) } { AGREE($other, "és immune", "són immunes") } a l'Anarquia.
no-research-chosen = Això s'ha de fer abans de triar què investigues.
no-tech-of-other-level = { THE($source) } només ensenya tecnologies de nivell { $level }.
no-not-a-destination = { THE($source) } no pot portar figures a { $square }.
no-not-on-edge = { $square } no és a la vora exterior del mapa.
no-trade-to-rush =
    Accelerar la resta costa { $rush } de comerç, i { $trade ->
        [0] no en tens gens
       *[other] en tens { $trade }
    }.

## What people type, between commas

typed-all-expansions = ambdues, les dues, totes dues, totes, totes les expansions
typed-fame_and_fortune = fama, fortuna, fama & fortuna
expansion-about-fame_and_fortune = 4 civilitzacions, un cinquè jugador, inversions, metròpolis i cartes de gran personatge

## The console

ask-investment = A quina inversió poses la fitxa?
ask-invest-source = Quina fitxa de moneda cedeixes? Deixarà de comptar per a la victòria econòmica.
ask-marker = Les figures surten del mapa. Què rep la ciutat?
ask-disband-city = A quina ciutat?
ask-second = La teva capital és una metròpoli. On va el segon centre?
ask-grow-square = La teva capital es converteix en metròpoli. On va el segon centre?
ask-keep_card-card = Quina carta et quedes? L'altra es descarta cara amunt.
ask-reward-item = { $item }: què t'endús?
ask-ability-item = Què t'endús?
ask-leap-space = Amb l'avanç de franc pots saltar els rivals. A quina casella t'atures?
ask-reform-government = Has perdut el govern. Quin adoptes?
ask-battle_card-card = Vols fer servir alguna carta en aquest moment de la batalla?
ask-turn_up-card = Quina carta reveles? Tothom la veurà, i tindrà efecte des d'ara.
ask-instruct-card = A quina carta dones instruccions? No ho sabrà ningú més.
ask-when = Quan pot actuar sense preguntar-t'ho? Una carta revelada funciona, però la veu tothom.
ask-aid = A la ciutat li falta producció. Amb què la completes?
ask-yield = Què vols que donin les arts?
ask-traded = A quina ciutat les arts han de donar comerç en lloc de cultura?
ask-row = A quina fila de la piràmide?
ask-deck = De quina pila?
ask-terrain = En què la converteixes?
ask-more = Un altre rival, també?
ask-gain = Què vols obtenir?
ask-amount = Quant converteixes, un per un?
ask-discard = Quina carta descartes?
early-ask-grow = **La teva capital es convertirà en metròpoli. On va el segon centre?**
early-ask-reward = **Això et dona una cosa de franc. Què t'endús?**
early-ask-leap = **Això et dona un avanç de franc, amb què pots saltar els rivals. A quina casella t'atures?**
have-metropolis = És una metròpoli, amb un segon centre a { $square }.
have-city-marker = Té { A($item) }.
have-investments = Inversions: { $things }.
have-investment = { $item } { $count }
hand-people = **Cartes de gran personatge**
hand-person-up = cara amunt
hand-person-down = cara avall
hand-person-idle = sense efecte fins que tinguis al mapa { A($person) } sense bloquejar
hand-glimpsed-markers = Fitxes que has vist: { $things }.
position-people = Grans personatges revelats: { $items }.

## Suggested moves

why-plain-invest = La fitxa de moneda passa a una inversió, que té efecte la resta de la partida.
why-plain-disband = Les figures surten del mapa, i la ciutat rep una fortificació o una caravana.
why-plain-turn_up = La carta té efecte des d'ara.
why-plain-instruct = La carta actua tota sola quan n'arriba el moment.
why-plain-grow = La teva capital aprofita deu caselles des d'ara.
why-plain-keep_card = Et quedes una carta, i l'altra es descarta.
why-plain-reward = No et costa res.
why-plain-leap = Reps la recompensa de la casella on t'atures.
why-plain-reform = El govern té efecte des d'ara.
why-plain-battle_card = És l'únic moment de la batalla per a una carta així.

## What is lost

lose-disbanded = Retires del mapa { A($items) }. Les figures es poden tornar a construir.
lose-city-marker = La fitxa nova substitueix { THE($item) } de { $city }.

## The lobby

expansion-all = Totes dues expansions
button-variants = Opcions…
menu-variants = Activa o desactiva una opció…
variants-title = **Opcions d'aquesta partida.** Les activades porten ✅. Tothom veu a la sala el que canviïs.

## Commands

command-invest = Cedeix una fitxa de moneda per invertir (Fama i Fortuna)
command-disband = Dissol figures en una ciutat, a canvi d'una fortificació o una caravana (Fama i Fortuna)
command-person = Les teves cartes de gran personatge (Fama i Fortuna)
command-person-show = Revela una carta permanent de gran personatge
command-person-instruct = Digues en secret quan ha d'actuar tota sola una carta de gran personatge que tens cara avall
option-investment = Quina inversió
option-invest-coin = D'on surt la fitxa de moneda
option-disband-for = Una fortificació per un exèrcit, una caravana per un explorador, o res
option-person-instruct-when = Quan ha d'actuar
option-without_investments = Fama i Fortuna: sense inversions, ni Aràbia ni res més que les necessiti
option-without_person_cards = Fama i Fortuna: els grans personatges venen sense carta
option-advanced_arabia = Fama i Fortuna: Aràbia guanya 1 de cultura per recurs gastat, i no 2
option-advanced_greece = Fama i Fortuna: Grècia no conserva el comerç; guanya 1 de cultura per rival sense la tecnologia nova

## Hints

hint-metropolis = Una **metròpoli** té dos centres i aprofita deu caselles en lloc de vuit. Guanya 1 de cultura més amb les arts i es defensa amb un +2 addicional.
hint-person_cards = Cada gran personatge porta una **carta** secreta: mira-la a **Mà**. Només funciona mentre tinguis al mapa un gran personatge del seu tipus. N'hi ha d'un sol ús, i d'altres que es queden cara amunt.
hint-investments = Un cop per ronda pots **invertir** una fitxa de moneda a canvi d'un avantatge permanent. Aquesta moneda deixa de comptar per a les 15 que donen la victòria.
hint-disbanding = Pots **dissoldre** una figura que entri en una ciutat teva: un exèrcit hi deixa una fortificació (+2 en una defensa), i un explorador, una caravana (+2 de producció un cop).
button-rule-metropolis = Les metròpolis
button-rule-person_cards = Cartes de personatge
button-rule-investments = Les inversions
button-rule-disbanding = Dissoldre figures
