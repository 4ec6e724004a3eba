# A seat's position in words, and where its numbers come from.

## What a seat has

have-dials = Comercio **{ $trade }** · Cultura **{ $culture }** · Monedas **{ $coins }** · { $government }
have-things = Tienes: { $items }
have-city = **{ $city }** ({ $kind }): { $production } de producción, { $trade } de comercio, { $culture } de cultura con las artes. Para recolectar: { $items }
have-city-parts = Producción: { $production }. Cultura: { $culture }.
have-scouts = Los exploradores envían: { $sends }
have-scout = { $square } → { $city }
have-scout-later = { $square } → { $city } (desde el próximo turno)
have-scout-changing = { $square } → { $city } (el próximo turno: { $later })
have-no-city = ninguna ciudad
have-moving = En marcha: { $items } en { $square }, aún con **{ $points }** { $points ->
        [one] punto
       *[other] puntos
    }
have-unmoved = Por mover (velocidad { $points }): { $stacks }
have-stack = { $items } en { $square }
square-city-site = aquí podría ir una ciudad
square-by-face-down = junto a una loseta sin explorar
square-steps =
    { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
hand-tokens = **Recursos:** { $items }
hand-units = **Fuerzas permanentes:** { $units }
hand-battle = **Mano de batalla:** { $units }
hand-cards = **Cartas de cultura** ({ $count } de { $limit })
hand-research = **Investigación elegida:** { $tech }
battle-side = { $seat }: **{ $total }** por ahora (bonificación { $bonus }), unidades en la mano: { $count }
battle-enemy-hand = Ves su mano: { $units }
battle-front = Frente { $front }
battle-new-front = Frente nuevo
battle-score = después, tú { $own } y el rival { $theirs }
odds =
    🎲 Si atacas { $square } con { $armies ->
        [one] 1 ejército
       *[other] { $armies } ejércitos
    }: **{ $win } %** de ganar (±{ $margin }). Bajas esperadas: { $units } unidades y { $lost } ejércitos.

## What a seat has chosen

action-gives = das { $items }
action-wants = pides { $items }
window-you-answered = Ya has respondido (**{ $answer }**). Tu respuesta se jugará cuando acabe esta pausa, si aún hace falta. Esto solo lo ves tú.
window-you-passed = Lo dejas pasar. Esto solo lo ves tú.

## /explain

explain-blockaded = Bajo bloqueo, y por tanto sin rendir nada: { $squares }.
explain-sent = Un explorador envía { $square } a { $city }.
explain-trade = Cobra **{ $total }** de comercio por turno: { $parts }. En el dial: { $trade }.
explain-coins = **{ $total }** { $total ->
        [one] moneda
       *[other] monedas
    }: { $parts }.
explain-can-found = En { $square } se puede fundar una ciudad en el Inicio del Turno. Sus afueras dan { $amounts }.
explain-attack =
    Un ataque a { $square } con { $armies ->
        [one] 1 ejército
       *[other] { $armies } ejércitos
    }:
explain-side =
    { $seat }: mano de batalla de **{ $cards }** ({ $card_parts }); tiene { $units ->
        [one] 1 unidad
       *[other] { $units } unidades
    }. Bonificación de combate: **{ $bonus }** ({ $bonus_parts }).
explain-barbarians = Bárbaros: una unidad de rango 1 de cada tipo terrestre, sin bonificación.
explain-origin = -# Se supone que el ataque sale de { $square }.
explain-no-battle = En { $square } no hay nada que presente batalla.
explain-level = El **nivel { $level }** tiene hueco y exige { $needed } de comercio (en el dial: { $trade }): { $items }.
