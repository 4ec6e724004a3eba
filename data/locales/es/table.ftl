# The lobby, the status message, pings, votes, and the bot's own refusals.

own-language = Español
default-title = Civilization
computer = 🤖 { $level }
name-random = Civilización al azar
name-agent-random = IA aleatoria
name-agent-easy = IA fácil
name-agent-strong = IA fuerte
agent-random = Hace cualquier jugada legal.
agent-easy = Un rival sencillo y sensato.
agent-strong = Planea su victoria y estorba la tuya.

## Lobby

game-made = La sala de tu partida está en { $channel }. Tus amigos se unen allí; pulsa Empezar cuando estén todos.
joined = Ya tienes asiento: { $civ }.
left = Has salido de la sala.
computer-added = Se sienta a la mesa: { $level }.
computer-removed = La última IA ha dejado la mesa.
lobby-open = Pulsa **Unirme** o elige una civilización. Cualquier jugador puede añadir una IA o empezar, con entre 2 y 4 en la mesa.
lobby-closed = La sala está cerrada.
menu-civ = Unirme con una civilización…
menu-computer = Añadir una IA…
button-join = Unirme
button-leave = Salir
button-start = Empezar
opening-board = Empieza la partida.
present-board = Así está la partida.
final-board = La posición final.
finale = ¡Gracias por jugar!

settings =
    { $pace }. { $deadline ->
        [0] Sin plazo
       *[other] Plazo: { $deadline } h
    }. { $reminders ->
        [0] Sin recordatorios
       *[other] Recordatorios cada { $reminders } h
    }. Opciones: { $items }.
settings-changed =
    { $seat } cambia los ajustes: { $pace }, { $deadline ->
        [0] sin plazo
       *[other] plazo de { $deadline } h
    }, { $reminders ->
        [0] sin recordatorios
       *[other] recordatorios cada { $reminders } h
    }.
pace-strict = Ritmo estricto: se pregunta a los jugadores uno tras otro
pace-quick = Ritmo rápido: todos dan sus órdenes a la vez y se juegan en orden de turno
name-pace-strict = ritmo estricto
name-pace-quick = ritmo rápido
name-variant-learning = partida de aprendizaje
name-variant-advanced_setup = preparación avanzada
name-variant-tie_breaker = desempate avanzado
name-variant-advanced_egypt = Egipto avanzado
name-variant-escorts = exploradores con escolta
name-variant-scout_battles = matar exploradores es ganar una batalla
name-variant-sealed_interrupts = interrupciones ocultas
name-variant-barbarians_by_hand = un jugador lleva a los bárbaros

## Status and pings

status-lobby = La partida aún no ha empezado.
status-paused = ⏸️ La partida está en pausa. Cualquier jugador puede usar `/partida reanudar`.
status-finished = La partida ha terminado.
status-ended = La partida se ha dado por terminada sin ganador.
status-waiting = **Esperando a**
status-window = ⏳ { $summary } Esperando posibles respuestas.{ $until }
seat-away = (ausente: juega la IA)
wait = { $who } ({ $seat }): { $task }{ $until }
ping-turn = **Te toca**
ping-reminder = ⏰ **Recordatorio: la partida te espera**
ping-warning = ⏰ **Se acaba el tiempo. Cuando venza el plazo, la partida seguirá sin ti**
ping-window = { $who } ⏳ { $summary } Quizá puedas responder: el botón te lo dice en privado.{ $until }
direct-message = Te esperan en { $title }: { $link }

## People coming and going

deadline-missed = ⏰ A { $seat } se le ha pasado el plazo. Una IA prudente termina esta fase en su lugar.
seat-taken-over = ⏰ A { $seat } se le ha pasado otro plazo. La IA ocupa su asiento hasta que vuelva.
seat-returned = Quien lleva a { $seat } ha vuelto.
seat-on-holiday =
    Quien lleva a { $seat } se ausenta { $days ->
        [one] un día
       *[other] { $days } días
    }. La IA ocupa su asiento.
seat-resigned = Quien llevaba a { $seat } abandona. La IA sigue en su lugar.
seat-replaced = { $seat } cambia de jugador.
deadline-extended = { $seat } amplía el plazo { $hours } h.
paused = ⏸️ { $seat } pone la partida en pausa.
paused-by-itself = ⏸️ Nadie da señales de vida, así que la partida queda en pausa. Cualquier jugador puede usar `/partida reanudar`.
resumed = ▶️ { $seat } reanuda la partida.
game-ended = La partida se ha dado por terminada.
game-moved = La partida continúa en este canal.
confirm-end = ¿Terminar esta partida para todos? No se puede deshacer.
confirm-resign = ¿Abandonas? La IA ocupará tu asiento para siempre.
button-end = Terminar la partida
button-resign = Abandonar
you-resigned = Has abandonado la partida. Gracias por jugar.

## Undo and votes

undone = ↩️ { $seat } deshace su última acción.
rewound = ↩️ La mesa ha vuelto a la ronda { $round }, fase de { $phase }.
corrected = ✏️ La mesa acepta una corrección.
motion-end = { $seat } propone terminar la partida.
motion-replace = { $seat } propone un nuevo jugador para { $other }:
motion-rewind = { $seat } propone volver a antes de la acción «{ $action }» de { $other }, en la ronda { $round }.
motion-correct =
    { $seat } propone que { $other } { $adding ->
        [0] pierda
       *[other] reciba
    } { $count } × { $item }{ $placed ->
        [0] {""}
       *[other] {" "}en { $squares }
    }.
seen-since =
    { $count ->
        [0] Desde entonces no se ha visto nada oculto.
       *[other] Lo que se ha visto desde entonces:
    }
seen-privately =
    { $seat } ha visto en privado { $count ->
        [one] 1 carta o ficha
       *[other] { $count } cartas o fichas
    }.
vote-waiting = Todos deben estar de acuerdo. Falta el voto de: { $who }
vote-closed = Esta votación está cerrada.
vote-failed = { $seat } vota que no, así que nada cambia.
vote-open = Tu voto ya cuenta. Los demás votan en el canal.
vote-over = La votación ha terminado.
button-vote = 🗳️ Votación abierta
button-agree = De acuerdo
button-refuse = No

## A person's own settings

games-waiting = ▶️ { $channel }: **te toca**
games-running = { $channel }: esperando a otros
games-lobby = { $channel }: en la sala
games-paused = { $channel }: en pausa
games-none = No estás en ninguna partida. Crea una con `/partida nueva`.
games-more = …y { $count } más.
language-set-me = He guardado tu idioma.
language-set-game = He guardado el idioma de esta partida.
language-set-server = He guardado el idioma de este servidor.

## Refusals

no-game-here = No hay ninguna partida en este canal. Crea una con `/partida nueva`.
no-game-gone = Esa partida ya no está aquí.
no-channel-has-game = Este canal ya tiene una partida. Usa otro, o `/partida nueva hilo:true`.
no-too-many-games = Este servidor ya tiene { $most } partidas en curso, que es el límite.
no-not-seated = No tienes asiento en esta partida.
no-already-seated = Esa persona ya tiene asiento en esta partida.
no-bots = Un bot no puede ocupar un asiento.
no-seat-in-use = Quien lleva a { $seat } no ha incumplido ningún plazo, o está de vacaciones: solo esa persona o quien gestiona el servidor puede ceder su asiento.
no-not-started = La partida aún no ha empezado.
no-already-started = La sala está cerrada.
no-computer-seated = No hay ninguna IA en la mesa.
no-paused = La partida está en pausa. Cualquier jugador puede usar `/partida reanudar`.
no-not-paused = La partida no está en pausa.
no-stale = Ese botón ha caducado, así que no he hecho nada.
no-needs-manager = Para eso hace falta el permiso Gestionar servidor.
no-permissions = Antes necesito estos permisos en este canal: { $items }.
no-thread-here = Solo se puede abrir un hilo desde un canal de texto normal.
no-needs-square = Indica también la casilla.
no-nothing-to-plan = Ahora mismo no hay nada que planificar.
no-too-many-orders = Puedes tener como máximo { $most } órdenes en espera.
no-position-changed = La posición ha cambiado desde que diste esa orden.
no-computer-plays-barbarians = En esta partida, la IA lleva a los bárbaros.
no-deadline-running = No hay ningún plazo en marcha.
no-extended-already = Ya has ampliado tu propio plazo. Otro jugador puede darte más tiempo.
no-vote-closed = Esa votación está cerrada.
no-correcting-now = Antes hay que terminar la batalla o la decisión en curso.
no-bad-correction = Esa corrección dejaría una posición imposible en el juego.
no-correction-needs-square = Indica la casilla de esa pieza ({ $item }).
no-piece-there = { $seat } no tiene { $item } en { $square }.

name-permission-view_channel = Ver canal
name-permission-send_messages = Enviar mensajes
name-permission-send_messages_in_threads = Enviar mensajes en hilos
name-permission-embed_links = Insertar enlaces
name-permission-attach_files = Adjuntar archivos
name-permission-read_message_history = Leer el historial de mensajes
name-permission-create_public_threads = Crear hilos públicos
