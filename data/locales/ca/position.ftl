# A seat's position in words, and where its numbers come from.

## What a seat has

have-dials = Comerç **{ $trade }** · Cultura **{ $culture }** · Monedes **{ $coins }** · { $government }
have-things = Tens { A($items) }.
have-city = **{ $city }** ({ $kind }): { $production } de producció, { $trade } de comerç i { $culture } de cultura amb les arts. { COUNT($items) ->
        [0] No hi ha res per collir.
       *[other] S'hi pot collir { BARE($items) }.
    }
have-city-parts = Producció: { $production }. Cultura: { $culture }.
part-of-total = { $amount } de { THE($source) }
part-alone = de { THE($source) }
have-scouts = Els exploradors envien: { $sends }
have-scout = { $square } → { $city }
have-scout-later = { $square } → { $city } (a partir del torn vinent)
have-scout-changing = { $square } → { $city } (el torn vinent: { $later })
have-no-city = cap ciutat
have-moving =
    En marxa: { A($items) } a { $square }, encara amb **{ $points }** { $points ->
        [one] punt
       *[other] punts
    }
have-unmoved = Encara per moure (velocitat { $points }): { $stacks }
have-stack = { A($items) } a { $square }
square-city-site = s'hi podria fundar una ciutat
square-by-face-down = al costat d'una lloseta sense explorar
square-steps =
    { $count ->
        [one] 1 pas
       *[other] { $count } passos
    }
hand-tokens = **Recursos:** { COUNT($items) ->
        [0] cap
       *[other] { A($items) }
    }
hand-units = **Forces permanents** ({ $health ->
        [0] força
       *[other] força/salut
    }): { $units }
units-alike = { A($unit, $count) } ({ $strength })
hand-barbarians = **Mà dels bàrbars** ({ $health ->
        [0] força
       *[other] força/salut
    }): { $units }
hand-battle = **Mà de batalla** ({ $health ->
        [0] força
       *[other] força/salut
    }): { $units }
hand-cards = **Cartes de cultura** ({ $count } de { $limit })
hand-research = **Investigació triada:** { $tech }
battle-side =
    { $seat }: de moment, **{ $total }** ({ $bonus } de bonificació); { $count ->
        [0] cap unitat
        [one] 1 unitat
       *[other] { $count } unitats
    } a la mà
battle-enemy-hand = Veus la mà del rival: { $units }
battle-front = Front { $front }
battle-new-front = Front nou
battle-score = quedaríeu { $own } a { $theirs }
odds =
    🎲 Si ataques { $square } amb { $armies ->
        [one] un exèrcit
       *[other] { $armies } exèrcits
    }, tens un **{ $win } %** de probabilitats de guanyar (±{ $margin }). Baixes previstes: { $units } unitats i { $lost } exèrcits.

## What a seat has chosen

action-gives = dones { $items }
action-wants = demanes { $items }
action-thing = { BARE($items) }
action-figures = { A($items) }
window-you-answered = Ja has respost (**{ $answer }**). La resposta es jugarà quan s'acabi aquesta pausa, si encara cal. Això només ho veus tu.
window-you-passed = Ho deixes passar. Això només ho veus tu.

## /explain

explain-blockaded =
    { COUNT($squares) ->
        [one] La casella { $squares } està bloquejada i no dona res.
       *[other] Les caselles { $squares } estan bloquejades i no donen res.
    }
explain-sent = Un explorador envia la casella { $square } a la ciutat de { $city }.
explain-trade = Ingressos: **{ $total }** de comerç per torn ({ $parts }). Al dial: { $trade }.
explain-coins =
    Monedes: **{ $total }**{ $total ->
        [0] {""}
       *[other] {" "}({ $parts })
    }.
explain-can-found = Es pot fundar una ciutat a { $square } a l'Inici del torn. Els afores donen { $amounts }.
explain-attack =
    Si ataques { $square } amb { $armies ->
        [one] un exèrcit
       *[other] { $armies } exèrcits
    }:
explain-side =
    { THE($seat) } { AGREE($seat, "té", "tenen") } una mà de batalla de **{ $cards }** { $cards ->
        [one] carta
       *[other] cartes
    } ({ $card_parts }) i { $units ->
        [0] no { AGREE($seat, "té", "tenen") } cap unitat
        [one] una unitat
       *[other] { $units } unitats
    } a les forces permanents. { $bonus ->
        [0] Sense bonificació de combat
       *[other] Bonificació de combat: **{ $bonus }** ({ $bonus_parts })
    }.
explain-barbarians = Els bàrbars tenen una unitat de rang 1 de cada tipus terrestre, i cap bonificació.
explain-origin = -# El càlcul suposa que l'atac surt de { $square }.
explain-no-battle = A { $square } no hi ha res que presenti batalla.
explain-level = Al **nivell { $level }** hi ha lloc, i cal tenir { $needed } de comerç (al dial: { $trade }): { $items }.
