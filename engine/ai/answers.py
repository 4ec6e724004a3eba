"""List the answers to a decision that are worth comparing."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from engine.choices import Choices
from engine.model.actions import Action
from engine.model.state import NONE
from engine.model.steps import Decision, FreeUnits

_MOST_UNITS_IN_ANY_ORDER = 3


def answers_to(choices: Choices, step: Decision) -> Iterator[Action]:
    """Yield the legal answers. A whole hand of free units has too many orders, so each mix of types comes once."""
    blank = Action(step.kind)
    if not isinstance(step, FreeUnits) or step.count <= _MOST_UNITS_IN_ANY_ORDER:
        yield from choices.completions(blank)
        return
    asked = choices.values(blank)
    arms = [arm for arm in asked[1] if arm != NONE] if asked else []
    fields = ["arm", *(f"arm{n}" for n in range(2, step.count + 1))]
    mixes = (dict(zip(fields, mix, strict=True)) for mix in combinations_with_replacement(arms, step.count))
    # The blank one is for decks that are too short for any full mix.
    yield from filter(None, (choices.complete(Action(step.kind, mix)) for mix in (*mixes, {})))
