from random import Random

from engine import referee
from engine.ai.agent import Seat
from engine.ai.roster import AGENTS, cautious
from engine.model.state import DEFENDER
from engine.model.steps import Announced
from tests.engine.ai.helpers import choose_action, play_part
from tests.positions import position


def test_it_keeps_a_civilization_going_without_attacking_or_spending():
    rng = Random(0)
    game, _ = referee.new_game("3", [None] * 2)
    while not game.result and game.round <= 12:
        seat = referee.debts(game)[0].seat
        action = (AGENTS["easy"] if seat else cautious)(Seat(game, seat), rng)
        if not seat:
            defending = isinstance(game.steps[-1], Announced) or (game.battle and game.battle.turn == DEFENDER)
            assert "attack" not in action.fields
            assert action.kind not in ("culture", "sacrifice", "accept", "offer")
            assert defending or action.kind not in ("card", "ability")
        referee.apply(game, seat, action)
    assert len(game.players[0].cities) > 1
    assert len(game.players[0].techs) > 6


def test_it_leaves_a_lone_scout_that_strong_would_kill():
    def kills(agent):
        game = position(phase="movement", egypt={"armies": ["E3"]}, germany={"scouts": ["F3"], "trade": 6})
        play_part(agent, game)
        return not game.players[1].figures

    assert kills(AGENTS["strong"])
    assert not kills(cautious)


def test_it_declines_even_a_gift():
    offer = "germany offer give1=iron give2=none want1=none"
    game = position(phase="trade", germany={"resources": ["iron"]}, play=[offer])
    assert choose_action(cautious, game).kind == "decline"


def test_it_cancels_a_card_aimed_at_it():
    game = position(
        turn="germany",
        egypt={"cards": ["jousting_tourney"]},
        germany={"cards": ["citizens_revolt_1"]},
        play=["germany card card=citizens_revolt_1"],
    )
    assert choose_action(cautious, game).fields == {"card": "jousting_tourney"}
