# The names of things: "name-" and the id.

list-and =
    { $most } { $initial ->
        [i] e
       *[other] y
    } { $last }
list-empty = nada
counted = { $count } × { $thing }
seat-number = Jugador { $number }

## Civilizations

name-america = Estados Unidos
name-china = China
name-egypt = Egipto
name-germany = Alemania
name-rome = Roma
name-russia = Rusia
name-barbarians = Bárbaros

## Techs

name-animal_husbandry = Ganadería
name-code_of_laws = Código de leyes
name-currency = Moneda
name-horseback_riding = Equitación
name-masonry = Mampostería
name-metalworking = Metalistería
name-navigation = Navegación
name-philosophy = Filosofía
name-pottery = Alfarería
name-writing = Escritura
name-chivalry = Caballería
name-civil_service = Administración pública
name-construction = Construcción
name-democracy = Democracia
name-engineering = Ingeniería
name-irrigation = Irrigación
name-mathematics = Matemáticas
name-monarchy = Monarquía
name-printing_press = Imprenta
name-sailing = Navegación a vela
name-banking = Banca
name-biology = Biología
name-communism = Comunismo
name-gunpowder = Pólvora
name-metal_casting = Fundición
name-military_science = Ciencia militar
name-railroad = Ferrocarril
name-steam_power = Máquina de vapor
name-theology = Teología
name-atomic_theory = Teoría atómica
name-ballistics = Balística
name-combustion = Combustión
name-computers = Informática
name-flight = Aviación
name-mass_media = Medios de comunicación
name-replaceable_parts = Piezas intercambiables
name-space_flight = Vuelo espacial

## Governments that no tech is named after

name-despotism = Despotismo
name-anarchy = Anarquía
name-republic = República
name-feudalism = Feudalismo
name-fundamentalism = Fundamentalismo

## Wonders

name-stonehenge = Stonehenge
name-colossus = El Coloso
name-hanging_gardens = Los Jardines Colgantes
name-oracle = El Oráculo
name-angkor_wat = Angkor Wat
name-himeji_castle = Castillo de Himeji
name-louvre = El Louvre
name-porcelain_tower = Torre de Porcelana
name-panama_canal = Canal de Panamá
name-statue_of_liberty = Estatua de la Libertad
name-sydney_opera_house = Ópera de Sídney
name-united_nations = Naciones Unidas

## Culture event cards

name-gift_from_afar = Un regalo de tierras lejanas
name-bread_and_circuses = Pan y circo
name-defection = Deserción
name-disoriented = Desorientados
name-drought = Sequía
name-exchange_of_ideas = Intercambio de ideas
name-sabotage = Sabotaje
name-citizens_revolt_1 = ¡Los ciudadanos se rebelan! (I)
name-despot_day = ¡Día del Déspota!
name-generous_gift = Un regalo generoso
name-jousting_tourney = Torneo de justas
name-mass_defection = Deserción en masa
name-lost = Perdidos
name-deforestation = Deforestación
name-knowledge_shared = Conocimiento compartido
name-catastrophe = Catástrofe
name-citizens_revolt_2 = ¡Los ciudadanos se rebelan! (II)
name-queen_day = ¡Día de la Reina!
name-princely_gift = Un regalo principesco
name-primetime_tv = Televisión de máxima audiencia
name-wholesale_defection = Deserción general
name-out_of_position = Fuera de posición
name-think_tank = Laboratorio de ideas
name-disaster = Desastre
name-president_day = ¡Día del Presidente!

## Buildings

name-harbor = Puerto
name-trading_post = Puesto comercial
name-workshop = Taller
name-iron_mine = Mina de hierro
name-library = Biblioteca
name-university = Universidad
name-granary = Granero
name-aqueduct = Acueducto
name-market = Mercado
name-bank = Banco
name-temple = Templo
name-cathedral = Catedral
name-barracks = Cuartel
name-academy = Academia
name-city_walls = Murallas

## Great people

name-artist = Artista
name-builder = Constructor
name-general = General
name-humanitarian = Filántropo
name-industrialist = Industrial
name-scientist = Científico
name-great_person = Gran personaje

## Figures and units

name-army = Ejército
name-scout = Explorador
name-infantry = Infantería
name-mounted = Tropa montada
name-artillery = Artillería
name-aircraft = Avión

name-infantry-rank1 = Lancero
name-infantry-rank2 = Piquero
name-infantry-rank3 = Fusilero
name-infantry-rank4 = Infantería moderna
name-mounted-rank1 = Jinete
name-mounted-rank2 = Caballero
name-mounted-rank3 = Caballería ligera
name-mounted-rank4 = Tanque
name-artillery-rank1 = Arquero
name-artillery-rank2 = Catapulta
name-artillery-rank3 = Cañón
name-artillery-rank4 = Artillería móvil
name-aircraft-rank1 = Avión

## Yields, resources and face-down things

name-production = Producción
name-trade = Comercio
name-culture = Cultura
name-coins = Monedas
name-combat = Bonificación de combate
name-wheat = Trigo
name-silk = Seda
name-incense = Incienso
name-iron = Hierro
name-spy = Espía
name-uranium = Uranio
name-any = cualquier recurso
name-hut = Cabaña
name-village = Poblado
name-hut-wheat = Trigo (cabaña)
name-hut-silk = Seda (cabaña)
name-hut-incense = Incienso (cabaña)
name-hut-iron = Hierro (cabaña)
name-hut-spy = Espía (cabaña)
name-village-iron = Hierro (poblado)
name-village-spy = Espía (poblado)
name-village-uranium = Uranio (poblado)
name-village-great_person = Gran personaje (poblado)
name-culture1 = Carta de nivel I
name-culture2 = Carta de nivel II
name-culture3 = Carta de nivel III
name-sheet = Hoja de civilización
name-arts = Las artes

## Terrain and eras

name-grassland = Pradera
name-forest = Bosque
name-mountain = Montaña
name-desert = Desierto
name-water = Agua
name-ancient = Antigua
name-medieval = Medieval
name-modern = Moderna

## Phases and timings

name-phase-setup = Preparación
name-phase-start = Inicio del Turno
name-phase-trade = Comercio
name-phase-city = Gestión de la ciudad
name-phase-movement = Movimiento
name-phase-research = Investigación
name-phase-battle = Batalla
name-phase-any = En cualquier momento

## Victories

name-victory-culture = Victoria cultural
name-victory-tech = Victoria tecnológica
name-victory-economic = Victoria económica
name-victory-military = Victoria militar
