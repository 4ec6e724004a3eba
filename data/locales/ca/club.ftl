# Finding a game, notes, rematches, replays and results.

## Commands

command-game-invite = Avisa algú perquè s'apunti a aquesta sala
command-game-rematch = Torna a jugar amb la mateixa gent i civilitzacions noves
command-server = Configuració d'aquest servidor
command-server-defaults = Mostra o canvia com comencen les partides noves del servidor (Gestiona el servidor)
command-notes = Pren notes privades d'aquesta partida, amb recordatoris
command-replay = Repassa una partida d'aquest canal, fase a fase
command-stats = Mostra els resultats del servidor: per persona, el rànquing i per civilització
option-players = Comença sola quan n'hi hagi tants a taula, IA incloses
option-draft = Cadascú tria civilització d'un lot repartit, en ordre de torn invers
option-random_seats = Sorteja els seients en començar, en lloc de seguir l'ordre de la sala
option-game-invite-player = A qui convides
option-all_games = A totes les teves partides, de tots els servidors
option-way = La manera de jugar, que fixa el ritme i el termini
option-server-defaults-thread = Si cada partida nova té el seu fil
option-add = Una nota nova, de 200 caràcters com a màxim
option-remind = La fase en què vols que et recordi la nota nova
option-replay-game = Quina partida; si no ho dius, l'última
option-of = Què vols veure
option-stats-player = De qui; si no ho dius, els teus
option-stats-text = En text, per a lectors de pantalla

## Finding a game

games-open = **Sales obertes en aquest servidor**
games-lobby-seats = { $count } de { $most } a taula, amb { $who }
button-join-lobby = M'apunto a #{ $text }
button-more-lobbies = Més sales
joined-there = Ja tens seient a { $channel }.
joined-and-started = Ja tens seient, i la partida ha començat a { $channel }.
joined-draft = Ja tens seient. Triaràs civilització quan comenci la partida.
last-seat = És l'últim seient, així que la partida començarà tan bon punt l'ocupis. Amb quina civilització?
invitation = { $who } Et conviden a jugar a { $title }.
invited = Has convidat { $who }.
lobby-starts-with = Prem **M'hi apunto**. La partida començarà sola quan sigueu { $count } a taula.
lobby-open-draft = Prem **M'hi apunto**. Qualsevol jugador pot afegir una IA o, quan sigueu de 2 a { $most }, començar la partida. Les civilitzacions es trien després.
lobby-rated = Compta per al rànquing.
game-made-to-fill = La sala de la teva partida és a { $channel }. Començarà sola quan sigueu { $count } a taula.
more-options = ⚙️ Més opcions…
more-options-about = Tria per torns, ordre dels seients, inici automàtic i variants.
seats-order = Ordre dels seients: { $who }. El jugador inicial se sorteja.
seats-listed = Seients en l'ordre de la sala
seats-random = Seients a l'atzar
seats-move-up = ⬆️ Puja { $text } al seient { $number }
start-by-hand = Comença quan ho decideixi un jugador
start-with = Comença sola amb { $count } a taula
name-variant-draft = tria de civilitzacions per torns
name-variant-random_seats = seients a l'atzar
draft-begun = El lot té { THE($civs) }. Ordre per triar: { $seats }.
civ-drafted = El seient { $number } tria { THE($civ) }.
no-civs-are-drafted = Amb la tria per torns les civilitzacions es trien en començar, així que cap seient no en pot tenir una de triada. Abans, poseu-les totes a l'atzar.
no-draft-and-advanced-setup = La tria per torns i la preparació avançada són dues maneres de repartir civilitzacions. Tria'n una.
no-already-invited = Aquesta persona ja ha estat convidada a aquesta sala, i només l'aviso una vegada.
no-lobby-full = La sala és plena.
no-too-many-invitations = Aquesta sala ha arribat al límit d'invitacions, que és de { $most }.
no-game-unreadable = No puc llegir la partida { $number }. Qui allotja el bot la pot recuperar d'una còpia de seguretat.

## A server's defaults

defaults-title = **Les partides noves d'aquest servidor**
defaults-no-language = L'idioma de qui crea la partida
defaults-deadline =
    { $timed ->
        [0] Sense termini
       *[other] Termini: { $deadline }
    }
defaults-no-expansions = Sense expansions
defaults-thread = Cadascuna al seu propi fil
defaults-no-thread = Al canal on es creen
defaults-note = Canvia-ho amb les opcions de la comanda. Qui crea una partida pot triar una altra cosa. L'idioma també val per a les partides en curs que no en tinguin cap de propi.

## Notes and holidays

button-notes = Notes
button-add-note = Afegeix una nota
button-delete-note = Esborra la nota
notes-title = **Les teves notes d'aquesta partida**
notes-none = No tens cap nota en aquesta partida. Les que afegeixis sortiran a la teva consola, només per a tu.
notes-more =
    📝 { $count ->
        [one] Una nota més
       *[other] { $count } notes més
    } a `/notes`.
note-line = 📝 { $text }
note-line-reminded = 📝 { $text } (🔔 { $when })
note-due = 🔔 **Recordatori:** { $text }
note-field = La teva nota
note-is-private = Només la veus tu, a la teva consola. Amb un recordatori, la partida t'espera en aquella fase.
note-deleted = Nota esborrada: { $text }
menu-notes = Posa un recordatori a una nota, o esborra-la…
menu-reminder = Recorda-m'ho a la propera fase de…
reminder-none = Sense recordatori
no-empty-note = La nota és buida.
no-note-too-long = Una nota admet { $most } caràcters com a màxim, així que no he desat aquesta: { $text }
no-too-many-notes = Pots tenir { $most } notes per partida. Esborra'n una a `/notes` i torna a afegir aquesta: { $text }
no-reminder-without-note = Escriu també la nota, a `/notes add:`. Si ja la tens, tria-la a `/notes`.
holiday-everywhere =
    { $count ->
        [0] No tens cap partida en curs.
       *[other] Seràs fora { $days ->
            [one] un dia
           *[other] { $days } dies
        }. Una IA ocupa el teu seient a { $count ->
            [one] la teva partida
           *[other] les teves { $count } partides
        }, però no a les que comencin després. Si en una no juga ningú més, queda en pausa.
    }
holiday-over =
    { $count ->
        [0] No tens cap partida en curs.
       *[other] S'han acabat les vacances a totes les teves partides.
    }
holiday-left-out = No he pogut canviar res a { $channel }.

## A rematch

button-rematch = Revenja
button-confirm-seat = Hi jugo
button-decline-seat = Aquest cop no
rematch-proposed = Has proposat la revenja. La sala és en aquest canal.
rematch-call = { $who } Fem la revenja? La mateixa taula i la mateixa configuració, amb civilitzacions noves.
rematch-short = Ha quedat lliure un seient de la revenja, així que no començarà sola. Convideu algú, afegiu una IA o comenceu així.
seat-unconfirmed = (⏳ per confirmar)
lobby-rematch = És una revenja: començarà quan tothom ho confirmi.
lobby-rematch-short = És una revenja: qualsevol jugador la podrà començar quan tothom hagi respost.
no-rematch-pending = Aquesta revenja espera que els jugadors confirmin o surtin. L'organitzador en pot treure un amb `/game kick`.
no-not-a-player = La revenja és per als qui van jugar aquella partida.

## A replay

button-replay = Repetició
button-earlier-game = La partida anterior
button-reveal = Revela els secrets…
menu-replay = Ves a una ronda…
replay-end = El final
replay-present = Ara
replay-nothing = Res a explicar d'aquesta fase.
replay-secret = 🔓 Per a { THE($seats) }: «{ $what }»
replay-hand = 🔓 **La mà final de { THE($seat) }**
confirm-reveal = Si tots els jugadors hi estan d'acord, la repetició mostrarà a qualsevol d'aquest canal què va robar, tenir i oferir cadascú, amb les promeses dels tractes. Les notes continuen sent privades. No es pot desfer.
reveal-call = { $who } 🔓 Voleu que la repetició de { $title } mostri a aquest canal totes les cartes robades, mans, ofertes i promeses? Cal l'acord de tothom, i no es pot desfer.
reveal-asked = Hi has donat l'acord. { $title } guardarà els secrets fins que el donin els altres.
reveal-refused = 🔒 { $title } guarda els secrets, perquè un jugador ha dit que no.
reveal-granted = 🔓 Els jugadors hi estan d'acord: la repetició de { $title } ja mostra els secrets.
no-game-played = Encara no s'ha jugat cap partida en aquest canal.
no-such-game-here = «{ $text }» no és el número de cap partida d'aquest canal. Tria un dels suggeriments.
no-game-not-over = Aquesta partida encara no s'ha acabat.

## Results

end-alone-is-a-loss = Si l'acabes pel teu compte, comptarà com a derrota teva. Si tothom hi està d'acord, no comptarà per a ningú, tret que algú ja l'hagi abandonada.
end-alone-gives-a-win = Si l'acabes pel teu compte, la victòria serà per a { $seat }.
last-one-left = Només queda una persona, que porta { $seat }. Pot continuar jugant, o endur-se la victòria amb `/game end`.
confirm-end-and-win = Els altres han plegat, així que compta com a victòria teva.
game-ended-by = { THE($seat) } { AGREE($seat, "dona", "donen") } la partida per acabada. { play-again }
game-conceded = 🏆 { THE($seat) } { AGREE($seat, "dona", "donen") } la partida per acabada, així que la victòria és per a { $other }. { play-again }
game-forfeited = 🏆 Els altres han plegat, així que la victòria és per a { $seat }. { play-again }
button-ask-the-others = Pregunta-ho als altres
stats-page-person = Els meus resultats
stats-page-ladder = El rànquing
stats-page-civilizations = Civilitzacions
button-as-picture = En imatge
button-leave-ladder = Surt del rànquing
button-rejoin-ladder = Torna al rànquing
stats-of = **Resultats de { $who } en aquest servidor**
stats-none = { $who } encara no té cap resultat en aquest servidor.
stats-answer-time = ⏱️ Acostumes a respondre els avisos en { $time }. Només ho veus tu.
stats-total = Partides: { $games }. Victòries: { $wins }. Derrotes: { $losses }.
stats-left = Derrotes per abandonament: { $count }.
stats-without-winner = Partides sense guanyador: { $count }.
stats-place = Posició { $place } del rànquing, amb { $score } punts després de jugar { $games ->
        [one] 1 partida
       *[other] { $games } partides
    }.
stats-victories = { $way }: { $count }.
stats-forfeit = Per abandonament dels altres
stats-civ = { $civ }: { $wins ->
        [one] 1 victòria
       *[other] { $wins } victòries
    } de { $games } ({ $percent } %).
stats-ladder-row = Posició { $place }: { $text }, { $score } punts en { $games ->
        [one] 1 partida
       *[other] { $games } partides
    }.
ladder-title = **El rànquing d'aquest servidor**
ladder-none = Encara no hi ha ningú al rànquing d'aquest servidor.
ladder-about = Puntuen les partides entre persones, tret que tinguin jugades suggerides. Tothom comença amb 1000.
ladder-left = Has sortit del rànquing, així que ningú no veu els teus punts. Les teves partides continuen puntuant, per no perjudicar els rivals.
civs-title = **Com li va a cada civilització en aquest servidor**
civs-about = En mans de persones, en partides jugades fins a la victòria.
civs-none = Encara no s'ha jugat cap partida fins a la victòria en aquest servidor.
picture-stats = Resultats
picture-ladder = Rànquing
picture-civs = Civilitzacions
picture-victories = Victòries
picture-place = Posició { $place }
picture-total-games = Partides
picture-total-wins = Victòries
picture-total-losses = Derrotes
picture-total-rating = Punts
picture-wins-of = { $wins } / { $games }
picture-games =
    { $count ->
        [one] 1 partida
       *[other] { $count } partides
    }
picture-unprintable-name = (nom a «En text»)
privacy-records = Els teus resultats: { $results }. Les teves notes: { $notes }.
privacy-rating = { $score } punts
button-my-records = Resultats i notes
outcome-won = Victòria
outcome-lost = Derrota
outcome-left = Abandonament
outcome-no_winner = Sense guanyador
