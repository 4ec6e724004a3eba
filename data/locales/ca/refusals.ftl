# Why not, in the position's own terms.

## Input

no-not-an-option = «{ $text }» no és cap de les opcions.
no-not-a-square = «{ $text }» no és una casella. Les caselles s'escriuen així: C7.
no-off-map = La casella { $square } queda fora del mapa.
no-face-down = La casella { $square } és en una lloseta que està cap per avall. Primer l'has d'explorar.
no-out-of-range =
    { $most ->
        [1] Aquí només pots indicar el número 1.
       *[other] Indica un nombre entre 1 i { $most }.
    }
no-field-missing = Encara falta triar una cosa: { $text }.
no-field-unused = «{ $text }» no és aplicable a aquesta acció.
no-nothing-to-choose = Ara no tens cap opció per fer això.
no-bad-route = Una ruta té { $most } caselles com a màxim i s'escriu així: «C4 C5».

## Timing

no-game-over = La partida s'ha acabat.
no-wrong-phase = Això es fa a { THE($needed) }, i ara som a { THE($current) }.
no-not-your-turn = Ara és el torn de { THE($other) }.
no-pending = Abans hi ha una altra cosa pendent: { $step }.
no-nothing-to-answer = Ara no has de respondre res.
no-already-done = Ja has acabat aquesta fase.
no-used-this-turn = L'habilitat de { THE($source) } només val un cop per torn, i ja l'has feta servir.
no-used-this-battle = L'habilitat de { THE($source) } només val un cop per batalla, i ja l'has feta servir.

## Setup

no-too-few-players = Calen almenys { $least } jugadors.
no-too-many-players = En aquesta partida només hi caben { $most } jugadors.
no-civ-taken = Algú ja ha triat { THE($civ) }.
no-civ-left-out = La partida d'aprenentatge es juga sense { THE($civ) }.
no-civs-are-dealt = A la preparació avançada les civilitzacions es reparteixen, no es trien.
no-not-central = { $square } no és cap de les quatre caselles centrals de la teva lloseta inicial.

## Cities and scouts

no-scouts = No tens cap explorador al mapa.
no-scout-there = No tens cap explorador a { $square }.
no-founder = Et cal un explorador a { $square } per fundar-hi una ciutat.
no-city-limit = Ja tens { $limit } ciutats i no en pots tenir més.
no-city-on-water = { $square } és una casella d'aigua, i les ciutats es funden en terra ferma.
no-city-too-close =
    { $apart ->
        [0] A { $square } ja hi ha { THE($kind) } de { THE($other) }
        [one] { $square } és just al costat de { THE($kind) } que { THE($other) } { AGREE($other, "té", "tenen") } a { $city }
       *[other] { $square } és a { $apart } caselles de { THE($kind) } que { THE($other) } { AGREE($other, "té", "tenen") } a { $city }
    }, i la distància mínima entre ciutats és de { $needed } caselles.
no-city-on-edge = { $square } és a la vora del mapa, i una ciutat necessita les vuit caselles del voltant.
no-city-by-face-down = La casella { $at }, al costat de { $square }, encara està cap per avall. Per fundar una ciutat cal haver revelat les vuit caselles del voltant.
no-city-by-marker = A { $at }, al costat de { $square }, hi ha { A($marker) }. Abans cal que un exèrcit { AGREE($marker, "el", "els", "la", "les") } prengui.
no-city-by-enemy = { THE($other) } { AGREE($other, "té", "tenen") } una figura a { $at }, al costat de { $square }.
no-room-to-displace = Les altres figures que tens a { $square } no cabrien al voltant de la ciutat nova.
no-not-your-city =
    No tens cap ciutat a { $square }.{ COUNT($cities) ->
        [0] {""}
        [one] {" "}La teva és a { $cities }.
       *[other] {" "}Les teves són a { $cities }.
    }

## Governments

no-same-government = El teu govern ja és { THE($government) }.
no-government-locked = No has après la tecnologia que desbloqueja { THE($government) }.
no-anarchy-lasts = L'Anarquia dura fins al teu pròxim Inici del torn.
no-second-change = En aquest torn ja has canviat de govern.
no-needs-anarchy = Com que no vas desbloquejar { THE($government) } el torn passat, abans has de passar un torn en Anarquia.

## Deals

no-deals-in-setup = No es poden proposar tractes fins que s'acabi la preparació.
no-does-not-hold = { THE($seat) } no { AGREE($seat, "pot", "poden") } donar { A($item) }, perquè no en { AGREE($seat, "té", "tenen") }.
no-not-tradable = Només es poden intercanviar comerç, fitxes de cultura, recursos, cartes de cultura i promeses.
no-empty-deal = En un tracte, almenys una de les parts ha de donar alguna cosa.
no-promise-too-long = Una promesa pot tenir { $most } caràcters com a màxim.
no-such-offer = Aquesta oferta no existeix. Potser l'han canviada o l'han retirada.
no-too-many-offers = Només pots tenir { $most } ofertes alhora, comptant-hi les acceptades. Retira'n una o espera que es facin efectives a la fase de Comerç.
no-cannot-cover = L'oferta demana { A($items) }, i no tens tot el que cal.

## City actions

no-city-has-acted = La teva ciutat de { $city } ja ha fet l'acció d'aquest torn.
no-capital-in-anarchy = Mentre duri l'Anarquia, la teva capital, a { $city }, no pot fer cap acció.
no-too-costly =
    { A($item) } { AGREE($item, "costa", "costen") } { $cost }, i la ciutat de { $city } { $production ->
        [0] no té gens de producció
       *[other] només té { $production } de producció
    }. Accelerar la resta costa { $rush } de comerç, i { $trade ->
        [0] no en tens gens
       *[other] només en tens { $trade }
    }.
no-second-item = Una ciutat produeix una sola cosa per acció, tret que una tecnologia li permeti produir-ne dues.
no-free-building = La teva civilització no rep cap edifici de franc.
no-figure-left = No et queda cap { BARE($item) } per construir: ja els tens tots al mapa.
no-unit-left = Ja no queden cartes de { BARE($item) }.
no-arm-locked = Encara no pots produir { A($item) }: no has desbloquejat aquest tipus d'unitat.
no-building-left = Al mercat ja no queda cap { BARE($item) }.
no-building-locked = Per construir { A($item) } has de conèixer { THE($tech) }.
no-building-upgraded = Ara, en lloc de { A($item) }, construeixes { A($into) }.
no-wonder-not-in-market = { THE($item) } no { AGREE($item, "és", "són") } al mercat.
no-second-walls = La ciutat de { $city } ja té muralles.
no-second-star = Cada ciutat admet un sol edifici amb estrella, i la de { $city } ja té { A($item) } a { $square }. Hi pots construir a sobre.
no-second-wonder = Cada ciutat admet una sola meravella, i la de { $city } ja té { THE($item) } a { $square }. Hi pots construir a sobre.
no-site = La ciutat de { $city } no té cap casella on col·locar { A($item) }.
no-not-outskirts = { $square } no és cap de les vuit caselles que envolten la ciutat de { $city }.
no-not-your-outskirts = { $square } no és als afores de cap ciutat teva.
no-wrong-terrain = { A($item) } només pot anar en una casella de { BARE($needed) }, i { $square } és de { BARE($terrain) }.
no-needs-land = { A($item) } { AGREE($item, "ha", "han") } d'anar en terra ferma, i { $square } és una casella d'aigua.
no-blockaded = { THE($other) } { AGREE($other, "bloqueja", "bloquegen") } la casella { $square }.
no-resource-icon = No hi ha { BARE($resource) } en cap de les caselles que aprofita la ciutat de { $city }.
no-resource-icons = No hi ha recursos en cap de les caselles que aprofita la ciutat de { $city }.
no-icon-harvested = Aquesta icona de { BARE($resource) } ja s'ha collit en aquest torn.
no-market-empty = Al mercat ja no queda { BARE($resource) }.
no-culture-for-space =
    La casella { $space } costa { $needed } de cultura, i { $have ->
        [0] no en tens gens
       *[other] només en tens { $have }
    }.
no-trade-for-space =
    La casella { $space } també costa { $needed } de comerç, i { $have ->
        [0] no en tens gens
       *[other] només en tens { $have }
    }.
no-track-end = Ja ets al final del marcador de cultura.
no-reserve = No tens cap gran personatge a la reserva.

## Movement

no-figures-there = No tens cap figura a { $square }.
no-figures-have-moved = Les figures que tens a { $square } ja han acabat de moure's.
no-figures-to-move = No et queda cap figura per moure.
no-already-there = Ja són a { $square }.
no-too-far =
    De { $origin } a { $square } hi ha { $steps ->
        [one] un pas
       *[other] { $steps } passos
    }, i només tens { $points ->
        [one] un punt
       *[other] { $points } punts
    } de moviment. Les figures no es mouen en diagonal.
no-way-through =
    Alguna cosa barra el pas: de { $origin } a { $square } no hi ha cap camí lliure que es pugui fer amb { $points ->
        [one] un sol punt
       *[other] { $points } punts
    } de moviment.
no-route-through = Si entres a { $square }, el moviment s'hi acaba.
no-enter-water = { $square } és una casella d'aigua, i no tens cap tecnologia que et permeti entrar-hi.
no-stop-on-water = { $square } és una casella d'aigua, i les teves figures no s'hi poden aturar.
no-stop-in-centre = Les figures poden travessar la teva ciutat de { $square }, però no s'hi poden aturar.
no-stack-full =
    Només pots tenir { $limit } figures per casella, i a { $square } ja n'hi ha { $there ->
        [one] una
       *[other] { $there }
    }.
no-scout-into-enemy = Els exploradors no poden entrar a { $square }, perquè hi ha l'enemic. Un exèrcit sí que hi pot entrar, però sense ells.
no-scout-into-marker = Els exploradors no poden entrar a { THE($marker) } de { $square }. Un exèrcit sí que hi pot entrar, però sense ells.
no-attack-on-city = El teu govern no permet que els exèrcits ataquin la ciutat de { $square }.
no-too-many-attackers = Pots atacar amb { $most } exèrcits com a màxim, no pas amb { $armies }.
no-locked = En aquest torn, cap figura no pot sortir de { $square }.
no-move-unfinished = Les teves figures no es poden aturar a { $square }. Primer acaba de moure-les.
no-figure-stranded = La figura que tens a { $square } no s'hi pot quedar. Mou-la primer.
no-tile-beside = No hi ha cap lloseta cap per avall just al costat de { $square }.
no-reveal-strands = Si exploren, es quedaran a { $square } sense prou punts per arribar a una casella on es puguin aturar.
no-sacrifice = La teva civilització no pot sacrificar una figura a canvi d'una tecnologia.
no-city-in-reach = No hi ha cap ciutat enemiga a l'abast d'aquesta figura.

## Battle

no-battle = No hi ha cap batalla.
no-not-your-battle-turn = Aquest torn de batalla és de { THE($other) }.
no-unit-played = Ja has jugat la teva unitat en aquest torn de batalla.
no-must-play-unit = Has de jugar una unitat.
no-not-in-battle = Durant una batalla només es poden fer servir habilitats de batalla.
no-barbarian-abilities = Els bàrbars no es beneficien de les teves tecnologies.
no-wounds = Cap de les teves unitats en joc no està ferida.
no-unit-to-sharpen = Això es fa servir just abans de jugar una unitat.
no-needs-two-loot = Això costa 2 de botí, i només en tens 1.
no-loser-has-none = { THE($other) } no en { AGREE($other, "té", "tenen") }.

## Research

no-tech-known = Ja coneixes { THE($tech) }.
no-pyramid-space =
    Per afegir una tecnologia de nivell { $level } a la piràmide n'has de tenir { $needed } de nivell { $below }, i { $have ->
        [0] no en tens cap
        [one] només en tens una
       *[other] només en tens { $have }
    }.
no-trade-for-tech =
    Per investigar { THE($tech) } has de tenir { $needed } de comerç, i { $trade ->
        [0] no en tens gens
       *[other] només en tens { $trade }
    }.
no-trade-for-research =
    Per investigar has de tenir almenys { $needed } de comerç, i { $trade ->
        [0] no en tens gens
       *[other] només en tens { $trade }
    }.
no-tech-to-learn = El rival no té cap tecnologia que puguis aprendre i col·locar a la teva piràmide.

## Cards and abilities

no-cards = No tens cap carta de cultura.
no-not-held = No tens la carta { A($item) }.
no-abilities = No tens cap habilitat que puguis fer servir.
no-such-ability = No tens cap habilitat de { THE($source) } que puguis fer servir.
no-cannot-pay =
    L'habilitat de { THE($source) } { COUNT($items) ->
        [0] no costa res: no has de pagar
       *[other] costa { A($items) }, i no la pots pagar així
    }.
no-coins-capped = { THE($source) } ja { AGREE($source, "té", "tenen") } les { $cap } monedes que hi caben.
no-gift-alone = La carta { THE($card) } es juga com a pagament: fes servir una habilitat i paga-la amb aquesta carta.
no-target = Ara no hi ha cap objectiu per a { THE($source) }.
no-out-of-reach = { $square } és a més de { $range } passos de les teves figures i ciutats.
no-victim = A { $square } no hi ha res que puguis triar com a objectiu.
no-rival-building = A { $square } no hi ha cap edifici rival.
no-wrong-era = No pots triar { THE($item) }, perquè { AGREE($item, "és", "són") } de l'època { BARE($era) }.
no-wonder-lasts = { THE($item) } no { AGREE($item, "pot quedar obsolet", "poden quedar obsolets", "pot quedar obsoleta", "poden quedar obsoletes") }: en aquesta partida, les meravelles del seu propietari estan protegides.
no-terrain-stays = { $square } és una casella de { BARE($terrain) }, i { THE($source) } no transforma aquest terreny.
no-square-built-on = A { $square } hi ha una ciutat, un edifici o una meravella.
no-push-there = El grup no es pot desplaçar a { $square }.
no-open-water = Cal una altra casella d'aigua sense enemics, i { $square } no ho és.
no-only-cancels = Això no serveix per respondre a aquesta jugada.
no-nothing-to-cancel = Ara no es juga res que puguis cancel·lar amb { THE($source) }.
no-uncancellable = Les cartes de cultura de { THE($other) } no es poden cancel·lar.
no-not-aimed-at-you = Aquesta carta no va dirigida a tu.
no-consent = { THE($other) } ja { AGREE($other, "ha", "han") } vetat { THE($card) } en aquest torn.
