# The demo's page.

demo-person = Jugador { $number }
demo-switch = Juga com a { $name } →
demo-ready = Envia-la o afegeix-hi una opció.
demo-yes = Sí
demo-no = No

demo-no-command = «{ $text }» no és cap comanda. Escriu / per veure-les totes.
demo-extra-text = A { $command } no li queda cap opció per a «{ $text }».
demo-no-option = { $command } no té l'opció «{ $text }». Volies dir «{ $option }»?
demo-option-missing = Aquesta comanda necessita l'opció «{ $option }».
demo-not-a-choice = «{ $text }» no és cap dels valors de l'opció «{ $option }».
demo-not-a-number = «{ $option }» admet un nombre enter entre { $least } i { $most }.
demo-too-long = «{ $option }» admet { $most } caràcters com a màxim.
demo-long-message = Un missatge pot tenir { $most } caràcters com a màxim.
demo-changed = Mentrestant el missatge ha canviat, i per tant no s'ha fet res.
demo-no-answer = El civbot no ha respost.

demo-page-board = Tauler
demo-page-cancel = Cancel·la
demo-page-channel = Canal
demo-page-close = Tanca
demo-page-commands = Comandes
demo-page-confirm = Confirma
demo-page-direct = Missatge directe
demo-page-dismiss = Tanca
demo-page-edited = (editat)
demo-page-enlarge = Amplia
demo-page-message = Missatge o comanda
demo-page-new_messages = Missatges nous ↓
demo-page-no_board = El tauler apareixerà aquí quan comenci la partida.
demo-page-no_pins = Encara no hi ha res fixat.
demo-page-notice_pinned = ha fixat un missatge.
demo-page-notice_thread = ha obert un fil.
demo-page-owes = la partida l'espera
demo-page-pins = Fixats
demo-page-placeholder = Escriu / per veure les comandes
demo-page-private = Només ho veus tu
demo-page-reply = La meva última resposta
demo-page-seats = Juga com a
demo-page-send = Envia
demo-page-stopped = La demostració s'ha aturat i la partida està desada. Torna-la a engegar i obre l'adreça que mostri.
demo-page-thinking = El civbot està pensant…
demo-page-welcome = No hi has jugat mai? Prem { button-learn }. Si ja en saps, afegeix una IA i prem { button-start }. Per jugar amb amics en aquesta pantalla, cadascú ha d'obrir la seva pestanya, a dalt, i prémer { button-join }.
demo-page-zoom = Toca la imatge per ampliar-la
