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
agent-random = Hace cualquier jugada legal.
agent-easy = Un rival sencillo y sensato.
agent-strong = Planea su victoria y estorba la tuya.

## Lobby

game-made = La sala de tu partida está en { $channel }. Tus amigos se unen allí; pulsa Empezar cuando estén todos.
joined = Ya tienes asiento: { $civ }.
left = Has salido de la sala.
computer-added = Se sienta a la mesa: { $level }.
computer-removed = La última IA ha dejado la mesa.
kicked = { $who } ya no está en la sala.
confirm-start =
    { $count ->
        [one] Aún queda un asiento libre
       *[other] Aún quedan { $count } asientos libres
    }. Una vez empezada la partida, nadie más podrá unirse.
notification-advice = -# Los avisos son mensajes normales, y llegan a quien reciba todos los mensajes de este canal. Dejad solo las menciones, o jugad en un hilo (`/partida nueva hilo:true`).
lobby-open = Pulsa **Unirme** o elige una civilización. Cualquier jugador puede añadir una IA o empezar, con entre 2 y 4 en la mesa.
lobby-closed = La sala está cerrada.
menu-civ = Unirme con una civilización…
menu-language = El idioma de la partida
menu-computer = Añadir una IA…
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-start-anyway = Empezar de todos modos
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
    }. Opciones: { $items }.
settings-set =
    { $seat } cambia los ajustes: { $pace }, { $timed ->
        [0] sin plazo
       *[other] plazo de { $deadline }
    }, { $reminded ->
        [0] sin recordatorios
       *[other] recordatorios cada { $reminders }
    }.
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
status-held = 🗳️ El juego y los plazos esperan a la votación para volver atrás.
status-finished = La partida ha terminado.
status-ended = La partida se ha dado por terminada sin ganador.
status-waiting = **Esperando a**
status-window = ⏳ { $summary } Esperando posibles respuestas.{ $until }
seat-away = (ausente: juega la IA)
wait = { $who } ({ $seat }): { $task }{ $until }
wait-vote = { $who }: 🗳️ tu voto{ $until }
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
seat-left-server = Quien llevaba a { $seat } ha dejado el servidor. La IA ocupa su asiento, que se puede ceder con `/partida sustituir`.
time-extended = { $seat } amplía el plazo { $time }.
deadline-changed =
    ⏰ { $timed ->
        [0] Ya no hay plazo.
       *[other] A partir de ahora el plazo es de { $time }. Los que ya corren no cambian.
    }
still-paused = ⏸️ Esta partida sigue en pausa. Cualquier jugador puede usar `/partida reanudar`, o proponer acabarla con `/partida terminar`.
deadline-extended = { $seat } amplía el plazo { $hours } h.
paused = ⏸️ { $seat } pone la partida en pausa.
paused-by-itself = ⏸️ Nadie da señales de vida, así que la partida queda en pausa. Cualquier jugador puede usar `/partida reanudar`.
resumed = ▶️ { $seat } reanuda la partida.
game-ended = La partida se ha dado por terminada. { play-again }
game-moved = La partida continúa en este canal.
game-moved-away = La partida de este canal se ha trasladado a { $channel }.
cannot-post = ⚠️ **No puedo escribir en este canal**, así que no aviso a nadie y los plazos están parados. Dejadme verlo y enviar mensajes en él, o usad `/partida mover` en otro.
confirm-end = ¿Terminar esta partida para todos? No se puede deshacer.
confirm-resign = ¿Abandonas? La IA ocupará tu asiento para siempre.
button-end = Terminar la partida
button-resign = Abandonar
you-resigned = Has abandonado la partida. Gracias por jugar.

## A person's own settings

games-waiting = ▶️ { $channel }: **te toca**
games-voting = 🗳️ { $channel }: **falta tu voto**
games-waiting-and-voting = ▶️ { $channel }: **te toca, y falta tu voto**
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
no-held-for-vote = El juego espera a la votación para volver atrás. Un solo no la cierra.
no-nobody-present = No hay ningún jugador para continuar: debe reanudarla uno de ellos.
no-second-rewind = En esta ronda ya has propuesto volver atrás.
no-needs-organiser = Eso solo puede hacerlo quien ha creado la partida o quien gestiona el servidor.
no-cannot-see-channel = Todos los jugadores deben poder ver este canal. Sin acceso: { $who }.
no-channel-has-idle-lobby = Este canal tiene una sala que lleva { $days } días o más sin actividad. Cualquiera puede cancelarla con `/partida terminar`.
no-too-long = `{ $option }` es demasiado largo: admite { $most } caracteres como máximo.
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
