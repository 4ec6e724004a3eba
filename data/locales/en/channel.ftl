# The recap of a round, the end of a game, and the boards and offers in the channel.

recap-title = **Round { $round }: who gained what**
recap-seat =
    { $seat }: { $gained ->
        [0] no gains
       *[other] { $gains }
    } · { $near }
recap-cities =
    { $count ->
        [one] a city
       *[other] { $count } cities
    }
recap-units =
    { $count ->
        [one] a unit
       *[other] { $count } units
    }
recap-coins =
    { $count ->
        [one] a coin
       *[other] { $count } coins
    }
recap-steps =
    { $count ->
        [one] a step of culture
       *[other] { $count } steps of culture
    }
recap-near-culture = culture { $count }/{ $goal }
recap-near-tech = techs { $count }/{ $goal }
recap-near-economic = coins { $count }/{ $goal }
recap-warning = ⚠️ **{ $seat } could win next round** { $ways }.
recap-way-culture = by culture
recap-way-tech = by technology
recap-way-economic = by coins
recap-way-military = by taking a capital
play-again = To play again, type `/game rematch`, or `/game new` for another table.

status-board = 🗺️ [The present board]({ $link })
boards-latest = Keep each round's latest board
boards-all = Keep the board of every phase
boards-set-latest = { $seat } changes the settings: only each round's latest board is kept.
boards-set-all = { $seat } changes the settings: the board of every phase is kept.
name-variant-all_boards = every board kept

ping-offer = { $who } 🤝 You have an offer.{ $until }
button-read-offer = Read it privately
