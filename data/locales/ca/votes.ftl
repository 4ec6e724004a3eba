# Undo, and the table's votes.

undone = ↩️ { $seat } desfà l'última acció.
rewound = ↩️ La taula ha tornat a la ronda { $round } ({ $phase }). Cal tornar a jugar tot el que s'havia jugat després, ordres incloses.
corrected = ✏️ La taula accepta aquesta correcció, i queda feta:
motion-end = { $seat } proposa acabar la partida.
motion-replace = { $seat } proposa un jugador nou per a { $other }:
motion-knows-secrets = Aquesta persona ha portat { $seats } en aquesta partida, i en coneix els secrets.
motion-go-back = { $seat } proposa tornar a abans d'això:
point-action = { $seat }: { $action }
motion-deadline =
    { $seat } proposa { $timed ->
        [0] jugar sense termini
       *[other] un termini de { $time }
    }.
motion-rewind = { $seat } proposa tornar a abans de l'acció «{ $action }» que { $other } ha fet a la ronda { $round }.
motion-correct =
    { $seat } proposa que { $other } { $adding ->
        [0] perdi
       *[other] rebi
    } { $count } × { $item }{ $placed ->
        [0] {""}
       *[other] {" "}a { $squares }
    }.
seen-since =
    { $count ->
        [0] Des d'aleshores no s'ha vist res d'ocult.
       *[other] El que s'ha vist des d'aleshores:
    }
seen-privately =
    { $seat } ha vist en privat { $count ->
        [one] 1 carta o fitxa
       *[other] { $count } cartes o fitxes
    }.
vote-waiting = Tothom hi ha d'estar d'acord. Falta per votar: { $who }
vote-ends-plain = La votació caduca { $time }.
vote-ends-rewind = El joc i els terminis esperen aquesta votació, que caduca { $time }.
vote-ends-deadline = S'aprova { $time } si ningú no hi ha dit que no, llevat que algun votant sigui de vacances.
vote-closed = Aquesta votació està tancada.
vote-failed = { $seat } vota que no, així que no canvia res.
vote-passed = Tothom hi està d'acord: la proposta s'aprova.
vote-passed-unopposed = Ningú no ha dit que no a temps: la proposta s'aprova.
vote-lapsed = La votació ha caducat sense el vot de: { $seats }. No canvia res.
vote-superseded = La votació oberta es retira, perquè hi ha una proposta nova.
vote-game-over = La votació es retira, perquè la partida s'ha acabat.
vote-no-voters = La votació es retira, perquè no queda ningú per votar.
vote-no-candidate = La votació es retira, perquè la persona proposada ja no pot ocupar el seient.
vote-seat-in-use = La votació es retira, perquè { $seat } torna a tenir jugador.
vote-impossible = Tothom hi està d'acord, però la partida ha continuat i això ja no es pot fer.
vote-seats-changed = La votació es retira, perquè la sala ha canviat.
deadline-to-vote = 🗳️ Per canviar el termini cal una votació, que ja és oberta al canal.
vote-open = El teu vot ja compta. Els altres voten al canal.
button-vote = 🗳️ Votació oberta
button-agree = D'acord
button-refuse = No
