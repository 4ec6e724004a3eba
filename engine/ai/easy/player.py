"""The `easy` player climbs the tech pyramid, takes culture and coins as they come, and attacks what looks weaker."""

from collections import Counter
from random import Random

from engine.ai.agent import Seat
from engine.ai.answers import answers_to
from engine.ai.easy import cards, cities, figures, options
from engine.ai.easy.heuristics import (
    first_legal,
    free_item_value,
    icons_value,
    placement_gain,
    site_value,
    square_value,
)
from engine.model import steps
from engine.model.actions import Action
from engine.model.catalogue import CARDS, PIECE_ICONS, TECHS, UNITS
from engine.model.geometry import around_both, steps_apart
from engine.model.kinds import PHASES, ActionKind, DebtKind
from engine.model.state import NONE
from engine.rules import goods

_LOOT_BY_PREFERENCE = ("tech", "steal_coin", "resource", "trade", "culture", "card", "discard_coin", NONE)


def easy(seat: Seat, rng: Random) -> Action:
    """Choose the next action by fixed rules of thumb, answering any offer first."""
    owed = next(debt.kind for debt in seat.view.owed if debt.seat == seat.number)
    action = _answer_offer(seat) or _choose_action(seat, owed, rng)
    assert action, "a pending step always has a legal answer"
    return action


def _choose_action(seat: Seat, owed: DebtKind, rng: Random) -> Action | None:
    if owed in PHASES and (aside := options.choose_aside(seat)):
        return aside
    if owed == "start":
        action = cards.choose_card_or_ability(seat, rng) or cities.choose_start_action(seat)
        return action or options.choose_investment(seat, rng) or Action("done")
    if owed == "trade":
        return cards.choose_card_or_ability(seat, rng) or Action("done")
    if owed == "city":
        return cards.choose_card_or_ability(seat, rng) or cities.choose_city_action(seat, rng) or Action("done")
    if owed == "movement":
        action = cards.choose_card_or_ability(seat, rng) or options.choose_disbanding(seat)
        return action or figures.choose_move(seat) or Action("done")
    if owed == "research":
        return cards.choose_card_or_ability(seat, rng) or cities.choose_research(seat, rng) or Action("done")
    if owed == "battle":
        return cards.choose_card_or_ability(seat, rng) or figures.choose_battle_action(seat) or Action("done")
    if owed == "respond":
        return cards.choose_response(seat, rng)
    if owed == "consent":
        return Action("consent", {"answer": "forbid"})
    step = seat.view.steps[-1]
    assert isinstance(step, steps.Decision)
    return max(answers_to(seat.choices, step), key=lambda whole: _answer_value(seat, whole.fields) + rng.random() / 10)


def _answer_value(seat: Seat, fields: dict[str, str]) -> float:
    """Return the value of an answer to the pending step."""
    view = seat.view
    match step := view.steps[-1]:
        case steps.PlaceCapital() if "second" in fields:
            return sum(square_value(view, at) for at in around_both(fields["square"], fields["second"]))
        case steps.Grow():
            capital = view.players[seat.number].cities[0]
            return sum(square_value(view, at) for at in around_both(capital.square, fields["square"]))
        case steps.PlaceCapital():
            return site_value(view, fields["square"])
        case steps.PlaceWonder():
            return placement_gain(view, step.wonder, fields["square"])
        case steps.PlacePerson():
            return placement_gain(view, step.person, fields["square"])
        case steps.PlaceFigure():
            return -sum(steps_apart(fields["square"], corner) for corner in view.unexplored)
        case steps.Discard():
            return -CARDS[fields["card"]].level
        case steps.Reward() if "item" in fields:
            return free_item_value(view, fields)
        case steps.Leap():
            return int(fields["space"])
        case steps.BattleCard():
            return fields["card"] != NONE
        case steps.LearnTech() | steps.Reward() if "tech" in fields:
            return TECHS[fields["tech"]].level
        case steps.SaveUnit():
            return 0 if fields["unit"] == NONE else UNITS[fields["unit"]].strength
        case steps.Loot():
            return -_LOOT_BY_PREFERENCE.index(fields["prize"])
        case steps.SwitchPolicy():
            return 0.085 * (fields["policy"] == NONE)  # with the caller's noise, it switches now and then
        case steps.FreeUnits():
            return sum(arm != NONE for arm in fields.values())
        case steps.KeepPerson():
            return icons_value(PIECE_ICONS[fields["person"]])
        case _:
            return 0


def _answer_offer(seat: Seat) -> Action | None:
    """Accept an offer that gives more than it asks, or decline it. A token or card counts as three trade or culture."""

    def price(things: list[str]) -> int:
        return sum(count * (1 if good in goods.COUNTED else 3) for good, count in Counter(things).items())

    for deal in seat.view.offers:
        if deal.partner == seat.number and not deal.accepted:
            kinds: list[ActionKind] = ["accept", "decline"] if price(deal.give) > price(deal.want) else ["decline"]
            return first_legal(seat, (Action(kind, {"offer": deal.id}) for kind in kinds))
    return None
