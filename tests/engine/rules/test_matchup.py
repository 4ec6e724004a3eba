import pytest

from engine import referee
from engine.ai.easy.heuristics import attack_looks_safe
from engine.ai.strong.battle_estimate import estimate_battle
from engine.model.actions import Action
from engine.rules import attacks, battle, units, yields
from engine.views import view_of
from tests.positions import position

SIX = ["infantry1", "infantry2", "mounted1", "mounted2", "artillery1", "artillery2"]


def siege(techs=(), walls=()):
    """Two armies stand on the Academy of the city that they would attack."""
    return position(
        phase="movement",
        egypt={"armies": ["M7", "M7"], "units": SIX, "techs": list(techs)},
        germany={"cities": ["N7"], "walls": list(walls), "pieces": {"M7": "academy"}, "units": [*SIX, "mounted3"]},
    )


@pytest.mark.parametrize(
    ("techs", "walls", "bonus"), [([], [], 6 + 4), ([], ["N7"], 6 + 4 + 4), (["combustion"], ["N7"], 6 + 4)]
)
def test_the_forecast_the_computer_and_the_battle_defend_a_city_alike(techs, walls, bonus):
    game = siege(techs, walls)
    fight = battle.matchup(game, 0, "N7", 2, "M7")
    assert [yields.total(parts) for parts in (fight.attacker.hand, fight.defender.hand)] == [3 + 2, 3 + 3]
    assert yields.total(fight.defender.bonus) == bonus
    assert estimate_battle(view_of(game, 0), 0, "N7", 2, "M7")[1].bonus == bonus
    referee.apply(game, 0, Action("move", {"origin": "M7", "figures": "army+army", "to": "N7", "attack": "N7"}))
    assert [len(hand.battle) for hand in game.hands] == [5, 6]
    assert game.battle.sides[1].bonus == bonus


def test_an_army_left_behind_keeps_up_the_blockade():
    assert yields.total(battle.matchup(siege(), 0, "N7", 1, "M7").defender.bonus) == 6


def test_the_easy_computer_counts_the_bonus_that_it_gives_back():
    germany = {"cities": ["N7"], "pieces": {"M7": "academy"}}
    view = view_of(position(egypt={"armies": ["M7", "M7"], "units": SIX}, germany=germany), 0)
    assert attack_looks_safe(view, 0, 2, "N7")  # five units of 2 against 6
    assert not attack_looks_safe(view, 0, 2, "N7", "M7")


@pytest.mark.parametrize(("armies", "origin"), [(1, "M7"), (2, "K7"), (3, None)])
def test_an_attack_is_taken_to_come_from_the_nearest_stack_that_is_large_enough(armies, origin):
    game = position(egypt={"armies": ["A1", "K7", "K7", "M7"]}, germany={"cities": ["N7"]})
    assert attacks.likely_origin(game, 0, "N7", armies) == origin


def test_an_army_that_has_finished_its_move_is_not_taken_for_the_attacker():
    game = position(
        phase="movement",
        egypt={"armies": ["K7", "N9"]},
        germany={"cities": ["N7"]},
        play=["egypt move origin=K7 to=M7"],
    )
    assert attacks.likely_origin(game, 0, "N7", 1) == "N9"


def test_barbarians_are_not_among_the_units_of_the_seat_that_plays_them():
    game = position(
        phase="movement",
        markers={"F7": "village"},
        egypt={"armies": ["F6"], "units": SIX},
        germany={"units": ["infantry3"]},
        play=["egypt move to=F7"],
    )
    assert [units.owned(view_of(game, None), seat) for seat in game.seats] == [6, 1]
    assert units.own_cards(view_of(game, 1)) == ["infantry3"]
