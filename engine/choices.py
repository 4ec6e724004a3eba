"""What a seat can do, one field at a time. Buttons, autocomplete, computer players and tests all ask here."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from engine import referee
from engine.action_table import kinds_at
from engine.model.actions import Action, Option, Question
from engine.model.kinds import DEALS, ActionKind
from engine.model.messages import Refusal, Refused
from engine.model.state import Game
from engine.model.steps import Announced, Decision, Fight, Part, Together
from engine.rules.forms import Chooser, Unanswered


class Choices:
    """One seat's choices, valid until the game changes. They rest on nothing that the seat may not know."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self.seat = game, seat
        self._choosers: dict[ActionKind, Chooser] = {}

    def _chooser(self, kind: ActionKind) -> Chooser:
        if kind not in self._choosers:
            self._choosers[kind] = referee.chooser(self._game, self.seat, kind)
        return self._choosers[kind]

    def candidates(self) -> tuple[ActionKind, ...]:
        """Return the kinds of action that belong to the step in play, legal or not."""
        if self._game.result:
            return ()
        match step := self._game.steps[-1]:
            case Part() | Together():
                return kinds_at(self._game.phase, self._game.ruleset)
            case Announced():
                return kinds_at("window")
            case Fight():
                return kinds_at("battle")
            case Decision():
                return kinds_at(step.kind)
            case _:
                return DEALS

    def kinds(self) -> list[ActionKind]:
        """Return the kinds of action that the seat can take now."""
        return [kind for kind in self.candidates() if self.possible(Action(kind))]

    def possible(self, action: Action) -> bool:
        """Return whether this whole or half-filled action can be finished."""
        return not self._game.result and self._chooser(action.kind).possible(action.fields)

    def refusal(self, action: Action) -> Refusal | None:
        """Return why this action cannot be finished, or None if it can."""
        try:
            chooser = self._chooser(action.kind)
        except Refused as refused:
            return refused.refusal
        return None if chooser.possible(action.fields) else chooser.obstacle(action.fields)

    def completions(self, action: Action, shuffle: Random | None = None) -> Iterator[Action]:
        """Yield every whole, legal action that this one can become."""
        for fields in self._chooser(action.kind).completions(action.fields, shuffle):
            yield Action(action.kind, fields)

    def complete(self, action: Action, shuffle: Random | None = None) -> Action | None:
        """Return the first whole, legal action that this one can become, or None."""
        fields = self._chooser(action.kind).complete(action.fields, shuffle)
        return None if fields is None else Action(action.kind, fields)

    def values(self, action: Action) -> tuple[str, list[str]] | None:
        """Return the next field and its legal values, without the wording, or None if there is no next field."""
        chooser = self._chooser(action.kind)
        asked = chooser.run(action.fields)
        return (asked.field, list(chooser.legal(action.fields, asked))) if isinstance(asked, Unanswered) else None

    def question(self, action: Action, explained: bool = True) -> Question | None:
        """Return the next field, worded for a person, or None if the action is whole.

        Raise `Refused` if the action cannot be finished. Near misses are slow to find, and left out unless `explained`.
        """
        if refusal := self.refusal(action):
            raise Refused(refusal)
        chooser = self._chooser(action.kind)
        asked = chooser.run(action.fields)
        return chooser.question(action.fields, asked, explained) if isinstance(asked, Unanswered) else None

    def fill(self, action: Action, confirm: bool = False) -> Action:
        """Fill the next fields for as long as each has one legal value. Confirmations are left unless `confirm`."""
        if refusal := self.refusal(action):
            raise Refused(refusal)
        chooser = self._chooser(action.kind)
        while isinstance(asked := chooser.run(action.fields), Unanswered) and (confirm or not asked.confirm):
            only, *others = islice(chooser.legal(action.fields, asked), 2)
            if others:
                break
            action = action.with_(asked.field, only)
        return action

    def options_for(self, action: Action, field: str) -> Iterator[Option]:
        """Yield the legal values of any field, given those that are filled: slash commands take them in any order."""
        fields = {name: value for name, value in action.fields.items() if name != field}
        return self._chooser(action.kind).options_for(field, fields, set())
