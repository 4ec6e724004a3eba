# Deciding ahead: visits, early answers, battle plans and replies.

# The ways to play, in the lobby

menu-way-to-play = How will you play?
way-to-play-visits = A few visits a day
way-to-play-about-visits = All decide at once, with two days for a phase. A game takes a few weeks.
way-to-play-live = Live this evening
way-to-play-about-live = All decide at once, with 15 minutes for a phase.
way-to-play-printed = One at a time, as printed
way-to-play-about-printed = Each waits for the one before, with two days for a turn. A game takes months.

# A visit

next-needed = ✅ **That is all for now.** You will next be needed for { $phase } in round { $round }, unless something comes up.
next-needed-battle = ✅ **That is all for now.** You will next be needed in this battle.
button-wait = Wait for my turn
button-replan = Drop these orders
ordered-for-research = 🗓️ **Ordered for this round:** { $action }
planning-past-battle = A battle is under way. What you order here is played after it, without counting on the figures that attack.
order-threatened = An army of { $other } now stands on { $square }, within one move of your figure on { $origin } or of the city that it guards. To carry on is to move all the same.
order-skipped = ↪️ Your order “{ $action }” was skipped, as you asked:
order-second-choice = ↪️ Your second choice took the place of your order “{ $action }”:

# Questions that come with an order

early-order = 🗓️ Ordered: **{ $action }**
early-ask-fallback = **What if that is no longer possible when its turn comes?**
early-ask-moves = **Others move before you. What if one of your moves is no longer possible?**
early-ask-tech = **What is your second choice,** in case that one has become impossible by Research?
early-ask-tile = **You will have movement left once the tile is turned over. What then?** Stepping onto it starts no fight, and is left out if that square is water or taken.
early-ask-card = **This draws a culture card. What if you could play it at once?** If you go on, you keep it for later.
early-ask-village = **Who plays your units against the village?** They are drawn when the battle begins.
early-ask-loot = **If you win, what loot do you want?** If they have none of it, you get the best that there is.
early-ask-discard = **This gives you one culture card too many. Which do you discard?**
early-ask-place_person = **This gives you a great person, drawn then. Where do they go?**
early-ask-take_resource = **This gives you a resource from the market. Which do you take?**
early-ask-displace = **A figure will have to leave the new city's square. Where does it go?**
early-ask-other = **This leads to another choice. What do you answer?**
early-skip = Skip it and go on
early-go-on = Go on with my orders
early-step = Step onto { $square }
early-judgement = The computer, as well as it can
early-loot-best = The best that there is
early-loot-ask = Ask me when I have won
early-then = Ask me then
early-when-seen = Ask me when I have seen it
menu-early-other = Something else…
button-answers = Fallbacks, interrupts
answers-about = Pick an order to say what happens if it can no longer be played, or change when an interrupt of yours is used.
answers-none = You have no order to give a fallback to, and nothing to interrupt with.
menu-fallback = Give a fallback to…

# Interrupts answered ahead

interrupt-ask = **With { THE($item) } you can interrupt a rival. When?**
interrupt-explained = -# The first choice uses it for you and lets all else pass, so nobody waits. You can change this under More.
interrupt-use-wonder = Cancel a wonder
interrupt-use-aimed = Cancel anything aimed at me
interrupt-use-attack = Use it against an attack on me
interrupt-rule-matters = Ask me when it matters
interrupt-rule-ask = Ask me every time
interrupt-rule-keep = Never interrupt with it

# Battle plans

button-battle-plan = Battle plan
button-seal = Seal this plan
button-by-hand = Play by hand
button-change-plan = Change the plan
button-plan-past-battle = Other orders
plan-odds = 🎲 Your chance to win: about **{ $win }%**.
plan-units-any = The computer picks each unit and its front
plan-units-in-order = Plays { $units } first; the computer picks the fronts, and any other unit
plan-first = As things stand it would begin with: { $play }
plan-spare = Keeps { $unit } for last, and out of harm's way
plan-spare-none = Spare no unit
plan-spend-nothing = Spends nothing
plan-spend-tokens = May spend resources, but no cards
plan-spend-anything = May spend resources and cards
button-spend-nothing = Spend nothing
button-spend-tokens = Spend resources only
button-spend-anything = Spend cards too
plan-stop-never = Fights to the end without asking
plan-stop-loss = Stops to ask once you have lost a unit
plan-stop-last = Stops to ask before your last unit
plan-loot = Loot: { $prize }
menu-plan-units = Order of units: add the next…
menu-plan-spare = A unit to spare…
menu-plan-loot = Loot…
plan-sealed = 🔒 Your plan is sealed, and plays for you. Nobody else is told.
plan-stopped = ⏸️ Your plan stops here, as you asked. Play on by hand, or seal it again under Battle plan.
replies-ask = **Your rival plays next. Your reply, if their unit is:**
replies-explained = -# A reply is played at once and ends your turn. If its target has fallen, it opens a new front.
reply-against = { $unit } → that unit
button-reply-so = Keep these replies
button-change-replies = Change the replies
standing-fights-defence = Battles: defend for me when I am attacked
standing-fights-barbarians-defence = Battles: defend for me, and fight the barbarians
order-no-tech = ⚠️ You could research nothing last time:
orders-held-card = ⏸️ You have drawn a card that you could play now.
orders-held-tile = ⏸️ The tile is turned over, and your figure has movement left.
owe-ahead = ▶️ **One more answer,** so that nobody has to wait for you later.
replies-loot = If you win: { $prize }
