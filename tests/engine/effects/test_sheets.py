"""What each civilization starts with, and the variants that change the setup."""

from collections import Counter
from random import Random

import pytest

from engine import referee
from engine.ai.agent import Seat, at_random
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import PEOPLE, UNITS, WONDERS
from engine.model.messages import Refused
from engine.model.ruleset import BASE_GAME
from engine.model.state import Variants
from engine.rules.powers import figures_left, stacking_limit

# Tech, government, then how the start differs from the usual one.
SHEETS = {
    "america": ("currency", "despotism", {"people": 1}),
    "china": ("writing", "despotism", {"walls": True}),
    "egypt": ("construction", "despotism", {"wonders": ["ancient"]}),
    "germany": ("metalworking", "despotism", {"units": {"infantry": 3, "mounted": 1, "artillery": 1}}),
    "rome": ("code_of_laws", "republic", {}),
    "russia": ("communism", "communism", {"figures": ["army", "army", "scout"], "stacking": 3}),
}
USUAL = {
    "people": 0,
    "walls": False,
    "wonders": [],
    "units": {"infantry": 1, "mounted": 1, "artillery": 1},
    "figures": ["army", "scout"],
    "stacking": 2,
    "spare armies": 5,
    "track": 0,
}


def set_up(civs, variants=None, seed="sheets"):
    game, rng = referee.new_game(seed, civs, variants)[0], Random(0)
    while game.phase == "setup":
        seat = referee.debts(game)[0].seat
        referee.apply(game, seat, at_random(Seat(game, seat), rng))
    return game


@pytest.mark.proves("SETUP-13", "SETUP-15", "SETUP-16")
@pytest.mark.parametrize("civ", [pytest.param(civ, marks=pytest.mark.proves(civ)) for civ in SHEETS])
def test_a_civilization_starts_as_its_sheet_says(civ):
    tech, government, bonus = SHEETS[civ]
    game = set_up([civ, None])
    player = game.players[0]
    (capital,) = player.cities
    assert (player.techs, player.government) == ([tech], government)
    assert {
        "people": sum(piece in PEOPLE for piece in capital.pieces.values()),
        "walls": capital.walls,
        "wonders": [WONDERS[piece].era for piece in capital.pieces.values() if piece in BASE_GAME.wonders],
        "units": Counter(UNITS[card].arm for card in game.hands[0].units),
        "figures": sorted(figure.kind for figure in player.figures),
        "stacking": stacking_limit(game, 0),
        "spare armies": figures_left(game, 0, "army"),
        "track": player.track,
    } == USUAL | bonus


@pytest.mark.proves("SETUP-19")
def test_the_learning_game_leaves_out_egypt_rome_and_the_wonders():
    learning = Variants(learning=True)
    game = set_up([None] * 4, learning)
    assert {player.civ for player in game.players} == {"america", "china", "germany", "russia"}
    assert game.wonders == game.decks["wonders"] == []
    for civ in ("egypt", "rome"):
        with pytest.raises(Refused, match="SETUP-19"):
            referee.new_game("", [civ, None], learning)


@pytest.mark.proves("SETUP-20", "FAQ-53")
@pytest.mark.parametrize("seed", "abcd")
def test_the_advanced_setup_deals_two_each_and_each_keeps_one_in_turn_order(seed):
    game = referee.new_game(seed, [None] * 3, Variants(advanced_setup=True))[0]
    dealt = {}
    for seat in game.order():
        assert [(debt.seat, debt.kind) for debt in referee.debts(game)] == [(seat, "choose_civ")]
        dealt[seat] = Choices(game, seat).values(Action("choose_civ"))[1]
        referee.apply(game, seat, Action("choose_civ", {"civ": dealt[seat][1]}))
    assert sorted(civ for pair in dealt.values() for civ in pair) == sorted(SHEETS)
    for seat, (_, kept) in dealt.items():
        assert (game.players[seat].civ, game.players[seat].techs) == (kept, [SHEETS[kept][0]])


@pytest.mark.proves("SETUP-20", "FAQ-53")
@pytest.mark.parametrize("civs", [[None] * 4, ["rome", None]])
def test_the_advanced_setup_takes_three_seats_at_most_and_no_choice_beforehand(civs):
    with pytest.raises(Refused, match="SETUP-20"):
        referee.new_game("", civs, Variants(advanced_setup=True))
