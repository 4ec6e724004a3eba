# The recap of a round, the end of a game, and the boards and offers in the channel.

recap-title = **Ronda { $round }: què hi ha guanyat cadascú**
recap-seat =
    { $seat }: { $gained ->
        [0] res de nou
       *[other] { $gains }
    } · { $near }
recap-cities =
    { $count ->
        [one] una ciutat
       *[other] { $count } ciutats
    }
recap-units =
    { $count ->
        [one] una unitat
       *[other] { $count } unitats
    }
recap-coins =
    { $count ->
        [one] una moneda
       *[other] { $count } monedes
    }
recap-steps =
    { $count ->
        [one] un avanç de cultura
       *[other] { $count } avanços de cultura
    }
recap-near-culture = cultura { $count }/{ $goal }
recap-near-tech = tecnologies { $count }/{ $goal }
recap-near-economic = monedes { $count }/{ $goal }
recap-warning = ⚠️ **{ THE($seat) } { AGREE($seat, "podria", "podrien") } guanyar a la ronda vinent** { $ways }.
recap-way-culture = per la cultura
recap-way-tech = per la tecnologia
recap-way-economic = per les monedes
recap-way-military = conquerint una capital
play-again = Per tornar a jugar, escriu `/game rematch`, o `/game new` per a una altra taula.

status-board = 🗺️ [El tauler actual]({ $link })
boards-latest = Conserva l'últim tauler de cada ronda
boards-all = Conserva el tauler de cada fase
boards-set-latest = { THE($seat) } { AGREE($seat, "canvia", "canvien") } la configuració: només es conserva l'últim tauler de cada ronda.
boards-set-all = { THE($seat) } { AGREE($seat, "canvia", "canvien") } la configuració: es conserva el tauler de cada fase.
name-variant-all_boards = es conserven tots els taulers

ping-offer = { $who } 🤝 Tens una oferta{ $until }.
button-read-offer = Llegeix-la en privat
