# What a player is told before an action that loses something.

unused-found = Podrías fundar una ciudad ahora.
unused-accept = Tienes una oferta pendiente. Si terminas, la rechazas.
unused-arts = Una de tus ciudades aún no ha realizado su acción.
unused-culture = Puedes pagar un avance en el medidor de Cultura.
unused-research = Tienes comercio suficiente para investigar una tecnología.
button-done-anyway = Terminar igualmente
button-go-ahead = Hacerlo igualmente

lose-building = Pierdes { THE($item) } de { $square } y no recuperas su coste.
lose-piece-for-good = Te quedas para siempre sin { THE($item) } de { $square }.
lose-person-to-reserve = { THE($item) } de { $square } vuelve a tu reserva, y no te dará nada hasta que lo coloques de nuevo en un Inicio del turno.
lose-coins =
    Pierdes { $count ->
        [one] la moneda
       *[other] las { $count } monedas
    } de { A($item) }.
lose-ability = { THE($item) }, que { AGREE($item, "es tuyo, pierde", "son tuyos, pierden", "es tuya, pierde", "son tuyas, pierden") } su habilidad para siempre.
lose-city = Destruyes tu propia ciudad de { $city }.
lose-figures = Pierdes { A($items) } en { $square }.
lose-points =
    Renuncias { $points ->
        [one] al último punto
       *[other] a los { $points } últimos puntos
    } de movimiento de { THE($items) } de { $square }.
lose-move = Renuncias a mover este turno { THE($items) } de { $square }.
lose-trade = El dial solo llega hasta { $most }, así que pierdes { $count } de comercio.
lose-trade-later = Si no gastas algo antes, tendrás { $trade } de comercio cuando el trato se haga efectivo. El dial solo llega hasta { $most }, así que perderías { $count }.
lose-offer = Esta oferta sustituye a la que ya le habías hecho a { THE($partner) }. { deal-terms }
lose-orders = Estas órdenes tuyas no se jugarán: { $orders }.
