"""What is left to luck varies with the seed, and with nothing else."""

import pytest

from engine import referee
from engine.model.actions import Action
from engine.model.catalogue import WONDERS
from engine.model.messages import Refused
from engine.model.ruleset import BASE_GAME
from engine.model.state import Variants
from engine.rules import chance

SEEDS = [str(seed) for seed in range(30)]


@pytest.fixture(scope="module")
def games():
    return [referee.new_game(seed, ["china", None, None, None])[0] for seed in SEEDS]


@pytest.mark.proves("SETUP-1")
def test_civilizations_are_chosen_or_dealt_and_all_differ(games):
    tables = [[player.civ for player in game.players] for game in games]
    assert all(civs[0] == "china" and len(set(civs)) == 4 for civs in tables)
    assert {civs[1] for civs in tables} == set(BASE_GAME.civilizations) - {"china"}


@pytest.mark.proves("SETUP-1", "SETUP-9", "SETUP-19", "SETUP-20")
@pytest.mark.parametrize(
    ("civs", "variants", "rule", "key"),
    [
        (["rome", "rome"], Variants(), "SETUP-1", "no-civ-taken"),
        (["rome", "atlantis"], Variants(), "SETUP-1", "no-not-an-option"),
        (["rome"], Variants(), "SETUP-9", "no-too-few-players"),
        ([None] * 5, Variants(), "SETUP-9", "no-players-need-expansion"),
        ([None] * 6, Variants(), "SETUP-9", "no-too-many-players"),
        (["rome", None], Variants(learning=True), "SETUP-19", "no-civ-left-out"),
        (["egypt", None], Variants(learning=True), "SETUP-19", "no-civ-left-out"),
        (["rome", None], Variants(advanced_setup=True), "SETUP-20", "no-civs-are-dealt"),
        ([None] * 4, Variants(advanced_setup=True), "SETUP-20", "no-too-many-players"),
    ],
)
def test_a_table_that_cannot_play_is_refused(civs, variants, rule, key):
    with pytest.raises(Refused) as refused:
        referee.new_game("", civs, variants)
    assert (refused.value.refusal.rule, refused.value.refusal.key) == (rule, key)


@pytest.mark.proves("SETUP-11")
def test_any_seat_may_be_first(games):
    assert {game.first for game in games} == {0, 1, 2, 3}


@pytest.mark.proves("SETUP-3", "SETUP-7", "SETUP-10", "GP-1", "EXPL-4")
@pytest.mark.parametrize("deck", BASE_GAME.decks)
def test_every_deck_is_shuffled(games, deck):
    assert len({game.decks[deck][-1] for game in games}) >= 3


@pytest.mark.proves("SETUP-5", "SETUP-6")
def test_wonders_come_by_era_and_egypt_takes_any_ancient_one():
    left_out = set()
    for seed in SEEDS:
        game, _ = referee.new_game(seed, ["egypt", "rome"])
        coming = [WONDERS[wonder].era for wonder in (*game.wonders, *reversed(game.decks["wonders"]))]
        assert coming == ["ancient"] * 3 + ["medieval"] * 4 + ["modern"] * 4
        left_out |= set(BASE_GAME.wonders) - {*game.wonders, *game.decks["wonders"]}
    assert left_out == {"stonehenge", "colossus", "hanging_gardens", "oracle"}


@pytest.mark.proves("SETUP-9")
def test_any_neutral_tile_may_be_dealt_but_only_once(games):
    assert all(len(set(game.face_down.values())) == 12 for game in games)
    assert {tile for game in games for tile in game.face_down.values()} == set(BASE_GAME.neutral_tiles)


@pytest.mark.proves("BATTLE-6")
def test_a_battle_hand_is_drawn_at_random(played):
    position = """
        phase = "movement"
        egypt.armies = ["H8"]
        germany = { armies = ["I8"], units = ["infantry1", "infantry2", "mounted3", "aircraft7"] }
        play = ["egypt move to=I8"]
    """
    at_home = {unit for seed in SEEDS for unit in played(f"seed = {seed}{position}").hands[1].units}
    assert at_home == {"infantry1", "infantry2", "mounted3", "aircraft7"}


@pytest.mark.proves("OPEN-24")
def test_loot_among_like_backs_is_random(played):
    position = """
        phase = "movement"
        egypt.armies = ["H8"]
        germany = { scouts = ["I8"], markers = ["hut.spy", "hut.iron"] }
        play = ["egypt move to=I8", "egypt loot prize=resource"]
    """
    taken = {tuple(played(f"seed = {seed}{position}").hands[0].markers) for seed in SEEDS[:10]}
    assert taken == {("hut.spy",), ("hut.iron",)}


@pytest.mark.proves("LIMIT-4")
def test_discards_are_shuffled_into_the_new_deck(played):
    position = """
        exhausted = ["mounted"]
        discards.mounted = ["mounted1", "mounted2", "mounted3"]
    """
    assert len({chance.draw(played(f"seed = {seed}{position}"), "mounted") for seed in SEEDS[:15]}) == 3


def test_one_seat_cannot_change_the_luck_of_another(played):
    game, other = played(""), played("")
    chance.stream(other, "battle hand", 1)
    first = chance.stream(game, "battle hand", 0).random()
    assert first == chance.stream(other, "battle hand", 0).random()
    assert first != chance.stream(game, "battle hand", 0).random()


@pytest.mark.proves("OPEN-17")
@pytest.mark.parametrize(
    ("position", "action", "final"),
    [
        ('phase = "movement"', Action("move", {"origin": "H6", "figures": "army", "to": "H7"}), False),
        ('phase = "movement"', Action("explore", {"origin": "H6", "figures": "army", "to": "I6"}), True),
        ('phase = "movement"', Action("move", {"origin": "H6", "figures": "army", "to": "H5"}), True),
        ('phase = "city"', Action("arts", {"city": "C3"}), False),
        ('phase = "city"', Action("build", {"city": "C3", "item": "mounted", "rush": "15"}), True),
        ('phase = "research"\nplay = ["germany done"]', Action("done"), True),
    ],
)
def test_whatever_shows_something_hidden_cannot_be_taken_back(played, position, action, final):
    game = played(f"""{position}
        egypt = {{ armies = ["H6"], trade = 15 }}
        tiles.I5 = "N01"
        markers.H5 = "hut"
        exhausted = ["hut", "village"]
    """)
    before = game.exposed
    referee.apply(game, 0, action)
    assert game.exposed > before if final else game.exposed == before


@pytest.mark.proves("OPEN-17")
def test_drawing_battle_hands_cannot_be_taken_back(played):
    game = played('phase = "movement"\negypt = { armies = ["H8"], units = ["mounted1"] }\ngermany.armies = ["I8"]')
    before = game.exposed
    referee.apply(game, 0, Action("move", {"origin": "H8", "figures": "army", "to": "I8", "attack": "I8"}))
    assert game.exposed > before
    assert game.battle_sites == ["I8"]


def test_a_settled_deal_cannot_be_taken_back(played):
    game = played('phase = "trade"\negypt.trade = 1\nplay = ["egypt offer give1=trade"]')
    before = game.exposed
    referee.apply(game, 1, Action("accept", {"offer": game.offers[0].id}))
    assert game.exposed > before
