# Finding a game, notes, rematches, replays and results.

## Commands

command-game-invite = Avisa a alguien para que se una a esta sala
command-game-rematch = Vuelve a jugar con la misma gente y civilizaciones nuevas
command-server = Ajustes de este servidor
command-server-defaults = Muestra o cambia cómo empiezan las partidas nuevas del servidor (Gestionar servidor)
command-notes = Toma notas privadas de esta partida, con recordatorios
command-replay = Repasa una partida de este canal, fase a fase
command-stats = Muestra los resultados del servidor: por persona, el ranking y por civilización
option-players = Empieza sola cuando haya tantos en la mesa, IA incluidas
option-draft = Cada uno elige civilización de un lote repartido, en orden de turno inverso
option-random_seats = Sortea los puestos al empezar, en vez de seguir el orden de la sala
option-game-invite-player = A quién invitas
option-all_games = En todas tus partidas, de todos los servidores
option-way = La forma de jugar, que fija el ritmo y el plazo
option-server-defaults-thread = Si cada partida nueva tiene su hilo
option-add = Una nota nueva, de 200 caracteres como mucho
option-remind = La fase en la que quieres que te recuerde la nota nueva
option-replay-game = Qué partida; si no lo dices, la última
option-of = Qué quieres ver
option-stats-player = De quién; si no lo dices, los tuyos
option-stats-text = En texto, para lectores de pantalla
slash-invite = invitar
slash-rematch = revancha
slash-server = servidor
slash-defaults = predeterminados
slash-notes = notas
slash-replay = repetición
slash-stats = estadísticas
slash-players = jugadores
slash-draft = selección
slash-random_seats = puestos_al_azar
slash-all_games = todas
slash-way = modo
slash-add = añadir
slash-remind = recordar
slash-of = de

## Finding a game

games-open = **Salas abiertas en este servidor**
games-lobby-seats = { $count } de { $most } en la mesa, con { $who }
button-join-lobby = Unirme a #{ $text }
button-more-lobbies = Más salas
joined-there = Ya tienes puesto en { $channel }.
joined-and-started = Ya tienes puesto, y la partida ha empezado en { $channel }.
joined-draft = Ya tienes puesto. Elegirás civilización cuando empiece la partida.
last-seat = Es el último puesto, así que la partida empezará en cuanto lo ocupes. ¿Con qué civilización?
invitation = { $who } Te invitan a jugar a { $title }.
invited = Has invitado a { $who }.
lobby-starts-with = Pulsa **Unirme**. La partida empezará sola cuando haya { $count } en la mesa.
lobby-open-draft = Pulsa **Unirme**. Cualquier jugador puede añadir una IA o, si hay de 2 a { $most } en la mesa, empezar la partida. Las civilizaciones se eligen después.
lobby-rated = Cuenta para el ranking.
game-made-to-fill = La sala de tu partida está en { $channel }. Empezará sola cuando haya { $count } en la mesa.
more-options = ⚙️ Más opciones…
more-options-about = Selección por turnos, orden de los puestos, inicio automático y variantes.
seats-order = Orden de los puestos: { $who }. El jugador inicial se sortea.
seats-listed = Puestos en el orden de la sala
seats-random = Puestos al azar
seats-move-up = ⬆️ Subir a { $text } al puesto { $number }
start-by-hand = Empieza cuando lo decida un jugador
start-with = Empieza sola con { $count } en la mesa
name-variant-draft = selección de civilizaciones por turnos
name-variant-random_seats = puestos al azar
draft-begun = El lote tiene { THE($civs) }. Orden para elegir: { $seats }.
civ-drafted = El puesto { $number } elige { THE($civ) }.
no-civs-are-drafted = Con selección por turnos las civilizaciones se eligen al empezar, así que ningún puesto puede tener una elegida. Ponlas antes todas al azar.
no-draft-and-advanced-setup = La selección por turnos y la preparación avanzada son dos formas de repartir civilizaciones. Elige una.
no-already-invited = A esa persona ya la han invitado a esta sala, y solo la aviso una vez.
no-lobby-full = La sala está llena.
no-too-many-invitations = Esta sala ha llegado al límite de invitaciones, que es de { $most }.
no-game-unreadable = No puedo leer la partida { $number }. Quien aloja el bot puede recuperarla de una copia de seguridad.

## A server's defaults

defaults-title = **Las partidas nuevas de este servidor**
defaults-no-language = El idioma de quien crea la partida
defaults-deadline =
    { $timed ->
        [0] Sin plazo
       *[other] Plazo: { $deadline }
    }
defaults-no-expansions = Sin expansiones
defaults-thread = Cada una en su propio hilo
defaults-no-thread = En el canal donde se crean
defaults-note = Cámbialo con las opciones del comando. Quien crea una partida puede elegir otra cosa. El idioma vale también para las partidas en curso que no tengan uno propio.

## Notes and holidays

button-notes = Notas
button-add-note = Añadir una nota
button-delete-note = Borrar la nota
notes-title = **Tus notas de esta partida**
notes-none = No tienes notas en esta partida. Las que añadas saldrán en tu consola, solo para ti.
notes-more =
    📝 { $count ->
        [one] Una nota más
       *[other] { $count } notas más
    } en `/notas`.
note-line = 📝 { $text }
note-line-reminded = 📝 { $text } (🔔 { $when })
note-due = 🔔 **Recordatorio:** { $text }
note-field = Tu nota
note-is-private = Solo la ves tú, en tu consola. Con un recordatorio, la partida te espera en esa fase.
note-deleted = Nota borrada: { $text }
menu-notes = Pon un recordatorio a una nota, o bórrala…
menu-reminder = Recuérdamelo en la próxima fase de…
reminder-none = Sin recordatorio
no-empty-note = La nota está vacía.
no-note-too-long = Una nota admite { $most } caracteres como mucho, así que no he guardado esta: { $text }
no-too-many-notes = Puedes tener { $most } notas por partida. Borra una en `/notas` y vuelve a añadir esta: { $text }
no-reminder-without-note = Escribe también la nota, en `/notas añadir:`. Si ya la tienes, elígela en `/notas`.
holiday-everywhere =
    { $count ->
        [0] No tienes ninguna partida en curso.
       *[other] Estarás fuera { $days ->
            [one] un día
           *[other] { $days } días
        }. La IA ocupa tu puesto en { $count ->
            [one] tu partida
           *[other] tus { $count } partidas
        }, pero no en las que empiecen después. Si en una no juega nadie más, queda en pausa.
    }
holiday-over =
    { $count ->
        [0] No tienes ninguna partida en curso.
       *[other] Se han acabado tus vacaciones en todas tus partidas.
    }
holiday-left-out = No he podido cambiar nada en { $channel }.

## A rematch

button-rematch = Revancha
button-confirm-seat = Me apunto
button-decline-seat = Esta vez no
rematch-proposed = Has propuesto la revancha. La sala está en este canal.
rematch-call = { $who } ¿Revancha? La misma mesa y los mismos ajustes, con civilizaciones nuevas.
rematch-short = Ha quedado libre un puesto de la revancha, así que no empezará sola. Invitad a alguien, añadid una IA o empezad así.
seat-unconfirmed = (⏳ sin confirmar)
lobby-rematch = Es una revancha: empezará cuando todos confirmen.
lobby-rematch-short = Es una revancha: cualquier jugador podrá empezarla cuando todos respondan.
no-rematch-pending = Esta revancha espera a que sus jugadores confirmen o salgan. El organizador puede sacar a uno con `/partida expulsar`.
no-not-a-player = La revancha es para quienes jugaron esa partida.

## A replay

button-replay = Repetición
button-earlier-game = La partida anterior
button-reveal = Revelar los secretos…
menu-replay = Ir a una ronda…
replay-end = El final
replay-present = Ahora
replay-nothing = Nada que contar de esta fase.
replay-secret = 🔓 Para { THE($seats) }: «{ $what }»
replay-hand = 🔓 **La mano final de { THE($seat) }**
confirm-reveal = Si todos los jugadores están de acuerdo, la repetición mostrará a cualquiera de este canal lo que cada uno robó, tuvo y ofreció, con las promesas de los tratos. Las notas siguen siendo privadas. No se puede deshacer.
reveal-call = { $who } 🔓 ¿Queréis que la repetición de { $title } muestre a este canal todos los robos, manos, ofertas y promesas? Hace falta el acuerdo de todos, y no se puede deshacer.
reveal-asked = Has dado tu acuerdo. { $title } guardará sus secretos hasta que lo den los demás.
reveal-refused = 🔒 { $title } guarda sus secretos, porque un jugador ha dicho que no.
reveal-granted = 🔓 Los jugadores están de acuerdo: la repetición de { $title } ya muestra sus secretos.
no-game-played = Aún no se ha jugado ninguna partida en este canal.
no-such-game-here = «{ $text }» no es el número de una partida de este canal. Elige una de las sugerencias.
no-game-not-over = Esa partida aún no ha terminado.

## Results

end-alone-is-a-loss = Si la terminas por tu cuenta, contará como derrota tuya. Si todos están de acuerdo, no contará para nadie, salvo que alguien ya la haya abandonado.
end-alone-gives-a-win = Si la terminas por tu cuenta, la victoria será para { $seat }.
last-one-left = Solo queda una persona, que lleva { $seat }. Puede seguir jugando, o llevarse la victoria con `/partida terminar`.
confirm-end-and-win = Los demás se han ido, así que cuenta como victoria tuya.
game-ended-by = { THE($seat) } da por terminada la partida. { play-again }
game-conceded = 🏆 { THE($seat) } da por terminada la partida, así que la victoria es para { $other }. { play-again }
game-forfeited = 🏆 Los demás se han ido, así que la victoria es para { $seat }. { play-again }
button-ask-the-others = Preguntar a los demás
stats-page-person = Mis resultados
stats-page-ladder = El ranking
stats-page-civilizations = Civilizaciones
button-as-picture = En imagen
button-leave-ladder = Salir del ranking
button-rejoin-ladder = Volver al ranking
stats-of = **Resultados de { $who } en este servidor**
stats-none = { $who } aún no tiene resultados en este servidor.
stats-answer-time = ⏱️ Sueles responder a un aviso en { $time }. Solo lo ves tú.
stats-total = Partidas: { $games }. Victorias: { $wins }. Derrotas: { $losses }.
stats-left = Derrotas por abandono: { $count }.
stats-without-winner = Partidas sin ganador: { $count }.
stats-place = Puesto { $place } del ranking, con { $score } puntos tras { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.
stats-victories = { $way }: { $count }.
stats-forfeit = Por abandono de los demás
stats-civ = { $civ }: { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    } de { $games } ({ $percent } %).
stats-ladder-row = Puesto { $place }: { $text }, { $score } puntos en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.
ladder-title = **El ranking de este servidor**
ladder-none = Aún no hay nadie en el ranking de este servidor.
ladder-about = Puntúan las partidas entre personas, salvo si tienen jugadas sugeridas. Todos empiezan con 1000.
ladder-left = Has salido del ranking, así que nadie ve tus puntos. Tus partidas siguen puntuando, para no perjudicar a tus rivales.
civs-title = **Cómo le va a cada civilización en este servidor**
civs-about = En manos de personas, en partidas jugadas hasta la victoria.
civs-none = Aún no se ha jugado ninguna partida hasta la victoria en este servidor.
picture-stats = Resultados
picture-ladder = Ranking
picture-civs = Civilizaciones
picture-victories = Victorias
picture-place = Puesto { $place }
picture-total-games = Partidas
picture-total-wins = Victorias
picture-total-losses = Derrotas
picture-total-rating = Puntos
picture-wins-of = { $wins } / { $games }
picture-games =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
picture-unprintable-name = (nombre en «En texto»)
privacy-records = Tus resultados: { $results }. Tus notas: { $notes }.
privacy-rating = { $score } puntos
button-my-records = Mis resultados y notas
outcome-won = Victoria
outcome-lost = Derrota
outcome-left = Abandono
outcome-no_winner = Sin ganador
