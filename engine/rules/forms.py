"""One piece of code both offers an action's choices and validates it, so the two cannot disagree.

A *rule* is a function that reads an action's fields from a `Form`, in order, and returns the *deed* that carries the
action out. A bad value raises `Refused`; a missing one raises `Unanswered`, which holds the candidates. A rule changes
nothing itself, so a refusal leaves the game as it was. A `Chooser` runs the rule again and again to find what is legal.
A field may be filled in only as the rule asks for it, so a rule must ask the same whether or not later ones are there.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from engine.model.actions import NearMiss, Option, Question, joined, split
from engine.model.catalogue import UNITS
from engine.model.geometry import XY, Square, distance, steps_apart
from engine.model.messages import Message, Refusal, Refused, cannot, no
from engine.model.ruleset import EVERYTHING
from engine.model.state import NONE, Game
from engine.rules.board import check_revealed

T = TypeVar("T")
Fields: TypeAlias = dict[str, str]
Check: TypeAlias = Callable[[str], Refusal | None]
Wording: TypeAlias = Callable[[str], Message | None]
Deed: TypeAlias = Callable[[], None]
Rule: TypeAlias = Callable[[Game, int, "Form"], Deed]

_MAX_QUOTED = 40  # characters of a player's text that a refusal repeats
_SEARCH_BUDGET = 4000
"""How many runs of a rule a search may spend without finding anything.

A deal's open fields combine in millions of ways, and one bad field after them spoils them all. Each branch gets half of
what is left, so that a hopeless one cannot use it all. A whole action needs no search, so this never refuses one.
"""


@dataclass(slots=True)
class Unanswered(Exception):
    """Raised by a `Form` at the first missing field, with its candidate values and how to check and word them."""

    field: str
    values: Sequence[str]
    check: Check | None = None
    empty: Refusal | None = None
    note: Wording | None = None
    label: Wording | None = None
    confirm: bool = False
    squares: bool = False


class Form:
    """The fields of an action, which a rule reads one at a time."""

    __slots__ = ("_memo", "fields", "game", "taken")

    def __init__(self, game: Game, fields: Fields, memo: dict[Hashable, Any] | None = None) -> None:
        self.game = game
        self.fields = fields
        self.taken: Fields = {}
        self._memo = {} if memo is None else memo

    def pick(
        self,
        field: str,
        values: Sequence[str],
        rule: str,
        check: Check | None = None,
        *,
        why: Check | None = None,
        empty: Refusal | None = None,
        note: Wording | None = None,
        label: Wording | None = None,
        squares: bool = False,
    ) -> str:
        """Return the field's value, which must be one of `values` and pass `check`.

        `why` may explain any other text; failing that, `rule` is cited. `empty` is said when no value is legal.
        """
        value = self.fields.get(field)
        if value is None:
            return self._ask(field, values, check, empty, note, label, False, squares)
        if value not in values and (value := joined(split(value))) not in values:
            reason = _check_in_game(self.game, value) or (why and why(value)) or (None if values else empty)
            raise Refused(reason or no(rule, "no-not-an-option", text=value[:_MAX_QUOTED]))
        if check and (refusal := check(value)):
            raise Refused(refusal)
        self.taken[field] = value
        return value

    def _ask(self, field: str, values: Sequence[str], check: Check | None, *wording: Any) -> str:
        """Deal with a missing field. `wording` is the rest of what `Unanswered` holds."""
        raise Unanswered(field, values, check, *wording)

    def square(
        self,
        field: str,
        values: Sequence[str],
        rule: str,
        check: Check | None = None,
        *,
        why: Check | None = None,
        empty: Refusal | None = None,
        note: Wording | None = None,
        label: Wording | None = None,
    ) -> str:
        """Read a square as `pick` does, but ask `why` (by default `check`) only about revealed squares."""
        if check and NONE in values:
            check = partial(_unless_none, check)
        value = self.fields.get(field)
        if value is None:
            return self._ask(field, values, check, empty, note, label, False, True)
        if value in values and not (check and check(value)):
            self.taken[field] = value
            return value
        return self.pick(field, values, rule, check, why=partial(_explain_square, self.game, why or check), empty=empty)

    def seat(
        self, field: str, seats: Iterable[int], rule: str, check: Callable[[int], Refusal | None] | None = None
    ) -> int:
        """Return the field's value, which must be one of `seats` and pass `check`."""

        def why(value: str) -> Refusal | None:
            at_table = value in map(str, self.game.seats)
            return no(rule, "no-seat-not-a-choice", other=int(value)) if at_table else None

        values = list(map(str, seats))
        check_seat: Check | None = (lambda seat: check(int(seat))) if check else None
        return int(self.pick(field, values, rule, check_seat, why=why if values else None))

    def number(self, field: str, most: int, rule: str) -> int:
        """Return the field's value, which must be from 1 to `most`."""

        def why(value: str) -> Refusal:
            return no(rule, "no-out-of-range", most=most)

        return int(self.pick(field, _numbers(most), rule, why=why))

    def confirm(self, field: str, value: str, rule: str, label: Message) -> None:
        """Require a field that has only one value, so that a person sees it before the action is taken."""
        if field not in self.fields:
            self._ask(field, [value], None, None, None, lambda _: label, True)
        self.pick(field, [value], rule)

    def optional(self, field: str) -> str:
        """Return the free text of a field that is never asked for, or ""."""
        if field in self.fields:
            self.taken[field] = self.fields[field]
        return self.fields.get(field, "")

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Return `compute()`, cached under `key` so that it is not worked out on every run of the rule."""
        if key not in self._memo:
            self._memo[key] = compute()
        result: T = self._memo[key]
        return result


def _unless_none(check: Check, value: str) -> Refusal | None:
    return None if value == NONE else check(value)


def _explain_square(game: Game, why: Check | None, value: str) -> Refusal | None:
    if value not in XY:
        return None if value == NONE else cannot("no-not-a-square", text=value[:_MAX_QUOTED])
    return check_revealed(game, value) or (why(value) if why else None)


@lru_cache(maxsize=256)
def _numbers(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(1, most + 1)))


def _check_in_game(game: Game, value: str) -> Refusal | None:
    """Check that a value does not name a component of a box that this game is played without."""
    absent = value in EVERYTHING.names and value not in game.ruleset.names and value not in UNITS
    return cannot("no-not-in-this-game", item=value) if absent else None


class _Fork(Struct):
    """A missing field that a search has come to."""

    field: str
    untried: list[str]
    deadline: int  # the count of steps at which its share of the budget is spent


class _DeadEnd(Exception):
    """Raised at a missing field that has no value left to try."""


class _Search(Form):
    """A form that fills in each missing field as the rule comes to it, and backs up when the rule refuses.

    It tries the same values in the same order as `Chooser.completions`, which runs the rule again for every field.
    """

    __slots__ = ("_deadline", "_forks", "_shuffle", "steps")

    def find(self, rule: Rule, seat: int, shuffle: Random | None) -> Fields | None:
        """Return the first legal way to fill the missing fields, or None."""
        forks: list[_Fork] = []
        self._forks, self._shuffle = forks, shuffle
        self.steps = 1  # the runs that `completions` would have spent
        self._deadline = self.steps + _SEARCH_BUDGET
        while True:
            try:
                rule(self.game, seat, self)
                if len(self.taken) == len(self.fields):
                    return self.fields
            except (Refused, _DeadEnd):
                pass
            while forks and not forks[-1].untried:
                self.fields.pop(forks.pop().field, None)
            if not forks:
                return None
            self.fields.pop(forks[-1].field, None)
            self.taken = {}

    def _ask(self, field: str, values: Sequence[str], check: Check | None, *wording: Any) -> str:
        if not values:
            raise _DeadEnd
        forks = self._forks
        if forks and forks[-1].field == field:
            untried, deadline = forks[-1].untried, forks[-1].deadline
        else:
            untried, deadline = list(values), self._deadline
            if self._shuffle and len(untried) > 1:
                self._shuffle.shuffle(untried)
            forks.append(_Fork(field, untried, deadline))
        if (left := deadline - self.steps) < 0:
            untried.clear()
        while untried:
            value = untried.pop(0)
            if not (check and check(value)):
                self.steps += 1
                self._deadline = self.steps + left // 2
                self.fields[field] = self.taken[field] = value
                return value
        raise _DeadEnd


class _Obstacle(NamedTuple):
    """A refusal that a search has met, and how far it had come."""

    refusal: Refusal
    depth: int  # fields that were filled
    accepted: int  # those of them that the rule had accepted


class Chooser:
    """Searches one rule for what one seat can legally do. It is valid until the game changes."""

    __slots__ = ("_game", "_memo", "_rule", "_runs", "_seat")

    def __init__(self, game: Game, seat: int, rule: Rule) -> None:
        self._game, self._seat, self._rule = game, seat, rule
        self._memo: dict[Hashable, Any] = {}
        self._runs = 0

    def run(self, fields: Fields) -> Deed | Unanswered | Refusal:
        """Run the rule once, and return its deed, the first missing field or the refusal."""
        return self._run(Form(self._game, fields, self._memo))

    def _run(self, form: Form) -> Deed | Unanswered | Refusal:
        self._runs += 1
        fields = form.fields
        try:
            deed = self._rule(self._game, self._seat, form)
        except Unanswered as unanswered:
            return unanswered.with_traceback(None)
        except Refused as refused:
            return refused.refusal
        if len(form.taken) < len(fields):
            field = next(field for field in fields if field not in form.taken)
            return cannot("no-field-unused", text=f"{field}: {fields[field]}"[:_MAX_QUOTED])
        return deed

    def completions(
        self, fields: Fields, shuffle: Random | None = None, budget: int = _SEARCH_BUDGET
    ) -> Iterator[Fields]:
        """Yield every legal way to fill the missing fields."""
        outcome = self.run(fields)
        if isinstance(outcome, Unanswered):
            values = list(outcome.values)
            if shuffle:
                shuffle.shuffle(values)
            since = self._runs
            for value in values:
                if (left := budget - (self._runs - since)) < 0:
                    return
                if not (outcome.check and outcome.check(value)):
                    for whole in self.completions({**fields, outcome.field: value}, shuffle, left // 2):
                        yield whole
                        since = self._runs
        elif not isinstance(outcome, Refusal):
            yield fields

    def complete(self, fields: Fields, shuffle: Random | None = None) -> Fields | None:
        """Return the first of `completions`, or None."""
        search = _Search(self._game, fields.copy(), self._memo)
        whole = search.find(self._rule, self._seat, shuffle)
        self._runs += search.steps
        return whole

    def possible(self, fields: Fields) -> bool:
        """Return whether the fields can be completed to a legal action."""
        return self.complete(fields) is not None

    def legal(self, fields: Fields, asked: Unanswered) -> Iterator[str]:
        """Yield the values of the asked field that lead to a whole, legal action."""
        for value in asked.values:
            if not (asked.check and asked.check(value)) and self.possible({**fields, asked.field: value}):
                yield value

    def obstacle(self, fields: Fields) -> Refusal:
        """Return why fields that are not `possible` cannot be finished."""
        return self._obstacle(fields, _SEARCH_BUDGET).refusal

    def _obstacle(self, fields: Fields, budget: int) -> _Obstacle:
        form = Form(self._game, fields, self._memo)
        outcome = self._run(form)
        depth, accepted = len(fields), len(form.taken)
        if isinstance(outcome, Refusal):
            return _Obstacle(outcome, depth, accepted)
        assert isinstance(outcome, Unanswered)
        met, since = {}, self._runs
        for value in outcome.values:
            if (left := budget - (self._runs - since)) < 0:
                break
            if refusal := outcome.check and outcome.check(value):
                met[value] = _Obstacle(refusal, depth, accepted)
            else:
                met[value] = self._obstacle({**fields, outcome.field: value}, left // 2)
        if outcome.empty and all(each.depth <= depth for each in met.values()):
            return _Obstacle(outcome.empty, depth, accepted)
        if not met:
            return _Obstacle(cannot("no-nothing-to-choose"), 0, 0)
        target = _target(form)
        return met[max(met, key=lambda value: _relevance(value, met[value], target))]

    def question(self, fields: Fields, asked: Unanswered, explained: bool = True) -> Question:
        """Return the asked field as a question, with its legal options and the reason against each other value."""
        legal = list(self.legal(fields, asked))
        misses = [
            NearMiss(value, self.obstacle({**fields, asked.field: value}), asked.label and asked.label(value))
            for value in asked.values
            if explained and value not in legal
        ]
        return Question(asked.field, [option(asked, value) for value in legal], misses, asked.confirm, asked.squares)

    def options_for(self, field: str, fields: Fields, seen: set[str], budget: int = _SEARCH_BUDGET) -> Iterator[Option]:
        """Yield the legal values of a later field, however the open fields before it are filled.

        Values in `seen` are skipped, and each one yielded is added to it.
        """
        asked = self.run(fields)
        if not isinstance(asked, Unanswered):
            return
        since = self._runs
        for value in asked.values:
            filled = {**fields, asked.field: value}
            if asked.check and asked.check(value):
                continue
            if asked.field != field:
                if (left := budget - (self._runs - since)) < 0:
                    return
                for found in self.options_for(field, filled, seen, left // 2):
                    yield found
                    since = self._runs
            elif value not in seen and self.possible(filled):
                seen.add(value)
                yield option(asked, value)


def _target(form: Form) -> Square | None:
    """Return the square that the player gave, if the figure or city from which to reach it is still open."""
    if any(value in XY for value in form.taken.values()):
        return None
    return next((value for value in form.fields.values() if value in XY), None)


def _relevance(value: str, met: _Obstacle, target: Square | None) -> tuple[int, ...]:
    """Rank the values of a field that was left out by how likely it is that the player meant them.

    With a target, that is the nearest one that has what they named. Then comes the one that got furthest into the
    form, then one that is not itself to blame, and then the one that is closest to paying.
    """
    args, has_named = met.refusal.args, met.refusal.key != "no-not-an-option"
    nearness = (0, 0, 0)
    if target and value in XY:
        nearness = (has_named, -steps_apart(value, target), -distance(value, target))
    blameless = value in XY and has_named and value not in args.values()
    rush = args.get("rush")
    return (*nearness, met.depth, met.accepted, blameless, -rush if isinstance(rush, int) else 0)


def option(asked: Unanswered, value: str) -> Option:
    """Return the value with its label and note."""
    note = asked.note(value) if asked.note and value != NONE else None
    return Option(value, asked.label and asked.label(value), note)
