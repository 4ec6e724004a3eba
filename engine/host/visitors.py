"""Plays a game at a new game's defaults, with people who do only what the console prompts them to.

They choose actions as a computer player would. Where a prompt is no action of the rules, they take its suggestion.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import count
from random import Random

from engine.ai.roster import AGENTS
from engine.host import thinking
from engine.host.match import answers, battle_plans, deadlines, interrupts, orders, pace, play, replies, seats, timers
from engine.host.match.change import Change
from engine.host.match.people import Person
from engine.host.match.prompts import Prompt, next_prompt
from engine.host.match.settle import settle
from engine.host.match.state import DAY, HOUR, LogItem, Match, MatchSettings, Moment, SeatControl, battle_number
from engine.model.actions import Debt
from engine.model.kinds import DEALS
from engine.model.state import DEFENDER, Game

WAKING_HOURS = (8, 23)
_MOST_ORDERS = 25  # for one phase, since `random` can give the same order for ever


class Visitors:
    """A table of such people. It is played once: either `in_lockstep` or `over_days`."""

    def __init__(self, game: Game, agents: Sequence[str], battles_by_hand: bool) -> None:
        self.match = Match(MatchSettings(pace="quick"), [SeatControl() for _ in agents], "running", game)
        self.agents, self.battles_by_hand = agents, battles_by_hand
        self.people = {seat: Person(seat + 1, "") for seat in game.seats}
        self.now = WAKING_HOURS[0] * HOUR
        self.sittings = Counter[str]()
        """How many there were, by what the rules were waiting for when each began."""
        self._ordered = Counter[tuple[int, Moment]]()

    @property
    def days(self) -> float:
        return (self.now - WAKING_HOURS[0] * HOUR) / DAY

    def in_lockstep(self, max_rounds: int) -> Iterator[LogItem]:
        """Play sitting by sitting, with no time passing."""
        game = self.match.started
        rng = Random(f"{game.seed}/visits")
        yield from self._finish(self._change())
        while not game.result and game.round <= max_rounds:
            owed = pace.owed(self.match)
            self.sittings[self._cause(owed[0])] += 1
            called = sorted({debt.seat for debt in owed})
            rng.shuffle(called)
            for seat in called:
                yield from self._visit(seat)

    def over_days(self, visits_a_day: int, max_rounds: int) -> Iterator[LogItem]:
        """Play with each person looking in at random times of the day, and with the clocks running."""
        game = self.match.started
        yield from self._finish(self._change())
        for time, seat in merge(*(self._times(seat, visits_a_day) for seat in game.seats)):
            while (due := timers.wake_at(self.match)) is not None and due <= time:
                self.now = max(self.now, due)
                deadlines.fire_due(change := self._change())
                yield from self._finish(change)
            if not game.result:
                self.now = time
                yield from self._visit(seat)
            if game.result or game.round > max_rounds:
                return

    def _times(self, seat: int, visits_a_day: int) -> Iterator[tuple[float, int]]:
        rng = Random(f"{self.match.started.seed}/visits of {seat}")
        for day in count():
            for hour in sorted(rng.uniform(*WAKING_HOURS) for _ in range(visits_a_day)):
                yield day * DAY + hour * HOUR, seat

    def _cause(self, debt: Debt) -> str:
        """Name what a sitting is for, given the first debt."""
        game, control = self.match.started, self.match.controls[debt.seat]
        if debt.kind in ("battle", "respond", "consent"):
            return "battles" if debt.kind == "battle" else "interrupts"
        if game.phase == "setup":
            return "setup"
        if debt.kind != game.phase:
            return "small choices"
        if control.plan == "stopped" or any(notice.key == "orders-stopped" for notice in control.notices):
            return "stopped plans"
        return "cities" if game.phase in ("start", "trade", "city") else "moves and research"

    def _change(self) -> Change:
        timers.allow_for_hold(self.match, self.now)
        self.match.last_click = None
        return Change(0, 0, 0, self.match, self.people, self.now, self.now)

    def _play_without_people(self, change: Change) -> None:
        play.play_automatic(change)
        while turn := pace.computer_turn(self.match):
            play.act_for(change, turn.seat, thinking.decide_turn(self.match, turn))
            play.play_automatic(change)

    def _finish(self, change: Change) -> Iterator[LogItem]:
        self._play_without_people(change)
        settle(change)
        yield from (item for entry in change.entries for item in entry.items)

    def _visit(self, seat: int) -> Iterator[LogItem]:
        """Follow the prompts to their end. It is one change, since nobody else acts meanwhile."""
        match, change, came = self.match, self._change(), False
        if match.controls[seat].absent or match.status == "paused":  # the console then offers one button
            (seats.resume if match.status == "paused" else seats.mark_present)(change, seat)
            came = True
        while prompt := next_prompt(match, seat, pace.owed(match, [seat])):
            self._follow(change, seat, prompt)
            self._play_without_people(change)
            came = True
        if came:
            yield from self._finish(change)

    def _follow(self, change: Change, seat: int, prompt: Prompt) -> None:
        game, control = self.match.started, self.match.controls[seat]
        agent, battle = self.agents[seat], battle_number(game)
        match prompt.kind:
            case "play":
                play.act(change, seat, thinking.decide(game, seat, agent))
            case "orders":
                assert prompt.ahead
                imagined = prompt.ahead.game
                if prompt.ahead.obstacle:
                    orders.cancel(change, seat, control.orders_version, prompt.ahead.index, 1)
                    return
                action = thinking.decide(imagined, seat, agent)
                self._ordered[seat, Moment.of(imagined)] += 1
                if action.kind in DEALS or self._ordered[seat, Moment.of(imagined)] > _MOST_ORDERS:
                    action = thinking.safe_move(imagined, seat)
                play.plan(change, seat, action, prompt.ahead)
            case "carry_on":
                orders.replan(change, seat, control.orders_version)
            case "question":
                answers.give(change, seat, control.orders_version, 0)
            case "battle_plan":
                assert game.battle
                by_hand = self.battles_by_hand and not game.battle.sides[DEFENDER].barbarian
                (battle_plans.fight_by_hand if by_hand else battle_plans.seal)(change, seat, battle)
            case "replies":
                assert game.battle
                chosen = replies.suggested(game, seat, AGENTS[agent])
                replies.give(change, seat, battle, len(game.battle.units), chosen, final=True)
            case "interrupt":
                interrupts.set_rule(change, seat, prompt.source, next(iter(interrupts.RULES)))
