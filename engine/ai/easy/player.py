"""The `easy` player climbs the tech pyramid, takes culture and coins as they come, and attacks what looks weaker."""

from collections import Counter
from random import Random

from engine.ai.agent import Seat
from engine.ai.easy import cards, cities, figures
from engine.ai.easy.heuristics import best_completion, first_legal, icons_value, placement_gain, site_value
from engine.model import steps
from engine.model.actions import Action
from engine.model.catalogue import CARDS, PIECE_ICONS, TECHS, UNITS
from engine.model.geometry import steps_apart
from engine.model.kinds import ActionKind, DebtKind, is_decision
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
    if owed == "start":
        return cards.choose_card_or_ability(seat, rng) or cities.choose_start_action(seat) or Action("done")
    if owed == "trade":
        return cards.choose_card_or_ability(seat, rng) or Action("done")
    if owed == "city":
        return cards.choose_card_or_ability(seat, rng) or cities.choose_city_action(seat, rng) or Action("done")
    if owed == "movement":
        return cards.choose_card_or_ability(seat, rng) or figures.choose_move(seat) or Action("done")
    if owed == "research":
        return cities.choose_research(seat, rng) or Action("done")
    if owed == "battle":
        return cards.choose_card_or_ability(seat, rng) or figures.choose_battle_action(seat) or Action("done")
    if owed == "respond":
        return cards.choose_response(seat, rng)
    if owed == "consent":
        return Action("consent", {"answer": "forbid"})
    assert is_decision(owed)
    return best_completion(seat, Action(owed), lambda fields: _answer_value(seat, fields) + rng.random() / 10)


def _answer_value(seat: Seat, fields: dict[str, str]) -> float:
    """Return the value of an answer to the pending step."""
    view = seat.view
    match step := view.steps[-1]:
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
        case steps.LearnTech():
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
