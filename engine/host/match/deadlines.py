"""What happens when a timer is due: reminders, warnings, lapsed answers, missed deadlines and the end of holidays."""

from engine import referee
from engine.effects import windows
from engine.host.match import clocks, idle, interrupts, notices, pace, play, posts, seats, votes
from engine.host.match.change import Change
from engine.host.match.state import Call, Instant, Late, LogItem, Moment, OnHoliday, PublicDebt, TakenOver
from engine.model.actions import Action, Debt
from engine.model.messages import Event
from engine.model.steps import Part
from engine.rules import trade


def fire_due(change: Change) -> None:
    """Do whatever has fallen due."""
    match = change.match
    if match.over:
        return
    _end_holidays(change)
    if match.channel == "refusing":
        return
    if match.vote and _passed(change, match.vote.due):
        votes.run_out(change)
    _remind_of_pause(change)
    for debt in pace.owed(match):
        if debt in pace.owed(match):  # handling an earlier one may have paid it, or paused the game
            _enforce(change, debt)
    _remind(change)


def _passed(change: Change, time: Instant | None) -> bool:
    return time is not None and time <= change.now


def _end_holidays(change: Change) -> None:
    for seat, control in enumerate(change.match.controls):
        if isinstance(control.presence, OnHoliday) and _passed(change, control.presence.back_at):
            seats.end_holiday(change, seat)


# Time that has run out


def _enforce(change: Change, debt: Debt) -> None:
    match = change.match
    if debt.kind == "respond":
        _lapse_window(change, debt)
        return
    if debt.kind == "trade":
        _lapse_offers(change, debt.seat)
    call = clocks.call_for(match.controls[debt.seat], debt)
    if not (call and _passed(change, call.due)):
        return
    if debt.kind == "orders":
        call.due = call.warn_at = None  # the seat is called again, with time, when its real turn comes
    elif debt in referee.debts(match.started):
        _miss_deadline(change, debt)


def _lapse_window(change: Change, debt: Debt) -> None:
    """Answer for a seat as it said ahead, or else pass and tell it of the lost chance. It is no missed deadline."""
    match, window, step = change.match, change.match.window, notices.running_window(change.match)
    if not (window and step and window.step == debt.step):
        return
    sure = next((each for each in window.passes if each.seat == debt.seat), None)
    if _passed(change, window.due) or (sure and _passed(change, sure.due)):
        if not sure:
            lost = [Event("chance-lapsed", {}, [debt.seat]), Event(step.summary.key, step.summary.args, [debt.seat])]
            match.controls[debt.seat].notices += lost
            change.record(LogItem(lost))
        answer = interrupts.answer_ahead(match.started, debt.seat, match.controls[debt.seat])
        play.act_for(change, debt.seat, answer or windows.PASS, "host")


def _lapse_offers(change: Change, seat: int) -> None:
    """End the offers that the seat has not answered in time, and tell both sides that they lapsed."""
    match = change.match
    late = [clock.offer for clock in match.controls[seat].offer_clocks if _passed(change, clock.due)]
    for deal in trade.waiting_for(match.started, seat):
        if deal.id in late:
            play.lapse_offer(change, deal)


def _miss_deadline(change: Change, debt: Debt) -> None:
    """Have a computer stand in, or pause the game if everyone has missed one. Silence just refuses consent."""
    match, seat = change.match, debt.seat
    game, control = match.started, match.controls[seat]
    control.call = None
    if debt.kind == "consent":
        play.act_for(change, seat, Action("consent", {"answer": "forbid"}), "host")
    elif idle.only_done_left(game, debt):
        play.act_for(change, seat, pace.DONE, "host")
    elif all(other == seat or isinstance(match.controls[other].presence, Late) for other in match.present):
        control.presence = Late()
        for other in match.controls:
            if other.call and _passed(change, other.call.due):
                other.call = None  # whoever resumes the game needs some time
        seats.pause_by_itself(change)
    elif isinstance(control.presence, Late):
        control.presence = TakenOver()
        change.alert([seat], Event("seat-taken-over", {"seat": seat}))
    else:
        # What is missed during another seat's part must not cost this seat its own.
        part = game.part_in_play()
        own_part = not isinstance(part, Part) or part.seat == seat
        control.presence = Late(phase=Moment.of(game)) if own_part else Late(step=debt.step)
        change.alert([seat], Event("deadline-missed", {"seat": seat}))


# Reminders


def _remind(change: Change) -> None:
    match = change.match
    reminded: dict[posts.PingReason, list[PublicDebt]] = {"warning": [], "reminder": []}
    for debt in pace.owed(match):
        call = clocks.call_for(match.controls[debt.seat], debt)
        if (
            call
            and (call.told == "by_reply" or call.told == "by_ping")
            and (reason := _take_reminder(change, debt.seat, call))
        ):
            reminded[reason].append(PublicDebt(debt.seat, call.kind, call.due))
    undecided = votes.undecided(match) if match.vote and match.vote.awaited else []
    for reason, waits in reminded.items():
        seats_ = [debt.seat for debt in waits]
        also = _take_vote_reminder(change, undecided) if reason == "reminder" else []
        voters = [seat for seat in undecided if seat in seats_ or seat in also]
        if waits or voters:
            change.outbox.append(posts.Ping(waits, reason, change.next_ping(), voters=voters))
    window, step = match.window, notices.running_window(match)
    if window and step and window.step == step.id and _passed(change, window.remind_at):
        notices.ping_window(change)


def _take_reminder(change: Change, seat: int, call: Call) -> posts.PingReason | None:
    """Return the reminder to send now, if any, and schedule the next. It waits for quiet hours, and for the console."""
    now, interval = change.now, change.match.settings.reminders
    warn = _passed(change, call.warn_at)
    if not warn and not _passed(change, call.remind_at):
        return None
    quiet = change.people[seat].preferences.quiet_seconds_left(change.wall)
    if seat in change.console_clicks:
        quiet = max(quiet, change.console_clicks[seat] + notices.AT_CONSOLE_SECONDS - now)
    # A warning is sent all the same if the deadline would come before the morning.
    if quiet and not (warn and call.due is not None and call.due <= now + quiet):
        call.warn_at = now + quiet if warn else call.warn_at
        call.remind_at = call.remind_at and max(call.remind_at, now + quiet)
        return None
    call.remind_at = now + interval if interval else None
    if warn:
        call.warn_at = None
    return "warning" if warn else "reminder"


def _take_vote_reminder(change: Change, undecided: list[int]) -> list[int]:
    """Return the voters to remind now, and schedule the next reminder. It waits for the end of their quiet hours."""
    match, vote, interval = change.match, change.match.vote, change.match.settings.reminders
    if not vote or not _passed(change, vote.remind_at):
        return []
    here = [seat for seat in undecided if seat in match.present]
    quiet = [change.people[seat].preferences.quiet_seconds_left(change.wall) for seat in here]
    if quiet and all(quiet):
        vote.remind_at = change.now + min(quiet)
        return []
    vote.remind_at = change.now + interval if interval else None
    return [seat for seat, asleep in zip(here, quiet, strict=True) if not asleep]


def _remind_of_pause(change: Change) -> None:
    """Remind the players of a paused game, each time after twice as long as the last."""
    match, reminder = change.match, change.match.pause_reminder
    if reminder and _passed(change, reminder.at):
        reminder.interval *= 2
        reminder.at = change.now + reminder.interval
        if called := seats.worth_calling(match):
            change.alert(called, Event("still-paused"))
