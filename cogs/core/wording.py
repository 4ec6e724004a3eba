"""Words the state of a hosted game, with Discord's mentions, timestamps and markdown."""

from collections.abc import Callable

from discord import ButtonStyle

from cogs.core.screen import Button, address, escape, last_lines, timestamp
from engine.host.match import results, votes
from engine.host.match.change import CANDIDATE, HostedMatch
from engine.host.match.settings import as_arguments
from engine.host.match.state import (
    Instant,
    Match,
    MatchSettings,
    NewDeadline,
    PublicDebt,
    Replace,
    Rewind,
    SeatControl,
    StatusSnapshot,
    Vote,
)
from engine.model.actions import Debt
from engine.model.kinds import PHASES, DebtKind
from engine.rules.setup import most_players
from render.text.player_text import without_controls
from render.text.seats import SEAT_STYLES, seat_words
from render.text.words import Words

_SEEN_ROOM = 1300  # characters of a ballot for what a rewind cannot unsee


def chat_words(match: Match | None, language: str) -> Words:
    """Make the `Words` for messages about a match, which escape whatever a player wrote."""
    words = seat_words(match.game, language) if match and match.game else Words(language)
    words.escape = escape
    return words


def debt_name(words: Words, kind: DebtKind) -> str:
    """Name what a debt asks for."""
    return words.name(_debt_id(kind))


def _debt_id(kind: DebtKind) -> str:
    return f"phase-{kind}" if kind in PHASES else f"step-{'fight' if kind == 'battle' else kind}"


def deadline_note(words: Words, due: Instant | None, offset: float) -> str:
    """Word a deadline for the end of a sentence, or nothing if there is none. `offset` makes it Unix time."""
    return " " + words("until", time=timestamp(due + offset)) if due else ""


def owed_lines(match: Match, owed: list[Debt], seat: int, words: Words, offset: float) -> list[str]:
    """Tell a seat what it owes, or whom the game waits for."""
    voting = [words("owe-vote")] if seat in votes.undecided(match) else []
    if not match.playing:
        return [f"-# {words('status-held' if match.status == 'running' else f'status-{match.status}')}", *voting]
    if own := [debt for debt in owed if debt.seat == seat]:
        control = match.controls[seat]
        timed = match.window if own[0].kind == "respond" else control.call
        until = deadline_note(words, timed.due if timed else None, offset)
        return [*voting, *offer_lines(control, words, offset), _task_line(words, own[0].kind, until)]
    others = [str(debt.seat) for debt in owed if debt.kind != "respond"]
    return voting or [words("owe-nothing-waiting", seats=others) if others else words("owe-nothing")]


def _task_line(words: Words, kind: DebtKind, until: str) -> str:
    """Say what a seat owes. A phase or a battle is named by a noun, which may need another sentence than a step."""
    if kind in PHASES or kind == "battle":
        return words("owe-phase", phase=_debt_id(kind), until=until)
    return words("owe", task=debt_name(words, kind), until=until)


def offer_lines(control: SeatControl, words: Words, offset: float) -> list[str]:
    """Say that a seat has offers to answer, and when the first lapses."""
    return [words("owe-offer", until=offer_deadline(control, words, offset))] if control.offer_clocks else []


def offer_deadline(control: SeatControl, words: Words, offset: float) -> str:
    return deadline_note(words, min((clock.due for clock in control.offer_clocks if clock.due), default=None), offset)


def agent_id(agent: str) -> str:
    """Return the id under which a computer player is named and described. A message's key cannot hold a colon."""
    return f"agent-{agent.replace(':', '-')}"


def mention(hosted: HostedMatch, seat: int, words: Words) -> str:
    """Mention a seat's player, which pings only where a post allows it, or name its computer."""
    if person := hosted.people.get(seat):
        return f"<@{person.user}>"
    return words("computer", level=agent_id(str(hosted.match.controls[seat].computer)))


def player_names(hosted: HostedMatch, words: Words) -> list[str]:
    """Name each seat's player without a mention, for pictures and files."""
    names = {seat: without_controls(person.name) for seat, person in hosted.people.items()}
    return [
        names[seat] if seat in names else mention(hosted, seat, words) for seat in range(len(hosted.match.controls))
    ]


def debt_line(hosted: HostedMatch, debt: PublicDebt, words: Words, offset: float) -> str:
    """Say who owes what, and by when."""
    who, until = mention(hosted, debt.seat, words), deadline_note(words, debt.due, offset)
    return words("wait", who=who, seat=debt.seat, task=debt_name(words, debt.kind), until=until)


def title(hosted: HostedMatch, words: Words) -> str:
    return f"**{escape(hosted.match.settings.title) or words('default-title')}**"


def status_lines(hosted: HostedMatch, snapshot: StatusSnapshot, words: Words, offset: float) -> list[str]:
    """Say who is playing, and whom the game waits for."""
    lines = [f"{title(hosted, words)} · {words('moment', round=snapshot.round, phase=f'phase-{snapshot.phase}')}"]
    lines += [
        f"{words.seat(seat)} {mention(hosted, seat, words)}"
        + (f" {words('seat-away')}" if seat in snapshot.absent else "")
        for seat in range(len(hosted.match.controls))
    ]
    if snapshot.status != "running":
        return [*lines, words(f"status-{snapshot.status}")]
    if snapshot.held_for_vote:
        return [*lines, words("status-held")]
    if snapshot.window:
        summary, until = words.say(snapshot.window), deadline_note(words, snapshot.window_due, offset)
        lines.append(words("status-window", summary=summary, until=until))
    if snapshot.waits:
        lines += [words("status-waiting"), *(debt_line(hosted, debt, words, offset) for debt in snapshot.waits)]
    return lines


def settings_line(settings: MatchSettings, words: Words) -> str:
    chosen = [f"variant-{name}" for name in settings.variants.chosen]
    items = [*chosen, *(["variant-barbarians_by_hand"] if settings.barbarians_by_hand else [])]
    items += ["variant-all_boards"] if settings.boards == "all" else []
    items += ["variant-suggestions"] if settings.suggestions else []
    items += ["variant-random_seats"] if settings.random_seats else []
    given = as_arguments(settings) | {"pace": words(f"pace-{settings.pace}")}
    return words("settings", items=items, **given)


def lobby_lines(hosted: HostedMatch, words: Words) -> list[str]:
    """Say who is in the lobby, with which settings, and whether it is still open."""
    match = hosted.match
    seats = [
        f"{SEAT_STYLES[seat].emoji} {mention(hosted, seat, words)}"
        + ("" if match.settings.variants.draft else f" · {words.name(control.civ or 'random')}")
        + (f" {words('seat-unconfirmed')}" if seat in match.unconfirmed else "")
        for seat, control in enumerate(match.controls)
    ]
    rated = f" {words('lobby-rated')}" if results.would_be_rated(match) else ""
    settings = f"-# {settings_line(match.settings, words)}{rated}"
    return [title(hosted, words), *seats, settings, _lobby_state(match, words)]


def _lobby_state(match: Match, words: Words) -> str:
    if match.status != "lobby":
        return words("lobby-closed")
    if match.unconfirmed:
        return words("lobby-rematch" if match.settings.starts_with else "lobby-rematch-short")
    if match.settings.starts_with:
        return words("lobby-starts-with", count=match.settings.starts_with)
    if match.settings.variants.draft:
        return words("lobby-open-draft", most=most_players(match.settings.variants))
    return words("lobby-open", most=most_players(match.settings.variants))


def page_buttons(
    words: Words,
    page: int,
    pages: int,
    address_of: Callable[[int], str],
    labels: tuple[str, str] = ("button-previous", "button-next"),
) -> list[Button]:
    """Make the buttons to the previous and the next page, where there is one."""
    targets = zip(labels, (page - 1, page + 1), strict=True)
    return [Button(words(key), address_of(target)) for key, target in targets if 0 <= target < pages]


def after_game_buttons(hosted: HostedMatch, words: Words) -> list[Button]:
    """Make the buttons of a game that is over. They still work once its channel has another."""
    return [
        Button(words("button-rematch"), address("rematch", hosted.id), ButtonStyle.primary),
        Button(words("button-replay"), address("replay", hosted.id)),
    ]


def motion_lines(hosted: HostedMatch, vote: Vote, words: Words) -> list[str]:
    """Say what a vote proposes and, for a rewind, what has been seen since."""
    proposal, *rest = map(words.say, vote.text)
    if vote.text[0].key == "motion-go-back":
        when, what, *rest = rest
        proposal += f"\n> {when}: {what}"
    if isinstance(vote.motion, Replace) and vote == hosted.match.vote and (candidate := hosted.people.get(CANDIDATE)):
        proposal += f" <@{candidate.user}>"
    return [f"🗳️ {proposal}", *rest[:1], *last_lines([f"- {line}" for line in rest[1:]], _SEEN_ROOM)]


def ballot_lines(hosted: HostedMatch, vote: Vote, words: Words, offset: float) -> list[str]:
    """Say what the open vote proposes, who has yet to vote, and what happens if they do not."""
    who = words.listed(mention(hosted, seat, words) for seat in votes.undecided(hosted.match))
    lines = [*motion_lines(hosted, vote, words), words("vote-waiting", who=who)]
    if vote.due:
        kind = {Rewind: "rewind", NewDeadline: "deadline"}.get(type(vote.motion), "plain")
        lines.append(f"-# {words(f'vote-ends-{kind}', time=timestamp(vote.due + offset))}")
    return lines


def vote_buttons(hosted: HostedMatch, vote: Vote, words: Words) -> list[Button]:
    return [
        Button(words("button-agree"), address("vote", hosted.id, vote.id, "yes"), ButtonStyle.success),
        Button(words("button-refuse"), address("vote", hosted.id, vote.id, "no"), ButtonStyle.danger),
    ]
