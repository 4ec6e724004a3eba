"""What an effect is told about its use.

An effect is written like a rule (engine/rules/forms.py): it asks for its targets and returns its deed. It runs once
when it is announced, and again with the same answers when it resolves.
"""

from dataclasses import dataclass, field

from engine.model.geometry import XY, Square
from engine.model.messages import Refusal, no
from engine.model.state import Game
from engine.model.steps import Announced
from engine.rules import board
from engine.rules.forms import Check, Form


def refusal_mark(card: str, seat: int) -> str:
    """Return the entry of `Player.used` which records that `seat` has refused its consent to the card."""
    return f"{card}/refused by {seat}"


@dataclass(slots=True)
class EffectContext:
    """One use of an effect: who uses it, from which card or component, and with which answers."""

    game: Game
    seat: int
    source: str
    form: Form
    paid: list[str] = field(default_factory=list)
    subject: str = ""  # what set a trigger off
    targets: list[int] = field(default_factory=list)  # filled in by the effect, and known when it resolves
    optional: bool = False  # it was not asked for, so its user may decline it
    done: int = 0  # how often an effect that repeats has been carried out

    @property
    def window(self) -> Announced | None:
        """The announced play that this effect answers, if there is one."""
        step = self.game.steps[-1]
        return step if isinstance(step, Announced) else None

    def aim_at(self, seat: int) -> None:
        """Record the seat as a target, unless it is the user."""
        if seat != self.seat and seat not in self.targets:
            self.targets.append(seat)

    def aim_at_owner_of(self, square: Square) -> None:
        """Record as a target the seat whose city or outskirts hold the square, if any. City-states count (WW-67)."""
        if found := board.city_at(self.game, square) or board.city_around(self.game, square):
            self.aim_at(found[0])
        for seat in self.game.seats:
            if square in board.controlled_city_states(self.game, seat):
                self.aim_at(seat)

    def was_refused_by(self, seat: int) -> bool:
        return refusal_mark(self.source, seat) in self.game.players[self.seat].used

    def pick_rival(self) -> int:
        """Ask for a rival, and record it as a target."""
        rival = self.form.seat("rival", self.game.rivals(self.seat), self.source)
        self.aim_at(rival)
        return rival

    def revealed_squares(self) -> list[Square]:
        return self.form.once("revealed", lambda: sorted(self.game.land, key=XY.__getitem__))

    def range_check(self, limit: int | None) -> Check:
        """Return a check that a square is within `limit` steps of the user's figures or cities. None is no limit."""

        def check(square: Square) -> Refusal | None:
            if limit is None:
                return None
            if board.is_among(
                self.game, square, self.form.once(limit, lambda: board.ranges(self.game, self.seat, limit))
            ):
                return None
            return no(self.source, "no-out-of-reach", square=square, range=limit)

        return check

    def no_target(self) -> Refusal:
        """Return the refusal for an effect that has nothing to aim at."""
        return no(self.source, "no-target", source=self.source)
