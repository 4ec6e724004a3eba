# Undo, and the table's votes.

undone = ↩️ { $seat } deshace su última acción.
rewound = ↩️ La mesa ha vuelto a la ronda { $round }, fase de { $phase }. Hay que volver a jugar todo lo posterior, órdenes incluidas.
corrected = ✏️ La mesa acepta esta corrección, y queda hecha:
motion-end = { $seat } propone terminar la partida.
motion-replace = { $seat } propone un nuevo jugador para { $other }:
motion-knows-secrets = Esa persona ha llevado a { $seats } en esta partida, y conoce sus secretos.
motion-go-back = { $seat } propone volver a antes de esto:
point-action = { $seat }: { $action }
motion-deadline =
    { $seat } propone { $timed ->
        [0] jugar sin plazo
       *[other] un plazo de { $time }
    }.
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
vote-ends-plain = La votación caduca { $time }.
vote-ends-rewind = El juego y los plazos esperan a esta votación, que caduca { $time }.
vote-ends-deadline = Se aprueba { $time } si nadie ha dicho que no, salvo que algún votante esté de vacaciones.
vote-closed = Esta votación está cerrada.
vote-failed = { $seat } vota que no, así que nada cambia.
vote-passed = Todos están de acuerdo: la propuesta se aprueba.
vote-passed-unopposed = Nadie ha dicho que no a tiempo: la propuesta se aprueba.
vote-lapsed = La votación ha caducado sin el voto de: { $seats }. Nada cambia.
vote-superseded = La votación abierta se retira, porque hay una nueva propuesta.
vote-game-over = La votación se retira, porque la partida ha terminado.
vote-no-voters = La votación se retira, porque no queda nadie para votar.
vote-no-candidate = La votación se retira, porque la persona propuesta ya no puede ocupar el asiento.
vote-seat-in-use = La votación se retira, porque { $seat } vuelve a tener jugador.
vote-impossible = Todos están de acuerdo, pero la partida ha seguido y eso ya no se puede hacer.
vote-seats-changed = La votación se retira, porque la sala ha cambiado.
deadline-to-vote = 🗳️ Cambiar el plazo requiere una votación, que ya está abierta en el canal.
vote-open = Tu voto ya cuenta. Los demás votan en el canal.
button-vote = 🗳️ Votación abierta
button-agree = De acuerdo
button-refuse = No
