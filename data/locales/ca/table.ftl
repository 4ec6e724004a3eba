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
agent-random = Fa qualsevol jugada legal.
agent-easy = Un rival senzill i assenyat.
agent-strong = Planeja la seva victòria i fa nosa a la teva.

## Lobby

game-made = La sala de la teva partida és a { $channel }. Els amics s'apunten allà; prem Comença quan hi sigueu tots.
joined = Ja tens seient: { $civ }.
left = Has sortit de la sala.
computer-added = S'asseu a taula: { $level }.
computer-removed = L'última IA ha deixat la taula.
kicked = { $who } ja no és a la sala.
confirm-start =
    { $count ->
        [one] Encara queda un seient lliure
       *[other] Encara queden { $count } seients lliures
    }. Un cop comenci la partida, ja no s'hi podrà apuntar ningú.
notification-advice = -# Els avisos són missatges normals, i arriben a tothom qui rep tots els missatges d'aquest canal. Deixeu-hi només les mencions, o jugueu en un fil (`/game new thread:true`).
lobby-open = Prem **M'hi apunto** o tria una civilització. Qualsevol jugador pot afegir una IA o començar, si sou entre 2 i 4.
lobby-closed = La sala està tancada.
menu-civ = M'hi apunto amb una civilització…
menu-language = L'idioma de la partida
menu-computer = Afegeix una IA…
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
    }. Opcions: { $items }.
settings-set =
    { $seat } canvia la configuració: { $pace }, { $timed ->
        [0] sense termini
       *[other] { $deadline } de termini
    }, { $reminded ->
        [0] sense recordatoris
       *[other] recordatoris cada { $reminders }
    }.
settings-changed =
    { $seat } canvia la configuració: { $pace }, { $deadline ->
        [0] sense termini
       *[other] { $deadline } h de termini
    }, { $reminders ->
        [0] sense recordatoris
       *[other] recordatoris cada { $reminders } h
    }.
pace-strict = Ritme estricte: es pregunta als jugadors l'un rere l'altre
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
status-paused = ⏸️ La partida està en pausa. Qualsevol jugador pot fer `/game resume`.
status-held = 🗳️ El joc i els terminis esperen la votació per tornar enrere.
status-finished = La partida s'ha acabat.
status-ended = La partida s'ha donat per acabada sense guanyador.
status-waiting = **Estem esperant**
status-window = ⏳ { $summary } Esperem possibles respostes.{ $until }
seat-away = (absent: juga la IA)
wait = { $who } ({ $seat }): { $task }{ $until }
wait-vote = { $who }: 🗳️ el teu vot{ $until }
ping-turn = **Et toca**
ping-reminder = ⏰ **Recordatori: la partida t'espera**
ping-warning = ⏰ **S'acaba el temps. Quan venci el termini, la partida continuarà sense tu**
ping-window = { $who } ⏳ { $summary } Potser pots respondre: el botó t'ho diu en privat.{ $until }
direct-message = T'esperen a { $title }: { $link }

## People coming and going

deadline-missed = ⏰ A { $seat } li ha passat el termini. Una IA prudent li acaba aquesta fase.
seat-taken-over = ⏰ A { $seat } li ha passat un altre termini. La IA n'ocupa el seient fins que torni.
seat-returned = Qui porta { $seat } ha tornat.
seat-on-holiday =
    Qui porta { $seat } serà fora { $days ->
        [one] un dia
       *[other] { $days } dies
    }. La IA n'ocupa el seient.
seat-resigned = Qui portava { $seat } abandona. La IA continua al seu lloc.
seat-replaced = { $seat } canvia de jugador.
seat-left-server = Qui portava { $seat } ha marxat del servidor. La IA n'ocupa el seient, que es pot cedir amb `/game replace`.
time-extended = { $seat } allarga el termini { $time }.
deadline-changed =
    ⏰ { $timed ->
        [0] Ja no hi ha termini.
       *[other] D'ara endavant el termini és de { $time }. Els que ja corren no canvien.
    }
still-paused = ⏸️ Aquesta partida continua en pausa. Qualsevol jugador pot fer `/game resume`, o proposar d'acabar-la amb `/game end`.
deadline-extended = { $seat } allarga el termini { $hours } h.
paused = ⏸️ { $seat } posa la partida en pausa.
paused-by-itself = ⏸️ Ningú no dona senyals de vida, així que la partida queda en pausa. Qualsevol jugador pot fer `/game resume`.
resumed = ▶️ { $seat } reprèn la partida.
game-ended = La partida s'ha donat per acabada. { play-again }
game-moved = La partida continua en aquest canal.
game-moved-away = La partida d'aquest canal s'ha traslladat a { $channel }.
cannot-post = ⚠️ **No puc escriure en aquest canal**, així que no aviso ningú i els terminis estan aturats. Deixeu-me veure'l i enviar-hi missatges, o feu `/game move` en un altre.
confirm-end = Vols acabar aquesta partida per a tothom? No es pot desfer.
confirm-resign = Vols abandonar? La IA ocuparà el teu seient per sempre.
button-end = Acaba la partida
button-resign = Abandona
you-resigned = Has abandonat la partida. Gràcies per jugar.

## A person's own settings

games-waiting = ▶️ { $channel }: **et toca**
games-voting = 🗳️ { $channel }: **falta el teu vot**
games-waiting-and-voting = ▶️ { $channel }: **et toca, i falta el teu vot**
games-running = { $channel }: esperant els altres
games-lobby = { $channel }: a la sala
games-paused = { $channel }: en pausa
games-none = No ets a cap partida. Crea'n una amb `/game new`.
games-more = …i { $count } més.
language-set-me = He desat el teu idioma.
language-set-game = He desat l'idioma d'aquesta partida.
language-set-server = He desat l'idioma d'aquest servidor.

## Refusals

no-game-here = No hi ha cap partida en aquest canal. Crea'n una amb `/game new`.
no-game-gone = Aquella partida ja no és aquí.
no-channel-has-game = Aquest canal ja té una partida. Fes-ne servir un altre, o `/game new thread:true`.
no-too-many-games = Aquest servidor ja té { $most } partides en curs, que és el límit.
no-not-seated = No tens seient en aquesta partida.
no-already-seated = Aquesta persona ja té seient a la partida.
no-bots = Un bot no pot ocupar un seient.
no-seat-in-use = Qui porta { $seat } no ha incomplert cap termini, o és de vacances: només aquesta persona o qui gestiona el servidor en pot cedir el seient.
no-not-started = La partida encara no ha començat.
no-already-started = La sala està tancada.
no-computer-seated = No hi ha cap IA a la taula.
no-paused = La partida està en pausa. Qualsevol jugador pot fer `/game resume`.
no-held-for-vote = El joc espera la votació per tornar enrere. Un sol no la tanca.
no-nobody-present = No hi ha cap jugador per continuar: l'ha de reprendre algun d'ells.
no-second-rewind = En aquesta ronda ja has proposat tornar enrere.
no-needs-organiser = Això només ho pot fer qui ha creat la partida o qui gestiona el servidor.
no-cannot-see-channel = Tots els jugadors han de poder veure aquest canal. No hi té accés: { $who }.
no-channel-has-idle-lobby = Aquest canal té una sala que fa { $days } dies o més que no es mou. Qualsevol la pot cancel·lar amb `/game end`.
no-too-long = `{ $option }` és massa llarg: hi caben com a màxim { $most } caràcters.
no-not-paused = La partida no està en pausa.
no-stale = Aquest botó ha caducat, així que no he fet res.
no-needs-manager = Per fer això cal el permís de gestionar el servidor.
no-permissions = Abans necessito aquests permisos en aquest canal: { $items }.
no-thread-here = Només es pot obrir un fil des d'un canal de text normal.
no-needs-square = Indica també la casella.
no-nothing-to-plan = Ara mateix no hi ha res per planificar.
no-too-many-orders = Pots tenir com a màxim { $most } ordres en espera.
no-position-changed = La posició ha canviat des que vas donar aquesta ordre.
no-computer-plays-barbarians = En aquesta partida, els bàrbars els porta la IA.
no-deadline-running = No hi ha cap termini en marxa.
no-extended-already = Ja t'has allargat el termini. Un altre jugador et pot donar més temps.
no-vote-closed = Aquesta votació està tancada.
no-correcting-now = Abans cal acabar la batalla o la decisió en curs.
no-bad-correction = Aquesta correcció deixaria una posició impossible en el joc.
no-correction-needs-square = Indica la casella d'aquesta peça ({ $item }).
no-piece-there = { $seat } no té { $item } a { $square }.

name-permission-view_channel = Veure el canal
name-permission-send_messages = Enviar missatges
name-permission-send_messages_in_threads = Enviar missatges als fils
name-permission-embed_links = Inserir enllaços
name-permission-attach_files = Adjuntar fitxers
name-permission-read_message_history = Llegir l'historial de missatges
name-permission-create_public_threads = Crear fils públics
