"""The runner itself: it must fail what is false, and explain what is mistyped."""

import re
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from cli.scenario import scenario
from engine.action_table import ACTIONS
from engine.model.messages import Refused, no
from engine.scenario.reading import Failure, Mistake, read
from engine.scenario.runner import run

DOC = Path(__file__).parents[3] / "docs" / "scenarios.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)[1]
POSITION = 'egypt = { trade = 6, scouts = ["H8"], cards = ["drought", "lost"], pieces.B2 = "library" }\n'


def play(text):
    return run(read(f'title = "t"\n{text}'.encode())[0])


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{ egypt.trade = 7 }", "play[1].egypt.trade: expected 7, found 6"),
        ("{ over = 0 }", "expected 0, found false"),
        ('{ egypt.cards = ["drought"] }', "expected [drought], found [drought, lost]"),
        ("{ egypt.cards = 1 }", "expected 1"),
        ("{ egypt.cards = {} }", "expected {}"),
        ("{ egypt.cards.count = 3 }", "cards.count: expected 3"),
        ('{ egypt.cards.has = ["lost", "lost"] }', "expected at least [lost, lost]"),
        ('{ egypt.cards.lacks = ["lost"] }', "expected no lost"),
        ("{ egypt.pieces = {} }", "found {B2 = library}"),
        ("{ egypt.pieces = 2 }", "expected 2"),
        ('{ egypt.pieces.B3 = "library" }', "expected library, found none"),
        ('{ battle.turn = "egypt" }', "found none"),
        ('"egypt found square=C5"', 'play[1]: "egypt found square=C5" was refused: CITY-9 no-city-too-close'),
        ('{ do = "egypt found", refused = "CITY-9" }', "is allowed, but CITY-9 should refuse it"),
        ('{ do = "egypt found square=C5", refused = "CITY-5" }', "expected CITY-5, found CITY-9"),
        ('{ do = "egypt found square=C5", refused = "CITY-9 apart=1" }', "found CITY-9 no-city-too-close square=C5"),
        ('{ do = "egypt found", events = ["city-founded seat=germany"] }', "found [city-founded seat=egypt city=H8]"),
        ('{ do = "egypt found", events = [] }', "expected []"),
        ('{ do = "egypt found", events.lacks = ["city-founded"] }', "expected no city-founded"),
        ('{ skip_to = "trade", events = ["trade-collected", "phase-ended"] }', "expected phase-ended"),
        ('{ ask = "egypt found square=?", offered = [] }', "found [H8]"),
        ('"egypt found square=H8 square2=H9"', "was refused: no-field-unused"),
    ],
)
def test_what_is_false_fails(step, message):
    with pytest.raises(Failure, match=re.escape(message)):
        play(f"{POSITION}play = [{step}]")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('phaze = "city"', 'phaze: unknown key "phaze"; did you mean "phase"?'),
        ("egipt.trade = 1", 'did you mean "egypt"?'),
        ("egypt.trad = 1", 'egypt.trad: unknown key "trad"; did you mean "trade"?'),
        ('egypt.techs = ["pottery", "Sailling"]', 'egypt.techs[2]: unknown tech "Sailling"; did you mean "sailing"?'),
        ('egypt.techs = "pottery"', "egypt.techs: must be a list"),
        ('egypt.trade = "6"', "egypt.trade: must be a whole number"),
        ("egypt.trade = 28", "must be from 0 to 27"),
        ("egypt.trade = 1\nseat1.culture = 1", "seat1: this seat is already described as egypt"),
        ('egypt.armies = ["north"]', '"north" is not a square'),
        ('egypt.armies = ["Q1"]', "Q1 is face down or off the map"),
        ('egypt.armies = ["A1", "A1", "A1"]', "no game can reach this position"),
        ('egypt.capital = "A1"', "needs eight revealed squares"),
        ('egypt.cards = ["lost", "lost"]', 'egypt.cards[2]: the box has no more of "lost"'),
        ('egypt.resources = ["iron", "iron", "iron"]', "none is left"),
        ('egypt.pieces.H8 = "library"', "H8 is not in the outskirts of C3"),
        ('egypt.sends.H8 = "C3"', "egypt has no scout on H8"),
        ('squares.P1 = "F F"', "off the map"),
        ('squares.A1 = "F+weat"', 'did you mean "F+wheat"?'),
        ('egypt.programs = ["C3"]', "egypt.programs: this comes with an expansion"),
        ('village_icons = ["H8"]', "village_icons: this comes with an expansion"),
        ('egypt.policies = ["pacifism"]', 'unknown policy "pacifism"'),
        ('egypt.techs = ["navy"]', 'unknown tech "navy"'),
        ('city_states.H8 = "city_state_coin"', 'unknown city-state "city_state_coin"'),
        ('relics.H8 = "ark"', 'unknown relic "ark"'),
        ('seats = ["zulu", "rome"]', 'unknown civilization "zulu"'),
        ('tiles.E5 = "N01 up"', 'unknown facing "up"'),
        ('seats = ["rome", "rome"]', "seats: these cannot play together"),
        ('phase = "trade"\nturn = "egypt"', "all seats play the trade phase at once"),
        ('phase = "setup"\negypt.trade = 1', "nothing can be placed before setup"),
        ('play = ["egypt fund"]', 'play[1]: unknown action "fund"; did you mean "found"?'),
        ('play = ["found"]', "an action is a seat, a kind and its fields"),
        ('play = ["egypt offer promise=\'peace"]', "a quotation mark is not closed"),
        (POSITION + 'play = ["egypt found sqare=H8"]', 'unknown field "sqare"; did you mean "square"?'),
        (POSITION + 'play = ["egypt send"]', '"egypt send" needs city=, one of: C3, none'),
        (POSITION + 'play = ["egypt card card=drougt"]', 'did you mean "drought"?'),
        (POSITION + 'play = [{ do = "egypt card card=drougt", refused = "CARD-3" }]', 'did you mean "drought"?'),
        (POSITION + 'play = [{ egypt.cards.lacks = ["drougt"] }]', 'did you mean "drought"?'),
        (POSITION + 'play = [{ ask = "egypt found sqare=?", offered = [] }]', 'did you mean "square"?'),
        (POSITION + 'play = [{ ask = "egypt found square=?" }]', 'needs "offered", "notes" or "labels"'),
        ('play = [{ events.lacks = ["city-fonded"] }]', 'did you mean "city-founded"?'),
        ("play = [{ egypt.coin = 1 }]", 'play[1].egypt.coin: unknown key "coin"; did you mean "coins"?'),
        ('play = [{ refused = "CITY-9" }]', 'this needs "do"'),
        ('play = [{ do = "egypt done", skip_to = "city" }]', "only one of"),
        ('play = [{ ask = "egypt found", offered = [] }]', "mark the field to ask about"),
        ('play = [{ skip_to = "movment" }]', 'did you mean "movement"?'),
        ('play = [{ skip_to = "egypt trade" }]', "at once"),
        ('play = [{ skip_to = "end_of_battle" }]', "there is no battle"),
    ],
)
def test_a_mistake_is_reported_with_its_key(text, message):
    with pytest.raises(Mistake, match=re.escape(message)):
        play(text)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "title: every scenario needs one"),
        (b'titel = "t"', 'did you mean "title"?'),
        (b'[[scenarios]]\ntitle = "t"', 'did you mean "scenario"?'),
        (b'[scenario]\ntitle = "t"', "in double brackets"),
        (b'title = "t"\nplay = [', "not valid TOML"),
        (b"\x89PNG\r\n", "not text saved as UTF-8"),
    ],
)
def test_a_file_that_holds_no_scenario_says_why(data, message):
    with pytest.raises(Mistake, match=re.escape(message)):
        read(data)


def test_a_decision_cannot_be_skipped():
    with pytest.raises(Failure, match="cannot skip while egypt owes place_capital"):
        play('phase = "setup"\nplay = [{ skip_to = "city" }]')


def test_a_refusal_that_changes_the_game_fails(monkeypatch):
    def careless(game, seat, form):
        game.players[seat].culture += 1
        raise Refused(no("CITY-1", "no-scouts"))

    monkeypatch.setitem(ACTIONS, "found", ACTIONS["found"]._replace(rule=careless))
    with pytest.raises(Failure, match="the refusal changed the game"):
        play('play = [{ do = "egypt found", refused = "CITY-1" }]')


def test_an_action_that_loses_a_card_fails(monkeypatch):
    monkeypatch.setitem(
        ACTIONS, "found", ACTIONS["found"]._replace(rule=lambda game, seat, form: game.decks["mounted"].pop)
    )
    with pytest.raises(Failure, match="the game is broken"):
        play('play = ["egypt found"]')


def test_squares_in_actions_are_read_as_people_type_them():
    assert play(f'{POSITION}play = ["egypt found square=h8"]').players[0].cities[1].square == "H8"


def test_shared_keys_are_merged_into_each_scenario():
    first, second = read(b"""
        egypt = { trade = 6, armies = ["A1"], pieces.B2 = "library" }
        [[scenario]]
        title = "first"
        egypt = { armies = ["A2"], pieces = {} }
        [[scenario]]
        title = "second"
        egypt.pieces.B3 = "granary"
    """)
    egypt = run(first).players[0]
    assert (egypt.trade, [figure.square for figure in egypt.figures], egypt.cities[0].pieces) == (6, ["A2"], {})
    assert run(second).players[0].cities[0].pieces == {"B2": "library", "B3": "granary"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_documented_example_runs_however_it_is_saved(encoding, newline):
    text = f'{EXAMPLE}squares.A9 = """\nF M\nD W\n"""\n# Àfrica\n'
    (example,) = read(text.replace("\n", newline).encode(encoding))
    game = run(example)
    assert [city.square for city in game.players[0].cities] == ["C3", "F3"]
    assert (game.land["B9"], game.land["A10"]) == ("M", "D")


def test_an_example_pasted_from_a_chat_runs():
    (example,) = read(f"```toml\n{EXAMPLE}```".replace(" ", "\u00a0").encode())
    assert len(run(example).players[0].cities) == 2


def test_every_example_on_the_page_runs():
    examples = re.findall(r"```toml\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)
    assert len([run(read(text.encode())[0]) for text in examples]) > 1


def test_the_page_names_every_kind_of_action():
    page = DOC.read_text(encoding="utf-8")
    assert [kind for kind in ACTIONS if f"`{kind}`" not in page] == []


def command(*paths):
    app = typer.Typer()
    app.command()(scenario)
    return CliRunner().invoke(app, [str(path) for path in paths])


def test_the_command_runs_a_folder(tmp_path):
    (tmp_path / "good.toml").write_text(EXAMPLE, encoding="utf-8")
    result = command(tmp_path)
    assert result.exit_code == 0
    assert result.output == f"ok      {tmp_path / 'good.toml'}: Cities stand three squares apart\n1 passed, 0 failed\n"


def test_the_command_goes_on_after_a_failure_and_exits_with_1(tmp_path, monkeypatch):
    files = {"false": "play = [{ round = 2 }]", "typo": "rond = 1", "crash": 'play = ["egypt arts"]', "good": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(f'title = "t"\n{text}', encoding="utf-8")
    monkeypatch.setitem(ACTIONS, "arts", ACTIONS["arts"]._replace(rule=lambda game, seat, form: 1 / 0))
    result = command(*(tmp_path / name for name in ["missing", ".", *files]))
    verdicts = [line.split()[0] for line in result.output.splitlines() if not line.startswith(" ")]
    assert result.exit_code == 1
    assert verdicts == ["MISTAKE", "MISTAKE", "FAILED", "MISTAKE", "CRASHED", "ok", "1"]
    assert "play[1].round: expected 2, found 1" in result.output
