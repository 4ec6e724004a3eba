# The names of things: "name-" and the id.

# $initial is the first letter of the last item, for languages in which the word depends on it.
list-and =
    { $most } { $initial ->
       *[other] and
    } { $last }
list-empty = nothing
counted = { $count } × { $thing }
seat-number = Player { $number }

## Civilizations

name-america = America
name-china = China
name-egypt = Egypt
name-germany = Germany
name-rome = Rome
name-russia = Russia
name-barbarians = Barbarians

## Techs

name-animal_husbandry = Animal Husbandry
name-code_of_laws = Code of Laws
name-currency = Currency
name-horseback_riding = Horseback Riding
name-masonry = Masonry
name-metalworking = Metalworking
name-navigation = Navigation
name-philosophy = Philosophy
name-pottery = Pottery
name-writing = Writing
name-chivalry = Chivalry
name-civil_service = Civil Service
name-construction = Construction
name-democracy = Democracy
name-engineering = Engineering
name-irrigation = Irrigation
name-mathematics = Mathematics
name-monarchy = Monarchy
name-printing_press = Printing Press
name-sailing = Sailing
name-banking = Banking
name-biology = Biology
name-communism = Communism
name-gunpowder = Gunpowder
name-metal_casting = Metal Casting
name-military_science = Military Science
name-railroad = Railroad
name-steam_power = Steam Power
name-theology = Theology
name-atomic_theory = Atomic Theory
name-ballistics = Ballistics
name-combustion = Combustion
name-computers = Computers
name-flight = Flight
name-mass_media = Mass Media
name-replaceable_parts = Replaceable Parts
name-space_flight = Space Flight

## Governments that no tech is named after

name-despotism = Despotism
name-anarchy = Anarchy
name-republic = Republic
name-feudalism = Feudalism
name-fundamentalism = Fundamentalism

## Wonders

name-stonehenge = Stonehenge
name-colossus = The Colossus
name-hanging_gardens = The Hanging Gardens
name-oracle = The Oracle
name-angkor_wat = Angkor Wat
name-himeji_castle = Himeji Samurai Castle
name-louvre = The Louvre
name-porcelain_tower = Porcelain Tower
name-panama_canal = Panama Canal
name-statue_of_liberty = Statue of Liberty
name-sydney_opera_house = Sydney Opera House
name-united_nations = United Nations

## Culture event cards

name-gift_from_afar = A Gift from Afar
name-bread_and_circuses = Bread and Circuses
name-defection = Defection
name-disoriented = Disoriented
name-drought = Drought
name-exchange_of_ideas = Exchange of Ideas
name-sabotage = Sabotage
name-citizens_revolt_1 = The Citizens are Revolting! (I)
name-despot_day = We Love the Despot Day!
name-generous_gift = A Generous Gift
name-jousting_tourney = Jousting Tourney
name-mass_defection = Mass Defection
name-lost = Lost
name-deforestation = Deforestation
name-knowledge_shared = Knowledge Shared
name-catastrophe = Catastrophe
name-citizens_revolt_2 = The Citizens are Revolting! (II)
name-queen_day = We Love the Queen Day!
name-princely_gift = A Princely Gift
name-primetime_tv = Primetime TV
name-wholesale_defection = Wholesale Defection
name-out_of_position = Out of Position
name-think_tank = Think Tank
name-disaster = Disaster
name-president_day = We Love the President Day!

## Buildings

name-harbor = Harbor
name-trading_post = Trading Post
name-workshop = Workshop
name-iron_mine = Iron Mine
name-library = Library
name-university = University
name-granary = Granary
name-aqueduct = Aqueduct
name-market = Market
name-bank = Bank
name-temple = Temple
name-cathedral = Cathedral
name-barracks = Barracks
name-academy = Academy
name-city_walls = City Walls

## Great people

name-artist = Artist
name-builder = Builder
name-general = General
name-humanitarian = Humanitarian
name-industrialist = Industrialist
name-scientist = Scientist
name-great_person = Great person

## Figures and units

name-army = Army
name-scout = Scout
name-infantry = Infantry
name-mounted = Mounted
name-artillery = Artillery
name-aircraft = Aircraft

name-infantry-rank1 = Spearman
name-infantry-rank2 = Pikeman
name-infantry-rank3 = Rifleman
name-infantry-rank4 = Modern Infantry
name-mounted-rank1 = Horseman
name-mounted-rank2 = Knight
name-mounted-rank3 = Cavalry
name-mounted-rank4 = Tank
name-artillery-rank1 = Archer
name-artillery-rank2 = Catapult
name-artillery-rank3 = Cannon
name-artillery-rank4 = Mobile Artillery
name-aircraft-rank1 = Aircraft

## Yields, resources and face-down things

name-production = Production
name-trade = Trade
name-culture = Culture
name-coins = Coins
name-combat = Combat bonus
name-wheat = Wheat
name-silk = Silk
name-incense = Incense
name-iron = Iron
name-spy = Spy
name-uranium = Uranium
name-any = any resource
name-hut = Hut
name-village = Village
name-hut-wheat = Wheat (hut)
name-hut-silk = Silk (hut)
name-hut-incense = Incense (hut)
name-hut-iron = Iron (hut)
name-hut-spy = Spy (hut)
name-village-iron = Iron (village)
name-village-spy = Spy (village)
name-village-uranium = Uranium (village)
name-village-great_person = Great person (village)
name-culture1 = Level I card
name-culture2 = Level II card
name-culture3 = Level III card
name-sheet = Civilization sheet
name-arts = The arts

## Terrain and eras

name-grassland = Grassland
name-forest = Forest
name-mountain = Mountain
name-desert = Desert
name-water = Water
name-ancient = Ancient
name-medieval = Medieval
name-modern = Modern

## Phases and timings

name-phase-setup = Setup
name-phase-start = Start of Turn
name-phase-trade = Trade
name-phase-city = City Management
name-phase-movement = Movement
name-phase-research = Research
name-phase-battle = Battle
name-phase-any = Any time

## Victories

name-victory-culture = Culture victory
name-victory-tech = Technology victory
name-victory-economic = Economic victory
name-victory-military = Military victory
