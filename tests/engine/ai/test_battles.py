import pytest

from engine import referee
from engine.ai.battle_search import BattleAbility, Force, Outcome, Unit, solve
from engine.ai.roster import fighter
from engine.model.state import ATTACKER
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
