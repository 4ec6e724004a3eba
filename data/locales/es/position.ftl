# A seat's position in words, and where its numbers come from.

## What a seat has

have-dials = Comercio **{ $trade }** · Cultura **{ $culture }** · Monedas **{ $coins }** · { $government }
have-things = Tienes { A($items) }.
have-city =
    {"**"}{ $city }** ({ $kind }): { $production } de producción, { $trade } de comercio y { $culture } de cultura con las artes. { COUNT($items) ->
        [0] No tiene nada que recolectar.
       *[other] Puede recolectar { BARE($items) }.
    }
have-city-parts = Producción: { $production }. Cultura: { $culture }.
part-of-total = { $amount } de { THE($source) }
part-alone = de { THE($source) }
have-scouts = Casillas que envían los colonos: { $sends }
have-scout = { $square } → { $city }
have-scout-later = { $square } → { $city } (desde el próximo turno)
have-scout-changing = { $square } → { $city } (el próximo turno: { $later })
have-no-city = ninguna ciudad
have-moving =
    En marcha: { A($items) } en { $square }; { $points ->
        [one] queda **1** punto
       *[other] quedan **{ $points }** puntos
    } de movimiento
have-unmoved = Por mover (velocidad { $points }): { $stacks }
have-stack = { A($items) } en { $square }
square-city-site = aquí se podría fundar una ciudad
square-by-face-down = junto a una loseta sin explorar
square-steps =
    { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
hand-tokens = **Recursos:** { COUNT($items) ->
        [0] ninguno
       *[other] { A($items) }
    }
hand-units = **Fuerzas permanentes** ({ $health ->
        [0] fuerza
       *[other] fuerza/salud
    }): { $units }
units-alike = { A($unit, $count) } ({ $strength })
hand-barbarians = **Mano de los bárbaros** ({ $health ->
        [0] fuerza
       *[other] fuerza/salud
    }): { $units }
hand-battle = **Mano de batalla** ({ $health ->
        [0] fuerza
       *[other] fuerza/salud
    }): { $units }
hand-cards = **Acontecimientos culturales** ({ $count } de { $limit })
hand-research = **Investigación elegida:** { $tech }
battle-side =
    { $seat }: **{ $total }** por ahora (bonificación de { $bonus }), { $count ->
        [0] sin unidades
        [one] con 1 unidad
       *[other] con { $count } unidades
    } en la mano
battle-enemy-hand = Ves su mano: { $units }
battle-front = Frente { $front }
battle-new-front = Frente nuevo
battle-score = quedaría { $own } para ti y { $theirs } para el rival
odds =
    🎲 Si atacas { $square } con { $armies ->
        [one] un ejército
       *[other] { $armies } ejércitos
    }, tienes un **{ $win } %** de probabilidades de ganar (±{ $margin }). Bajas previstas: { $units } unidades y { $lost } ejércitos.

## What a seat has chosen

action-gives = das { $items }
action-wants = pides { $items }
action-thing = { BARE($items) }
action-figures = { A($items) }
window-you-answered = Ya has respondido (**{ $answer }**). Tu respuesta se jugará cuando acabe esta pausa, si aún hace falta. Esto solo lo ves tú.
window-you-passed = Lo dejas pasar. Esto solo lo ves tú.

## /explain

explain-blockaded =
    { COUNT($squares) ->
        [one] La casilla { $squares } está bloqueada y no da nada.
       *[other] Las casillas { $squares } están bloqueadas y no dan nada.
    }
explain-sent = Un colono envía la casilla { $square } a la ciudad de { $city }.
explain-trade = Ingresos: **{ $total }** de comercio por turno ({ $parts }). En el dial: { $trade }.
explain-coins =
    Monedas: **{ $total }**{ $total ->
        [0] {""}
       *[other] {" "}({ $parts })
    }.
explain-can-found = Se puede fundar una ciudad en { $square } durante el Inicio del turno. Sus afueras dan { $amounts }.
explain-attack =
    Si atacas { $square } con { $armies ->
        [one] un ejército
       *[other] { $armies } ejércitos
    }:
explain-side =
    { $seat }: mano de batalla de **{ $cards }** ({ $card_parts }); { $units ->
        [0] no tiene unidades
        [one] tiene 1 unidad
       *[other] tiene { $units } unidades
    } en sus fuerzas permanentes. { $bonus ->
        [0] Sin bonificación de combate
       *[other] Bonificación de combate: **{ $bonus }** ({ $bonus_parts })
    }.
explain-barbarians = Bárbaros: una unidad de rango 1 de cada tipo terrestre, sin bonificación.
explain-origin = -# El cálculo supone que el ataque parte de { $square }.
explain-no-battle = En { $square } no hay nadie que pueda presentar batalla.
explain-level = El **nivel { $level }** tiene un hueco libre y exige { $needed } de comercio (hay { $trade } en el dial): { $items }.
