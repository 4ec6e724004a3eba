# The private console, and the commands that show things.

decimal-mark = ,
round = Ronda { $round }
moment =
    { $round ->
        [0] { $phase }
       *[other] Ronda { $round } · { $phase }
    }
until = (el plazo vence { $time })
owe = ▶️ **Te toca { $task }**{ $until }.
owe-phase = ▶️ **Te toca jugar { THE($phase) }**{ $until }.
owe-offer = 🤝 En «Tratos» tienes una oferta pendiente{ $until }.
owe-vote = 🗳️ **La mesa espera tu voto.**
working = ⏳ Un momento…
owe-nothing = -# No tienes nada pendiente.
owe-nothing-waiting = -# No tienes nada pendiente. Esperando a { THE($seats) }.
news-cut = Las novedades anteriores están en /historial.
not-done-yet = **Aún no has terminado:** antes tienes que ver una novedad.
more = Imágenes de la mesa, tus tratos y tus órdenes.
picture-failed = No he podido dibujar la imagen. `/tablero texto:true` describe la posición con palabras.
apology = Lo siento, he tenido un fallo. La partida sigue como estaba. Si vuelve a pasar, dale esta referencia a quien administre el bot: `{ $reference }`
apology-saved = Lo siento, he tenido un fallo después de guardar tu acción. Abre /turno para ver cómo están las cosas. Referencia: `{ $reference }`
window-you-can = **Puedes responder.** Esto solo lo ves tú.
window-you-cannot = No tienes con qué responder. Esto solo lo ves tú.
you-are-away = La IA ocupa tu puesto.
chance-lapsed = ⏰ Se te ha acabado el tiempo para responder a esto:
offer-lapsed = ⏰ La oferta de { THE($seat) } a { THE($partner) } ha caducado sin respuesta.

## Actions

name-action-found = Fundar una ciudad
name-action-send = Enviar una casilla
name-action-government = Gobierno
name-action-person = Colocar un gran personaje
name-action-offer = Hacer una oferta
name-action-accept = Aceptar
name-action-decline = Rechazar
name-action-withdraw = Retirar
name-action-build = Construir
name-action-build_two = Construir dos
name-action-build_free = Construir gratis
name-action-arts = Artes
name-action-harvest = Recolectar
name-action-culture = Avanzar en cultura
name-action-move = Mover
name-action-explore = Explorar
name-action-sacrifice = Sacrificar
name-action-battle = Jugar una unidad
name-action-research = Investigar
name-action-card = Jugar una carta
name-action-ability = Usar una habilidad
name-action-pass = Dejar pasar
name-action-wave = Dejar pasar el resto de su fase
name-action-consent = Consentir
name-action-done = Listo
name-action-choose_civ = Civilización
name-action-place_capital = Colocar la capital
name-action-place_wonder = Colocar la maravilla
name-action-place_figure = Colocar una figura
name-action-place_person = Colocar un gran personaje
name-action-displace = Apartar
name-action-discard = Descartar
name-action-adopt = Adoptar un gobierno
name-action-learn_tech = Aprender una tecnología
name-action-take_resource = Tomar un recurso
name-action-arm_barbarians = Armar a los bárbaros
name-action-save_unit = Recuperar una unidad
name-action-loot = Botín
name-step-orders = dar tus órdenes
name-step-respond = responder a la jugada
name-step-consent = permitir o vetar una carta

## Questions: "ask-", then the kind of action where it matters, then the field

ask-square = ¿Qué casilla?
ask-city = ¿Qué ciudad?
ask-item = ¿Qué va a producir la ciudad?
ask-rush = A la ciudad le falta producción.
rush-costs-research = ⚠️ Te quedarás con { $left } de comercio, y para investigar hacen falta { $needed }.
ask-attack = Esto es un ataque, y no hay retirada.
ask-resource = ¿Qué recurso?
ask-figure = ¿Qué figura?
ask-figures = ¿Qué figuras van?
ask-origin = ¿Qué figuras?
ask-to = ¿Adónde?
ask-government = ¿Qué gobierno?
ask-person = ¿Qué gran personaje?
ask-space = ¿Avanzas?
ask-tech = ¿Qué tecnología?
ask-unit = ¿Qué unidad?
ask-front = ¿En qué frente?
ask-wounds = ¿Cuántas heridas?
ask-card = ¿Qué carta?
ask-ability = ¿Qué habilidad?
ask-pay = ¿Con qué pagas?
ask-effect = ¿Para hacer qué?
ask-wonder = ¿Qué maravilla?
ask-victim = ¿Quién muere?
ask-rival = ¿Qué rival?
ask-coin_to = ¿Qué rival recibe la moneda del regalo?
ask-partner = ¿Con quién?
ask-give = ¿Qué das?
ask-give_count = ¿Qué cantidad?
ask-want = ¿Qué pides?
ask-want_count = ¿Qué cantidad?
ask-show = ¿Dejas que la otra parte vea, antes de responder, lo que le das boca abajo?
ask-offer = ¿Qué oferta?
ask-good = ¿Cuál?
ask-source = ¿Qué moneda?
ask-prize = Has ganado: elige tu botín.
ask-civ = ¿Qué civilización eliges?
ask-arm = Se ha agotado un mazo de unidades. ¿De qué otro roban los bárbaros?
ask-answer = Esta carta va contra ti y necesita tu consentimiento.
ask-forgo = Ya has elegido una tecnología.
ask-explore-to = ¿Qué loseta? Revelarla cuesta 1 punto de movimiento.
ask-send-square = ¿Qué colono?
ask-send-city = ¿A qué ciudad envía su casilla?
ask-place_capital-square = ¿Dónde colocas tu capital? Aprovechará las ocho casillas de alrededor.
ask-place_wonder-square = ¿Dónde colocas { THE($item) }? { AGREE($item, "Tapará", "Taparán") } los iconos de la casilla.
ask-place_figure-square = ¿Dónde empieza tu { BARE($item) }?
ask-place_person-square = ¿Dónde colocas a tu { BARE($item) }? Tapará los iconos de la casilla.
ask-displace-square = Las figuras que están en la nueva ciudad tienen que apartarse. ¿Adónde?
ask-discard-card = Superas tu límite de mano. ¿Qué carta descartas?
ask-adopt-government = Acabas de desbloquear un gobierno. ¿Lo adoptas ahora?
ask-learn_tech-tech = Recibes una tecnología a cambio. ¿Cuál?
ask-take_resource-resource = Toma un recurso del mercado.
ask-save_unit-unit = Puedes recuperar una unidad caída.

menu-choose = Elige…
menu-all = Ver todas las opciones…
menu-last-action = Hacer la última acción y terminar…
menu-last-move = Hacer el último movimiento y terminar…
menu-not-yet = Ahora no se puede: mira por qué…

## Buttons

button-console = Volver a mi turno
button-play = Jugar
button-can-i-respond = ¿Puedo responder?
button-why = ¿Por qué?
button-back = Atrás
button-cancel = Cancelar
button-done = Listo
button-last-space = Casilla { $space } y terminar
button-no-research = No investigar
button-end-battle-turn = Terminar mi turno
button-undo = Deshacer
button-board = Tablero
button-hand = Mano
button-zoom = Ampliar
button-rivals = Rivales
button-more = Más
button-standings = Clasificación
button-sheet = Mi hoja
button-market = Mercado
button-techs = Tecnologías
button-legend = Leyenda
button-orders = Órdenes
button-log = Historial
button-help = Ayuda
button-deals =
    Tratos{ $count ->
        [0] {""}
       *[other] {" "}({ $count } en espera)
    }
button-plan = Planificar
button-ahead = Colonos y gobierno
button-send-to = Enviar { $square } a { $city }
button-cancel-order = Cancelar la orden { $number }
button-carry-on = Seguir con mis órdenes
button-fight-for-me = Lucha por mí
button-back-again = He vuelto
button-resume = Reanudar la partida
button-previous = Anterior
button-next = Siguiente
button-earlier = Anteriores
button-later = Posteriores
button-share = Compartir
button-contents = Todas las reglas
button-cancel-orders = Cancelar todas

## Deals

deals-title = Tratos
deal-agreed = **Acordado.** Cualquiera de los dos puede echarse atrás hasta que se haga efectivo.
deals-help = -# Una oferta solo la ven las dos partes. El trato se hace efectivo en una fase de Comercio, esta o la siguiente, y entonces la mesa ve qué bienes han cambiado de manos.

## History and undo

log-page = **Historial**, página { $page } de { $pages }. La primera es la más reciente.
taken-back = { $what } (acción deshecha)
undo-closed = No puedes deshacer nada por tu cuenta: se ha visto algo oculto o alguien ha actuado después. Aun así, la mesa puede votar para volver al momento anterior a una de estas acciones. Lo que se haya robado volverá a salir igual.
undo-nothing = No hay nada que deshacer.
menu-rewind = Proponer volver al momento anterior a…

## /rules

rules-example = *Ejemplo:* { $example }
rules-shared = Compartido por { $who }
rules-contents = Elige un capítulo y una entrada, o pregunta con tus palabras: `/reglas ¿puede mi colono entrar en una cabaña?`
rules-nothing = No he encontrado ninguna regla sobre «{ $text }». Prueba con otras palabras o elige un tema.
menu-chapter = Capítulo…
