# What a player is told before an action that loses something.

unused-found = Podrías fundar una ciudad ahora.
unused-accept = Tienes una oferta pendiente. Si terminas, la rechazas.
unused-arts = Hay una ciudad que no ha realizado su acción.
unused-culture = Puedes pagar un avance en el marcador de cultura.
unused-research = Te llega para una tecnología.
button-done-anyway = Terminar igualmente
button-go-ahead = Hacerlo igualmente

lose-building = Pierdes { $item } en { $square } y no recuperas su coste.
lose-piece-for-good = Pierdes { $item } en { $square } para siempre.
lose-person-to-reserve = { $item } ({ $square }) vuelve a tu reserva, y no da nada hasta que regrese al mapa en un Inicio del Turno.
lose-coins =
    Con { $item } pierdes también { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }.
lose-ability = Una maravilla tuya pierde su habilidad para siempre: { $item }.
lose-city = Destruyes tu propia ciudad de { $city }.
lose-figures = Pierdes { $items } en { $square }.
lose-points =
    Renuncias { $points ->
        [one] al último punto
       *[other] a los últimos { $points } puntos
    } de movimiento: { $items } en { $square }.
lose-move = Renuncias a mover { $items } ({ $square }) este turno.
lose-trade = El dial se detiene en { $most }, así que pierdes { $count } de comercio.
lose-trade-later = Si no gastas antes, tendrás { $trade } de comercio cuando el trato se haga efectivo. El dial se detiene en { $most }, así que perderías { $count }.
lose-offer = Esto sustituye tu oferta anterior a { $partner }: { $give } a cambio de { $want }.
lose-orders = Estas órdenes tuyas no se jugarán: { $orders }.
