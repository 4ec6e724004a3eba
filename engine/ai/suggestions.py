"""Rank a seat's options as `strong` would, for the console to suggest the first."""

from engine.ai.agent import Seat
from engine.ai.answers import answers_to
from engine.ai.strong import decisions, techs
from engine.ai.strong.analysis import Analysis
from engine.model.actions import Action
from engine.model.catalogue import TECHS
from engine.model.kinds import ActionKind
from engine.model.state import NONE
from engine.model.steps import Decision, FreeUnits
from engine.rules import board, production


def ranked_answers(seat: Seat) -> list[Action]:
    """List the legal answers to the pending decision, the best first."""
    analysis, step = Analysis(seat), seat.view.steps[-1]
    assert isinstance(step, Decision)
    answers = list(answers_to(seat.choices, step))
    if isinstance(step, FreeUnits):  # the order of the types makes no difference
        answers = list({tuple(sorted(answer.fields.values())): answer for answer in answers}.values())
    return sorted(answers, key=lambda answer: -decisions.answer_value(analysis, step, answer.fields))


def ranked_techs(seat: Seat, below: str) -> list[Action]:
    """List the single techs that need no card, the best first. A lower level than `below` outlasts a loss of trade."""
    analysis = Analysis(seat)

    def rank(action: Action) -> tuple[int, float]:
        tech = action.fields["tech"]
        return max(TECHS[tech].level, TECHS[below].level - 1), -techs.tech_value(analysis, tech)

    def is_plain(action: Action) -> bool:
        level = str(TECHS[action.fields["tech"]].level)
        return action.fields.get("tech2", NONE) == NONE and action.fields.get("row", level) == level

    return sorted(filter(is_plain, seat.choices.completions(Action("research"))), key=rank)


def ranked_city_actions(seat: Seat, square: str, instead_of: Action) -> list[Action]:
    """List one way to take each other action of a city that needs no trade and covers nothing, the dearest first."""
    view, where = seat.view, {"city": square}
    builds = []
    for option in seat.choices.options_for(Action("build", where), "item"):
        ways = seat.choices.completions(Action("build", {**where, "item": option.value}))
        plain = (way for way in ways if way.fields.keys() <= {"city", "item", "square"})
        free = (way for way in plain if "square" not in way.fields or not board.piece_at(view, way.fields["square"]))
        if option.value != instead_of.fields.get("item") and (way := next(free, None)):
            builds.append(way)
    builds.sort(key=lambda way: -production.cost(view, seat.number, way.fields["item"]))
    kinds: tuple[ActionKind, ...] = ("harvest", "arts", "program")
    others = [way for kind in kinds for way in seat.choices.completions(Action(kind, where))]
    others = [way for way in others if way.fields.get("yield") != "trade"]  # which could show a face-down card
    return [*others, *builds] if instead_of.kind == "harvest" else [*builds, *others]
