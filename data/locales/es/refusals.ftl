# Why not, in the position's own terms.

## Input

no-not-an-option = «{ $text }» no es una de las opciones.
no-not-a-square = «{ $text }» no es una casilla. Las casillas se escriben así: C7.
no-off-map = { $square } está fuera del mapa.
no-face-down = { $square } está en una loseta boca abajo. Explórala primero.
no-out-of-range =
    { $most ->
        [one] El único número posible es el 1.
       *[other] Indica un número del 1 al { $most }.
    }
no-field-missing = Aún falta algo por elegir: { $text }.
no-field-unused = «{ $text }» no vale para esta acción.
no-nothing-to-choose = Ahora no hay nada que elegir para eso.
no-bad-route = Una ruta tiene { $most } casillas como máximo y se escribe así: «C4 C5».

## Timing

no-game-over = La partida ha terminado.
no-wrong-phase = Eso se hace en { THE($needed) }, y estamos en { THE($current) }.
no-not-your-turn = Le toca a { THE($other) }.
no-pending = Antes hay otra cosa pendiente: { $step }.
no-nothing-to-answer = Ahora no tienes nada que responder.
no-already-done = Ya has terminado esta fase.
no-used-this-turn = La habilidad de { A($source) } solo se puede usar una vez por turno, y ya la has usado.
no-used-this-battle = La habilidad de { A($source) } solo se puede usar una vez por batalla, y ya la has usado.

## Setup

no-too-few-players = Hacen falta al menos { $least } jugadores.
no-too-many-players = En esta partida caben { $most } jugadores.
no-civ-taken = Ya hay alguien que juega con { THE($civ) }.
no-civ-left-out = La partida de aprendizaje se juega sin { THE($civ) }.
no-civs-are-dealt = En la preparación avanzada las civilizaciones se reparten, no se eligen.
no-not-central = { $square } no es una de las cuatro casillas centrales de tu loseta inicial.

## Cities and scouts

no-scouts = No tienes ningún colono en el mapa.
no-scout-there = No tienes ningún colono en { $square }.
no-founder = Necesitas un colono en { $square } para fundar una ciudad ahí.
no-city-limit = Ya tienes { $limit } ciudades, que es tu límite.
no-city-on-water = { $square } es una casilla de agua, y las ciudades se fundan en tierra firme.
no-city-too-close =
    { $apart ->
        [0] En { $square } ya está { THE($kind) } de { THE($other) }
        [one] { $square } está a una casilla de { THE($kind) } de { THE($other) } ({ $city })
       *[other] { $square } está a { $apart } casillas de { THE($kind) } de { THE($other) } ({ $city })
    }, y la distancia mínima entre ciudades es de { $needed } casillas.
no-city-on-edge = { $square } está en el borde del mapa, y una ciudad necesita las ocho casillas de alrededor.
no-city-by-face-down = { $at }, junto a { $square }, sigue boca abajo. Para fundar una ciudad, las ocho casillas de alrededor tienen que estar reveladas.
no-city-by-marker = En { $at }, junto a { $square }, hay { A($marker) }. Antes tiene que { AGREE($marker, "tomarlo", "tomarlos", "tomarla", "tomarlas") } un ejército.
no-city-by-enemy = { THE($other) } tiene una figura en { $at }, junto a { $square }.
no-room-to-displace = Las demás figuras que tienes en { $square } no cabrían alrededor de la nueva ciudad.
no-not-your-city =
    No tienes ninguna ciudad en { $square }.{ COUNT($cities) ->
        [0] {""}
        [one] {" "}La tuya está en { $cities }.
       *[other] {" "}Las tuyas están en { $cities }.
    }

## Governments

no-same-government = Tu gobierno ya es { THE($government) }.
no-government-locked = No has aprendido la tecnología que desbloquea { THE($government) }.
no-anarchy-lasts = La Anarquía dura hasta tu próximo Inicio del turno.
no-second-change = Ya has cambiado de gobierno este turno.
no-needs-anarchy = No desbloqueaste { THE($government) } el turno pasado, así que antes tienes que pasar un turno en Anarquía.

## Deals

no-deals-in-setup = No se pueden proponer tratos hasta que acabe la preparación.
no-does-not-hold = { THE($seat) } no puede dar { A($item) }, porque no { AGREE($item, "lo", "los", "la", "las") } tiene.
no-not-tradable = Solo se pueden intercambiar puntos de comercio, fichas de cultura, recursos, acontecimientos culturales y promesas.
no-empty-deal = En un trato, al menos una de las partes tiene que dar algo.
no-promise-too-long = Una promesa puede tener { $most } caracteres como máximo.
no-such-offer = Esa oferta no existe. Puede que la hayan cambiado o retirado.
no-too-many-offers = Solo puedes tener { $most } ofertas en pie a la vez, contando las aceptadas. Retira una o espera a que se hagan efectivas en la fase de Comercio.
no-cannot-cover = La oferta pide { A($items) }, y eso es más de lo que tienes.

## City actions

no-city-has-acted = Tu ciudad de { $city } ya ha actuado este turno.
no-capital-in-anarchy = En Anarquía, tu capital ({ $city }) no realiza ninguna acción.
no-too-costly = { A($item) } { AGREE($item, "cuesta", "cuestan") } { $cost } y la ciudad de { $city } tiene { $production } de producción. Para acelerar lo que falta necesitas { $rush } de comercio, y tienes { $trade }.
no-second-item = Una ciudad produce una sola cosa por acción, salvo que una tecnología le permita producir dos.
no-free-building = Tu civilización no puede construir edificios gratis.
no-figure-left = No te queda ningún { BARE($item) } por construir: ya están todos en el mapa.
no-unit-left = No quedan cartas de { BARE($item) }.
no-arm-locked = Aún no tienes la tecnología necesaria para producir { A($item) }.
no-building-left = En el mercado no queda { AGREE($item, "ningún", "ningún", "ninguna", "ninguna") } { BARE($item) }.
no-building-locked = Para construir { A($item) } necesitas { $tech }.
no-building-upgraded = Ahora, en lugar de { A($item) }, construyes { A($into) }.
no-wonder-not-in-market = { THE($item) } no { AGREE($item, "está", "están") } en el mercado.
no-second-walls = La ciudad de { $city } ya tiene murallas.
no-second-star = Cada ciudad admite un solo edificio con estrella, y la de { $city } ya tiene { A($item) } en { $square }. Puedes construir encima.
no-second-wonder = Cada ciudad admite una sola maravilla, y la de { $city } ya tiene { THE($item) } en { $square }. Puedes construir encima.
no-site = La ciudad de { $city } no tiene ninguna casilla donde colocar { A($item) }.
no-not-outskirts = { $square } no es una de las ocho casillas que rodean la ciudad de { $city }.
no-not-your-outskirts = { $square } no está en las afueras de ninguna ciudad tuya.
no-wrong-terrain = { A($item) } solo { AGREE($item, "puede", "pueden") } ir en una casilla de { BARE($needed) }, y { $square } es de { BARE($terrain) }.
no-needs-land = { A($item) } solo { AGREE($item, "puede", "pueden") } ir en tierra firme, y { $square } es una casilla de agua.
no-blockaded = La casilla { $square } está bloqueada por { THE($other) }.
no-resource-icon = No hay { BARE($resource) } en ninguna de las casillas que aprovecha la ciudad de { $city }.
no-resource-icons = No hay recursos en ninguna de las casillas que aprovecha la ciudad de { $city }.
no-icon-harvested = Ese icono de { BARE($resource) } ya se ha recolectado este turno.
no-market-empty = No queda { BARE($resource) } en el mercado.
no-culture-for-space = La casilla { $space } cuesta { $needed } de cultura, y tienes { $have }.
no-trade-for-space = La casilla { $space } cuesta además { $needed } de comercio, y tienes { $have }.
no-track-end = Ya estás al final del medidor de Cultura.
no-reserve = No tienes ningún gran personaje en la reserva.

## Movement

no-figures-there = No tienes ninguna figura en { $square }.
no-figures-have-moved = Tus figuras de { $square } ya han terminado de moverse.
no-figures-to-move = No te queda ninguna figura por mover.
no-already-there = Ya están en { $square }.
no-too-far =
    De { $origin } a { $square } hay { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }, y solo tienes { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } de movimiento. Las figuras no se mueven en diagonal.
no-way-through =
    Algo corta el paso: no hay ningún camino libre para ir de { $origin } a { $square } con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } de movimiento.
no-route-through = El movimiento terminaría al entrar en { $square }.
no-enter-water = { $square } es una casilla de agua, y no tienes ninguna tecnología que te permita entrar en ella.
no-stop-on-water = { $square } es una casilla de agua, y tus figuras no pueden detenerse en ella.
no-stop-in-centre = Las figuras pueden atravesar tu ciudad de { $square }, pero no detenerse en ella.
no-stack-full = Puedes tener hasta { $limit } figuras por casilla, y en { $square } ya hay { $there }.
no-scout-into-enemy = Los colonos no pueden entrar en { $square }, que está en manos del enemigo. Un ejército sí puede, si va sin ellos.
no-scout-into-marker = Los colonos no pueden entrar en { THE($marker) } de { $square }. Un ejército sí puede, si va sin ellos.
no-attack-on-city = Tu gobierno no permite que tus ejércitos ataquen la ciudad de { $square }.
no-too-many-attackers = Puedes atacar con { $most } ejércitos como máximo, no con { $armies }.
no-locked = Este turno ninguna figura puede salir de { $square }.
no-move-unfinished = Tus figuras no pueden detenerse en { $square }. Sácalas de ahí primero.
no-figure-stranded = Tu figura de { $square } no puede quedarse ahí. Muévela primero.
no-tile-beside = No hay ninguna loseta boca abajo justo al lado de { $square }.
no-reveal-strands = Si exploran, tus figuras se quedarán en { $square } sin puntos para llegar a una casilla donde puedan detenerse.
no-sacrifice = Tu civilización no puede sacrificar una figura a cambio de una tecnología.
no-city-in-reach = No hay ninguna ciudad enemiga al alcance de esa figura.

## Battle

no-battle = No hay ninguna batalla.
no-not-your-battle-turn = Este turno de batalla es de { THE($other) }.
no-unit-played = Ya has jugado tu unidad en este turno de batalla.
no-must-play-unit = Tienes que jugar una unidad.
no-not-in-battle = Durante una batalla solo se pueden usar habilidades de batalla.
no-barbarian-abilities = Los bárbaros no se benefician de tus tecnologías.
no-wounds = Ninguna de tus unidades en juego está herida.
no-unit-to-sharpen = Eso se usa justo antes de jugar una unidad.
no-needs-two-loot = Eso cuesta 2 puntos de botín, y solo tienes 1.
no-loser-has-none = { THE($other) } no tiene nada de eso.

## Research

no-tech-known = Ya has aprendido { $tech }.
no-pyramid-space = Para añadir a tu pirámide una tecnología de nivel { $level } necesitas { $needed } de nivel { $below }, y tienes { $have }.
no-trade-for-tech = Para investigar { $tech } necesitas { $needed } de comercio, y tienes { $trade }.
no-trade-for-research = Para investigar necesitas al menos { $needed } de comercio, y tienes { $trade }.
no-tech-to-learn = Ese rival no tiene ninguna tecnología que puedas aprender y colocar en tu pirámide.

## Cards and abilities

no-cards = No tienes ningún acontecimiento cultural.
no-not-held = No tienes { A($item) } en la mano.
no-abilities = No tienes ninguna habilidad que usar.
no-such-ability = No tienes ninguna habilidad de { A($source) } que puedas usar.
no-cannot-pay =
    Usar { A($source) } { COUNT($items) ->
        [0] es gratis: no hay que pagar nada
       *[other] cuesta { A($items) }, y no puedes pagarlo así
    }.
no-coins-capped = Ya tienes { $cap } monedas en { A($source) }, que es el máximo.
no-gift-alone = La carta { BARE($card) } se juega como pago: usa una habilidad y paga con ella.
no-target = Ahora no hay ningún objetivo para { A($source) }.
no-out-of-reach = { $square } está a más de { $range } pasos de tus figuras y ciudades.
no-victim = En { $square } no hay nada que puedas elegir como objetivo.
no-rival-building = Ningún rival tiene un edificio en { $square }.
no-wrong-era = { THE($item) } { AGREE($item, "es", "son") } de otra época: la { BARE($era) }.
no-wonder-lasts = { THE($item) } { AGREE($item, "está", "están") } a salvo: en esta partida, las maravillas de su dueño nunca quedan obsoletas.
no-terrain-stays = { $square } es una casilla de { BARE($terrain) }, y { A($source) } no afecta a ese terreno.
no-square-built-on = En { $square } hay una ciudad, un edificio o una maravilla.
no-push-there = No se puede desplazar el grupo a { $square }.
no-open-water = Tiene que ser otra casilla de agua sin enemigos, y { $square } no lo es.
no-only-cancels = Eso no sirve para responder a esta jugada.
no-nothing-to-cancel = No se está jugando nada que puedas cancelar con { A($source) }.
no-uncancellable = Los acontecimientos culturales de { THE($other) } no se pueden cancelar.
no-not-aimed-at-you = Esa carta no va contra ti.
no-consent = { THE($other) } ya ha vetado { THE($card) } este turno.
