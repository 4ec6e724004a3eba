# Undo, and the table's votes.

undone = ↩️ { $seat } takes back its last action.
rewound = ↩️ The table has gone back to round { $round }, { $phase }. What was played since, orders included, has to be played again.
corrected = ✏️ The table agrees to a correction, and it is made:
motion-end = { $seat } proposes ending the game.
motion-replace = { $seat } proposes a new player for { $other }:
motion-knows-secrets = That person has played { $seats } in this game, and knows its secrets.
motion-go-back = { $seat } proposes going back to before this:
point-action = { $seat }: { $action }
motion-deadline =
    { $seat } proposes { $timed ->
        [0] playing without a deadline
       *[other] a deadline of { $time }
    }.
motion-rewind = { $seat } proposes going back to before “{ $action }” by { $other }, in round { $round }.
motion-correct =
    { $seat } proposes that { $other } { $adding ->
        [0] lose
       *[other] get
    } { A($item, $count) }{ $placed ->
        [0] {""}
       *[other] {" "}on { $squares }
    }.
seen-since =
    { $count ->
        [0] Nothing hidden has been seen since.
       *[other] Seen since then:
    }
seen-privately =
    { $seat } has privately seen { $count ->
        [one] 1 card or marker
       *[other] { $count } cards or markers
    }.
vote-waiting = Everyone must agree. Still to vote: { $who }
vote-ends-plain = The vote lapses { $time }.
vote-ends-rewind = Play and the clocks wait for this vote, which lapses { $time }.
vote-ends-deadline = It passes { $time } if nobody has said No, unless a voter is on holiday.
vote-closed = This vote is closed.
vote-failed = { $seat } votes no, so nothing changes.
vote-passed = All agree: the vote has passed.
vote-passed-unopposed = Nobody has said No in time: the vote has passed.
vote-lapsed = The vote has lapsed without an answer from { $seats }, so nothing changes.
vote-superseded = The open vote is dropped, since there is a new proposal.
vote-game-over = The vote is dropped, since the game is over.
vote-no-voters = The vote is dropped, since nobody is left to vote.
vote-no-candidate = The vote is dropped, since the person proposed can no longer take the seat.
vote-seat-in-use = The vote is dropped, since { $seat } has its player again.
vote-impossible = All agree, but the game has gone on and that can no longer be done.
vote-seats-changed = The vote is dropped, since the lobby has changed.
deadline-to-vote = 🗳️ A new deadline takes the table's vote, which is open in the channel.
vote-open = Your vote is in. The others vote in the channel.
button-vote = 🗳️ Open vote
button-agree = Agree
button-refuse = No
