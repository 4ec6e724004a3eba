from random import Random

import pytest

from engine.ai.odds import Odds, odds
from engine.views import imagine, view_of
from tests.positions import position

UNITS = ["infantry2", "mounted2", "artillery2"]


def odds_for(game, square, armies=1, **more):
    return odds(view_of(game, 0), square, armies, Random(0), **more)


@pytest.mark.parametrize("square", ["H8", "E3", "C3", "D3", "Z99"])
def test_there_are_none_for_open_land_a_hut_or_what_is_ones_own(square):
    game = position(markers={"E3": "hut"}, egypt={"armies": ["D3"]})
    assert odds_for(game, square) is None


def test_a_spectator_gets_none():
    assert odds(view_of(position(), None), "N3", 1, Random(0)) is None


def test_lone_scouts_are_a_certain_win():
    assert odds_for(position(germany={"scouts": ["H8"]}), "H8") == Odds(1, 0, 0, 0)


def test_a_village_is_a_gamble_that_better_units_improve():
    plain, ranked = (
        odds_for(position(markers={"E3": "village"}, egypt={"units": UNITS, "techs": techs}), "E3")
        for techs in ([], ["democracy", "chivalry"])
    )
    assert 0.3 < plain.win < 0.9 < ranked.win
    assert 0 < plain.margin < 0.07
    assert plain.armies_lost == pytest.approx(1 - plain.win)
    assert ranked.units_lost < plain.units_lost


def test_the_defender_wins_a_tie_and_more_armies_draw_more_units():
    game = position(egypt={"units": [*UNITS, *UNITS, "infantry1"]}, germany={"cities": ["H8"]})
    assert odds_for(game, "H8", 2).win == 1
    tied = odds_for(position(egypt={"units": UNITS}, germany={"cities": ["H8"]}), "H8", 2)
    assert (tied.win, tied.armies_lost) == (0, 2)


@pytest.mark.parametrize(("techs", "win"), [([], 0), (["combustion"], 1)])
def test_walls_count_unless_they_would_be_broken(techs, win):
    game = position(
        egypt={"units": ["infantry3", "infantry3", "infantry2"], "techs": techs},
        germany={"cities": ["H8"], "walls": ["H8"]},
    )
    assert odds_for(game, "H8").win == win


def test_leaving_a_barracks_gives_the_defender_its_bonus_back():
    game = position(
        egypt={"armies": ["H7"], "units": ["infantry3", "mounted2", "artillery2"]},
        germany={"cities": ["H8"], "pieces": {"H7": "barracks"}},
    )
    assert (odds_for(game, "H8").win, odds_for(game, "H8", origin="H7").win) == (1, 0)


def test_units_that_are_in_a_battle_count_for_the_next_attack():
    game = position(
        phase="movement",
        egypt={"armies": ["H7"], "units": ["infantry3", "mounted3", "artillery3"]},
        germany={"armies": ["H8", "K8"], "units": ["infantry1"]},
        play=["egypt move to=H8", "germany battle"],
    )
    assert game.battle
    assert odds_for(game, "K8").win == 1
    assert odds_for(game, "N3").win == 0


def test_they_rest_on_the_view_alone():
    game = position(egypt={"units": UNITS}, germany={"armies": ["H8"], "units": ["infantry3", "mounted3", "mounted1"]})
    other = imagine(view_of(game, 0), Random(1))
    assert other.hands[1].units != game.hands[1].units
    assert odds_for(other, "H8") == odds_for(game, "H8")
