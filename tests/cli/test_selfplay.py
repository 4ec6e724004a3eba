import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from cli.main import app
from engine.model.ruleset import BASE_GAME


def selfplay(*args):
    result = CliRunner().invoke(app, ["selfplay", "--json", *map(str, args)])
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_easy_games_end_in_a_victory(players):
    games = selfplay("--games", 2, "--players", players, "--seed", 7)
    assert [game["seed"] for game in games] == [7, 8]
    for game in games:
        assert game["agents"] == ["easy"] * players
        assert game["victory"] in ("culture", "tech", "economic", "military")
        assert len(game["winners"]) == 1
        assert game["winners"][0] in range(players)
        assert 0 < game["rounds"] <= 60 < game["actions"]
        assert set(game["used"]) & set(BASE_GAME.techs)
        assert set(game["used"]) <= {*BASE_GAME.techs, *BASE_GAME.wonders, *BASE_GAME.cards}


def test_the_round_cap_leaves_no_winner():
    (game,) = selfplay("--players", 3, "--agents", "random, easy,RANDOM", "--max-rounds", 3)
    assert (game["agents"], game["winners"], game["victory"], game["rounds"]) == (
        ["random", "easy", "random"],
        [],
        None,
        3,
    )


@pytest.mark.parametrize(
    "agents",
    [
        "strong:military,strong:culture,strong:tech,strong:economic",
        "expert:builder,expert:warlord,expert:scholar,expert:merchant",
        "expert,easy",
    ],
)
def test_paths_and_temperaments_can_be_named(agents):
    (game,) = selfplay("--players", agents.count(",") + 1, "--agents", agents, "--max-rounds", 1)
    assert game["agents"] == agents.split(",")


def test_quick_pace_takes_fewer_sittings_than_strict():
    strict, quick = (selfplay("--pace", pace, "--max-rounds", 6)[0]["sittings"] for pace in ("strict", "quick"))
    assert 6 <= quick < strict


def test_a_persons_defaults_take_more_sittings_than_the_shortcuts():
    given = ("--pace", "quick", "--max-rounds", 8, "--games", 4)
    defaults, shortcuts = (sum(game["sittings"] for game in selfplay(*given, *flag)) for flag in (["--defaults"], []))
    assert defaults > shortcuts


@pytest.mark.parametrize("pace", ["strict", "quick"])
def test_random_players_meet_no_dead_end_in_previews(pace):
    assert selfplay("--pace", pace, "--agents", "random", "--max-rounds", 8, "--battles-by-hand")[0]["rounds"] == 8


def test_fewer_visits_take_more_days_and_the_same_sittings():
    often, seldom = (selfplay("--visits", visits, "--max-rounds", 5)[0] for visits in (3, 1))
    # A round has two visits at least. Each waits a third of a day, or a whole one, for the last of four people.
    assert 2 < often["days"] < seldom["days"] and seldom["days"] > 5
    assert often["sittings"] == seldom["sittings"] == sum(often["sittings_for"].values())
    assert 2 * 5 <= often["sittings"] <= 4 * 5


def test_random_visitors_who_fight_by_hand_meet_no_dead_end():
    assert selfplay("--visits", 2, "--agents", "random", "--max-rounds", 8, "--battles-by-hand")[0]["rounds"] == 8


def test_visits_are_only_at_the_defaults():
    result = CliRunner().invoke(app, ["selfplay", "--visits", "3", "--pace", "strict"])
    assert (result.exit_code, "a new game's defaults" in result.stderr) == (2, True)


def test_a_seed_gives_the_same_game_in_any_process():
    command = [
        sys.executable,
        "-c",
        "from cli.main import app; app()",
        "selfplay",
        "--json",
        "--agents",
        "easy,random,easy",
        "--players",
        "3",
        "--pace",
        "quick",
        "--max-rounds",
        "7",
    ]
    outputs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1


def test_a_broken_invariant_exits_with_the_seed(monkeypatch):
    monkeypatch.setattr("engine.rules.chance.discard", lambda game, card: None)
    result = CliRunner().invoke(app, ["selfplay", "--seed", "41"])
    assert result.exit_code == 1
    assert "seed 41 broke" in result.stderr


@pytest.mark.parametrize(("agents", "reason"), [("clever", "there is no 'clever'"), ("easy,easy", "one for each")])
def test_bad_agents_are_named(agents, reason):
    result = CliRunner().invoke(app, ["selfplay", "--agents", agents])
    assert (result.exit_code, reason in result.stderr) == (2, True)
