# What a player is told before an action that loses something.

unused-found = You could found a city now.
unused-accept = An offer is waiting for you. Finishing declines it.
unused-arts = A city has not taken its action.
unused-culture = You can afford a step on the culture track.
unused-research = You can afford a tech.
button-done-anyway = Finish anyway
button-go-ahead = Do it anyway

lose-building = You lose { THE($item) } on { $square }, with no refund.
lose-piece-for-good = You lose { THE($item) } on { $square } for good.
lose-person-to-reserve = { THE($item) } on { $square } returns to your reserve, and gives nothing until you place them again in a Start of Turn.
lose-coins =
    You lose { $count ->
        [one] the coin
       *[other] the { $count } coins
    } on { THE($item) }.
lose-ability = Your own wonder, { THE($item) }, loses its ability for good.
lose-city = Your own city on { $city } is destroyed.
lose-figures = You lose { A($items) } on { $square }.
lose-points =
    You give up { $points ->
        [one] the last movement point
       *[other] the last { $points } movement points
    } of { THE($items) } on { $square }.
lose-move = You give up this turn's move of { THE($items) } on { $square }.
lose-trade = The dial stops at { $most }, so you lose { $count } trade.
lose-trade-later = Unless you spend some first, you will have { $trade } trade when this deal settles. The dial stops at { $most }, so you would lose { $count }.
lose-offer = This replaces your earlier offer to { $partner }. { deal-terms }
lose-orders = These orders of yours will not be played: { $orders }.
