"""Plays whole games between computer players."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from engine import invariants, referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS
from engine.host.match.state import Pace
from engine.host.sittings import Habits, Sittings
from engine.host.visitors import Visitors
from engine.model.actions import Action
from engine.model.catalogue import CARDS, PERSON_CARDS, WONDERS
from engine.model.kinds import Expansions
from engine.model.messages import Event
from engine.model.state import Game, Variants

_NAMED_BY = {
    "tech-learned": "tech", "policy-adopted": "policy", "policy-switched": "into", "invested": "item",
    "person-card-shown": "item", "person-card-used": "item",
}  # fmt: skip
"""The value of each of these events that names a component."""


class BrokenGame(Exception):
    """An action has broken an invariant."""


class Report(Struct):
    """A line of `civbot selfplay --json`."""

    seed: int
    agents: list[str]
    civs: list[str]
    winners: list[int]
    victory: str | None
    rounds: int
    actions: int
    sittings: int | None  # None unless the game was played at a pace
    used: list[str]


class VisitsReport(Report):
    """A line of `civbot selfplay --visits N --json`. The game that it tells of is the one played in lockstep."""

    days: float  # of the same seed, played with that many visits a day
    sittings_for: dict[str, int]


def _require_invariants(game: Game, action: Action | None) -> None:
    if faults := invariants.broken(game):
        raise BrokenGame(f"after {action}: {'; '.join(faults)}")


def components_used(event: Event) -> list[str]:
    """List the tech learned, the wonder built, the policy adopted, the investment made or the cards played.

    A gift is played by paying with it.
    """
    args = event.args
    if event.key == "used" and isinstance(paid := args["paid"], list):
        return [thing for thing in (str(args["source"]), *paid) if thing in CARDS or thing in PERSON_CARDS]
    if event.key == "built" and args["item"] in WONDERS:
        return [str(args["item"])]
    return [str(args[_NAMED_BY[event.key]])] if event.key in _NAMED_BY else []


def selfplay(
    seed: int, agents: Sequence[str], max_rounds: int, pace: Pace | None, habits: Habits, expansions: Expansions = ()
) -> Report:
    """Play one game, checking the invariants after every action. With a `pace`, count its sittings too."""
    game = _new_game(seed, agents, expansions)
    sittings = Sittings(game, agents, pace, habits) if pace else None
    played = (
        ((each.action, each.events) for each in sittings.play(max_rounds))
        if sittings
        else ((action, events) for _, action, events in play_on(game, agents, max_rounds, check=False))
    )
    report = _report(seed, agents, game, max_rounds, played)
    report.sittings = sittings.count if sittings else None
    return report


def with_visits(
    seed: int, agents: Sequence[str], max_rounds: int, visits: int, battles_by_hand: bool, expansions: Expansions = ()
) -> VisitsReport:
    """Play a seed twice with people who follow the console's prompts: in lockstep, and over days."""
    lockstep, timed = (Visitors(_new_game(seed, agents, expansions), agents, battles_by_hand) for _ in range(2))
    played = ((each.action, each.events) for each in lockstep.in_lockstep(max_rounds))
    report = _report(seed, agents, lockstep.match.started, max_rounds, played)
    report.sittings = lockstep.sittings.total()
    for item in timed.over_days(visits, max_rounds):
        _require_invariants(timed.match.started, item.action)
    return VisitsReport(**asdict(report), days=round(timed.days, 2), sittings_for=dict(lockstep.sittings))


def _new_game(seed: int, agents: Sequence[str], expansions: Expansions) -> Game:
    return referee.new_game(str(seed), [None] * len(agents), Variants(expansions=expansions))[0]


def _report(
    seed: int, agents: Sequence[str], game: Game, max_rounds: int, played: Iterable[tuple[Action | None, list[Event]]]
) -> Report:
    """Play a game out by taking its actions from `played`, and sum it up."""
    actions, used = 0, set[str]()
    for action, events in played:
        _require_invariants(game, action)
        actions += bool(action)
        used.update(thing for event in events for thing in components_used(event))
    return Report(
        seed,
        list(agents),
        [player.civ for player in game.players],
        game.result.winners if game.result else [],
        game.result.victory if game.result else None,
        min(game.round, max_rounds),
        actions,
        None,
        sorted(used),
    )


def play_on(
    game: Game, agents: Sequence[str], max_rounds: int, check: bool = True
) -> Iterator[tuple[int, Action, list[Event]]]:
    """Play the game in place, giving the seat, the action and its events after each action."""
    rngs = [Random(f"{game.seed}/agent {seat}") for seat in game.seats]
    while not game.result and game.round <= max_rounds:
        seat = referee.debts(game)[0].seat
        action = AGENTS[agents[seat]](Seat(game, seat), rngs[seat])
        events = referee.apply(game, seat, action)
        if check:
            _require_invariants(game, action)
        yield seat, action, events
