"""Words the state of a hosted game, with Discord's mentions, timestamps and markdown."""

from discord import ButtonStyle

from cogs.core.screen import Button, address, escape, last_lines, timestamp
from engine.host.match.change import CANDIDATE, HostedMatch
from engine.host.match.state import HOUR, Instant, Match, MatchSettings, PublicDebt, Replace, StatusSnapshot, Vote
from engine.model.actions import Debt
from engine.model.kinds import PHASES, DebtKind
from engine.model.state import Variants
from render.text.player_text import without_controls
from render.text.seats import SEAT_STYLES, seat_words
from render.text.words import Plain, Words

_SEEN_ROOM = 1300  # characters of a ballot for what a rewind cannot unsee


def chat_words(match: Match | None, language: str) -> Words:
    """Make the `Words` for messages about a match, which escape whatever a player wrote."""
    words = seat_words(match.game, language) if match and match.game else Words(language)
    words.escape = escape
    return words


def debt_name(words: Words, kind: DebtKind) -> Plain:
    """Name what a debt asks for."""
    if kind in PHASES:
        return Plain(words.name(f"phase-{kind}"))
    return Plain(words.name(f"step-{'fight' if kind == 'battle' else kind}"))


def deadline_note(words: Words, due: Instant | None, downtime: float) -> Plain:
    """Word a deadline for the end of a sentence, or nothing if there is none."""
    return Plain(" " + words("until", time=Plain(timestamp(due + downtime))) if due else "")


def owed_line(match: Match, owed: list[Debt], seat: int, words: Words, downtime: float) -> str:
    """Tell a seat what it owes, or whom the game waits for."""
    if match.status != "running":
        return f"-# {words(f'status-{match.status}')}"
    if own := [debt for debt in owed if debt.seat == seat]:
        clock = match.controls[seat].secret_clock or match.controls[seat].clock
        until = deadline_note(words, clock.due if clock else None, downtime)
        return words("owe", task=debt_name(words, own[0].kind), until=until)
    others = [str(debt.seat) for debt in owed if debt.kind != "respond"]
    return words("owe-nothing-waiting", seats=others) if others else words("owe-nothing")


def mention(hosted: HostedMatch, seat: int, words: Words) -> str:
    """Mention a seat's player, which pings only where a post allows it, or name its computer."""
    if person := hosted.people.get(seat):
        return f"<@{person.user}>"
    return words("computer", level=f"agent-{hosted.match.controls[seat].computer}")


def player_names(hosted: HostedMatch, words: Words) -> list[str]:
    """Name each seat's player without a mention, for pictures and files."""
    seats = range(len(hosted.match.controls))
    return [
        without_controls(hosted.people[seat].name) if seat in hosted.people else mention(hosted, seat, words)
        for seat in seats
    ]


def debt_line(hosted: HostedMatch, debt: PublicDebt, words: Words, downtime: float) -> str:
    """Say who owes what, and by when."""
    who, until = Plain(mention(hosted, debt.seat, words)), deadline_note(words, debt.due, downtime)
    return words("wait", who=who, seat=debt.seat, task=debt_name(words, debt.kind), until=until)


def title(hosted: HostedMatch, words: Words) -> str:
    return f"**{escape(hosted.match.settings.title) or words('default-title')}**"


def status_lines(hosted: HostedMatch, snapshot: StatusSnapshot, words: Words, downtime: float) -> list[str]:
    """Say who is playing, and whom the game waits for."""
    lines = [f"{title(hosted, words)} · {words('moment', round=snapshot.round, phase=f'phase-{snapshot.phase}')}"]
    lines += [
        f"{words.seat(seat)} {mention(hosted, seat, words)}"
        + (f" {words('seat-away')}" if seat in snapshot.absent else "")
        for seat in range(len(hosted.match.controls))
    ]
    if snapshot.status != "running":
        return [*lines, words(f"status-{snapshot.status}")]
    if snapshot.window:
        summary, until = Plain(words.say(snapshot.window)), deadline_note(words, snapshot.window_due, downtime)
        lines.append(words("status-window", summary=summary, until=until))
    if snapshot.waits:
        lines += [words("status-waiting"), *(debt_line(hosted, debt, words, downtime) for debt in snapshot.waits)]
    return lines


def settings_line(settings: MatchSettings, words: Words) -> str:
    chosen = [f"variant-{name}" for name in Variants.__struct_fields__ if getattr(settings.variants, name)]
    return words(
        "settings",
        pace=Plain(words(f"pace-{settings.pace}")),
        deadline=round((settings.deadline or 0) / HOUR),
        reminders=round((settings.reminders or 0) / HOUR),
        items=[*chosen, *(["variant-barbarians_by_hand"] if settings.barbarians_by_hand else [])],
    )


def lobby_lines(hosted: HostedMatch, words: Words) -> list[str]:
    """Say who is in the lobby, with which settings, and whether it is still open."""
    match = hosted.match
    seats = [
        f"{SEAT_STYLES[seat].emoji} {mention(hosted, seat, words)} · {words.name(control.civ or 'random')}"
        for seat, control in enumerate(match.controls)
    ]
    closing = words("lobby-open") if match.status == "lobby" else words("lobby-closed")
    return [title(hosted, words), *seats, f"-# {settings_line(match.settings, words)}", closing]


def motion_lines(hosted: HostedMatch, vote: Vote, words: Words) -> list[str]:
    """Say what a vote proposes and, for a rewind, what has been seen since."""
    proposal, *seen = map(words.say, vote.text)
    if isinstance(vote.motion, Replace) and (candidate := hosted.people.get(CANDIDATE)):
        proposal += f" <@{candidate.user}>"
    return [f"🗳️ {proposal}", *seen[:1], *last_lines([f"- {line}" for line in seen[1:]], _SEEN_ROOM)]


def vote_buttons(hosted: HostedMatch, vote: Vote, words: Words) -> list[Button]:
    return [
        Button(words("button-agree"), address("vote", hosted.id, vote.id, "yes"), ButtonStyle.success),
        Button(words("button-refuse"), address("vote", hosted.id, vote.id, "no"), ButtonStyle.danger),
    ]
