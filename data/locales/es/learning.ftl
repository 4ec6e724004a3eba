# Learning the game: the guided first game, hints, suggested moves, and where a game turned.

button-learn = Aprender a jugar
lobby-learn = ¿No has jugado nunca? Pulsa **Aprender a jugar**: jugarás contra una IA fácil y te explicaré cada cosa a su tiempo.
no-not-alone = La partida guiada es para una sola persona. Pulsa Empezar: quien sea nuevo recibirá los mismos consejos, en privado.

## Hints: two or three lines on a phone

hint-goal = **El objetivo**: llegar antes que nadie a 15 monedas, a la cima de la pirámide tecnológica o al final del medidor de Cultura, o conquistar una capital rival. Todo sale de tus ciudades.
hint-place_capital = Una ciudad vive de las ocho casillas que la rodean, sus afueras. Con la producción se construye y con el comercio se investiga. La casilla recomendada es una apuesta segura.
hint-place_figure = Tienes dos figuras: un colono, para fundar tu segunda ciudad, y un ejército, para explorar y luchar. Colócalos junto a las losetas boca abajo.
hint-start = En el Inicio del turno puedes fundar una ciudad donde esté tu colono o cambiar de gobierno. Pulsa **Listo** cuando termines.
hint-trade = El comercio de tus ciudades se ha sumado al que ya tenías. Ahora puedes proponer un trato, o simplemente pulsar **Listo**.
hint-city = Cada ciudad hace una acción por ronda: **Construir** gasta producción, **Artes** da cultura y **Recolectar** da un recurso. Guarda { $first } de comercio para investigar al final de la ronda.
hint-production = La **producción** es de cada ciudad, y la que no se gasta en esta ronda se pierde. El **comercio** se acumula, y paga las tecnologías o completa la producción de una ciudad.
hint-movement = Cada figura se mueve hasta 2 casillas por ronda, nunca en diagonal ni por el agua. Pulsa **Listo** cuando termines.
hint-exploring = Si una figura está junto a una loseta boca abajo, pulsa **Explorar** para darle la vuelta: cuesta 1 punto de movimiento. Así descubrirás tierras donde fundar una ciudad.
hint-huts = Un ejército que entra en una **cabaña** se lleva un recurso gratis; con la República, un colono también. Un **poblado** da más, pero antes un ejército tiene que vencer a sus bárbaros.
hint-founding = Con dos ciudades haces el doble de acciones. Lleva tu colono a 3 casillas o más de cualquier ciudad, con las ocho vecinas reveladas y sin cabañas ni poblados. Podrás fundarla en la ronda siguiente.
hint-sending = Un colono envía cada ronda lo que da su casilla a la capital, o a la ciudad que elijas. Aléjalo de los ejércitos enemigos: si está solo, muere sin batalla.
hint-blockade = Una figura enemiga en las afueras de una ciudad **bloquea** esa casilla: la ciudad no saca nada de ella. Tus figuras pueden hacerle lo mismo a un rival.
hint-research = Puedes aprender una tecnología por ronda: el nivel I exige { $first } de comercio. Gastas todo el que tengas, salvo 1 por moneda: ahorrar solo sirve para llegar a un nivel más alto.
hint-battle = Cada bando juega sus unidades de una en una, en un frente nuevo o contra una unidad enemiga. Gana quien sume más fuerza al final; si hay empate, el defensor.
hint-respond = Puedes detener la jugada de un rival, y la partida te espera. La mesa ve quién podría responder, pero no qué tienes.
hint-culture = Tienes cultura suficiente para dar un paso en el **medidor de Cultura**. Cada paso da un acontecimiento cultural o un gran personaje, y con el último ganas la partida.
hint-ability = Un **recurso** paga la habilidad de una tecnología, una vez por turno y en la fase que indica. Los espías y el uranio también son recursos, para tecnologías menos corrientes.
hint-government = Has desbloqueado un **gobierno**. Ahora puedes adoptarlo sin coste; si esperas, te costará una ronda de Anarquía.
hint-orders = No hace falta que esperes tu turno: lo que elijas aquí se guarda como órdenes, que se jugarán cuando te toque. Si alguna deja de ser posible, te preguntaré qué hacer.
hint-round = Cada ronda tiene cinco fases: Inicio del turno, Comercio, Gestión de la ciudad, Movimiento e Investigación. Me salto aquellas en las que no tienes nada que decidir.
hint-units = Un ejército lucha con 3 de tus **unidades**, robadas al azar. La infantería tiene ventaja sobre la tropa montada; la montada, sobre la artillería, y la artillería, sobre la infantería.
hint-coins = Las **monedas** nunca se gastan, y con 15 ganas la partida. Cada una te deja conservar 1 de comercio al investigar. Las dan algunas casillas, edificios y tecnologías.
hint-wonders = Puedes permitirte una **maravilla**. Cada una es única, y da cultura y una habilidad permanente. Cabe una por ciudad.
hint-wounds = Una unidad causa tantas heridas como fuerza tiene, y se pierde para siempre cuando recibe otras tantas. La **bonificación** (cuarteles, generales, ciudad defendida) se suma al total.
hint-pyramid = Las tecnologías forman una **pirámide**: cada una de nivel II ({ $second } de comercio) se apoya en dos de nivel I, y así hacia arriba. Con filas de 5, 4, 3 y 2 llegas a Vuelo espacial, y ganas.
hint-cards = Tienes un **acontecimiento cultural**. En **Mano** verás qué hace y en qué fase; cuando puedas jugarlo, te lo ofreceré.
hint-sheet = Tu civilización, tu gobierno y cada tecnología te dan alguna ventaja. Lo tienes todo en **Más**, dentro de **Mi hoja**.
only-done-left = En esta fase ya no puedes hacer nada más: pulsa **Listo**.
nearest-site =
    El lugar más cercano para tu segunda ciudad es { $square }, a { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }.
no-site-yet = Aún no hay sitio para tu segunda ciudad: explora, y toma cabañas y poblados con un ejército.
button-hints-again = Repetir los consejos
hints-seen = -# Los consejos que ya has visto no se vuelven a mostrar. En **Más** hay un botón para repetirlos.
button-rule-goal = Cómo se gana
button-rule-battle = Las batallas
button-rule-respond = Las interrupciones
button-rule-place_capital = La capital
button-rule-place_figure = Las figuras
button-rule-city = Acciones de ciudad
button-rule-round = La ronda
button-rule-start = El Inicio del turno
button-rule-trade = El comercio
button-rule-movement = El movimiento
button-rule-research = La investigación
button-rule-blockade = Los bloqueos
button-rule-exploring = La exploración
button-rule-huts = Cabañas y poblados
button-rule-units = Las unidades
button-rule-founding = Fundar ciudades
button-rule-production = La producción
button-rule-sending = Los colonos
button-rule-culture = El medidor de Cultura
button-rule-coins = Las monedas
button-rule-ability = Las habilidades
button-rule-government = Los gobiernos
button-rule-wonders = Las maravillas
button-rule-orders = Las órdenes
button-rule-wounds = Las heridas
button-rule-pyramid = La pirámide
button-rule-cards = Los acontecimientos
button-rule-sheet = Las civilizaciones
button-hints-off = Ocultar los consejos
button-hints-on = Mostrar los consejos
hints-off = -# Los consejos están desactivados. Puedes volver a activarlos en **Más**.
hints-on = -# Los consejos están activados. Cada uno se muestra una sola vez.

## Suggested moves

button-suggestions-on = Permitir sugerencias
button-suggestions-off = Sin sugerencias
suggestions-on = Todos los jugadores podrán pedirme que les sugiera una jugada. Una vez empezada la partida, no se puede cambiar.
suggestions-off = Nadie podrá pedirme que le sugiera una jugada. Los planes de batalla se sugieren igualmente.
name-variant-suggestions = se permiten las jugadas sugeridas
button-suggest = Sugerir una jugada
button-do-it = Hacerlo
suggestion = 💡 **{ $action }**
no-suggestions = Esta partida se juega sin jugadas sugeridas.
no-nothing-to-suggest = -# Ahora no tienes ninguna jugada que hacer.

why-changes = Con esto, { $changes }.
why-piece = Con { A($items) } en { $square }, { $changes }.
why-pieces = Con { A($items) }, { $changes }.
why-piece-only = Obtienes { A($items) }.
shift-coins = tus monedas pasan de { $before } a { $after }
shift-track = avanzas de la casilla { $before } a la { $after } del medidor de Cultura
shift-production = la producción de esta ciudad pasa de { $before } a { $after }
shift-arts = la cultura de las artes de esta ciudad pasa de { $before } a { $after }
shift-income = el comercio que cobras cada ronda pasa de { $before } a { $after }
shift-combat = tu bonificación de combate pasa de { $before } a { $after }
shift-units = tus unidades de batalla pasan de { $before } a { $after }
shift-armies = tus ejércitos pasan de { $before } a { $after }
shift-scouts = tus colonos pasan de { $before } a { $after }
shift-culture = tu cultura pasa de { $before } a { $after }
shift-trade = tu comercio pasa de { $before } a { $after }
why-city = Una ciudad en { $square } tendrá { $icons } en sus afueras.
why-reserve = El gran personaje queda en la reserva, y podrás colocarlo en otro Inicio del turno.
why-explore = Das la vuelta a la loseta de { $square } y ves su terreno, sus cabañas y sus poblados.
why-tech = Al aprender { $tech } tendrás { $count } tecnologías, de las { $goal } que hacen falta para ganar.
why-tech-only = Aprendes { $tech }, que surte efecto de inmediato, aunque tu pirámide ya tiene bastantes de ese nivel para ganar.
why-coin-discarded = Quien ha perdido se queda con una moneda menos, y así está más lejos de ganar.
why-government = Dejas { THE($earlier) } y pasas a { THE($government) }.
why-resource =
    Obtienes { A($resource) }, { COUNT($techs) ->
        [0] que puedes guardar para la habilidad de una tecnología o intercambiar
       *[other] que sirve para pagar la habilidad de { $techs }
    }.
why-effect = Surte efecto de inmediato, si ningún rival lo cancela.
why-hut = Tomas la cabaña de { $square } y te llevas un recurso.
why-village = Luchas contra los bárbaros de { $square }. Si ganas, te llevas la recompensa del poblado; si pierdes, te quedas sin esas figuras.
why-attack = Atacas a { THE($other) } en { $square }. Quien pierde se queda sin las figuras que tenga allí, y quien gana se lleva un botín.
why-attack-city = Atacas la ciudad de { THE($other) } en { $square }. Si ganas, queda destruida y te llevas un botín.
why-attack-capital = Atacas la capital de { THE($other) } en { $square }. Si ganas la batalla, ganas la partida.
why-settle = En { $square } podrás fundar una ciudad en tu próximo Inicio del turno, con { $icons } en sus afueras.
why-blockade = Bloqueas la casilla { $square }, y la ciudad de { THE($other) } no saca nada de ella.
why-beside-tile = En { $square }, { THE($items) } { AGREE($items, "queda", "quedan") } junto a una loseta boca abajo, que se puede explorar.
why-gather = Desde { $square }, tu colono envía cada ronda { $icons } a una de tus ciudades.
why-nearer =
    Con esto, { THE($items) } { AGREE($items, "queda", "quedan") } a { $after ->
        [one] 1 paso
       *[other] { $after } pasos
    } { $goal } (antes, a { $before }).
goal-hut = de la cabaña de { $square }
goal-village = del poblado de { $square }
goal-tile = de la loseta boca abajo de { $square }
goal-site = de { $square }, donde se puede fundar una ciudad
goal-capital = de la capital rival de { $square }
why-guard = En { $square }, { THE($items) } { AGREE($items, "protege", "protegen") } las afueras de tu ciudad.
why-stand = Con esto, { THE($items) } { AGREE($items, "queda", "quedan") } en { $square }.
why-unit =
    { $opens ->
        [0] Tras este ataque
       *[other] Con este frente nuevo
    }, sumas { $own } contra { $theirs }.
why-done = Terminas { THE($phase) }, y después viene { THE($next) }.
why-done-battle = Terminas tu turno de batalla.
why-done-research = Te guardas el comercio, { $trade } en total, para aspirar a una tecnología más cara la próxima ronda.
why-plain-send = A partir de ahora, la casilla del colono cuenta para esa ciudad.
why-plain-arts = La ciudad te da cultura.
why-plain-culture = Avanzas una casilla en el medidor de Cultura.
why-plain-harvest = Tomas un recurso del mercado.
why-plain-take_resource = Decides qué recurso tomas.
why-plain-research = Decides qué investigas en esta ronda.
why-plain-learn_tech = Decides qué tecnología aprendes.
why-plain-government = Conservas tu gobierno.
why-plain-adopt = Conservas tu gobierno.
why-plain-sacrifice = Sacrificas la figura y aprendes una tecnología del dueño de la ciudad.
why-plain-pass = La jugada sigue adelante, y te guardas la respuesta para otra ocasión.
why-plain-wave = Las demás jugadas de esta fase siguen adelante, y te guardas la respuesta.
why-plain-consent = Tu respuesta decide si la carta surte efecto.
why-plain-choose_civ = Jugarás toda la partida con esta civilización.
why-plain-place_figure = La figura empieza ahí, y podrás moverla en tu primera fase de Movimiento.
why-plain-displace = La figura deja sitio a la ciudad nueva, y aún puede moverse en esta ronda.
why-plain-discard = Pierdes esta carta, y tu mano vuelve a estar dentro del límite.
why-plain-arm_barbarians = Los bárbaros roban una unidad de este tipo.
why-plain-save_unit = La unidad que recuperes vuelve a tus fuerzas permanentes.
why-plain-loot = Lo que te llevas pasa a ser tuyo, y quien ha perdido se queda sin ello.
why-plain-accept = El intercambio se hará en la fase de Comercio.
why-plain-decline = La oferta queda sin efecto, y no entregas nada.
why-plain-withdraw = Tu oferta queda sin efecto, y no entregas nada.
why-plain-offer = No se intercambia nada si no aceptan tu oferta.

## After the game. $own and $theirs read like "monedas 6/15".

button-review = Los momentos decisivos
turning-point = **Ronda { $round }**: { $what }
turning-city = { THE($seat) } funda su segunda ciudad, en { $city }, y así tiene dos acciones de ciudad por ronda.
turning-lead = { THE($seat) } se pone en cabeza definitivamente ({ $own }), por delante de { THE($other) } ({ $theirs }).
turning-culture = { THE($seat) } hace su mejor ronda: de la casilla { $before } del medidor de Cultura a la { $after }.
turning-tech = { THE($seat) } hace su mejor ronda: de { $before } a { $after } tecnologías.
turning-economic = { THE($seat) } hace su mejor ronda: de { $before } a { $after } monedas.
