"""Counts the sittings of people who keep to some habits, and ignore all else that the console offers.

visitors.py has the people who follow its prompts.

In one *sitting*, each seat that owes something at its start gets one visit, in random order, and plays until it owes
nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from engine import referee
from engine.host import thinking
from engine.host.match import battle_plans, orders, pace, scouts
from engine.host.match.preview import preview, preview_start
from engine.host.match.state import AutoBattles, LogItem, Match, MatchSettings, Moment, Pace, SeatControl
from engine.model.actions import Action, Debt
from engine.model.kinds import DEALS, Phase
from engine.model.messages import Refused
from engine.model.state import NONE, Game
from engine.model.steps import Part
from engine.rules import cities


class Habits(NamedTuple):
    """What the seats do to save time. By default they do nothing that the bot does not ask of them."""

    auto_battles: AutoBattles = "never"
    research_ahead: bool = False


class Sittings:
    """Plays a game sitting by sitting, and counts them."""

    def __init__(self, game: Game, agents: Sequence[str], table_pace: Pace, habits: Habits) -> None:
        self.match = Match(
            MatchSettings(pace=table_pace),
            [SeatControl(auto_battles=habits.auto_battles) for _ in agents],
            "running",
            game,
        )
        self.agents, self.habits = agents, habits
        self.count = 0

    def play(self, max_rounds: int) -> Iterator[LogItem]:
        game = self.match.started
        rng = Random(f"{game.seed}/visits")
        yield from self._play_without_people()
        while not game.result and game.round <= max_rounds:
            visitors = sorted({debt.seat for debt in self._owed()})
            rng.shuffle(visitors)
            self.count += 1
            for seat in visitors:
                yield from self._visit(seat)

    def _owed(self, seats: list[int] | None = None) -> list[Debt]:
        """List what people owe, less the orders that are not for their own part of the present phase."""
        match, game = self.match, self.match.started

        def counts(seat: int) -> bool:
            part = next((step for step in game.steps if isinstance(step, Part) and step.seat == seat), None)
            if not part or (game.battle and (part.begun or battle_plans.side_of(game, seat) is not None)):
                return False
            if match.controls[seat].plan == "stopped" and orders.due(match.controls[seat], game, game.phase):
                return True
            ahead = preview(match, seat)
            return bool(ahead and ahead.phase != "battle" and Moment.of(ahead.game) == Moment.of(game))

        return [debt for debt in pace.owed(match, seats) if debt.kind != "orders" or counts(debt.seat)]

    def _play_without_people(self) -> Iterator[LogItem]:
        game = self.match.started
        yield from pace.automatic_actions(self.match)
        while turn := pace.computer_turn(self.match):
            action = thinking.decide(game, *turn)
            yield LogItem(referee.apply(game, turn.seat, action), turn.seat, action, "computer")
            yield from pace.automatic_actions(self.match)

    def _visit(self, seat: int) -> Iterator[LogItem]:
        match, game = self.match, self.match.started
        while debt := next(iter(self._owed([seat])), None):
            self._review_plan(seat)
            if debt.kind == "orders":
                self._plan(seat, game.phase)
            else:
                if debt.kind == game.phase:
                    match.controls[seat].acted_in = Moment.of(game)
                action = thinking.decide(game, seat, self.agents[seat])
                scouts.note_end_of_start(match, seat, action)
                yield LogItem(referee.apply(game, seat, action), seat, action, "person")
            self._answer_for_scouts(seat)
            yield from self._play_without_people()
        if self.habits.research_ahead and not game.result:
            self._plan(seat, "research")

    def _review_plan(self, seat: int) -> None:
        """If the seat's plan has stopped, cancel its orders for this phase and carry on with the later ones."""
        control, now = self.match.controls[seat], Moment.of(self.match.started)
        if control.plan == "stopped":
            control.orders, control.plan = [order for order in control.orders if order.moment != now], "running"

    def _answer_for_scouts(self, seat: int) -> None:
        """Answer the console's question about a scout, with the city that it would send to anyway."""
        game, control = self.match.started, self.match.controls[seat]
        for scout in scouts.to_ask_about(game, seat, control, moving=False):
            city = cities.served_city(game, seat, scout) or NONE
            with suppress(Refused):  # the seat's own orders would have the scout elsewhere
                send = Action("send", {"square": scout.square, "city": city})
                orders.add(self.match, seat, send, preview_start(self.match, seat))

    def _plan(self, seat: int, phase: Phase) -> None:
        """Give one order, if the seat's next part is in this phase of this round."""
        control, ahead = self.match.controls[seat], preview(self.match, seat)
        if ahead and (ahead.game.round, ahead.phase) == (self.match.started.round, phase):
            action = thinking.decide(ahead.game, seat, self.agents[seat])
            if action.kind in DEALS or len(control.orders) > orders.MAX_ORDERS // 2:
                action = thinking.safe_move(ahead.game, seat)
            orders.add(self.match, seat, action)
