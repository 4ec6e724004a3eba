# The names of things: "name-" and the id.

list-and =
    { $most } { $initial ->
       *[other] i
    } { $last }
list-empty = res
counted = { $count } × { $thing }
seat-number = Jugador { $number }

## Civilizations

name-america = Estats Units
name-china = Xina
name-egypt = Egipte
name-germany = Alemanya
name-rome = Roma
name-russia = Rússia
name-barbarians = Bàrbars

## Techs

name-animal_husbandry = Ramaderia
name-code_of_laws = Codi de lleis
name-currency = Moneda
name-horseback_riding = Equitació
name-masonry = Maçoneria
name-metalworking = Metal·listeria
name-navigation = Navegació
name-philosophy = Filosofia
name-pottery = Terrisseria
name-writing = Escriptura
name-chivalry = Cavalleria
name-civil_service = Administració pública
name-construction = Construcció
name-democracy = Democràcia
name-engineering = Enginyeria
name-irrigation = Irrigació
name-mathematics = Matemàtiques
name-monarchy = Monarquia
name-printing_press = Impremta
name-sailing = Navegació a vela
name-banking = Banca
name-biology = Biologia
name-communism = Comunisme
name-gunpowder = Pólvora
name-metal_casting = Foneria
name-military_science = Ciència militar
name-railroad = Ferrocarril
name-steam_power = Màquina de vapor
name-theology = Teologia
name-atomic_theory = Teoria atòmica
name-ballistics = Balística
name-combustion = Combustió
name-computers = Informàtica
name-flight = Aviació
name-mass_media = Mitjans de comunicació
name-replaceable_parts = Peces intercanviables
name-space_flight = Vol espacial

## Governments that no tech is named after

name-despotism = Despotisme
name-anarchy = Anarquia
name-republic = República
name-feudalism = Feudalisme
name-fundamentalism = Fonamentalisme

## Wonders

name-stonehenge = Stonehenge
name-colossus = El Colós
name-hanging_gardens = Els Jardins Penjants
name-oracle = L'Oracle
name-angkor_wat = Angkor Wat
name-himeji_castle = Castell de Himeji
name-louvre = El Louvre
name-porcelain_tower = Torre de Porcellana
name-panama_canal = Canal de Panamà
name-statue_of_liberty = Estàtua de la Llibertat
name-sydney_opera_house = Òpera de Sydney
name-united_nations = Nacions Unides

## Culture event cards

name-gift_from_afar = Un regal de terres llunyanes
name-bread_and_circuses = Pa i circ
name-defection = Deserció
name-disoriented = Desorientats
name-drought = Sequera
name-exchange_of_ideas = Intercanvi d'idees
name-sabotage = Sabotatge
name-citizens_revolt_1 = Els ciutadans es revolten! (I)
name-despot_day = Dia del Dèspota!
name-generous_gift = Un regal generós
name-jousting_tourney = Torneig de justes
name-mass_defection = Deserció en massa
name-lost = Perduts
name-deforestation = Desforestació
name-knowledge_shared = Coneixement compartit
name-catastrophe = Catàstrofe
name-citizens_revolt_2 = Els ciutadans es revolten! (II)
name-queen_day = Dia de la Reina!
name-princely_gift = Un regal principesc
name-primetime_tv = Televisió de màxima audiència
name-wholesale_defection = Deserció general
name-out_of_position = Fora de posició
name-think_tank = Laboratori d'idees
name-disaster = Desastre
name-president_day = Dia del President!

## Buildings

name-harbor = Port
name-trading_post = Post comercial
name-workshop = Taller
name-iron_mine = Mina de ferro
name-library = Biblioteca
name-university = Universitat
name-granary = Graner
name-aqueduct = Aqüeducte
name-market = Mercat
name-bank = Banc
name-temple = Temple
name-cathedral = Catedral
name-barracks = Caserna
name-academy = Acadèmia
name-city_walls = Muralles

## Great people

name-artist = Artista
name-builder = Constructor
name-general = General
name-humanitarian = Filantrop
name-industrialist = Industrial
name-scientist = Científic
name-great_person = Gran personatge

## Figures and units

name-army = Exèrcit
name-scout = Explorador
name-infantry = Infanteria
name-mounted = Tropa muntada
name-artillery = Artilleria
name-aircraft = Avió

name-infantry-rank1 = Llancer
name-infantry-rank2 = Piquer
name-infantry-rank3 = Fuseller
name-infantry-rank4 = Infanteria moderna
name-mounted-rank1 = Genet
name-mounted-rank2 = Cavaller
name-mounted-rank3 = Cavalleria lleugera
name-mounted-rank4 = Tanc
name-artillery-rank1 = Arquer
name-artillery-rank2 = Catapulta
name-artillery-rank3 = Canó
name-artillery-rank4 = Artilleria mòbil
name-aircraft-rank1 = Avió

## Yields, resources and face-down things

name-production = Producció
name-trade = Comerç
name-culture = Cultura
name-coins = Monedes
name-combat = Bonificació de combat
name-wheat = Blat
name-silk = Seda
name-incense = Encens
name-iron = Ferro
name-spy = Espia
name-uranium = Urani
name-any = qualsevol recurs
name-hut = Cabana
name-village = Poblat
name-hut-wheat = Blat (cabana)
name-hut-silk = Seda (cabana)
name-hut-incense = Encens (cabana)
name-hut-iron = Ferro (cabana)
name-hut-spy = Espia (cabana)
name-village-iron = Ferro (poblat)
name-village-spy = Espia (poblat)
name-village-uranium = Urani (poblat)
name-village-great_person = Gran personatge (poblat)
name-culture1 = Carta de nivell I
name-culture2 = Carta de nivell II
name-culture3 = Carta de nivell III
name-sheet = Full de civilització
name-arts = Les arts

## Terrain and eras

name-grassland = Prat
name-forest = Bosc
name-mountain = Muntanya
name-desert = Desert
name-water = Aigua
name-ancient = Antiga
name-medieval = Medieval
name-modern = Moderna

## Phases and timings

name-phase-setup = Preparació
name-phase-start = Inici del Torn
name-phase-trade = Comerç
name-phase-city = Gestió de la ciutat
name-phase-movement = Moviment
name-phase-research = Investigació
name-phase-battle = Batalla
name-phase-any = En qualsevol moment

## Victories

name-victory-culture = Victòria cultural
name-victory-tech = Victòria tecnològica
name-victory-economic = Victòria econòmica
name-victory-military = Victòria militar
