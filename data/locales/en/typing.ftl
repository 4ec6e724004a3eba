# What people type: how it was understood, or why it was not.

reminders =
    Time zone: { $text }, where it is now { $time }. { $quiet ->
        [0] No quiet hours
       *[other] No reminders from { $start }:00 to { $end }:00
    }. Direct messages: { $dm ->
        [0] off
       *[other] on
    }.
fixed-offset = An offset stays the same when the clocks change. Give a city to follow summer time.
no-bad-duration = “{ $text }” is not a time from 5 minutes to { $days } days. Write it like 30m, 48h or 3 days.
no-such-timezone = I do not know the time zone “{ $text }”. Try a large city near you, such as Madrid, or an offset, such as UTC+1.
no-half-quiet = Give both ends of your quiet hours. The same hour twice turns them off.

no-misspelt = I do not know “{ $text }”. Did you mean { $item }?
no-ambiguous = “{ $text }” fits more than one: { $items }. Say which, or pick it from the suggestions.
no-such-player = No player here goes by “{ $text }”. Give a civilization or a mention: { $items }.
no-seat-not-a-choice = { $other } cannot be chosen for that.
no-offer-to-self = You cannot make an offer to yourself. Name another player.
no-rank-too-low = { A($unit) } needs rank { $needed } in { BARE($arm) } units, and you have rank { $rank } ({ BARE($item) }).
no-unknown-good = I do not know “{ $text }”. List goods like this: 3 trade, wheat, culture card.
name-any_card = Culture card
    .bare = culture card
    .a = a culture card
    .the = the culture card
no-holds-fewer = You hold only { A($item, $count) }, counting those that are face down.
no-too-many-goods = One side of a deal can list { $most } kinds of goods at most.
no-rivals-lack = No other player has { A($item) } to give.
no-want-face-down = You cannot ask for “{ $item }” by name, since you see only the backs of their markers and cards. Ask for a back ({ BARE($items) }), and use the promise to say what you hope for.

## Words that are understood when typed, in any language. Accents do not matter.

typed-numbers =
    a 1, an 1, one 1, two 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10, eleven 11, twelve 12,
    thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17, eighteen 18, nineteen 19, twenty 20, thirty 30,
    forty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90
typed-half = half
typed-and = and, &, +
typed-minutes = m, min, mins, minute, minutes
typed-hours = h, hr, hrs, hour, hours
typed-days = d, dy, ds, day, days
typed-weeks = w, wk, wks, week, weeks
typed-never = off, no, never, no limit, unlimited, no deadline, no reminders, forever
typed-nothing = nothing
typed-trade = trade point
typed-culture = culture token, culture point
typed-card = card, culture card, culture event card
