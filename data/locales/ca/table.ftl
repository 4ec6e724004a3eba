# The lobby, the status message, pings, and the bot's own refusals.

own-language = Català
default-title = Civilization
computer = 🤖 { $level }
name-organiser = L'organització
    .the = l'organització
    .gender = feminine
name-random = Civilització a l'atzar
    .a = una civilització a l'atzar
    .gender = feminine
name-agent-random = IA aleatòria
    .a = una IA aleatòria
    .gender = feminine
name-agent-easy = IA fàcil
    .a = una IA fàcil
    .gender = feminine
name-agent-strong = IA forta
    .a = una IA forta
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
name-agent-expert-merchant = IA experta (comerciant)
    .a = una IA experta (comerciant)
    .gender = feminine
agent-random = Fa qualsevol jugada vàlida.
agent-easy = Un rival senzill i assenyat.
agent-strong = Planeja la seva victòria i entorpeix la teva.
agent-expert = El més difícil de vèncer. El seu caràcter és una sorpresa.
agent-expert-builder = Una experta que tendeix a la cultura.
agent-expert-warlord = Una experta que tendeix als exèrcits i la conquesta.
agent-expert-scholar = Una experta que tendeix a la tecnologia.
agent-expert-merchant = Una experta que tendeix a les monedes.
temperament-surprise = Una sorpresa
temperament-builder = Constructora: tendeix a la cultura
temperament-warlord = Guerrera: tendeix a la conquesta
temperament-scholar = Erudita: tendeix a la tecnologia
temperament-merchant = Comerciant: tendeix a les monedes

## Lobby

game-made = La sala de la teva partida és a { $channel }. Els teus amics s'hi poden apuntar; prem **Comença** quan hi sigueu tots.
joined = Ja ets a la partida: jugaràs amb { A($civ) }.
left = Has sortit de la sala.
computer-added = { A($level) } s'asseu a taula.
computer-removed = L'última IA ha deixat la taula.
kicked = { $who } ja no és a la sala.
confirm-start =
    { $count ->
        [one] Encara queda un seient lliure
       *[other] Encara queden { $count } seients lliures
    }. Un cop comenci la partida, ja no s'hi podrà apuntar ningú.
notification-advice = -# Els avisos són missatges normals, i es notifiquen a tothom qui tingui activades totes les notificacions d'aquest canal. Deixa-hi només les mencions, o juga en un fil (`/game new thread:true`).
lobby-open = Prem **M'hi apunto** o tria una civilització. Qualsevol jugador pot afegir una IA o, quan sigueu de 2 a { $most }, començar la partida.
lobby-closed = La sala està tancada.
menu-civ = M'hi apunto amb una civilització…
menu-language = L'idioma de la partida
menu-computer = Afegeix una IA o una expansió…
button-join = M'hi apunto
button-leave = Surt
button-start = Comença
button-start-anyway = Comença igualment
button-remove-computer = Treu l'última IA
opening-board = Comença la partida.
present-board = Així està la partida.
final-board = La posició final.
finale = Gràcies per jugar!

settings =
    { $pace }. { $timed ->
        [0] Sense termini
       *[other] Termini: { $deadline }
    }. { $reminded ->
        [0] Sense recordatoris
       *[other] Recordatoris cada { $reminders }
    }.{ COUNT($items) ->
        [0] {""}
       *[other] {" "}Opcions: { $items }.
    }
settings-set =
    { THE($seat) } { AGREE($seat, "canvia", "canvien") } la configuració: { $pace }, { $timed ->
        [0] sense termini
       *[other] amb un termini de { $deadline }
    } i { $reminded ->
        [0] sense recordatoris
       *[other] amb recordatoris cada { $reminders }
    }.
settings-changed =
    { THE($seat) } { AGREE($seat, "canvia", "canvien") } la configuració: { $pace }, { $deadline ->
        [0] sense termini
       *[other] amb un termini de { $deadline } h
    } i { $reminders ->
        [0] sense recordatoris
       *[other] amb recordatoris cada { $reminders } h
    }.
pace-strict = Ritme estricte: els jugadors decideixen l'un rere l'altre
pace-quick = Ritme ràpid: tothom dona les ordres alhora i es juguen per ordre de torn
name-pace-strict = ritme estricte
name-pace-quick = ritme ràpid
name-variant-learning = partida d'aprenentatge
name-variant-advanced_setup = preparació avançada
name-variant-tie_breaker = desempat avançat
name-variant-advanced_egypt = Egipte avançat
name-variant-escorts = exploradors amb escorta
name-variant-scout_battles = matar exploradors és guanyar una batalla
name-variant-sealed_interrupts = interrupcions ocultes
name-variant-barbarians_by_hand = un jugador porta els bàrbars

## Status and pings

status-lobby = La partida encara no ha començat.
status-paused = ⏸️ La partida està en pausa. Qualsevol jugador la pot reprendre amb `/game resume`.
status-held = 🗳️ El joc i els terminis queden aturats mentre es vota si es torna enrere.
status-finished = La partida s'ha acabat.
status-ended = La partida s'ha donat per acabada abans d'hora.
status-waiting = **La partida espera**
status-window = ⏳ { $summary } Esperem per si algú hi respon{ $until }.
seat-away = (absent: juga la IA)
wait = { $who } ({ $seat }): { $task }{ $until }
wait-vote = { $who }: 🗳️ el teu vot{ $until }
ping-turn = **Et toca**
ping-reminder = ⏰ **Recordatori: la partida t'espera**
ping-warning = ⏰ **S'acaba el temps. Quan venci el termini, la partida continuarà sense tu**
ping-window = { $who } ⏳ { $summary } Potser hi pots respondre: el botó t'ho dirà en privat{ $until }.
direct-message = T'esperen a { $title }: { $link }

## People coming and going

deadline-missed = ⏰ { THE($seat) } { AGREE($seat, "ha", "han") } deixat passar el termini. Una IA prudent acaba aquesta fase en nom seu.
seat-taken-over = ⏰ { THE($seat) } { AGREE($seat, "ha", "han") } deixat passar un altre termini. Una IA n'ocupa el seient fins que torni el jugador.
seat-returned = El jugador de { THE($seat) } ha tornat.
seat-on-holiday =
    El jugador de { THE($seat) } serà fora { $days ->
        [one] un dia
       *[other] { $days } dies
    }. Mentrestant, una IA n'ocupa el seient.
seat-resigned = El jugador de { THE($seat) } abandona la partida. El substitueix una IA.
seat-replaced = { THE($seat) } { AGREE($seat, "té", "tenen") } un jugador nou.
seat-left-server = El jugador de { THE($seat) } ha marxat del servidor. Una IA n'ocupa el seient, que es pot cedir a algú altre amb `/game replace`.
time-extended = { THE($seat) } { AGREE($seat, "allarga", "allarguen") } { $time } el termini.
deadline-changed =
    ⏰ { $timed ->
        [0] Ja no hi ha termini.
       *[other] D'ara endavant, el termini és de { $time }. Els terminis en curs no canvien.
    }
still-paused = ⏸️ Aquesta partida continua en pausa. Qualsevol jugador la pot reprendre amb `/game resume` o proposar d'acabar-la amb `/game end`.
deadline-extended = { THE($seat) } { AGREE($seat, "allarga", "allarguen") } { $hours } h el termini.
paused = ⏸️ { THE($seat) } { AGREE($seat, "posa", "posen") } la partida en pausa.
paused-by-itself = ⏸️ Com que ningú no dona senyals de vida, la partida queda en pausa. Qualsevol jugador la pot reprendre amb `/game resume`.
resumed = ▶️ { THE($seat) } { AGREE($seat, "reprèn", "reprenen") } la partida.
game-ended = La partida s'ha donat per acabada. { play-again }
game-moved = La partida continua en aquest canal.
game-moved-away = La partida d'aquest canal s'ha traslladat a { $channel }.
cannot-post = ⚠️ **No puc escriure en aquest canal**, de manera que no aviso ningú i els terminis estan aturats. Dona'm permís per veure'l i enviar-hi missatges, o escriu `/game move` en un altre canal.
confirm-end = Vols acabar aquesta partida per a tothom? No es pot desfer.
confirm-resign = Vols abandonar la partida? Una IA ocuparà el teu seient per sempre. Compta com a derrota.
button-end = Acaba la partida
button-resign = Abandona
you-resigned = Has abandonat la partida. Gràcies per jugar.

## A person's own settings

games-waiting = ▶️ { $channel }: **et toca**
games-voting = 🗳️ { $channel }: **falta el teu vot**
games-waiting-and-voting = ▶️ { $channel }: **et toca, i falta el teu vot**
games-running = { $channel }: els toca als altres
games-holiday = { $channel }: de vacances, i tornes { $time }
games-taken-over = { $channel }: una IA juga per tu fins que tornis
games-lobby = { $channel }: a la sala
games-paused = { $channel }: en pausa
games-none = No ets a cap partida. Crea'n una amb `/game new`.
games-more = …i { $count } més.
games-elsewhere = Les teves partides en curs en aquest servidor: { $channel }.
language-set-me = He desat el teu idioma.
language-set-game = He desat l'idioma d'aquesta partida.
language-set-server = He desat l'idioma d'aquest servidor.

## Refusals

no-game-here = No hi ha cap partida en aquest canal. Crea'n una amb `/game new`.
no-game-gone = Aquesta partida ja no hi és.
no-channel-has-game = En aquest canal ja hi ha una partida. Ves a un altre canal o obre un fil amb `/game new thread:true` des d'un canal de text normal.
no-too-many-games =
    Aquest servidor ja té { $most ->
        [one] una partida
       *[other] { $most } partides
    } en curs i no en pot tenir més.
no-not-seated = No jugues en aquesta partida.
no-already-seated = Aquesta persona ja és a la partida.
no-bots = Un bot no pot ocupar un seient.
no-seat-in-use = El jugador de { THE($seat) } no ha deixat passar cap termini, o bé està de vacances: només en pot cedir el seient ell mateix o qui gestiona el servidor.
no-not-started = La partida encara no ha començat.
no-already-started = La sala està tancada.
no-computer-seated = No hi ha cap IA a la taula.
no-temperament = Només la IA experta té caràcter. Tria aquest nivell o omet el caràcter.
no-paused = La partida està en pausa. Qualsevol jugador la pot reprendre amb `/game resume`.
no-held-for-vote = El joc està aturat mentre es vota si es torna enrere. Un sol vot en contra tanca la votació.
no-nobody-present = No hi ha cap jugador present per continuar: cal que un d'ells reprengui la partida.
no-second-rewind = En aquesta ronda ja has proposat tornar enrere.
no-needs-organiser = Això només ho pot fer l'organització: qui ha creat la partida o qui gestiona el servidor.
no-cannot-see-channel = Tots els jugadors han de poder veure aquest canal, i falta donar-hi accés a { $who }.
no-channel-has-idle-lobby = En aquest canal hi ha una sala inactiva des de fa { $days } dies o més. Qualsevol la pot cancel·lar amb `/game end`.
no-too-long = El text de l'opció `{ $option }` és massa llarg: hi caben { $most } caràcters com a màxim.
no-not-paused = La partida no està en pausa.
no-stale = Aquest botó ha caducat, i per tant no s'ha fet res.
no-needs-manager = Per fer això cal el permís de gestionar el servidor.
no-permissions = Abans necessito aquests permisos en aquest canal: { $items }.
no-thread-here = Només es pot obrir un fil des d'un canal de text normal.
no-needs-square = Indica també la casella.
no-nothing-to-plan = Ara mateix no hi ha res per planificar.
no-too-many-orders =
    Només pots tenir { $most ->
        [one] una ordre
       *[other] { $most } ordres
    } en espera.
no-position-changed = La posició ha canviat des que has donat aquesta ordre.
no-computer-plays-barbarians = En aquesta partida, els bàrbars els porta la IA.
no-deadline-running = No hi ha cap termini en curs.
no-extended-already = Ja t'has allargat el termini. Un altre jugador et pot donar més temps.
no-vote-closed = Aquesta votació està tancada.
no-correcting-now = Abans cal acabar la batalla o la decisió en curs.
no-bad-correction = Aquesta correcció deixaria una posició impossible en el joc.
no-correction-needs-square = Indica a quina casella { AGREE($item, "és", "són") } { THE($item) }.
no-piece-there = { THE($seat) } no { AGREE($seat, "té", "tenen") }{ AGREE($item, " cap", "") } { BARE($item) } a { $square }.

name-permission-view_channel = Veure el canal
name-permission-send_messages = Enviar missatges
name-permission-send_messages_in_threads = Enviar missatges als fils
name-permission-embed_links = Inserir enllaços
name-permission-attach_files = Adjuntar fitxers
name-permission-read_message_history = Llegir l'historial de missatges
name-permission-create_public_threads = Crear fils públics
