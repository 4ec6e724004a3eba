"""Sentences about a hosted game, with Discord's own marks in them."""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.core.screen import Button, address, escape, last_lines, timestamp
from engine.host.match import pace
from engine.host.match.change import CANDIDATE, Hosted
from engine.host.match.state import HOUR, Match, Played, Replace, Settings, Standing, Vote, Wait
from engine.model.kinds import PHASES
from engine.model.messages import Event
from engine.model.state import Variants
from render.text.seats import SEAT_STYLES, seat_words
from render.text.words import Plain, Words


def chat_words(match: Match | None, language: str) -> Words:
    words = seat_words(match.game, language) if match and match.game else Words(language)
    words.escape = escape
    return words


def task(words: Words, kind: str) -> Plain:
    """What a debt asks for."""
    if kind in PHASES:
        return Plain(words.name(f"phase-{kind}"))
    return Plain(words.name(f"step-{'fight' if kind == 'battle' else kind}"))


def until(words: Words, due: float | None, downtime: float) -> Plain:
    return Plain(" " + words("until", time=Plain(timestamp(due + downtime))) if due else "")


def owed_line(match: Match, seat: int, words: Words, downtime: float) -> str:
    if match.status != "running":
        return f"-# {words(f'status-{match.status}')}"
    debts = pace.owed(match)
    if own := [debt for debt in debts if debt.seat == seat]:
        clock = match.chairs[seat].lapse or match.chairs[seat].clock
        return words("owe", task=task(words, own[0].kind), until=until(words, clock.due if clock else None, downtime))
    others = [str(debt.seat) for debt in debts if debt.kind != "respond"]
    return words("owe-nothing-waiting", seats=others) if others else words("owe-nothing")


def player(hosted: Hosted, seat: int, words: Words) -> str:
    """A mention, which pings only where a post allows it; or the computer's name."""
    if person := hosted.people.get(seat):
        return f"<@{person.user}>"
    return words("computer", level=f"agent-{hosted.match.chairs[seat].computer}")


def names(hosted: Hosted, words: Words) -> list[str]:
    """For pictures."""
    seats = range(len(hosted.match.chairs))
    return [hosted.people[seat].name if seat in hosted.people else player(hosted, seat, words) for seat in seats]


def wait_line(hosted: Hosted, wait: Wait, words: Words, downtime: float) -> str:
    who = Plain(player(hosted, wait.seat, words))
    return words("wait", who=who, seat=wait.seat, task=task(words, wait.kind), until=until(words, wait.due, downtime))


def title(hosted: Hosted, words: Words) -> str:
    return f"**{escape(hosted.match.settings.title) or words('default-title')}**"


def status(hosted: Hosted, standing: Standing, words: Words, downtime: float) -> list[str]:
    lines = [f"{title(hosted, words)} · {words('moment', round=standing.round, phase=f'phase-{standing.phase}')}"]
    lines += [
        f"{words.seat(seat)} {player(hosted, seat, words)}"
        + (f" {words('seat-away')}" if seat in standing.absent else "")
        for seat in range(len(hosted.match.chairs))
    ]
    if standing.status != "running":
        return [*lines, words(f"status-{standing.status}")]
    if standing.window:
        summary = Plain(words.say(standing.window))
        lines.append(words("status-window", summary=summary, until=until(words, standing.window_due, downtime)))
    if standing.waits:
        lines += [words("status-waiting"), *(wait_line(hosted, wait, words, downtime) for wait in standing.waits)]
    return lines


def settings_line(settings: Settings, words: Words) -> str:
    chosen = [f"variant-{name}" for name in Variants.__struct_fields__ if getattr(settings.variants, name)]
    return words(
        "settings",
        pace=Plain(words(f"pace-{settings.pace}")),
        deadline=round((settings.deadline or 0) / HOUR),
        reminders=round((settings.reminders or 0) / HOUR),
        items=[*chosen, *(["variant-barbarians_by_hand"] if settings.barbarians_by_hand else [])],
    )


def lobby(hosted: Hosted, words: Words) -> list[str]:
    match = hosted.match
    seats = [
        f"{SEAT_STYLES[seat].emoji} {player(hosted, seat, words)} · {words.name(chair.civ or 'random')}"
        for seat, chair in enumerate(match.chairs)
    ]
    closing = words("lobby-open") if match.status == "lobby" else words("lobby-closed")
    return [title(hosted, words), *seats, f"-# {settings_line(match.settings, words)}", closing]


def motion(hosted: Hosted, vote: Vote, words: Words) -> list[str]:
    proposal, *seen = map(words.say, vote.text)
    if isinstance(vote.motion, Replace) and (candidate := hosted.people.get(CANDIDATE)):
        proposal += f" <@{candidate.user}>"
    return [f"🗳️ {proposal}", *seen[:1], *last_lines([f"- {line}" for line in seen[1:]], 1300)]


def vote_buttons(hosted: Hosted, vote: Vote, words: Words) -> list[Button]:
    return [
        Button(words("button-agree"), address("vote", hosted.id, vote.id, "yes"), ButtonStyle.success),
        Button(words("button-refuse"), address("vote", hosted.id, vote.id, "no"), ButtonStyle.danger),
    ]


def visible(log: Iterable[tuple[int, list[Played]]], seat: int | None) -> list[Event]:
    """The events that this seat may read, without the captions of pictures."""
    events = (event for _, entry in log for played in entry for event in played.events)
    return [event for event in events if event.visible_to(seat) and event.key != "phase-ended"]
