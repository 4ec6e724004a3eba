# A seat's position in words, and where its numbers come from.

## What a seat has

have-dials = Comerç **{ $trade }** · Cultura **{ $culture }** · Monedes **{ $coins }** · { $government }
have-things = Tens: { $items }
have-city = **{ $city }** ({ $kind }): { $production } de producció, { $trade } de comerç, { $culture } de cultura amb les arts. Per collir: { $items }
have-city-parts = Producció: { $production }. Cultura: { $culture }.
have-scouts = Els exploradors envien: { $sends }
have-scout = { $square } → { $city }
have-scout-later = { $square } → { $city } (a partir del torn vinent)
have-scout-changing = { $square } → { $city } (el torn vinent: { $later })
have-no-city = cap ciutat
have-moving = En marxa: { $items } a { $square }, encara amb **{ $points }** { $points ->
        [one] punt
       *[other] punts
    }
have-unmoved = Per moure (velocitat { $points }): { $stacks }
have-stack = { $items } a { $square }
square-city-site = hi podria anar una ciutat
square-by-face-down = al costat d'una lloseta sense explorar
square-steps =
    { $count ->
        [one] 1 pas
       *[other] { $count } passos
    }
hand-tokens = **Recursos:** { $items }
hand-units = **Forces permanents:** { $units }
hand-battle = **Mà de batalla:** { $units }
hand-cards = **Cartes de cultura** ({ $count }/{ $limit })
hand-research = **Investigació triada:** { $tech }
battle-side = { $seat }: **{ $total }** de moment (bonificació { $bonus }), unitats a la mà: { $count }
battle-enemy-hand = Li veus la mà: { $units }
battle-front = Front { $front }
battle-new-front = Front nou
battle-score = després, tu { $own } i el rival { $theirs }
odds =
    🎲 Si ataques { $square } amb { $armies ->
        [one] 1 exèrcit
       *[other] { $armies } exèrcits
    }: **{ $win } %** de guanyar (±{ $margin }). Baixes esperades: { $units } unitats i { $lost } exèrcits.

## What a seat has chosen

action-gives = dones { $items }
action-wants = demanes { $items }
window-you-answered = Ja has respost (**{ $answer }**). La resposta es jugarà quan s'acabi aquesta pausa, si encara cal. Això només ho veus tu.
window-you-passed = Ho deixes passar. Això només ho veus tu.

## /explain

explain-blockaded = Amb bloqueig, i per tant sense cap rendiment: { $squares }.
explain-sent = Un explorador envia { $square } a { $city }.
explain-trade = Cobra **{ $total }** de comerç per torn: { $parts }. Al dial de comerç: { $trade }.
explain-coins = **{ $total }** { $total ->
        [one] moneda
       *[other] monedes
    }: { $parts }.
explain-can-found = A { $square } s'hi pot fundar una ciutat a l'Inici del Torn. Els afores donen { $amounts }.
explain-attack =
    Un atac a { $square } amb { $armies ->
        [one] 1 exèrcit
       *[other] { $armies } exèrcits
    }:
explain-side =
    { $seat }: mà de batalla amb **{ $cards }** cartes ({ $card_parts }); té { $units ->
        [one] 1 unitat
       *[other] { $units } unitats
    }. Bonificació de combat: **{ $bonus }** ({ $bonus_parts }).
explain-barbarians = Bàrbars: una unitat de rang 1 de cada tipus terrestre, sense bonificació.
explain-origin = -# Se suposa que l'atac surt de la casella { $square }.
explain-no-battle = A { $square } no hi ha res que presenti batalla.
explain-level = El **nivell tecnològic { $level }** té lloc, i el llindar és { $needed } de comerç (al dial: { $trade }): { $items }.
