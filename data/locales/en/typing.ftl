# What people type: how it was understood, or why it was not.

reminders =
    Time zone: { $text }. { $quiet ->
        [0] No quiet hours
       *[other] No reminders from { $start }:00 to { $end }:00
    }. Direct messages: { $dm ->
        [0] off
       *[other] on
    }.
no-bad-duration = “{ $text }” is not a time from 1 hour to { $days } days. Write it like 48h or 3d.
no-such-timezone = I do not know the time zone “{ $text }”. Try a city, such as Madrid.
no-half-quiet = Give both ends of your quiet hours. The same hour twice turns them off.
