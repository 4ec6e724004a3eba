"""Every kind of action: the rule that offers and validates it, when it is allowed, and the command that takes it.

Players read a kind's name under the key `name-action-KIND` of data/locales.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias

from engine.effects import dispatch, gains, learning, uses, windows
from engine.model.kinds import DECISIONS, PHASES, ActionKind, DecisionKind, Phase
from engine.model.messages import Refused, cannot, no
from engine.model.ruleset import EVERYTHING, Ruleset
from engine.model.state import Game
from engine.model.steps import Decision
from engine.model.vocabulary import Feature
from engine.rules import (
    battle,
    cities,
    city_actions,
    culture,
    government,
    harvest,
    investments,
    metropolis,
    movement,
    people,
    policies,
    production,
    research,
    setup,
    spoils,
    trade,
    turn,
    units,
)
from engine.rules.forms import Deed, Form, Rule

Moment: TypeAlias = Literal[Phase, DecisionKind, "battle", "window"]
"""What the step in play is: a part of a phase, a decision, a battle turn, or a play that others may answer."""

_ANY_TIME: tuple[Moment, ...] = (*PHASES, *DECISIONS, "battle", "window")


class ActionSpec(NamedTuple):
    rule: Rule
    when: tuple[Moment, ...]
    command: str | None  # as typed after the slash; None if only a button takes it
    feature: Feature | None = None  # without which a game does not have it


def _decision(kind: DecisionKind, answer: Callable[[Game, Any, Form], Deed]) -> ActionSpec:
    """Make the row of a decision. `answer` is like a rule, but takes the pending step in place of the seat."""

    def rule(game: Game, seat: int, form: Form) -> Deed:
        step = game.steps[-1]
        if not (isinstance(step, Decision) and step.kind == kind and step.seat == seat):
            raise Refused(no("TURN-6", "no-nothing-to-answer"))
        carry_out = answer(game, step, form)

        def deed() -> None:
            game.steps.pop()
            carry_out()

        return deed

    return ActionSpec(rule, (kind,), "choose")


# In the order in which they are offered.
ACTIONS: dict[ActionKind, ActionSpec] = {
    "found": ActionSpec(cities.found, ("start",), "city found"),
    "government": ActionSpec(government.change, ("start",), "government"),
    "send": ActionSpec(cities.send, ("start",), "scout send"),
    "person": ActionSpec(people.place_reserve_person, ("start",), "choose"),
    "invest": ActionSpec(investments.invest, ("start",), "invest", "investments"),
    "build": ActionSpec(production.build, ("city",), "city build"),
    "build_two": ActionSpec(production.build_two, ("city",), "city build"),
    "build_free": ActionSpec(production.build_free, ("city",), "city build"),
    "arts": ActionSpec(city_actions.arts, ("city",), "city arts"),
    "harvest": ActionSpec(harvest.harvest, ("city",), "city harvest"),
    "program": ActionSpec(city_actions.program, ("city",), "city program", "building_programs"),
    "culture": ActionSpec(culture.advance, ("city",), "culture"),
    "move": ActionSpec(movement.move, ("movement",), "move"),
    "explore": ActionSpec(movement.explore, ("movement",), "explore"),
    "sacrifice": ActionSpec(movement.sacrifice, ("movement",), "move"),
    "disband": ActionSpec(movement.disband, ("movement",), "disband", "disbanding"),
    "research": ActionSpec(research.research, ("research",), "research"),
    "battle": ActionSpec(battle.play_unit, ("battle",), "battle"),
    "card": ActionSpec(uses.play_card, (*PHASES, "window"), "card"),
    "ability": ActionSpec(uses.use_ability, (*PHASES, "window", "battle"), "ability"),
    "turn_up": ActionSpec(people.show, PHASES, "person show", "person_cards"),
    "instruct": ActionSpec(people.instruct, PHASES, "person instruct", "person_cards"),
    "done": ActionSpec(turn.done, (*PHASES, "battle"), "done"),
    "pass": ActionSpec(windows.let_pass, ("window",), "done"),
    "wave": ActionSpec(windows.wave, ("window",), None),
    "consent": ActionSpec(windows.consent, ("window",), "choose"),
    "choose_civ": _decision("choose_civ", setup.choose_civ),
    "place_capital": _decision("place_capital", setup.place_capital),
    "place_wonder": _decision("place_wonder", setup.place_wonder),
    "place_figure": _decision("place_figure", setup.place_figure),
    "place_person": _decision("place_person", people.place_new_person),
    "displace": _decision("displace", cities.displace),
    "discard": _decision("discard", culture.discard),
    "adopt": _decision("adopt", government.adopt),
    "learn_tech": _decision("learn_tech", learning.learn_tech),
    "take_resource": _decision("take_resource", gains.take_resource),
    "arm_barbarians": _decision("arm_barbarians", battle.arm_barbarians),
    "save_unit": _decision("save_unit", spoils.save_unit),
    "loot": _decision("loot", spoils.loot),
    "adopt_policy": _decision("adopt_policy", policies.adopt),
    "drop_policy": _decision("drop_policy", policies.drop),
    "switch_policy": _decision("switch_policy", policies.switch_late),
    "free_units": _decision("free_units", units.take_free),
    "keep_person": _decision("keep_person", people.keep_person),
    "grow": _decision("grow", metropolis.grow),
    "keep_card": _decision("keep_card", culture.keep_card),
    "reward": _decision("reward", dispatch.reward),
    "leap": _decision("leap", culture.leap),
    "reform": _decision("reform", government.reform),
    "battle_card": _decision("battle_card", uses.battle_card),
    "accept": ActionSpec(trade.accept, _ANY_TIME, "trade accept"),
    "decline": ActionSpec(trade.decline, _ANY_TIME, "trade decline"),
    "withdraw": ActionSpec(trade.withdraw, _ANY_TIME, "trade withdraw"),
    "offer": ActionSpec(trade.offer, _ANY_TIME, "trade offer"),
}


@cache
def kinds_at(moment: Moment, ruleset: Ruleset = EVERYTHING) -> tuple[ActionKind, ...]:
    """List the kinds that belong to a moment. Their rules decide whether a seat can really take them."""
    return tuple(
        kind for kind, spec in ACTIONS.items() if moment in spec.when and spec.feature in (None, *ruleset.features)
    )


def kinds_of_command(command: str) -> list[ActionKind]:
    return [kind for kind, spec in ACTIONS.items() if spec.command == command]


def read_kind(text: str) -> ActionKind:
    """Return the text as a kind of action, or refuse it."""
    if text not in ACTIONS:
        raise Refused(cannot("no-not-an-option", text=text[:40]))
    return text
