from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import fit_style
from engine import referee
from engine.ai.agent import Seat
from engine.ai.expert import endings, judgement
from engine.ai.expert.temperaments import FITTED, dealt_to, style_of
from engine.ai.roster import AGENTS, TEMPERAMENTS
from engine.ai.strong import settling
from engine.ai.strong.analysis import STRONG, Analysis
from engine.ai.strong.player import decide
from engine.host.selfplay import play_on
from engine.model.actions import Action
from engine.model.catalogue import TECHS
from engine.model.geometry import steps_apart
from engine.model.kinds import EXPANSIONS
from engine.model.state import Variants
from engine.views import imagine, view_of
from tests.engine.ai.helpers import choose_action, play_game, play_in_two_processes, play_part
from tests.engine.ai.test_strong import NEAR_VICTORY, UNITS
from tests.positions import position

expert = AGENTS["expert"]


def analysis_of(game, style=FITTED):
    return Analysis(Seat(game, 0), style=style)


def chance(game, seat=0):
    return judgement.chance(view_of(game, None), seat)


@pytest.mark.parametrize("expansions", [(), EXPANSIONS])
def test_it_plays_a_whole_game_legally_and_on_its_view_alone(expansions):
    game, rng = referee.new_game("1", [None] * 2, Variants(expansions=expansions))[0], Random(0)
    for count, _ in enumerate(play_on(game, ["expert", "strong"], 30)):
        if not game.result and referee.debts(game)[0].seat == 0 and (count % 5 == 0 or game.phase == "movement"):
            assert choose_action(expert, imagine(view_of(game, 0), rng)) == choose_action(expert, game)
    assert game.result


def test_a_seed_gives_the_same_game_in_any_process():
    first, second = play_in_two_processes(5, ["expert", "expert"], 7)
    assert first == second
    assert b"attack" in first


def test_it_beats_strong():
    games = [play_game(seed, ["strong", "expert"] if seed % 2 else ["expert", "strong"])[0] for seed in range(6)]
    assert sum(game.result.winners == [seed % 2] for seed, game in enumerate(games)) >= 4


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize("victory", NEAR_VICTORY)
def test_every_temperament_takes_any_victory_that_is_at_hand(victory, temperament):
    game = position(round=9, phase="city", egypt=NEAR_VICTORY[victory])
    for _ in play_on(game, [f"expert:{temperament}", "strong"], 9, check=False):
        pass
    assert game.result
    assert (game.result.winners, game.result.victory) == ([0], victory)


def test_the_search_replaces_a_city_action_that_would_put_off_the_win():
    # Pottery takes two tokens for the fifteenth coin, and the seat has one.
    game = position(
        round=9,
        phase="city",
        squares={"B2": "F+wheat F F"},
        egypt={"techs": ["pottery"], "resources": ["silk"], "tokens": {"sheet": 14}},
    )
    arts = Action("arts", {"city": game.players[0].cities[0].square})
    better = endings.improve(analysis_of(game), arts, Random(0))
    assert (better.kind, better.fields["resource"]) == ("harvest", "wheat")
    assert endings.improve(analysis_of(game), better, Random(0)) == better


@pytest.mark.parametrize(("coins", "attacks"), [(14, True), (9, False)])
def test_it_risks_a_poor_attack_only_when_the_rival_would_win_otherwise(coins, attacks):
    game = position(
        round=9,
        phase="movement",
        egypt={"armies": ["L3"], "units": UNITS},
        germany={"techs": ["democracy"], "tokens": {"sheet": coins}, "trade": 12, "units": UNITS},
    )
    assert ("attack" in endings.improve(analysis_of(game), Action("done"), Random(0)).fields) == attacks


def test_at_a_large_table_it_searches_for_a_last_chance_before_its_first_move_only():
    game = position(
        round=9,
        phase="movement",
        seats=["egypt", "germany", "rome"],
        egypt={"armies": ["L3"], "scouts": ["E3"], "units": UNITS},
        germany={"techs": ["democracy"], "tokens": {"sheet": 14}, "trade": 12, "units": UNITS},
    )
    assert "attack" in endings.improve(analysis_of(game), Action("done"), Random(0)).fields
    referee.apply(game, 0, Action("move", {"origin": "E3", "figures": "scout", "to": "G3"}))
    assert endings.improve(analysis_of(game), Action("done"), Random(0)) == Action("done")


def test_it_takes_a_coin_from_a_rival_about_to_win():
    game = position(
        round=9,
        phase="movement",
        egypt={"armies": ["H7"], "units": UNITS},
        germany={"techs": ["democracy"], "tokens": {"sheet": 14}, "trade": 12, "scouts": ["H9"]},
    )
    play_part(expert, game)
    assert game.players[1].tokens == {"sheet": 13}


def test_it_arms_against_a_rush_before_the_armies_are_near():
    game = position(
        phase="city",
        round=5,
        germany={"armies": ["L3"] * 3, "units": [*UNITS, *UNITS, "infantry3"], "techs": ["masonry", "chivalry"]},
        egypt={"units": UNITS},
    )
    for_coins = {style is FITTED: Analysis(Seat(game, 0), path="economic", style=style) for style in (STRONG, FITTED)}
    assert for_coins[True].defence_value(2) > for_coins[False].defence_value(2) == 0


def test_a_founder_waits_out_of_an_army_s_reach_and_goes_on_when_it_moves_last():
    def scout_after(first):
        squares = {"G5": "D D D", "G6": "D D D", "G7": "D D D"}
        raider = {"armies": ["J6"], "techs": ["horseback_riding"], "units": UNITS}
        game = position(
            round=4, phase="movement", first=first, squares=squares, egypt={"scouts": ["F6"]}, germany=raider
        )
        if first == "germany":
            referee.apply(game, 1, Action("done"))
        play_part(AGENTS["expert:warlord"], game)
        return game.players[0].figures[0].square

    assert steps_apart(scout_after("egypt"), "J6") > 3
    assert scout_after("germany") == "H6"


def test_a_marching_army_takes_a_hut_that_costs_it_no_round():
    game = position(
        round=5,
        phase="movement",
        markers={"F3": "hut.wheat"},
        egypt={"armies": ["E3", "E3"], "units": [*UNITS, *UNITS], "techs": ["horseback_riding"]},
    )
    play_part(AGENTS["expert:warlord"], game)
    assert not game.markers


def test_a_resource_keeps_its_value_once_a_scout_sends_it():
    game = position(round=8, phase="start", squares={"F6": "F+iron"}, egypt={"scouts": ["F6"]})
    before = settling.gathering_value(analysis_of(game), "F6")
    while game.phase != "movement":
        referee.apply(game, referee.debts(game)[0].seat, Action("done"))
    assert game.players[0].figures[0].sending
    assert settling.gathering_value(analysis_of(game), "F6") == pytest.approx(before, rel=0.1)


def test_a_stack_with_one_goal_marches_in_one_move():
    own, rival = {"armies": ["E3", "E3"], "units": UNITS}, {"armies": ["K6"], "units": UNITS}
    game = position(round=6, phase="movement", egypt=own, germany=rival)
    move = decide(Seat(game, 0), Random(0), Analysis(Seat(game, 0), path="military", style=FITTED))
    assert move.fields["figures"] == "army+army"


def test_a_distant_hut_draws_only_the_nearest_army():
    game = position(round=6, phase="movement", markers={"A9": "hut.wheat"}, egypt={"armies": ["A6", "E9"]})
    for _ in range(2):
        action = decide(Seat(game, 0), Random(0), Analysis(Seat(game, 0), path="economic", style=FITTED))
        referee.apply(game, 0, action)
    near, far = (figure.square for figure in game.players[0].figures)
    assert steps_apart(near, "A9") == 1
    assert steps_apart(far, "A9") >= steps_apart("E9", "A9")


def test_at_war_it_still_builds_the_pyramid_that_is_nearly_done():
    # Space Flight stands on rows of 5, 4, 3 and 2. A fifth tech of level II, however good in war, is a round lost.
    first = ["pottery", "writing", "currency", "philosophy", "code_of_laws", "animal_husbandry"]
    second = ["democracy", "printing_press", "civil_service", "irrigation"]
    own = {"techs": [*first, *second, "banking", "theology"], "trade": 20}
    game = position(round=12, phase="research", egypt=own)
    at_war = Analysis(Seat(game, 0), style=replace(FITTED, delays={"military": -30}))
    assert at_war.path == "military"
    assert TECHS[decide(Seat(game, 0), Random(0), at_war).fields["tech"]].level == 3


def test_every_measure_has_a_weight_and_the_chances_add_up():
    game = position(round=6, seats=["egypt", "germany", "rome"], egypt={"tokens": {"sheet": 6}})
    assert judgement.measures(view_of(game, None))[0][0].keys() == judgement.WEIGHTS.keys()
    assert sum(chance(game, seat) for seat in game.seats) == pytest.approx(1)


@pytest.mark.parametrize(
    "more", [{"tokens": {"sheet": 13}}, {"armies": ["E4", "E5"]}, {"units": [*UNITS, *UNITS]}, {"track": 19}]
)
def test_it_judges_a_seat_better_off_with_more(more):
    usual = {"units": UNITS[:2], "techs": ["pottery", "democracy"]}
    assert chance(position(round=7, egypt=usual | more)) > chance(position(round=7, egypt=usual))


def test_each_temperament_takes_its_own_path_where_another_would_not():
    leaning = dict(zip(TEMPERAMENTS, ("culture", "military", "tech", "economic"), strict=True))
    seen = set()
    for seed, agent in enumerate(("strong:culture", "strong:tech", "strong", "strong")):
        game, _ = referee.new_game(str(seed), [None] * 2)
        for _ in islice(play_on(game, [agent, "easy"], 30, check=False), 20, None, 6):
            paths = {each: Analysis(Seat(game, 0), style=style_of(each)).path for each in leaning if not game.result}
            seen.update(each for each, path in paths.items() if path == leaning[each] and len({*paths.values()}) > 1)
    assert seen == set(leaning)


def test_a_surprise_differs_between_games_and_lasts_through_one():
    dealt = set()
    for seed in range(32):
        game, _ = referee.new_game(str(seed), [None] * 2)
        (temperament,) = {dealt_to(game, 0) for _ in play_on(game, ["easy"] * 2, 2, check=False) if game.round}
        dealt.add(temperament)
    assert dealt == set(TEMPERAMENTS)


def test_the_fitting_reads_back_what_it_wrote_and_moves_with_the_slope():
    vector = fit_style.vector_of(FITTED)
    assert fit_style.style_of(vector) == FITTED
    _, _, slope = fit_style.trial("races", vector, 1, None)
    moved = dict(vector)
    fit_style.step(moved, vector, slope, 0.1)
    key = next(key for key in slope if key[1] == "army")
    assert (moved[key] - vector[key]) * slope[key] > 0
