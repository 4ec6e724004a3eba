# Undo, and the table's votes.

undone = ↩️ { THE($seat) } { AGREE($seat, "desfà", "desfan") } l'última acció.
rewound = ↩️ La partida ha tornat a { THE($phase) } de la ronda { $round }. Cal repetir tot el que s'havia jugat després, incloses les ordres.
corrected = ✏️ La taula accepta aquesta correcció, que ja s'ha aplicat:
motion-end = { THE($seat) } { AGREE($seat, "proposa", "proposen") } acabar la partida.
motion-replace = { THE($seat) } { AGREE($seat, "proposa", "proposen") } que un altre jugador porti { THE($other) }:
motion-knows-secrets = Aquesta persona ha portat { THE($seats) } en aquesta partida i en coneix els secrets.
motion-go-back = { THE($seat) } { AGREE($seat, "proposa", "proposen") } tornar enrere fins abans d'això:
point-action = { $seat }: { $action }
motion-deadline =
    { THE($seat) } { AGREE($seat, "proposa", "proposen") } { $timed ->
        [0] jugar sense termini
       *[other] un termini de { $time }
    }.
motion-rewind = { THE($seat) } { AGREE($seat, "proposa", "proposen") } tornar enrere fins abans de l'acció «{ $action }» de { THE($other) }, a la ronda { $round }.
motion-correct =
    { THE($seat) } { AGREE($seat, "proposa", "proposen") } que { THE($other) } { $adding ->
        [0] { AGREE($other, "perdi", "perdin") }
       *[other] { AGREE($other, "rebi", "rebin") }
    } { A($item, $count) }{ $placed ->
        [0] {""}
       *[other] {" "}a { $squares }
    }.
seen-since =
    { $count ->
        [0] Des d'aleshores no s'ha vist res d'ocult.
       *[other] El que s'ha vist des d'aleshores:
    }
seen-privately =
    { THE($seat) } { AGREE($seat, "ha", "han") } vist en privat { $count ->
        [one] una carta o fitxa
       *[other] { $count } cartes o fitxes
    }.
vote-waiting = Tothom hi ha d'estar d'acord. Falta el vot de { $who }
vote-ends-plain = La votació caduca { $time }.
vote-ends-rewind = El joc i els terminis queden aturats durant aquesta votació, que caduca { $time }.
vote-ends-deadline = La proposta s'aprovarà { $time } si ningú no hi vota en contra, tret que algun votant estigui de vacances.
vote-closed = Aquesta votació està tancada.
vote-failed = { THE($seat) } hi { AGREE($seat, "vota", "voten") } en contra, i per tant no canvia res.
vote-passed = Tothom hi està d'acord: la proposta s'aprova.
vote-passed-unopposed = Ningú no hi ha votat en contra dins el termini: la proposta s'aprova.
vote-lapsed = La votació ha caducat sense el vot de { THE($seats) }, i per tant no canvia res.
vote-superseded = La votació oberta es retira, perquè hi ha una proposta nova.
vote-game-over = La votació es retira, perquè la partida s'ha acabat.
vote-no-voters = La votació es retira, perquè no queda ningú per votar.
vote-no-candidate = La votació es retira, perquè la persona proposada ja no pot ocupar el seient.
vote-seat-in-use = La votació es retira, perquè el jugador de { THE($seat) } ha tornat.
vote-impossible = Tothom hi està d'acord, però la partida ha continuat i això ja no es pot fer.
vote-seats-changed = La votació es retira, perquè la sala ha canviat.
deadline-to-vote = 🗳️ Per canviar el termini cal una votació, que ja és oberta al canal.
vote-open = El teu vot ja compta. Els altres voten al canal.
button-vote = 🗳️ Votació oberta
button-agree = D'acord
button-refuse = No
