# What a player is told before an action that loses something.

unused-found = Ara podries fundar una ciutat.
unused-accept = Tens una oferta pendent. Si acabes, la rebutges.
unused-arts = Tens una ciutat que encara no ha fet l'acció.
unused-culture = Pots pagar un avanç al marcador de cultura.
unused-research = Tens prou comerç per investigar una tecnologia.
button-done-anyway = Acaba igualment
button-go-ahead = Fes-ho igualment

lose-building = Perds { THE($item) } de { $square } i no en recuperes el cost.
lose-piece-for-good = Perds per sempre { THE($item) } de { $square }.
lose-person-to-reserve = { THE($item) } de { $square } torna a la teva reserva, i no donarà res fins que el tornis a col·locar en un Inici del torn.
lose-coins =
    Perds { $count ->
        [one] la moneda
       *[other] les { $count } monedes
    } de { THE($item) }.
lose-ability = La teva pròpia meravella, { THE($item) }, perd l'habilitat per sempre.
lose-city = Destrueixes la teva pròpia ciutat de { $city }.
lose-figures = Perds { A($items) } a { $square }.
lose-points =
    Renuncies { $points ->
        [one] a l'últim punt
       *[other] als { $points } últims punts
    } de moviment de { THE($items) } que tens a { $square }.
lose-move = Renuncies a moure en aquest torn { THE($items) } que tens a { $square }.
lose-trade = El dial només arriba a { $most }, de manera que perds { $count } de comerç.
lose-trade-later = Quan el tracte es faci efectiu tindràs { $trade } de comerç, si abans no en gastes. Com que el dial només arriba a { $most }, en perdries { $count }.
lose-offer = Aquesta oferta substitueix la que havies fet a { THE($partner) }. { deal-terms }
lose-orders = Aquestes ordres teves no es jugaran: { $orders }.
