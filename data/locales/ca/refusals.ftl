# Why not, in the position's own terms.

## Input

no-not-an-option = «{ $text }» no és cap de les opcions.
no-not-a-square = «{ $text }» no és una casella. Les caselles s'escriuen així: C7.
no-off-map = { $square } és fora del mapa.
no-face-down = { $square } és en una lloseta cap per avall. Explora-la primer.
no-out-of-range = Indica un nombre entre 1 i { $most }.
no-field-missing = Encara falta triar una cosa: { $text }.
no-field-unused = «{ $text }» no val per a aquesta acció.
no-nothing-to-choose = Ara no hi ha res a triar per fer això.
no-bad-route = Una ruta té { $most } caselles com a màxim i s'escriu així: «C4 C5».

## Timing

no-game-over = La partida s'ha acabat.
no-wrong-phase = Això es fa a la fase «{ $needed }», i som a la fase «{ $current }».
no-not-your-turn = Li toca a { $other }.
no-pending = Abans hi ha una altra cosa pendent: { $step }.
no-nothing-to-answer = Ara no has de respondre res.
no-already-done = Ja has acabat aquesta fase.
no-used-this-turn = Ja has fet servir { $source }, i només es pot un cop per torn.
no-used-this-battle = Ja has fet servir { $source }, i només es pot un cop per batalla.

## Setup

no-too-few-players = Calen almenys { $least } jugadors.
no-too-many-players = En aquesta partida hi caben { $most } jugadors.
no-civ-taken = Algú ja ha triat { $civ }.
no-civ-left-out = La partida d'aprenentatge es juga sense { $civ }.
no-civs-are-dealt = A la preparació avançada les civilitzacions es reparteixen, no es trien.
no-not-central = { $square } no és cap de les quatre caselles centrals de la teva lloseta inicial.

## Cities and scouts

no-scouts = No tens cap explorador al mapa.
no-scout-there = No tens cap explorador a { $square }.
no-founder = Et cal un explorador a { $square } per fundar-hi una ciutat.
no-city-limit = Ja tens { $limit } ciutats, que és el teu límit.
no-city-on-water = { $square } és aigua, i una ciutat necessita terra ferma.
no-city-too-close =
    { $square } és a { $apart ->
        [one] 1 casella
       *[other] { $apart } caselles
    } de la { $kind } que { $other } té a { $city }; la distància mínima és { $needed }.
no-city-on-edge = { $square } és a la vora del mapa, i una ciutat necessita les vuit caselles del voltant.
no-city-by-face-down = La casella { $at }, que toca { $square }, encara és cap per avall. Una ciutat necessita les vuit del voltant revelades.
no-city-by-marker = A la casella { $at }, que toca { $square }, hi ha una fitxa ({ $marker }). Abans l'ha de prendre un exèrcit.
no-city-by-enemy = { $other } té una figura a la casella { $at }, que toca { $square }.
no-room-to-displace = Les altres figures que tens a { $square } no cabrien al voltant de la nova ciutat.
no-not-your-city = No tens cap ciutat a { $square }. Les teves: { $cities }.

## Governments

no-same-government = El teu govern ja és { $government }.
no-government-locked = No has après la tecnologia que desbloqueja { $government }.
no-anarchy-lasts = L'Anarquia dura fins al teu proper Inici del Torn.
no-second-change = Ja has canviat de govern aquest torn.
no-needs-anarchy = No vas desbloquejar { $government } l'últim torn, així que abans has de passar un torn en Anarquia.

## Deals

no-deals-in-setup = Els tractes es poden proposar quan s'acabi la preparació.
no-does-not-hold = { $seat } no té { $item } per donar.
no-not-tradable = Només es poden intercanviar comerç, fitxes de cultura, recursos, cartes de cultura i promeses.
no-empty-deal = En un tracte, almenys una de les parts ha de donar alguna cosa.
no-promise-too-long = Una promesa pot tenir { $most } caràcters com a màxim.
no-such-offer = Aquesta oferta no existeix. Potser l'han canviada o retirada.
no-too-many-offers = Pots tenir { $most } ofertes alhora, comptant-hi les acceptades. Retira'n una, o espera que es facin efectives a la fase de Comerç.
no-cannot-cover = L'oferta demana { $items }, i no ho tens tot.

## City actions

no-city-has-acted = La teva ciutat { $city } ja ha actuat aquest torn.
no-capital-in-anarchy = En Anarquia, la teva capital ({ $city }) no fa cap acció.
no-too-costly = Produir { $item } costa { $cost } i { $city } té { $production } de producció. Accelerar la resta costa { $rush } de comerç; en tens { $trade }.
no-second-item = Una ciutat compra una sola cosa per acció, tret que una tecnologia n'hi permeti dues.
no-free-building = La teva civilització no té cap edifici de franc.
no-figure-left = Totes les teves figures d'aquest tipus ({ $item }) ja són al mapa.
no-unit-left = No queden cartes d'unitat d'aquest tipus ({ $item }).
no-arm-locked = No has desbloquejat aquest tipus d'unitat ({ $item }).
no-building-left = Al mercat no queden edificis d'aquest tipus ({ $item }).
no-building-locked = Per construir { $item } necessites { $tech }.
no-building-upgraded = Ja no construeixes { $item }, sinó { $into }.
no-wonder-not-in-market = Aquesta meravella ({ $item }) no és al mercat.
no-second-walls = La ciutat { $city } ja té muralles.
no-second-star = Cada ciutat admet un sol edifici amb estrella, i la ciutat { $city } té { $item } a { $square }. Hi pots construir a sobre.
no-second-wonder = Cada ciutat admet una sola meravella, i la ciutat { $city } té { $item } a { $square }. Hi pots construir a sobre.
no-site = La ciutat { $city } no té cap casella on col·locar { $item }.
no-not-outskirts = { $square } no és cap de les vuit caselles que envolten { $city }.
no-not-your-outskirts = { $square } no és als afores de cap ciutat teva.
no-wrong-terrain = Per col·locar { $item } cal { $needed }, i { $square } és { $terrain }.
no-needs-land = Per col·locar { $item } cal terra ferma, i { $square } és aigua.
no-blockaded = { $other } bloqueja la casella { $square }.
no-resource-icon = No hi ha { $resource } a cap de les caselles que aprofita { $city }.
no-resource-icons = No hi ha recursos a cap de les caselles que aprofita { $city }.
no-icon-harvested = Aquesta icona ({ $resource }) ja s'ha collit aquest torn.
no-market-empty = No queda { $resource } al mercat.
no-culture-for-space = La casella { $space } costa { $needed } de cultura; en tens { $have }.
no-trade-for-space = La casella { $space } també costa { $needed } de comerç; en tens { $have }.
no-track-end = Ja ets al final del marcador de cultura.
no-reserve = No tens cap gran personatge a la reserva.

## Movement

no-figures-there = No tens cap figura a { $square }.
no-figures-have-moved = Les figures que tens a { $square } ja han acabat de moure's.
no-figures-to-move = No et queda cap figura per moure.
no-already-there = Ja són a { $square }.
no-too-far =
    Entre { $origin } i { $square } hi ha { $steps ->
        [one] 1 pas
       *[other] { $steps } passos
    }, i tens { $points ->
        [one] 1 punt
       *[other] { $points } punts
    } de moviment. No es pot moure en diagonal.
no-way-through =
    Alguna cosa barra el pas: entre { $origin } i { $square } no hi ha cap camí lliure que es pugui fer en { $points ->
        [one] 1 pas
       *[other] { $points } passos o menys
    }.
no-route-through = En entrar a { $square }, el moviment s'acabaria allà.
no-enter-water = { $square } és aigua, i no tens cap tecnologia que permeti entrar-hi.
no-stop-on-water = { $square } és aigua, i les teves figures no s'hi poden aturar.
no-stop-in-centre = Les figures poden travessar el teu centre de ciutat ({ $square }), però no aturar-s'hi.
no-stack-full = Pots tenir { $limit } figures per casella, i a { $square } ja n'hi ha { $there }.
no-scout-into-enemy = Els exploradors no poden entrar a { $square }, que ocupa l'enemic. Un exèrcit sí, sense ells.
no-scout-into-marker = Els exploradors no poden entrar a { $square } ({ $marker }). Un exèrcit sí, sense ells.
no-attack-on-city = El teu govern no permet que els exèrcits ataquin la ciutat { $square }.
no-too-many-attackers = Pots atacar amb { $most } exèrcits com a màxim, no amb { $armies }.
no-locked = Aquest torn cap figura no pot sortir de la casella { $square }.
no-move-unfinished = Les teves figures no es poden aturar a { $square }. Primer fes-les continuar.
no-figure-stranded = La figura que tens a { $square } no s'hi pot quedar. Mou-la primer.
no-tile-beside = No hi ha cap lloseta cap per avall just al costat de la casella { $square }.
no-reveal-strands = Si exploren, es quedaran a { $square } sense punts per arribar a una casella on aturar-se.
no-sacrifice = La teva civilització no pot sacrificar una figura a canvi d'una tecnologia.
no-city-in-reach = No hi ha cap ciutat enemiga a l'abast d'aquesta figura.

## Battle

no-battle = No hi ha cap batalla.
no-not-your-battle-turn = Aquest torn de batalla és per a { $other }.
no-unit-played = Ja has jugat la teva unitat en aquest torn de batalla.
no-must-play-unit = Has de jugar una unitat.
no-not-in-battle = Durant una batalla només es poden fer servir habilitats de batalla.
no-barbarian-abilities = Els bàrbars no es beneficien de les teves tecnologies.
no-wounds = Cap de les teves unitats en joc no està ferida.
no-unit-to-sharpen = Això es fa servir just abans de jugar una unitat.
no-needs-two-loot = Això costa 2 de botí, i en tens 1.
no-loser-has-none = { $other } no té res d'això.

## Research

no-tech-known = Ja coneixes { $tech }.
no-pyramid-space = Per afegir una tecnologia de nivell { $level } n'has de tenir { $needed } de nivell { $below } a la piràmide; en tens { $have }.
no-trade-for-tech = El llindar per investigar { $tech } és { $needed } de comerç; en tens { $trade }.
no-trade-for-research = Per investigar necessites almenys { $needed } de comerç; en tens { $trade }.
no-tech-to-learn = No té cap tecnologia que puguis aprendre i col·locar a la teva piràmide.

## Cards and abilities

no-cards = No tens cap carta de cultura.
no-not-held = No tens { $item }.
no-abilities = No tens cap habilitat per fer servir.
no-such-ability = Amb { $source } no tens cap habilitat per fer servir.
no-cannot-pay = Fer servir { $source } costa { $items }, i no ho pots pagar així.
no-coins-capped = Amb { $source } ja has arribat al màxim: { $cap } monedes.
no-gift-alone = La carta { $card } es juga com a pagament: fes servir una habilitat i paga-la amb la carta.
no-target = Ara no hi ha cap objectiu per a { $source }.
no-out-of-reach = { $square } queda massa lluny de les teves figures i ciutats: el màxim són { $range } passos.
no-victim = A { $square } no hi ha res que pugui ser l'objectiu.
no-rival-building = Cap rival no té un edifici a { $square }.
no-wrong-era = Aquesta meravella ({ $item }) és d'una altra època: { $era }.
no-wonder-lasts = En aquesta partida les meravelles del seu propietari no queden mai obsoletes, així que no pots triar { $item }.
no-terrain-stays = { $square } és { $terrain }, un terreny que { $source } no canvia.
no-square-built-on = A { $square } hi ha una ciutat, un edifici o una meravella.
no-push-there = No es pot desplaçar el grup a { $square }.
no-open-water = { $square } no és una altra casella d'aigua lliure d'enemics.
no-only-cancels = Això no serveix per respondre a aquesta jugada.
no-nothing-to-cancel = No s'està jugant res que puguis cancel·lar amb { $source }.
no-uncancellable = Les cartes de cultura que juga { $other } no es poden cancel·lar.
no-not-aimed-at-you = Aquesta carta no va dirigida contra teu.
no-consent = { $other } ja ha vetat { $card } aquest torn.
