"""A seat's plan for a whole battle: when one is asked for, how it is changed and sealed, and what it plays."""

from random import Random
from typing import get_args, get_type_hints

from msgspec.structs import replace

from engine.ai import battle_turn, suggestions
from engine.ai.agent import Seat
from engine.host.match import answers
from engine.host.match.change import Change
from engine.host.match.state import BattlePlan, Match, battle_number
from engine.model.actions import Action, Debt
from engine.model.kinds import DebtKind
from engine.model.messages import Refused, cannot
from engine.model.state import DEFENDER, NONE, Game, View
from engine.model.steps import BattleCard, Fight, Loot
from engine.rules import battle as battles
from engine.rules import board, spoils

ANY = "any"
"""The value of `units` or `spare` that leaves it to the computer's judgement."""
SETTINGS: dict[str, tuple[str, ...]] = {
    "spend": get_args(get_type_hints(BattlePlan)["spend"]),
    "stop": get_args(get_type_hints(BattlePlan)["stop"]),
    "loot": ("best", *spoils.PRICES, "ask"),
}
"""The values that these parts of a plan can have. Posted menus hold them."""
CARD_KINDS: tuple[DebtKind, ...] = ("battle_card", "reward", "free_units")
"""The decisions that cards bring into a battle. Whoever fights it for a person makes these too."""


def side_of(game: Game, seat: int) -> int | None:
    """Return the side on which a seat fights for itself or for its own raid, and not for a village."""
    sides = enumerate(game.battle.sides if game.battle else ())
    return next((n for n, side in sides if side.seat == seat and not (side.barbarian and n == DEFENDER)), None)


def is_delegated(match: Match, seat: int) -> bool:
    """Tell whether the computer fights this battle for a person by its own lights, with no plan."""
    game, control = match.started, match.controls[seat]
    barbarians = bool(game.battle and game.battle.sides[DEFENDER].barbarian)
    standing = control.auto_battles == "always" or (barbarians and "barbarians" in control.auto_battles)
    return standing or control.delegated_battle == battle_number(game)


def current(match: Match, seat: int) -> BattlePlan:
    """Return the seat's plan for the battle under way, or the one whose loot is being taken.

    If it has none, that is the suggested one, which a standing defence or an answer given with the move has sealed.
    """
    game, control = match.started, match.controls[seat]
    if control.battle_plan and control.battle_plan.battle == battle_number(game):
        return control.battle_plan
    fight, loot = game.battle, answers.given(game, control, "loot")
    defends = fight and fight.sides[DEFENDER].seat == seat and not fight.sides[DEFENDER].barbarian
    sealed = (defends and "defence" in control.auto_battles) or answers.given(game, control, "village")
    prize = loot.fields.get("prize", "best") if loot else "best"
    return BattlePlan(battle_number(game), "sealed" if sealed else "draft", loot=prize)


def keep_current(match: Match) -> None:
    """Keep each plan that was sealed ahead for as long as its battle and its loot last, and no plan any longer.

    Lone scouts are looted without a battle, and an earlier battle's plan must have no say in that.
    """
    game = match.started
    for seat, control in enumerate(match.controls):
        if side_of(game, seat) is not None and (plan := current(match, seat)).state == "sealed":
            control.battle_plan = plan
        elif not game.battle and not any(isinstance(step, Loot) for step in game.steps):
            control.battle_plan = None


def is_wanted(match: Match, seat: int) -> bool:
    """Tell whether a person is asked how to fight the battle under way."""
    game = match.started
    if not (match.quick and can_plan(match, seat) and game.hands[seat].battle):
        return False
    return current(match, seat).state == "draft"


def can_plan(match: Match, seat: int) -> bool:
    game = match.started
    fights = side_of(game, seat) is not None and isinstance(game.steps[-1], Fight) and not game.result
    return fights and not is_delegated(match, seat)


def has_stopped(game: Game, seat: int, plan: BattlePlan) -> bool:
    """Tell whether the moment has come at which a plan stops to ask its player."""
    if not game.battle or plan.stop == "never":
        return False
    side = side_of(game, seat)
    if plan.stop == "last":
        return game.battle.turn == side and len(game.hands[seat].battle) <= (0 if game.battle.played else 1)
    return any(unit.dead and unit.side == side for unit in game.battle.units)


def decides(match: Match, debt: Debt) -> bool:
    """Tell whether a person's plan pays this debt."""
    return _plan_for(match, debt) is not None


def _plan_for(match: Match, debt: Debt) -> BattlePlan | None:
    if debt.kind not in ("battle", "save_unit", "loot", *CARD_KINDS):
        return None
    game, plan = match.started, current(match, debt.seat)
    if debt.kind == "loot":
        chosen = plan.state != "draft" or answers.given(game, match.controls[debt.seat], "loot")
        return plan if chosen and plan.loot != "ask" else None
    playing = plan.state == "sealed" and side_of(game, debt.seat) is not None
    return plan if playing and not (debt.kind == "battle" and has_stopped(game, debt.seat, plan)) else None


# What a person does with one


def loot_choices(view: View) -> list[str]:
    """List the values of `loot` that make sense for the view's seat in the battle under way."""
    assert view.battle and view.seat is not None
    if any(side.barbarian for side in view.battle.sides):
        return []
    attacking = view.battle.sides[DEFENDER].seat != view.seat
    conquest = attacking and bool(board.city_at(view, view.battle.square))
    return ["best", *spoils.prizes(spoils.loot_points(view, view.seat, conquest, attacking)), "ask"]


def editable(change: Change, seat: int, battle: int) -> BattlePlan:
    """Return the seat's plan, to be changed. Refuse if that battle is over."""
    match = change.match
    if not (battle_number(match.require_running()) == battle and can_plan(match, seat)):
        raise Refused(cannot("no-stale"))
    plan = match.controls[seat].battle_plan = current(match, seat)
    return plan


def edit(change: Change, seat: int, battle: int, name: str, value: str) -> None:
    """Change one part of a plan, which then has to be sealed. For `units` the value is the unit to play next."""
    plan, hand = editable(change, seat, battle), change.match.started.hands[seat].battle
    if name == "units" and (value == ANY or plan.units.count(value) < hand.count(value)):
        plan.units = [] if value == ANY else [*plan.units, value]
    elif name == "spare" and (value == ANY or value in hand):
        plan.spare = None if value == ANY else value
    elif value in SETTINGS.get(name, ()):
        setattr(plan, name, value)
    else:
        raise Refused(cannot("no-stale"))
    plan.state = "by_hand" if (plan.state, name) == ("by_hand", "loot") else "draft"


def seal(change: Change, seat: int, battle: int) -> None:
    """Have the plan fight the rest of the battle. It does not stop for what has already happened."""
    plan = editable(change, seat, battle)
    plan.state = "sealed"
    if has_stopped(change.match.started, seat, plan):
        plan.stop = "never"


def fight_by_hand(change: Change, seat: int, battle: int) -> None:
    take_in_hand(change.match, seat, editable(change, seat, battle))


def take_in_hand(match: Match, seat: int, plan: BattlePlan) -> None:
    """Have a person play the rest of a battle, and take its loot too unless they have named it."""
    named = plan.loot != "best" or answers.given(match.started, match.controls[seat], "loot")
    if plan.state != "by_hand" and not named:
        plan.loot = "ask"
    plan.state, match.controls[seat].battle_plan = "by_hand", plan


def note_play_by_hand(match: Match, seat: int) -> None:
    """Take a person's own play as their word that they fight this battle by hand."""
    if side_of(match.started, seat) is not None:
        take_in_hand(match, seat, replace(current(match, seat), replies={}, replies_open=False))


# What it plays


def choose(match: Match, debt: Debt, rng: Random) -> Action:
    """Return the action with which a person's plan pays a debt."""
    plan = _plan_for(match, debt)
    assert plan
    return next_action(Seat(match.started, debt.seat), plan, rng)


def next_action(seat: Seat, plan: BattlePlan, rng: Random) -> Action:
    """Choose a seat's next action in a battle or its spoils, within a plan. It has only the seat's view to go by."""
    step = seat.view.steps[-1]
    if isinstance(step, BattleCard) and plan.spend != "anything":
        return Action(step.kind, {"card": NONE})
    if not isinstance(step, Fight):
        ranked = suggestions.ranked_answers(seat)
        wanted = (
            each for each in ranked if {plan.spare, plan.loot} & {*map(each.fields.get, ("unit", "prize"))} - {None}
        )
        return next(wanted, ranked[0])

    plays = _plays_within(seat.view, plan, list(seat.choices.completions(Action("battle"))))
    options = [*plays, *seat.choices.completions(Action("done")), *battle_turn.ability_actions(seat, plan.spend)]
    return battle_turn.best_of(seat, rng, options, plan.spend)


def units_to_come(view: View, plan: BattlePlan) -> list[str]:
    """List the units that a plan has put in order, and that are still in hand."""
    assert view.hand
    left, order = list(view.hand.battle), []
    for card in reversed(plan.units):
        if card in left:
            left.remove(card)
            order.append(card)
    return order[::-1]


def _plays_within(view: View, plan: BattlePlan, plays: list[Action]) -> list[Action]:
    """Keep the plays of the plan's next unit. The one to spare comes last, and goes where it survives."""
    if order := units_to_come(view, plan):
        plays = [play for play in plays if play.fields["unit"] == order[0]]
    plays = [play for play in plays if play.fields["unit"] != plan.spare] or plays
    return [play for play in plays if play.fields["unit"] != plan.spare or _survives(view, play)]


def _survives(view: View, play: Action) -> bool:
    fight, card = view.battle, play.fields["unit"]
    assert fight
    unit = battles.fighter(view, fight.turn, card, fight.sharpened)
    targets = (each for each in battles.standing(fight, 1 - fight.turn) if str(each.front) == play.fields["front"])
    return all(battles.exchange(unit, target)[0] < unit.health for target in targets)
