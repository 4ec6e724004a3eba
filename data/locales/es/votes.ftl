# Undo, and the table's votes.

undone = ↩️ { THE($seat) } deshace su última acción.
rewound =
    ↩️ La partida ha vuelto { $round ->
        [0] a { THE($phase) }
       *[other] a la ronda { $round }, a { THE($phase) }
    }. Hay que jugar de nuevo todo lo posterior, órdenes incluidas.
corrected = ✏️ La mesa aprueba esta corrección, que ya está aplicada:
motion-end = { THE($seat) } propone terminar la partida.
motion-replace = { THE($seat) } propone que otra persona lleve a { THE($other) }:
motion-knows-secrets = Esa persona ha llevado a { THE($seats) } en esta partida y conoce sus secretos.
motion-go-back = { THE($seat) } propone volver al momento anterior a esta acción:
point-action = { $seat }: { $action }
motion-deadline =
    { THE($seat) } propone { $timed ->
        [0] jugar sin plazo
       *[other] un plazo de { $time }
    }.
motion-rewind = { THE($seat) } propone volver al momento anterior a la acción «{ $action }» de { THE($other) }, en la ronda { $round }.
motion-correct =
    { THE($seat) } propone que { THE($other) } { $adding ->
        [0] pierda
       *[other] reciba
    } { A($item, $count) }{ $placed ->
        [0] {""}
       *[other] {" "}en { $squares }
    }.
seen-since =
    { $count ->
        [0] Desde entonces no se ha visto nada oculto.
       *[other] Lo que se ha visto desde entonces:
    }
seen-privately =
    { THE($seat) } ha visto en privado { $count ->
        [one] una carta o ficha
       *[other] { $count } cartas o fichas
    }.
vote-waiting = Todos tienen que estar de acuerdo. Falta el voto de { $who }.
vote-ends-plain = La votación caduca { $time }.
vote-ends-rewind = El juego y los plazos se detienen durante esta votación, que caduca { $time }.
vote-ends-deadline = Se aprobará { $time } si nadie vota en contra, salvo que algún votante esté de vacaciones.
vote-closed = Esta votación está cerrada.
vote-failed = { THE($seat) } vota en contra, así que todo sigue igual.
vote-passed = Todos están de acuerdo: la propuesta queda aprobada.
vote-passed-unopposed = Nadie ha votado en contra dentro del plazo: la propuesta queda aprobada.
vote-lapsed = La votación ha caducado sin que { THE($seats) } { AGREE($seats, "haya", "hayan") } votado, así que todo sigue igual.
vote-superseded = Se anula la votación abierta porque hay una propuesta nueva.
vote-game-over = Se anula la votación porque la partida ha terminado.
vote-no-voters = Se anula la votación porque no queda nadie que pueda votar.
vote-no-candidate = Se anula la votación porque la persona propuesta ya no puede ocupar el puesto.
vote-seat-in-use = Se anula la votación porque ha vuelto quien lleva a { THE($seat) }.
vote-impossible = Todos están de acuerdo, pero la partida ha avanzado y eso ya no se puede hacer.
vote-seats-changed = Se anula la votación porque ha habido cambios en la sala.
deadline-to-vote = 🗳️ Cambiar el plazo requiere una votación, que ya está abierta en el canal.
vote-open = Tu voto ya está registrado. Los demás votan en el canal.
button-vote = 🗳️ Votación abierta
button-agree = De acuerdo
button-refuse = No
