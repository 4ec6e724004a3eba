from random import Random

import pytest

from engine import referee
from engine.ai.agent import Seat
from engine.ai.battle_search import BattleAbility, Force, Outcome, Unit, solve
from engine.ai.battle_turn import chance_to_win
from engine.ai.odds import odds
from engine.ai.roster import fighter
from engine.host.match import battle_plans
from engine.host.match.state import BattlePlan
from engine.model.actions import Action
from engine.model.state import ATTACKER
from engine.views import view_of
from tests.engine.ai.helpers import choose_action
from tests.positions import position


def duel(attackers, defenders, *, more=None, play=()):
    """Return a position in which Germany, which knows Metalworking, attacks an Egyptian army."""
    return position(
        phase="movement",
        turn="germany",
        egypt={"armies": ["H8"], "units": defenders},
        germany={"armies": ["H9"], "units": attackers, **(more or {})},
        play=["germany move to=H8", *play],
    )


def fight_out(game):
    while game.battle:
        seat = referee.debts(game)[0].seat
        referee.apply(game, seat, choose_action(fighter, game, seat))
    return game.last_battle


def test_the_search_strikes_first_with_a_trump():
    own = Force((Unit(2, "artillery"), Unit(2, "mounted")))
    assert solve(own, Force((), (Unit(2, "infantry"),)), 0, 0) == Outcome(4, 2, 0)


def test_the_search_wounds_only_with_a_token_to_pay():
    own, foe = (
        Force((Unit(1, "mounted"),), abilities=(BattleAbility("wound", 3, True),)),
        Force((), (Unit(3, "infantry"),)),
    )
    assert solve(own, foe, 0, 0).margin == -2
    assert solve(own._replace(tokens=1), foe, 0, 0).margin == 1


def test_it_answers_with_the_unit_that_trumps():
    game = duel(["artillery2", "mounted2"], ["infantry2"], play=["egypt battle"])
    assert fight_out(game).winner == ATTACKER
    assert game.hands[1].units == ["artillery2", "mounted2"]


@pytest.mark.parametrize(("unit", "iron_left"), [("mounted1", []), ("artillery3", ["iron"])])
def test_it_spends_iron_to_win_and_not_otherwise(unit, iron_left):
    game = duel([unit], ["infantry3"], more={"resources": ["iron"]}, play=["egypt battle"])
    assert fight_out(game).winner == ATTACKER
    assert game.players[1].resources == iron_left


def test_it_heals_before_the_next_blow():
    game = duel(
        ["infantry3"],
        ["infantry2", "infantry1"],
        more={"techs": ["animal_husbandry"]},
        play=["egypt battle unit=infantry2", "germany battle front=1"],
    )
    assert choose_action(fighter, game, 1).fields == {"ability": "animal_husbandry"}


def test_barbarians_fight_alike_whatever_their_player_has_at_stake():
    def fought(germany):
        game = position(
            phase="movement",
            markers={"E3": "village"},
            egypt={"armies": ["D3"], "units": ["infantry2", "mounted2", "artillery2"]},
            germany=germany,
            play=["egypt move to=E3"],
        )
        return fight_out(game).units

    rich = {"techs": ["mathematics", "biology", "gunpowder"], "resources": ["iron"], "tokens": {"sheet": 14}}
    assert fought({}) == fought(rich)


def test_it_loots_a_coin_from_a_rival_that_is_about_to_win():
    game = position(
        phase="movement",
        egypt={"armies": ["E3"]},
        germany={"scouts": ["F3"], "trade": 9, "techs": ["democracy"], "tokens": {"sheet": 13}},
        play=["egypt move to=F3"],
    )
    assert choose_action(fighter, game).fields == {"prize": "discard_coin", "source": "sheet"}


GIFT = {"techs": ["mathematics"], "cards": ["gift_from_afar"]}
"""Mathematics deals 3 wounds for an iron, and only the card can pay."""


@pytest.mark.parametrize(("spend", "kills"), [("nothing", False), ("tokens", False), ("anything", True)])
def test_a_plan_counts_on_no_ability_that_it_may_not_pay_for(spend, kills):
    # Against a rifleman of strength 5, a spearman of 2 dies for nothing unless the 3 wounds follow.
    game = position(
        phase="movement",
        turn="germany",
        egypt={"armies": ["H8"], "units": ["infantry3"], "techs": ["gunpowder"]},
        germany={"armies": ["H9"], "units": ["infantry2"], **GIFT},
        play=["germany move to=H8", "egypt battle"],
    )
    while game.battle:
        referee.apply(game, 1, battle_plans.next_action(Seat(game, 1), BattlePlan(0, spend=spend), Random(0)))
    rifleman, spearman = game.last_battle.units
    assert (rifleman.dead, spearman.dead) == (kills, kills)


def test_the_odds_count_a_card_only_for_an_attacker_that_would_spend_it():
    # Any spearman trumps the horseman, and none survives 3 wounds. No total of 1 beats a defender's.
    game = position(
        phase="movement",
        turn="germany",
        egypt={"armies": ["H8"], "units": ["infantry3"]},
        germany={"armies": ["H9"], "units": ["mounted1"], **GIFT},
    )
    view = view_of(game, 1)
    assert odds(view, "H8", 1, Random(0)).win == 0
    assert odds(view, "H8", 1, Random(0), spending="anything").win == 1
    referee.apply(game, 1, Action("move", {"origin": "H9", "figures": "army", "to": "H8", "attack": "H8"}))
    assert [chance_to_win(view_of(game, 1), Random(0), spending=each) for each in ("tokens", "anything")] == [0, 1]
