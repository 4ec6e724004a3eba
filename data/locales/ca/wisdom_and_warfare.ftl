# What Wisdom and Warfare adds: its names, and the sentences that only its rules need.

## Names

name-variant-wisdom_and_warfare = Saviesa i Guerra
name-aztecs = Imperi asteca
    .the = l'Imperi asteca
    .earlier = asteques, asteca
name-england = Anglaterra
    .gender = feminine
    .earlier = anglesos
name-france = França
    .gender = feminine
    .earlier = francesos
name-japan = Japó
    .the = el Japó
    .earlier = japonesos
name-mongols = Imperi mongol
    .the = l'Imperi mongol
    .earlier = mongols, mongol, Mongòlia
name-zulu = Regne zulu
    .the = el Regne zulu
    .earlier = zulus, zulu
name-navy = Armada
    .the = l'Armada
    .gender = feminine
name-logistics = Logística
    .the = la Logística
    .gender = feminine
name-bureaucracy = Burocràcia
    .the = la Burocràcia
    .gender = feminine
name-education = Educació
    .the = l'Educació
    .gender = feminine
name-expansionism = Expansionisme
    .the = l'Expansionisme
name-urban_development = Desenvolupament urbà
    .the = el Desenvolupament urbà
name-pacifism = Pacifisme
    .the = el Pacifisme
name-military_tradition = Tradició militar
    .the = la Tradició militar
    .gender = feminine
name-natural_religion = Religió natural
    .the = la Religió natural
    .gender = feminine
name-organized_religion = Religió organitzada
    .the = la Religió organitzada
    .gender = feminine
name-rationalism = Racionalisme
    .the = el Racionalisme
name-patronage = Mecenatge
    .the = el Mecenatge
name-barbarian_encampment = Campament bàrbar
name-migrants = Emigrants
name-colonists = Colonitzadors
name-roaming_horde = Horda errant
name-immigrants = Immigrants
name-supply_drop = Enviament de provisions
name-great_lighthouse = El Gran Far
    .bare = Gran Far
    .the = el Gran Far
name-statue_of_zeus = Estàtua de Zeus
    .the = l'Estàtua de Zeus
    .gender = feminine
name-leonardos_workshop = Taller de Leonardo
    .the = el Taller de Leonardo
name-notre_dame = Notre-Dame
    .gender = feminine
name-internet = Internet
    .gender = feminine
name-pentagon = El Pentàgon
    .bare = Pentàgon
    .the = el Pentàgon
name-shipyard = Drassana
    .bare = drassana
    .a = una drassana
    .the = la drassana
    .counted = drassanes
    .gender = feminine
name-building_program = Programa de construcció
    .bare = programa de construcció
    .a = un programa de construcció
    .the = el programa de construcció
    .counted = programes de construcció
name-city_state = Ciutat estat
    .bare = ciutat estat
    .a = una ciutat estat
    .the = la ciutat estat
    .counted = ciutats estat
    .gender = feminine
name-city_state_trade = Ciutat estat mercantil
    .bare = ciutat estat mercantil
    .a = una ciutat estat mercantil
    .the = la ciutat estat mercantil
    .gender = feminine
name-city_state_culture = Ciutat estat cultural
    .bare = ciutat estat cultural
    .a = una ciutat estat cultural
    .the = la ciutat estat cultural
    .gender = feminine
name-city_state_coin = Ciutat estat pròspera
    .bare = ciutat estat pròspera
    .a = una ciutat estat pròspera
    .the = la ciutat estat pròspera
    .gender = feminine
name-city_state_military = Ciutat estat militar
    .bare = ciutat estat militar
    .a = una ciutat estat militar
    .the = la ciutat estat militar
    .gender = feminine
name-city_state_resource = Ciutat estat productora
    .bare = ciutat estat productora
    .a = una ciutat estat productora
    .the = la ciutat estat productora
    .gender = feminine
name-relic = Relíquia
    .bare = relíquia
    .a = una relíquia
    .the = la relíquia
    .counted = relíquies
    .gender = feminine
name-ark = Arca de l'Aliança
    .the = l'Arca de l'Aliança
    .gender = feminine
name-attila = Poblat d'Àtila
    .the = el Poblat d'Àtila
name-wealth = Riquesa
    .the = la Riquesa
    .gender = feminine
name-hut-uranium = Urani (cabana)
    .bare = urani (cabana)
    .a = 1 d'urani (cabana)
    .the = l'urani (cabana)
    .counted = d'urani (cabana)
name-hut-city_state = Ciutat estat (cabana)
    .bare = ciutat estat (cabana)
    .a = una ciutat estat (cabana)
    .the = la ciutat estat (cabana)
    .counted = ciutats estat (cabana)
    .gender = feminine
name-village-city_state = Ciutat estat (poblat)
    .bare = ciutat estat (poblat)
    .a = una ciutat estat (poblat)
    .the = la ciutat estat (poblat)
    .counted = ciutats estat (poblat)
    .gender = feminine
name-village-wealth = Riquesa (poblat)
    .the = la Riquesa (poblat)
    .gender = feminine

## What components do

about-otherwise = o a { THE($phase) }
about-times =
    { $effect }{ $count ->
        [1] {""}
        [2] , dues vegades
       *[other] , { $count } vegades
    }
about-city-state =
    mentre hi tinguis una figura, suma { $icons } als afores de la teva capital{ $any ->
        [0] {""}
       *[other] , amb una icona que val per qualsevol recurs del mercat
    }
about-city-state-defence = els exèrcits s'hi defensen amb +{ $amount } de bonificació de combat
about-building_program = duplica la producció dels afores de la ciutat la pròxima vegada que produeixi
about-arm-health =
    força/salut { $cards }{ $ranked ->
        [0] {""}
       *[other] , +1 a totes dues per cada rang guanyat
    }
about-start-mounted = { $count } unitats muntades més
about-start-artillery = { $count } unitats més d'artilleria
about-trait-unit_cost_cap = cap unitat no et costa més de { $amount }
about-trait-second_tech_price = en investigar, per { $amount } de comerç més aprens una segona tecnologia de nivell igual o inferior
about-trait-combat = { $signed } de bonificació de combat
about-trait-infantry_strength = { $signed } de força per a la teva infanteria
about-trait-attack_loot = { $signed } de botí quan ataques tu
about-trait-lone_army_speed = { $signed } de velocitat per a cada exèrcit que es mogui sol
about-trait-policies = { $signed } política social
about-trait-capital_actions = la capital té { $amount } acció més
about-trait-extra_people = en guanyar un gran personatge, roba'n { $amount } més i queda-te'n un
about-trait-coin_cap = caben { $amount } monedes més a cada tecnologia teva que n'acumuli
about-trait-trade_per_open_water = { $signed } de comerç per cada casella d'aigua buida als afores de les teves ciutats
about-trait-developed_production = { $signed } de producció a cada ciutat amb 2 edificis o meravelles diferents
about-trait-developed_culture = les arts hi fan { $signed } de cultura
about-trait-armies_gather = els exèrcits envien la seva casella com els exploradors
about-trait-musters_armies = un exèrcit nou pot sortir als afores de qualsevol ciutat teva amb drassana
about-trait-takes_villages = els exèrcits prenen poblats sense batalla
about-trait-settles_by_huts = pots fundar ciutats al costat de cabanes, i en fer-ho les prens
about-trait-shared_production = els afores de cada ciutat produeixen tant com els de la teva millor ciutat
about-trait-capital_varies = no pot repetir el tipus d'acció
about-trait-policies_idle = les polítiques socials no tenen efecte
about-trait-never_trumped = cap unitat no colpeja abans que les teves pel seu tipus
about-on-battle_fought = després de lliurar una batalla
about-on-person_gained = en guanyar un gran personatge
about-on-first_army_built = en construir el primer exèrcit del torn
about-on-relic_taken = per al primer exèrcit que s'hi aturi
about-gain-per =
    { $amount ->
        [0] +{ $gain } per cada { $things }
       *[other] +{ $gain } (+{ $most } amb un { $things })
    }
about-per-army = exèrcit teu
about-per-scout = explorador
about-per-city = ciutat
about-per-city_state = ciutat estat que controlis
about-per-unit_killed = unitat que hi hagi caigut
about-tech-price =
    { $level ->
        [I] una tecnologia de nivell I per { $price } de comerç
       *[other] una de nivell { $level } per { $price }
    }
about-effect-buy_tech = compra { $prices }
about-effect-extra_action = una acció més per a una ciutat que no sigui la capital
about-effect-free_units =
    { $count ->
        [one] una unitat de franc
       *[other] { $count } unitats de franc
    }
about-effect-free_harvest = cull de franc als afores d'una ciutat teva
about-effect-draw_card = roba una carta de cultura del teu nivell
about-effect-switch_policies =
    canvia { $count ->
        [one] una política
       *[other] fins a { $count } polítiques
    }
about-effect-free_tech = aprèn de franc qualsevol tecnologia
about-effect-extra_move = mou una figura teva fins a { $steps } passos, a una casella buida
about-effect-place_village = posa un poblat en una casella buida que no sigui als afores de cap ciutat
about-effect-raid = bàrbars de rang { $rank } ataquen un exèrcit o una ciutat rival a { $range } caselles o menys d'un poblat o de la seva icona

## Events

policy-adopted = { THE($seat) } { AGREE($seat, "adopta", "adopten") } { THE($policy) }.
policy-dropped = { THE($seat) } { AGREE($seat, "renuncia", "renuncien") } a { THE($policy) }.
policy-switched = { THE($seat) } { AGREE($seat, "canvia", "canvien") } { THE($policy) } per { THE($into) }.
army-sends = L'exèrcit que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $square } envia la seva casella a la ciutat de { $city }.
army-idle = L'exèrcit que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $square } no envia la seva casella a cap ciutat.
tech-bought =
    { THE($seat) } { AGREE($seat, "paga", "paguen") } { $price } de comerç i { $total ->
        [0] ja no en { AGREE($seat, "té", "tenen") } gens
       *[other] ara en { AGREE($seat, "té", "tenen") } { $total }
    }.
about-to-program = { THE($seat) } { AGREE($seat, "està", "estan") } a punt d'iniciar un programa de construcció a la ciutat de { $city }.
program-started = { THE($seat) } { AGREE($seat, "inicia", "inicien") } un programa de construcció a la ciutat de { $city }.
program-used = La ciutat que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city } fa servir el programa de construcció.
extra-action = La ciutat que { THE($seat) } { AGREE($seat, "té", "tenen") } a { $city } pot fer una acció més.
people-drawn = { THE($seat) } { AGREE($seat, "roba", "roben") } { A($items) }, i se'n { AGREE($seat, "quedarà", "quedaran") } un.
city-state-found = { THE($seat) } { AGREE($seat, "troba", "troben") } { A($item) } a { $square }, i la { AGREE($seat, "controla", "controlen") } mentre hi { AGREE($seat, "tingui", "tinguin") } una figura.
city-state-destroyed = La nova ciutat de { THE($seat) } absorbeix { THE($item) } de { $square }.
relic-taken = { THE($seat) } { AGREE($seat, "pren", "prenen") } { THE($item) } a { $square }.
village-placed = Apareix un poblat a { $square }.
front-engaged = Sobreviuen totes dues unitats: l'atacant fa { $dealt } de dany i en rep { $taken }. El front { $front } queda travat.
research-chosen-two = Investigaràs { THE($techs) }. Pots canviar d'idea fins que tothom hagi triat.

## Options

label-no-switch =
    { $count ->
        [0] No en canviïs cap
       *[other] No en canviïs cap més
    }
label-no-second-tech = Sense segona tecnologia
label-moved-figure = Una que ja s'ha mogut
label-unmoved-figure = Una que no s'ha mogut
note-program = pròxima construcció { $now } → { $doubled }
note-open-village = prens el poblat
note-relic = prens { THE($item) }
note-city-state = controles { THE($item) }
note-engaged = sobreviuen totes dues: fa { $dealt } de dany i en rep { $taken }
note-tech-price = nivell { $level }; costa { $price } de comerç
lose-control = No queda cap figura a { THE($item) } de { $square }, i per tant la teva capital en perd les icones.
label-give-up = Deixa { THE($policy) }
note-other-side = exclou { THE($policy) }
lose-city-state = { THE($item) } de { $square } queda destruïda per sempre. Guanyes { $count } de cultura.
lose-gain = Fes servir abans { THE($source) }, o en aquest torn et donarà { BARE($amounts) } menys.
name-step-adopt_policy = adoptar una política social
name-step-drop_policy = renunciar a una política social
name-step-switch_policy = canviar una política social
name-step-free_units = triar les unitats de franc
name-step-keep_person = triar un gran personatge
name-action-program = Programa
name-action-adopt_policy = Adopta una política
name-action-drop_policy = Renuncia a una política
name-action-switch_policy = Canvia una política
name-action-free_units = Unitats de franc
name-action-keep_person = Tria un gran personatge

## Refusals

no-not-in-this-game = { $item }: això és d'una expansió que no es fa servir en aquesta partida.
no-policy-held = Ja tens { THE($policy) }.
no-policy-other-side = { THE($policy) } és l'altra cara de { THE($item) }, que ja tens.
no-policy-not-held = No has adoptat { THE($policy) }.
no-policies = No tens cap política social.
no-policies-idle = Mentre duri l'Anarquia, les teves polítiques socials no tenen efecte.
no-nothing-to-gain = Ara { THE($source) } no et donaria res.
no-action-repeated = La teva capital, a { $city }, ja ha fet una acció d'aquest tipus en aquest torn.
no-second-program = La ciutat de { $city } ja té un programa de construcció.
no-not-for-capital = Per fer això et cal una ciutat que no sigui la capital.
no-icon-in-reach = No hi ha { BARE($resource) } en cap de les caselles que aprofiten les teves ciutats.
no-icons-in-reach = No hi ha recursos en cap de les caselles que aprofiten les teves ciutats.
no-track-not-begun = Per fer servir { THE($source) } has d'haver arribat a la primera casella del marcador de cultura.
no-deck-empty = No es pot robar { A($deck) }, perquè ja no en queden.
no-tech-too-high = Amb { THE($source) } només pots comprar tecnologies de nivell { $level } com a màxim.
no-level-bought = En aquest torn ja has comprat una tecnologia de nivell { $level } amb { THE($source) }.
no-second-tech-too-high = El nivell de { THE($tech) } supera el de la teva primera tecnologia, que és de nivell { $level }.
no-front-engaged = El front { $front } està travat: té una unitat de cada bàndol i no n'admet cap més.
no-city-by-city-state = A { $at }, al costat de { $square }, hi ha una ciutat estat. S'hi pot fundar una ciutat a sobre, però no al costat.
no-relic-there = A { $square } hi ha { THE($item) }. Abans cal que un exèrcit { AGREE($item, "el", "els", "la", "les") } prengui.
no-scout-onto-relic = Els exploradors no poden entrar a { $square } sense un exèrcit mentre hi hagi { THE($item) }.
no-piece-on-city-state = No es pot construir ni col·locar res a la ciutat estat de { $square }.
no-not-empty = La casella { $square } no és buida.
no-in-outskirts = { $square } és als afores de la ciutat de { $city }.
no-villages-left = Ja no queden fitxes de poblat.
no-village-near = No hi ha cap poblat a { $range } caselles o menys de { $square }.
no-army-or-city = A { $square } no hi ha cap exèrcit ni cap ciutat rival.
no-figures-held = Les figures que tens a { $square } no es poden tornar a moure en aquest torn.

## What people type, between commas

typed-base-game = cap, no, base, joc base, joc bàsic, sense expansió, sense expansions
typed-wisdom_and_warfare = saviesa, guerra, saviesa & guerra

## The lobby

expansion-none = Cap: el joc bàsic
expansion-add = 📦 Expansió: { $item }
expansion-remove = 📦 Juga sense { $item }
expansion-about-wisdom_and_warfare = 6 civilitzacions, polítiques socials, ciutats estat, governs nous i batalles més llargues
expansion-added = Aquesta partida es jugarà amb { $item }.
expansion-removed = Aquesta partida es jugarà sense { $item }.
no-expansion-in-use = Algú ha triat { THE($civ) }, de { $item }. Abans ha de triar una altra civilització.
no-such-expansion = No conec cap expansió que es digui «{ $text }». Tinc { $items }.

## The console

ask-policy = A quina política renuncies?
ask-into = Quina política adoptes en lloc seu?
ask-which = Quina de les dues?
ask-second-tech = Tens comerç per a una segona tecnologia. Quina?
ask-adopt_policy-policy = Adopta una política social. Quina?
ask-drop_policy-policy = Has perdut una ciutat, i amb ella una política social. Quina?
ask-switch_policy-policy = { THE($item) } et permet canviar una política social. A quina renuncies?
ask-free_units-arm = Reps una unitat de franc ({ $item }). De quin tipus?
ask-keep_person-person = Quin gran personatge et quedes?
ask-army-sends = **A quina ciutat ha d'enviar la seva casella l'exèrcit de { $square }?** La casella dona { $icons }.
early-ask-adopt_policy = **Una ciutat nova porta una política social. Quina adoptes?**
early-ask-switch_policy = **Quan es revelin les tecnologies podràs canviar una política social. Ho vols fer?**
early-ask-free_units = **Això et dona unitats de franc. De quin tipus?**
button-policies-keep = Mantén-les, no preguntis
button-policies-ask = Pregunta per polítiques
policies-kept = -# No et preguntaré per les polítiques després de la Investigació. Encara en pots canviar una durant la fase, i amb `/orders` torna la pregunta.
policies-asked = -# Et preguntaré per les polítiques després de cada Investigació.
unused-ability = No has fet servir { THE($source) }, que és de franc.
have-senders = Les figures envien: { $sends }
have-policies =
    { $idle ->
        [0] {""}
       *[other] sense efecte per l'Anarquia:{" "}
    }{ $policies }
have-unclaimed = { THE($source) } et dona { BARE($amounts) } quan acabis, o abans si ho demanes.
have-lone-speed = -# Un exèrcit que es mou sol té velocitat { $points }.
have-program = El programa de construcció en duplica la producció dels afores.
have-actions = Li queden { $count } accions.
battle-engaged =
    -# { $count ->
        [one] Front travat, que no admet
       *[other] Fronts travats, que no admeten
    } més unitats: { $fronts }
position-policies = Polítiques socials: { $policies }.
position-finds = Ciutats estat i relíquies: { $things }.

## Suggested moves

goal-relic = la relíquia de { $square }
why-program = La ciutat de { $city } tindrà { $amount } de producció la pròxima vegada que produeixi.
why-open-village = El teu exèrcit pren el poblat de { $square } sense batalla.
why-hut-unknown = Prens la cabana de { $square } i t'endús el que amaga.
why-leaves-city-state = Renuncies a { THE($item) } de { $square }.
why-relic = El teu exèrcit pren { THE($item) } a { $square }, i en reps la recompensa a l'instant.
why-city-state = Controles { THE($item) } de { $square } mentre hi tinguis una figura.
why-plain-adopt_policy = La política té efecte des d'ara.
why-plain-drop_policy = Conserves les altres polítiques.
why-plain-switch_policy = Fixes les teves polítiques per a la ronda vinent.
why-plain-free_units = Les unitats de franc s'afegeixen a les teves forces permanents.
why-plain-keep_person = Et quedes un gran personatge i tornes l'altre.

## Hints

hint-policies = Tens una **política social** per ciutat, i té efecte des d'ara. Van per parelles, només en pots tenir una de cada parella i costen de canviar.
hint-program = Una ciutat també pot dedicar l'acció a un **Programa** de construcció. La pròxima vegada que construeixi, les seves caselles produiran el doble: així una ciutat petita paga una meravella.
hint-health = Una unitat **3/1** causa 3 ferides i mor amb 1. Els bàndols juguen les unitats per torns. Guanya qui conserva més **salut**, sumant-hi la bonificació; si hi ha empat, el defensor.
hint-engaged = Si totes dues unitats sobreviuen a un atac, el front queda **travat** i no n'admet cap més. Les ferides es resten del total, de manera que un cop que no mata també serveix.
hint-markers = Un exèrcit que entra en una **cabana** s'endú el que amaga; amb el Pacifisme, un explorador també. Un **poblat** dona més, però abans un exèrcit n'ha de derrotar els bàrbars.
hint-city_states = Una **ciutat estat** dona les seves icones a la capital de qui hi té una figura, i +4 als exèrcits que la defensen. No s'hi pot fundar cap ciutat al costat.
hint-relics = El primer exèrcit que s'atura en una **relíquia** en rep la recompensa; un explorador no la pot prendre. Fins llavors no s'hi pot fundar cap ciutat al costat.
button-rule-policies = Polítiques socials
button-rule-program = Els programes
button-rule-health = Força i salut
button-rule-engaged = Fronts travats
button-rule-markers = Cabanes i poblats
button-rule-city_states = Ciutats estat
button-rule-relics = Les relíquies
