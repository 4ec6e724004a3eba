from hashlib import sha256

import pytest

from engine import referee
from engine.ai.agent import Seat
from engine.ai.strong.analysis import Analysis
from engine.ai.strong.player import strong
from tests.engine.ai.helpers import choose_action, play_game, play_part
from tests.positions import position

UNITS = ["infantry2", "mounted2", "artillery2"]
PYRAMID = [
    *("pottery", "writing", "currency", "masonry"),
    *("sailing", "irrigation", "monarchy", "engineering"),
    *("biology", "banking", "theology"),
    *("flight", "ballistics"),
]
NEAR_VICTORY = {
    "economic": {"techs": ["democracy"], "tokens": {"sheet": 14}, "trade": 6},
    "culture": {"track": 19, "culture": 14, "trade": 12},
    "tech": {"techs": PYRAMID, "trade": 26},
    "military": {"armies": ["L3", "L3"], "units": [*UNITS, "infantry3", "mounted3"], "techs": ["gunpowder"]},
}


@pytest.mark.parametrize(
    ("seed", "agents", "actions", "digest"),
    [
        (1, ["strong"] * 2, 233, "60e3ec68326c3900"),
        (2, ["strong"] * 2, 245, "79bd40edd860ad88"),
        (3, ["strong"] * 2, 374, "2c1bf50195ebb606"),
        (4, ["strong"] * 4, 507, "b274ad72b4e8157a"),
        (5, ["strong"] * 4, 544, "b865ce829975795b"),
        (6, ["strong:military", "strong"], 286, "e80c27b2d35d9271"),
    ],
)
def test_its_base_games_are_pinned(seed, agents, actions, digest):
    """Other players are measured against it, so only a change to the rules may move these."""
    _, played = play_game(seed, agents)
    lines = "\n".join(f"{seat} {action.kind} {sorted(action.fields.items())}" for seat, action in played)
    assert (len(played), sha256(lines.encode()).hexdigest()[:16]) == (actions, digest)


def test_it_beats_easy():
    for seed in range(4):
        game, _ = play_game(seed, ["strong", "easy"] if seed % 2 else ["easy", "strong"])
        assert game.result.winners == [1 - seed % 2]


@pytest.mark.parametrize("victory", NEAR_VICTORY)
def test_it_sees_and_takes_each_victory(victory):
    game = position(round=9, phase="city", egypt=NEAR_VICTORY[victory])
    assert Analysis(Seat(game, 0)).path == victory
    while not game.result and game.round == 9:
        seat = referee.debts(game)[0].seat
        referee.apply(game, seat, choose_action(strong, game, seat))
    assert game.result
    assert (game.result.winners, game.result.victory) == ([0], victory)


@pytest.mark.parametrize(("victory", "seed"), [("culture", 0), ("tech", 3), ("military", 0)])
def test_it_can_play_a_whole_game_for_each_victory(victory, seed):
    game, _ = play_game(seed, [f"strong:{victory}", "easy"])
    assert (game.result.winners, game.result.victory) == ([0], victory)


def test_it_walks_to_the_better_site_and_founds_a_city():
    game = position(phase="movement", squares={"G6": "F F F / F . F+wheat / D F+coin D"}, egypt={"scouts": ["F7"]})
    play_part(strong, game)
    assert game.players[0].figures[0].square == "H7"
    game = position(squares={"G6": "F F F / F . F+wheat / D F+coin D"}, egypt={"scouts": ["H7"]})
    assert choose_action(strong, game).kind == "found"


def test_it_explores_and_takes_huts():
    game = position(phase="movement", tiles={"E5": "N01"}, markers={"B8": "hut"}, egypt={"armies": ["E4", "B6"]})
    play_part(strong, game)
    assert not game.unexplored
    assert game.hands[0].markers


def test_it_arms_a_capital_in_danger():
    def built(armies):
        game = position(
            phase="city",
            round=6,
            seats=["america", "germany"],
            squares={"B2": "F F F"},
            america={"units": UNITS[:2], "techs": ["pottery", "writing"]},
            germany={"armies": armies, "units": [*UNITS, "infantry3", "mounted3"], "techs": ["gunpowder", "chivalry"]},
        )
        return Analysis(Seat(game, 0)).defence_value(2), choose_action(strong, game).fields.get("item")

    safety, item = built(["E3", "E3"])
    assert item in ("infantry", "mounted", "artillery")
    assert safety > built([])[0] == 0


def test_it_blockades_the_coin_of_a_rival_about_to_win():
    game = position(
        phase="movement",
        round=9,
        squares={"M3": "G+coin"},
        egypt={"armies": ["K3"], "units": UNITS},
        germany={"techs": ["democracy"], "tokens": {"sheet": 13}, "trade": 12},
    )
    play_part(strong, game)
    assert game.players[0].figures[0].square == "M3"


def test_it_kills_an_army_that_marches_on_its_capital():
    game = position(
        phase="movement",
        turn="germany",
        egypt={"cards": ["defection"]},
        germany={"armies": ["E3"], "units": ["infantry3"] * 3, "techs": ["replaceable_parts"]},
        play=["germany move to=C3"],
    )
    assert choose_action(strong, game).fields["card"] == "defection"


def test_it_boosts_a_city_only_to_buy_something():
    def actions(squares):
        game = position(
            phase="city",
            seats=["america", "germany"],
            squares=squares,
            wonders=["louvre", "colossus", "oracle", "stonehenge"],
            america={
                "cards": ["despot_day"],
                "units": UNITS,
                "armies": ["H8", "H9"],
                "scouts": ["H7", "H6"],
            },
        )
        return [action.kind for action in play_part(strong, game)]

    assert actions({"B2": "F M"}) == ["card", "build", "done"]
    assert "card" not in actions({"B2": "F F F / F . F / F F F"})


def test_it_gives_no_rival_the_coin_that_wins():
    game = position(
        phase="city",
        round=9,
        egypt={"techs": ["pottery"], "resources": ["silk"], "cards": ["gift_from_afar"], "tokens": {"sheet": 8}},
        germany={"tokens": {"sheet": 14}},
    )
    play_part(strong, game)
    assert not game.result


@pytest.mark.parametrize(
    ("terms", "coins", "answer"),
    [
        ("give1=culture give1_count=3 give2=none want1=iron want2=none", 0, "accept"),
        ("give1=culture give1_count=1 give2=none want1=trade want1_count=6 want2=none", 0, "decline"),
        ("promise='I will never attack' give1=none want1=iron want2=none", 0, "decline"),
        ("give1=culture give1_count=3 give2=none want1=iron want2=none", 14, "decline"),
        ("give1=culture give1_count=3 give2=none want1=none", 14, "accept"),
    ],
)
def test_it_accepts_fair_deals_except_from_a_rival_about_to_win(terms, coins, answer):
    game = position(
        phase="trade",
        round=8,
        egypt={"resources": ["iron"], "trade": 7},
        germany={"culture": 3, "techs": ["pottery"], "tokens": {"sheet": coins} if coins else {}},
        play=[f"germany offer {terms}"],
    )
    assert choose_action(strong, game).kind == answer
