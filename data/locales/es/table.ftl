# The lobby, the status message, pings, and the bot's own refusals.

own-language = Español
default-title = Civilization
computer = 🤖 { $level }
name-organiser = La organización
    .the = la organización
    .gender = feminine
name-random = Civilización al azar
    .a = una civilización al azar
    .gender = feminine
name-agent-random = IA aleatoria
    .a = una IA aleatoria
    .gender = feminine
name-agent-easy = IA fácil
    .a = una IA fácil
    .gender = feminine
name-agent-strong = IA fuerte
    .a = una IA fuerte
    .gender = feminine
name-agent-expert = IA experta
    .a = una IA experta
    .gender = feminine
name-agent-expert-builder = IA experta (constructora)
    .a = una IA experta (constructora)
    .gender = feminine
name-agent-expert-warlord = IA experta (guerrera)
    .a = una IA experta (guerrera)
    .gender = feminine
name-agent-expert-scholar = IA experta (erudita)
    .a = una IA experta (erudita)
    .gender = feminine
name-agent-expert-merchant = IA experta (comerciante)
    .a = una IA experta (comerciante)
    .gender = feminine
agent-random = Hace cualquier jugada legal.
agent-easy = Un rival sencillo y sensato.
agent-strong = Planea su victoria y te complica la tuya.
agent-expert = El más difícil de vencer. Su carácter es una sorpresa.
agent-expert-builder = Una experta que tiende a la cultura.
agent-expert-warlord = Una experta que tiende a los ejércitos y la conquista.
agent-expert-scholar = Una experta que tiende a la tecnología.
agent-expert-merchant = Una experta que tiende a las monedas.
temperament-surprise = Una sorpresa
temperament-builder = Constructora: tiende a la cultura
temperament-warlord = Guerrera: tiende a la conquista
temperament-scholar = Erudita: tiende a la tecnología
temperament-merchant = Comerciante: tiende a las monedas

## Lobby

game-made = La sala de tu partida está en { $channel }. Tus amigos pueden unirse allí; pulsa Empezar cuando estén todos.
joined = Ya estás en la mesa: jugarás con { A($civ) }.
left = Has salido de la sala.
computer-added = Se sienta a la mesa { A($level) }.
computer-removed = La última IA ha dejado la mesa.
kicked = { $who } ya no está en la sala.
confirm-start =
    { $count ->
        [one] Aún queda un puesto libre
       *[other] Aún quedan { $count } puestos libres
    }. Una vez empezada la partida, nadie más podrá unirse.
notification-advice = -# Los avisos son mensajes normales, así que le llegan a todo el que tenga este canal en «Todos los mensajes». Cámbialo a «Solo @menciones» o juega en un hilo (`/partida nueva hilo:true`).
lobby-open = Pulsa **Unirme** o elige una civilización. Cualquier jugador puede añadir una IA o, si hay de 2 a { $most } en la mesa, empezar la partida.
lobby-closed = La sala está cerrada.
menu-civ = Unirme con una civilización…
menu-language = El idioma de la partida
menu-computer = Añadir una IA o una expansión…
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-start-anyway = Empezar igualmente
button-remove-computer = Quitar la última IA
opening-board = Empieza la partida.
present-board = Así está la partida.
final-board = La posición final.
finale = ¡Gracias por jugar!

settings =
    { $pace }. { $timed ->
        [0] Sin plazo
       *[other] Plazo: { $deadline }
    }. { $reminded ->
        [0] Sin recordatorios
       *[other] Recordatorios cada { $reminders }
    }.{ COUNT($items) ->
        [0] {""}
       *[other] {" "}Opciones: { $items }.
    }
settings-set =
    { THE($seat) } cambia los ajustes: { $pace }, { $timed ->
        [0] sin plazo
       *[other] plazo de { $deadline }
    }, { $reminded ->
        [0] sin recordatorios
       *[other] recordatorios cada { $reminders }
    }.
settings-changed =
    { THE($seat) } cambia los ajustes: { $pace }, { $deadline ->
        [0] sin plazo
       *[other] plazo de { $deadline } h
    }, { $reminders ->
        [0] sin recordatorios
       *[other] recordatorios cada { $reminders } h
    }.
pace-strict = Ritmo estricto: se pregunta a los jugadores uno tras otro
pace-quick = Ritmo rápido: todos dan a la vez sus órdenes, que se juegan por orden de turno
name-pace-strict = ritmo estricto
name-pace-quick = ritmo rápido
name-variant-learning = partida de aprendizaje
name-variant-advanced_setup = preparación avanzada
name-variant-tie_breaker = desempate avanzado
name-variant-advanced_egypt = Egipto avanzado
name-variant-escorts = colonos con escolta
name-variant-scout_battles = matar colonos cuenta como ganar una batalla
name-variant-sealed_interrupts = interrupciones ocultas
name-variant-barbarians_by_hand = un jugador lleva a los bárbaros

## Status and pings

status-lobby = La partida aún no ha empezado.
status-paused = ⏸️ La partida está en pausa. Cualquier jugador puede usar `/partida reanudar`.
status-held = 🗳️ El juego y los plazos están detenidos mientras se vota si volver atrás.
status-finished = La partida ha terminado.
status-ended = La partida se ha dado por terminada antes de tiempo.
status-waiting = **Esperando a**
status-window = ⏳ { $summary } A la espera de posibles respuestas{ $until }.
seat-away = (ausente: juega la IA)
wait = { $who } ({ $seat }): { $task }{ $until }
wait-vote = { $who }: 🗳️ tu voto{ $until }
ping-turn = **Te toca**
ping-reminder = ⏰ **Recordatorio: la partida te espera**
ping-warning = ⏰ **Se acaba el tiempo. Cuando venza el plazo, la partida seguirá sin ti**
ping-window = { $who } ⏳ { $summary } Quizá puedas responder: pulsa el botón y te lo digo en privado{ $until }.
direct-message = Te esperan en { $title }: { $link }

## People coming and going

deadline-missed = ⏰ A { THE($seat) } se le ha pasado el plazo. Una IA prudente termina esta fase en su lugar.
seat-taken-over = ⏰ A { THE($seat) } se le ha vuelto a pasar el plazo. La IA ocupará su puesto hasta que regrese.
seat-returned = Ha vuelto quien lleva a { THE($seat) }.
seat-on-holiday =
    Quien lleva a { THE($seat) } estará fuera { $days ->
        [one] un día
       *[other] { $days } días
    }. Mientras tanto, la IA ocupa su puesto.
seat-resigned = Quien llevaba a { THE($seat) } abandona la partida. La IA sigue jugando en su lugar.
seat-replaced = { THE($seat) } cambia de jugador.
seat-left-server = Quien llevaba a { THE($seat) } ha dejado el servidor. La IA ocupa su puesto, que se puede ceder a otra persona con `/partida sustituir`.
time-extended = { THE($seat) } amplía el plazo en { $time }.
deadline-changed =
    ⏰ { $timed ->
        [0] Ya no hay plazo.
       *[other] A partir de ahora el plazo es de { $time }. Los que ya están en marcha no cambian.
    }
still-paused = ⏸️ Esta partida sigue en pausa. Cualquier jugador puede usar `/partida reanudar` o proponer ponerle fin con `/partida terminar`.
deadline-extended = { THE($seat) } amplía el plazo en { $hours } h.
paused = ⏸️ { THE($seat) } pone la partida en pausa.
paused-by-itself = ⏸️ Nadie da señales de vida, así que la partida queda en pausa. Cualquier jugador puede usar `/partida reanudar`.
resumed = ▶️ { THE($seat) } reanuda la partida.
game-ended = La partida se ha dado por terminada. { play-again }
game-moved = La partida continúa en este canal.
game-moved-away = La partida de este canal se ha trasladado a { $channel }.
cannot-post = ⚠️ **No puedo escribir en este canal**, así que no aviso a nadie y los plazos están detenidos. Dame permiso para verlo y enviar mensajes en él, o usa `/partida mover` en otro.
confirm-end = ¿Quieres terminar esta partida para todos? No se puede deshacer.
confirm-resign = ¿Quieres abandonar? La IA ocupará tu puesto definitivamente. Cuenta como derrota.
button-end = Terminar la partida
button-resign = Abandonar
you-resigned = Has abandonado la partida. Gracias por jugar.

## A person's own settings

games-waiting = ▶️ { $channel }: **te toca**
games-voting = 🗳️ { $channel }: **falta tu voto**
games-waiting-and-voting = ▶️ { $channel }: **te toca y falta tu voto**
games-running = { $channel }: les toca a otros
games-holiday = { $channel }: de vacaciones, y vuelves { $time }
games-taken-over = { $channel }: la IA juega por ti hasta que vuelvas
games-lobby = { $channel }: en la sala
games-paused = { $channel }: en pausa
games-none = No estás en ninguna partida. Crea una con `/partida nueva`.
games-more = …y { $count } más.
games-elsewhere = Tus partidas en curso en este servidor: { $channel }.
language-set-me = He guardado tu idioma.
language-set-game = He guardado el idioma de esta partida.
language-set-server = He guardado el idioma de este servidor.

## Refusals

no-game-here = No hay ninguna partida en este canal. Crea una con `/partida nueva`.
no-game-gone = Esa partida ya no está aquí.
no-channel-has-game = En este canal ya hay una partida. Usa otro canal, o `/partida nueva hilo:true` en un canal de texto normal.
no-too-many-games =
    Este servidor ya tiene { $most ->
        [one] una partida
       *[other] { $most } partidas
    } en curso, que es el límite.
no-not-seated = No juegas en esta partida.
no-already-seated = Esa persona ya juega en esta partida.
no-bots = Un bot no puede ocupar un puesto.
no-seat-in-use = Quien lleva a { THE($seat) } no ha incumplido ningún plazo o está de vacaciones, así que solo esa persona o quien gestione el servidor puede ceder su puesto.
no-not-started = La partida aún no ha empezado.
no-already-started = La sala está cerrada.
no-computer-seated = No hay ninguna IA en la mesa.
no-temperament = Solo la IA experta tiene carácter. Elige ese nivel u omite el carácter.
no-paused = La partida está en pausa. Cualquier jugador puede usar `/partida reanudar`.
no-held-for-vote = El juego está detenido mientras se vota si volver atrás. Basta un voto en contra para cerrar la votación.
no-nobody-present = No hay ningún jugador presente, así que la partida tiene que reanudarla uno de ellos.
no-second-rewind = En esta ronda ya has propuesto volver atrás.
no-needs-organiser = Eso solo puede hacerlo quien haya creado la partida o tenga el permiso Gestionar servidor.
no-cannot-see-channel = Todos los jugadores tienen que poder ver este canal, y ahora no es visible para { $who }.
no-channel-has-idle-lobby = En este canal hay una sala que lleva al menos { $days } días sin actividad. Cualquiera puede cancelarla con `/partida terminar`.
no-too-long = El texto de `{ $option }` es demasiado largo: admite { $most } caracteres como máximo.
no-not-paused = La partida no está en pausa.
no-stale = Ese botón ha caducado, así que no se ha hecho nada.
no-needs-manager = Para eso hace falta el permiso Gestionar servidor.
no-permissions = Antes necesito estos permisos en este canal: { $items }.
no-thread-here = Solo se puede abrir un hilo desde un canal de texto normal.
no-needs-square = Indica también la casilla.
no-nothing-to-plan = Ahora mismo no hay nada que planificar.
no-too-many-orders =
    Solo puedes tener { $most ->
        [one] una orden
       *[other] { $most } órdenes
    } en espera.
no-position-changed = La posición ha cambiado desde que diste esa orden.
no-computer-plays-barbarians = En esta partida, la IA lleva a los bárbaros.
no-deadline-running = No hay ningún plazo en marcha.
no-extended-already = Ya has ampliado tu propio plazo. Otro jugador puede darte más tiempo.
no-vote-closed = Esa votación está cerrada.
no-correcting-now = Antes hay que terminar la batalla o la decisión en curso.
no-bad-correction = Esa corrección dejaría una posición imposible en el juego.
no-correction-needs-square = Indica en qué casilla { AGREE($item, "está", "están") } { THE($item) }.
no-piece-there = { THE($seat) } no tiene { A($item) } en { $square }.

name-permission-view_channel = Ver canal
name-permission-send_messages = Enviar mensajes
name-permission-send_messages_in_threads = Enviar mensajes en hilos
name-permission-embed_links = Insertar enlaces
name-permission-attach_files = Adjuntar archivos
name-permission-read_message_history = Leer el historial de mensajes
name-permission-create_public_threads = Crear hilos públicos
