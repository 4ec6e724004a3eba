"""The expansion's rules that a scenario cannot state: chance, whole setups and tables of numbers."""

from collections import Counter
from random import Random

import pytest

from engine import referee
from engine.ai.agent import Seat, at_random
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import UNITS, WONDERS
from engine.model.messages import Refused
from engine.model.state import Battle, Fighter, Variants
from engine.rules import battle, policies, prospects, research, spoils, units, yields
from engine.views import view_of
from tests.positions import position

ON = Variants(expansions=("wisdom_and_warfare",))
ERAS = ["ancient"] * 4 + ["medieval"] * 4 + ["modern"] * 4


def with_expansion(**body):
    return position(variants=["wisdom_and_warfare"], **body)


@pytest.fixture(scope="module")
def games():
    return [referee.new_game(str(seed), ["china", "rome"], ON)[0] for seed in range(20)]


@pytest.mark.proves("WW-14", "WW-17")
@pytest.mark.parametrize(
    ("civ", "tech", "government", "extra_units", "policies"),
    [
        ("aztecs", "irrigation", "despotism", [], 1),
        ("england", "navy", "despotism", [], 1),
        ("france", "pottery", "despotism", [], 2),
        ("japan", "chivalry", "feudalism", [], 1),
        ("mongols", "horseback_riding", "despotism", ["mounted"] * 2, 1),
        ("zulu", "animal_husbandry", "despotism", ["artillery"] * 2, 1),
    ],
)
def test_a_civilization_starts_as_its_sheet_says(civ, tech, government, extra_units, policies):
    game, rng = referee.new_game("sheets", [civ, "rome"], ON)[0], Random(0)
    while game.phase == "setup":
        seat = referee.debts(game)[0].seat
        referee.apply(game, seat, at_random(Seat(game, seat), rng))
    player = game.players[0]
    assert (player.techs, player.government, len(player.policies)) == ([tech], government, policies)
    arms = Counter(UNITS[card].arm for card in game.hands[0].units)
    assert arms == Counter(["infantry", "mounted", "artillery", *extra_units])
    assert (sorted(figure.kind for figure in player.figures), player.cities[0].pieces) == (["army", "scout"], {})


@pytest.mark.proves("WW-12")
def test_four_wonders_of_each_era_are_drawn_and_the_others_stay_unseen(games):
    for game in games:
        coming = [*game.wonders, *reversed(game.decks["wonders"])]
        assert [WONDERS[wonder].era for wonder in coming] == ERAS
        assert sorted([*coming, *game.left_out]) == sorted(game.ruleset.wonders)
        assert not [wonder for wonder in game.left_out if wonder in repr(view_of(game, 0))]
    assert {wonder for game in games for wonder in game.left_out} == set(ON.ruleset.wonders)


@pytest.mark.proves("WW-12")
def test_with_egypt_the_market_opens_with_a_medieval_wonder():
    game, _ = referee.new_game("", ["egypt", "rome"], ON)
    assert [WONDERS[wonder].era for wonder in (*game.wonders, *reversed(game.decks["wonders"]))] == ERAS[1:]


@pytest.mark.proves("WW-10", "WW-13")
def test_the_city_states_are_shuffled_and_the_new_tiles_dealt(games):
    assert len({game.decks["city_states"][-1] for game in games}) == 5
    assert {tile for game in games for tile in game.face_down.values()} == set(ON.ruleset.neutral_tiles)


@pytest.mark.proves("WW-1", "WW-3")
@pytest.mark.parametrize(
    ("civs", "variants", "key"),
    [(["zulu", "rome"], Variants(), "no-not-in-this-game"), ([None] * 5, ON, "no-players-need-expansion")],
)
def test_a_table_that_cannot_play_is_refused(civs, variants, key):
    with pytest.raises(Refused) as refused:
        referee.new_game("", civs, variants)
    assert refused.value.refusal.key == key


@pytest.mark.proves("WW-1")
def test_a_base_game_does_not_even_consider_a_building_program():
    assert "program" not in Choices(position(phase="city"), 0).candidates()
    assert "program" in Choices(with_expansion(phase="city"), 0).kinds()


@pytest.mark.proves("WW-19")
@pytest.mark.parametrize(
    ("techs", "numbers"),
    [
        ([], "1/3 2/2 3/1"),
        (["logistics"], "2/4 3/3 4/2"),
        (["gunpowder", "railroad", "metal_casting"], "3/5 4/4 5/3"),
        (["replaceable_parts", "combustion", "ballistics", "flight"], "4/6 5/5 6/4"),
    ],
)
def test_each_rank_adds_one_to_both_numbers_and_aircraft_have_no_ranks(techs, numbers):
    game = with_expansion(egypt={"techs": techs})
    for arm in ("infantry", "mounted", "artillery"):
        assert [units.numbers(game, 0, f"{arm}_{card}") for card in ("1_3", "2_2", "3_1")] == numbers.split()
    assert [units.numbers(game, 0, f"aircraft_{card}") for card in ("5_7", "6_6", "7_5")] == ["5/7", "6/6", "7/5"]


@pytest.mark.proves("WW-23", "BATTLE-24")
@pytest.mark.parametrize(("wounds_count", "worths"), [(True, [2, 1, 0, 0]), (False, [3, 3, 0, 0])])
def test_what_a_wounded_unit_would_be_worth_with_more_wounds(wounds_count, worths):
    fight, unit = Battle("A1", [], 0, wounds_count=wounds_count), Fighter(0, 1, "infantry_2_2", strength=3, wounds=1)
    assert [battle.worth(fight, unit, more) for more in range(4)] == worths


@pytest.mark.proves("WW-52", "WW-1")
def test_the_policy_maximum_is_one_for_each_city_and_none_in_a_base_game():
    game = with_expansion(seats=["france", "rome"], rome={"cities": ["K3"]})
    assert [policies.maximum(game, 0, cities) for cities in (1, 2, 3)] == [2, 3, 4]
    assert (policies.maximum(game, 1), policies.maximum(position(), 0)) == (2, 0)


@pytest.mark.proves("C5", "LOOT-4", "LOOT-5")
def test_the_mongols_extra_loot_affords_the_dearer_prizes():
    game = with_expansion(seats=["mongols", "rome"])
    mongols, rome = (set(spoils.prizes(spoils.loot_points(game, seat, False, True))) for seat in game.seats)
    assert rome == {"trade", "culture", "resource", "discard_coin"}
    assert mongols == rome | {"tech", "card", "steal_coin"}


@pytest.mark.proves("C4")
@pytest.mark.parametrize(
    ("pieces", "thresholds"), [({}, [3, 8, 13, 18, 23]), ({"B2": "porcelain_tower"}, [0, 3, 8, 13, 18])]
)
def test_japans_thresholds(pieces, thresholds):
    game = with_expansion(seats=["japan", "rome"], japan={"pieces": pieces})
    assert [research.threshold(game, 0, level) for level in range(1, 6)] == thresholds


@pytest.mark.proves("P5")
def test_the_great_person_not_kept_is_shuffled_back():
    tops = {
        with_expansion(
            seed=seed,
            phase="city",
            decks={"people": ["general", "artist", "builder"]},
            egypt={"policies": ["organized_religion"], "track": 2, "culture": 3},
            play=["egypt culture", "egypt keep_person person=general"],
        ).decks["people"][-1]
        for seed in range(6)
    }
    assert len(tops) > 2


@pytest.mark.proves("WW-36")
def test_production_is_explained_in_the_order_in_which_it_is_worked_out():
    egypt = {"government": "communism", "cities": ["F3"], "programs": ["C3", "F3"]}
    game = with_expansion(squares={"B2 B3 E2": "F"}, egypt=egypt)
    assert [yields.production_parts(game, 0, city) for city in game.players[0].cities] == [
        [("B2", 2), ("B3", 2), ("building_program", 4)],
        [("E2", 2), ("government:communism_2", 2), ("building_program", 4)],
    ]


@pytest.mark.proves("WW-72", "WW-77")
def test_a_forecast_knows_of_city_states_and_of_villages_taken_without_a_battle():
    game = with_expansion(
        seats=["zulu", "rome"],
        markers={"G8": "village"},
        city_states={"H7": "city_state_military"},
        rome={"armies": ["H7"]},
    )
    assert yields.total(battle.matchup(game, 0, "H7", 1).defender.bonus) == 4 + 2
    assert battle.matchup(game, 0, "G8", 1) is None and battle.matchup(game, 1, "G8", 1).defender is None


@pytest.mark.parametrize(
    ("egypt", "victories"),
    [
        ({"armies": ["K3"], "policies": ["natural_religion"]}, ["military"]),
        ({"track": 20, "culture": 5, "trade": 4, "government": "democracy"}, []),
        ({"track": 20, "culture": 6, "trade": 4, "government": "democracy"}, ["culture"]),
        ({"track": 20, "culture": 6, "trade": 3, "government": "democracy"}, []),
        ({"track": 20, "culture": 5, "trade": 6, "government": "fundamentalism", "armies": ["A9"]}, ["culture"]),
        ({"tokens": {"sheet": 8, "pottery": 4}, "techs": ["pottery"]}, []),
        ({"tokens": {"sheet": 8, "pottery": 4}, "techs": ["pottery"], "pieces": {"B2": "internet"}}, ["economic"]),
    ],
)
def test_the_victories_within_a_round(egypt, victories):
    """Germany's capital is on N3. The last step of the culture track costs 7 culture and 6 trade."""
    assert prospects.within_a_round(with_expansion(egypt=egypt), 0) == victories


@pytest.mark.proves("WW-1")
def test_an_action_of_the_expansion_leaves_a_base_game_as_it_was():
    game = position(phase="city")
    for kind in ("program", "adopt_policy", "drop_policy", "switch_policy", "free_units", "keep_person"):
        with pytest.raises(Refused):
            referee.apply(game, 0, Action(kind, {"city": "C3"}))
    assert game == position(phase="city")
