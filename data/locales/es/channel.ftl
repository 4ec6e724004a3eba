# The recap of a round, the end of a game, and the boards and offers in the channel.

recap-title = **Ronda { $round }: qué ha ganado cada uno**
recap-seat =
    { $seat }: { $gained ->
        [0] nada nuevo
       *[other] { $gains }
    } · { $near }
recap-cities =
    { $count ->
        [one] una ciudad
       *[other] { $count } ciudades
    }
recap-units =
    { $count ->
        [one] una unidad
       *[other] { $count } unidades
    }
recap-coins =
    { $count ->
        [one] una moneda
       *[other] { $count } monedas
    }
recap-steps =
    { $count ->
        [one] un avance en cultura
       *[other] { $count } avances en cultura
    }
recap-near-culture = cultura { $count }/{ $goal }
recap-near-tech = tecnologías { $count }/{ $goal }
recap-near-economic = monedas { $count }/{ $goal }
recap-warning = ⚠️ **{ THE($seat) } podría ganar la próxima ronda** { $ways }.
recap-way-culture = por cultura
recap-way-tech = por tecnología
recap-way-economic = por monedas
recap-way-military = conquistando una capital
play-again = Para volver a jugar, escribe `/partida revancha`, o `/partida nueva` para otra mesa.

status-board = 🗺️ [El tablero actual]({ $link })
boards-latest = Conservar el último tablero de cada ronda
boards-all = Conservar el tablero de cada fase
boards-set-latest = { THE($seat) } cambia los ajustes: solo se conserva el último tablero de cada ronda.
boards-set-all = { THE($seat) } cambia los ajustes: se conserva el tablero de cada fase.
name-variant-all_boards = se conservan todos los tableros

ping-offer = { $who } 🤝 Tienes una oferta{ $until }.
button-read-offer = Leerla en privado
