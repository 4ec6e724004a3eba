"""How long a game keeps people waiting, measured with computer players standing in for them.

In one *sitting*, each seat that owes something at its start gets one visit, in random order, and plays until it owes
nothing. The seats have a person's defaults, and besides choose their research ahead and let the computer fight.
"""

from collections.abc import Iterator, Sequence
from random import Random

from engine import referee
from engine.host import thinking
from engine.host.match import orders, pace
from engine.host.match.preview import preview
from engine.host.match.state import Chair, Fights, Match, Pace, Played, Settings, moment
from engine.model.kinds import DEALS
from engine.model.state import Game


class Sittings:
    def __init__(self, game: Game, agents: Sequence[str], speed: Pace, fights: Fights) -> None:
        self.match = Match(Settings(pace=speed), [Chair(fights=fights) for _ in agents], "running", game)
        self.agents = agents
        self.count = 0

    def play(self, max_rounds: int) -> Iterator[Played]:
        match, game = self.match, self.match.started
        rng = Random(f"{game.seed}/visits")
        yield from self._carry_on()
        while not game.result and game.round <= max_rounds:
            visitors = sorted({debt.seat for debt in pace.owed(match)})
            rng.shuffle(visitors)
            self.count += 1
            for seat in visitors:
                yield from self._visit(seat)

    def _carry_on(self) -> Iterator[Played]:
        game = self.match.started
        yield from pace.carry_on(self.match)
        while turn := pace.computer_turn(self.match):
            action = thinking.decide(game, *turn)
            yield Played(referee.apply(game, turn[0], action), turn[0], action, "computer")
            yield from pace.carry_on(self.match)

    def _visit(self, seat: int) -> Iterator[Played]:
        match, game = self.match, self.match.started
        while debt := next((debt for debt in pace.owed(match) if debt.seat == seat), None):
            if debt.kind == pace.ORDERS:
                self._plan(seat, game.phase)
            else:
                if debt.kind == game.phase:
                    match.chairs[seat].acted_in = moment(game)
                action = thinking.decide(game, seat, self.agents[seat])
                yield Played(referee.apply(game, seat, action), seat, action, "person")
            yield from self._carry_on()
        if not game.result:
            self._plan(seat, "research")

    def _plan(self, seat: int, phase: str) -> None:
        """Give one order, if the seat's next part is in this phase of this round."""
        chair, ahead = self.match.chairs[seat], preview(self.match, seat)
        if ahead and (ahead.game.round, ahead.phase) == (self.match.started.round, phase):
            action = thinking.decide(ahead.game, seat, self.agents[seat])
            if action.kind in DEALS or len(chair.orders) > orders.MAX_ORDERS // 2:
                action = thinking.safe_move(ahead.game, seat)
            orders.plan(self.match, seat, action)
