# Why not, in the position's own terms.

## Input

no-not-an-option = «{ $text }» no es una de las opciones.
no-not-a-square = «{ $text }» no es una casilla. Las casillas se escriben así: C7.
no-off-map = { $square } está fuera del mapa.
no-face-down = { $square } está en una loseta boca abajo. Explórala primero.
no-out-of-range = Indica un número del 1 al { $most }.
no-field-missing = Aún falta algo por elegir: { $text }.
no-field-unused = «{ $text }» no vale para esta acción.
no-nothing-to-choose = Ahora no hay nada que elegir para eso.
no-bad-route = Una ruta tiene { $most } casillas como máximo y se escribe así: «C4 C5».

## Timing

no-game-over = La partida ha terminado.
no-wrong-phase = Eso se hace en la fase de { $needed }, y estamos en la de { $current }.
no-not-your-turn = Le toca a { $other }.
no-pending = Antes hay otra cosa pendiente: { $step }.
no-nothing-to-answer = Ahora no tienes nada que responder.
no-already-done = Ya has terminado esta fase.
no-used-this-turn = Ya has usado { $source }, y solo se puede una vez por turno.
no-used-this-battle = Ya has usado { $source }, y solo se puede una vez por batalla.

## Setup

no-too-few-players = Hacen falta al menos { $least } jugadores.
no-too-many-players = En esta partida caben { $most } jugadores.
no-civ-taken = Alguien ha elegido ya { $civ }.
no-civ-left-out = La partida de aprendizaje se juega sin { $civ }.
no-civs-are-dealt = En la preparación avanzada las civilizaciones se reparten, no se eligen.
no-not-central = { $square } no es una de las cuatro casillas centrales de tu loseta inicial.

## Cities and scouts

no-scouts = No tienes ningún explorador en el mapa.
no-scout-there = No tienes ningún explorador en { $square }.
no-founder = Necesitas un explorador en { $square } para fundar una ciudad ahí.
no-city-limit = Ya tienes { $limit } ciudades, que es tu límite.
no-city-on-water = { $square } es agua, y una ciudad necesita tierra firme.
no-city-too-close =
    { $square } está a { $apart ->
        [one] 1 casilla
       *[other] { $apart } casillas
    } de la { $kind } de { $other } en { $city }; la distancia mínima es { $needed }.
no-city-on-edge = { $square } está en el borde del mapa, y una ciudad necesita las ocho casillas de alrededor.
no-city-by-face-down = La casilla { $at }, junto a { $square }, sigue boca abajo. Una ciudad necesita las ocho de alrededor reveladas.
no-city-by-marker = En { $at }, junto a { $square }, hay una ficha ({ $marker }). Antes tiene que tomarla un ejército.
no-city-by-enemy = { $other } tiene una figura en { $at }, junto a { $square }.
no-room-to-displace = Tus otras figuras de { $square } no cabrían alrededor de la nueva ciudad.
no-not-your-city = No tienes ninguna ciudad en { $square }. Las tuyas: { $cities }.

## Governments

no-same-government = Tu gobierno ya es { $government }.
no-government-locked = No has aprendido la tecnología que desbloquea { $government }.
no-anarchy-lasts = La Anarquía dura hasta tu próximo Inicio del Turno.
no-second-change = Ya has cambiado de gobierno este turno.
no-needs-anarchy = No desbloqueaste { $government } en el último turno, así que antes debes pasar un turno en Anarquía.

## Deals

no-deals-in-setup = Los tratos se pueden proponer cuando acabe la preparación.
no-does-not-hold = { $seat } no tiene { $item } para dar.
no-not-tradable = Solo se pueden intercambiar comercio, fichas de cultura, recursos, cartas de cultura y promesas.
no-empty-deal = En un trato, al menos una de las partes tiene que dar algo.
no-promise-too-long = Una promesa puede tener { $most } caracteres como máximo.
no-such-offer = Esa oferta no existe. Puede que la hayan cambiado o retirado.
no-too-many-offers = Puedes tener { $most } ofertas a la vez, contando las aceptadas. Retira una, o espera a que se hagan efectivas en la fase de Comercio.
no-cannot-cover = La oferta pide { $items }, y no lo tienes todo.

## City actions

no-city-has-acted = Tu ciudad de { $city } ya ha actuado este turno.
no-capital-in-anarchy = En Anarquía, tu capital ({ $city }) no realiza ninguna acción.
no-too-costly = Producir { $item } cuesta { $cost } y { $city } tiene { $production } de producción. Acelerar el resto cuesta { $rush } de comercio; tienes { $trade }.
no-second-item = Una ciudad compra una sola cosa por acción, salvo que una tecnología le permita dos.
no-free-building = Tu civilización no tiene edificio gratis.
no-figure-left = Todas tus figuras de ese tipo ({ $item }) están ya en el mapa.
no-unit-left = No quedan cartas de { $item }.
no-arm-locked = No has desbloqueado ese tipo de unidad ({ $item }).
no-building-left = En el mercado no quedan edificios de ese tipo ({ $item }).
no-building-locked = Para construir { $item } necesitas { $tech }.
no-building-upgraded = Ahora construyes { $into } en lugar de { $item }.
no-wonder-not-in-market = Esa maravilla ({ $item }) no está en el mercado.
no-second-walls = La ciudad de { $city } ya tiene murallas.
no-second-star = Cada ciudad admite un solo edificio con estrella, y la de { $city } tiene { $item } en { $square }. Puedes construir encima.
no-second-wonder = Cada ciudad admite una sola maravilla, y la de { $city } tiene { $item } en { $square }. Puedes construir encima.
no-site = La ciudad de { $city } no tiene ninguna casilla donde colocar { $item }.
no-not-outskirts = { $square } no es una de las ocho casillas que rodean { $city }.
no-not-your-outskirts = { $square } no está en las afueras de ninguna ciudad tuya.
no-wrong-terrain = Para colocar { $item } hace falta { $needed }, y { $square } es { $terrain }.
no-needs-land = Para colocar { $item } hace falta tierra firme, y { $square } es agua.
no-blockaded = { $other } bloquea la casilla { $square }.
no-resource-icon = No hay { $resource } en ninguna de las casillas que aprovecha { $city }.
no-resource-icons = No hay recursos en ninguna de las casillas que aprovecha { $city }.
no-icon-harvested = Ese icono de { $resource } ya se ha recolectado este turno.
no-market-empty = No queda { $resource } en el mercado.
no-culture-for-space = La casilla { $space } cuesta { $needed } de cultura; tienes { $have }.
no-trade-for-space = La casilla { $space } cuesta además { $needed } de comercio; tienes { $have }.
no-track-end = Ya estás al final del marcador de cultura.
no-reserve = No tienes ningún gran personaje en la reserva.

## Movement

no-figures-there = No tienes ninguna figura en { $square }.
no-figures-have-moved = Tus figuras de { $square } ya han terminado de moverse.
no-figures-to-move = No te queda ninguna figura por mover.
no-already-there = Ya están en { $square }.
no-too-far =
    De { $origin } a { $square } hay { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }, y tienes { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } de movimiento. No se puede mover en diagonal.
no-way-through =
    Algo corta el paso: de { $origin } a { $square } no hay ningún camino libre de { $points ->
        [one] 1 paso
       *[other] { $points } pasos o menos
    }.
no-route-through = Al entrar en { $square }, el movimiento acabaría ahí.
no-enter-water = { $square } es agua, y no tienes ninguna tecnología que permita entrar en ella.
no-stop-on-water = { $square } es agua, y tus figuras no pueden detenerse en ella.
no-stop-in-centre = Las figuras pueden atravesar tu ciudad de { $square }, pero no detenerse en ella.
no-stack-full = Puedes tener { $limit } figuras por casilla, y en { $square } ya hay { $there }.
no-scout-into-enemy = Los exploradores no pueden entrar en { $square }, que ocupa el enemigo. Un ejército sí, sin ellos.
no-scout-into-marker = Los exploradores no pueden entrar en { $square } ({ $marker }). Un ejército sí, sin ellos.
no-attack-on-city = Tu gobierno no permite que tus ejércitos ataquen la ciudad de { $square }.
no-too-many-attackers = Puedes atacar con { $most } ejércitos como máximo, no con { $armies }.
no-locked = Este turno ninguna figura puede salir de { $square }.
no-move-unfinished = Tus figuras no pueden detenerse en { $square }. Sácalas de ahí primero.
no-figure-stranded = Tu figura de { $square } no puede quedarse ahí. Muévela primero.
no-tile-beside = No hay ninguna loseta boca abajo justo al lado de { $square }.
no-reveal-strands = Si exploran, se quedarán en { $square } sin puntos para llegar a una casilla donde detenerse.
no-sacrifice = Tu civilización no puede sacrificar una figura a cambio de una tecnología.
no-city-in-reach = No hay ninguna ciudad enemiga al alcance de esa figura.

## Battle

no-battle = No hay ninguna batalla.
no-not-your-battle-turn = Este turno de batalla es de { $other }.
no-unit-played = Ya has jugado tu unidad en este turno de batalla.
no-must-play-unit = Tienes que jugar una unidad.
no-not-in-battle = Durante una batalla solo se pueden usar habilidades de batalla.
no-barbarian-abilities = Los bárbaros no se benefician de tus tecnologías.
no-wounds = Ninguna de tus unidades en juego está herida.
no-unit-to-sharpen = Eso se usa justo antes de jugar una unidad.
no-needs-two-loot = Eso cuesta 2 de botín, y tienes 1.
no-loser-has-none = { $other } no tiene nada de eso.

## Research

no-tech-known = Ya conoces { $tech }.
no-pyramid-space = Para añadir una tecnología de nivel { $level } necesitas { $needed } de nivel { $below } en tu pirámide; tienes { $have }.
no-trade-for-tech = Para investigar { $tech } necesitas { $needed } de comercio; tienes { $trade }.
no-trade-for-research = Para investigar necesitas al menos { $needed } de comercio; tienes { $trade }.
no-tech-to-learn = No tiene ninguna tecnología que puedas aprender y colocar en tu pirámide.

## Cards and abilities

no-cards = No tienes ninguna carta de cultura.
no-not-held = No tienes { $item }.
no-abilities = No tienes ninguna habilidad que usar.
no-such-ability = Con { $source } no tienes ninguna habilidad que usar.
no-cannot-pay = Usar { $source } cuesta { $items }, y no puedes pagarlo así.
no-coins-capped = Ya tienes en { $source } el máximo de { $cap } monedas.
no-gift-alone = La carta { $card } se juega como pago: usa una habilidad y paga con ella.
no-target = Ahora no hay ningún objetivo para { $source }.
no-out-of-reach = { $square } está a más de { $range } pasos de tus figuras y ciudades.
no-victim = En { $square } no hay nada que pueda ser el objetivo.
no-rival-building = Ningún rival tiene un edificio en { $square }.
no-wrong-era = Esa maravilla ({ $item }) es de otra época: { $era }.
no-wonder-lasts = En esta partida las maravillas de su dueño nunca quedan obsoletas, así que no puedes elegir { $item }.
no-terrain-stays = { $square } es { $terrain }, un terreno que { $source } no cambia.
no-square-built-on = En { $square } hay una ciudad, un edificio o una maravilla.
no-push-there = No se puede desplazar el grupo a { $square }.
no-open-water = { $square } no es otra casilla de agua libre de enemigos.
no-only-cancels = Eso no sirve para responder a esta jugada.
no-nothing-to-cancel = No se está jugando nada que puedas cancelar con { $source }.
no-uncancellable = Las cartas de cultura de { $other } no se pueden cancelar.
no-not-aimed-at-you = Esa carta no va dirigida contra ti.
no-consent = { $other } ya ha vetado { $card } este turno.
