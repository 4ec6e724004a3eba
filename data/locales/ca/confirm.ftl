# What a player is told before an action that loses something.

unused-found = Ara podries fundar una ciutat.
unused-accept = Tens una oferta pendent. Si acabes, la rebutges.
unused-arts = Hi ha una ciutat que no ha fet l'acció.
unused-culture = Pots pagar un avanç al marcador de cultura.
unused-research = Tens prou comerç per a una tecnologia.
button-done-anyway = Acaba igualment
button-go-ahead = Fes-ho igualment

lose-building = Perds { $item } ({ $square }) i no en recuperes el cost.
lose-piece-for-good = Perds { $item } ({ $square }) per sempre.
lose-person-to-reserve = { $item } ({ $square }) torna a la teva reserva, i no dona res fins que torni al mapa en un Inici del Torn.
lose-coins =
    Amb { $item } perds també { $count ->
        [one] 1 moneda
       *[other] { $count } monedes
    }.
lose-ability = Una meravella teva perd l'habilitat per sempre: { $item }.
lose-city = Destrueixes la teva pròpia ciutat ({ $city }).
lose-figures = Perds { $items } a { $square }.
lose-points =
    Renuncies { $points ->
        [one] a l'últim punt
       *[other] als últims { $points } punts
    } de moviment: { $items } a { $square }.
lose-move = Renuncies a moure { $items } ({ $square }) aquest torn.
lose-trade = El dial s'atura a { $most }, així que perds { $count } de comerç.
lose-trade-later = Si no en gastes abans, tindràs { $trade } de comerç quan el tracte es faci efectiu. El dial s'atura a { $most }, així que en perdries { $count }.
lose-offer = Això substitueix l'oferta que havies fet a { $partner }: { $give } per { $want }.
lose-orders = Aquestes ordres teves no es jugaran: { $orders }.
