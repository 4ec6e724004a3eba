"""The search's model of a battle is held to the real rules, where units have a health."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import referee
from engine.ai import battle_search
from engine.ai.agent import Seat, at_random
from engine.ai.battle_sampling import ForceSampler
from engine.ai.battle_search import BattleAbility, Force, Unit, solve
from engine.ai.battle_turn import ability_actions, chance_to_win, units_by_front
from engine.ai.odds import odds, raid_odds
from engine.ai.roster import fighter
from engine.model.actions import Action
from engine.model.catalogue import GROUND_ARMS
from engine.model.state import ATTACKER, DEFENDER
from engine.rules import battle
from engine.views import view_of
from tests.engine.ai.helpers import choose_action, expanded

CARDS = [f"{arm}_{numbers}" for arm in GROUND_ARMS for numbers in ("1_3", "2_2", "3_1")]
TECHS = ["mathematics", "animal_husbandry", "metalworking", "logistics", "biology", "ballistics"]


def seeded_battle(seed):
    """Return an attack by Japan or, one time in four, its raid, with units, techs and wonders dealt by the seed."""
    rng = Random(seed)

    def forces(wonder_at):
        wonder = rng.choice(["pentagon", "statue_of_zeus"] if wonder_at == "M3" else ["himeji_castle", "louvre"])
        units, techs = rng.sample(CARDS, rng.randint(2, 5)), rng.sample(TECHS, 2)
        return {"units": units, "techs": techs, "resources": ["iron"], "pieces": {wonder_at: wonder}}

    return expanded(
        phase="movement",
        seats=["japan", "egypt"],
        seed=seed,
        markers={"H10": "village"},
        city_states={"H8": "city_state_military"},
        japan={"armies": ["H7", "H7"], "cards": ["roaming_horde"], **forces("B3")},
        egypt={"armies": ["H8", "H8"], **forces("M3")},
        play=["japan move figures=army+army to=H8" if seed % 4 else "japan card card=roaming_horde square=H8"],
    )


def sampler_of(game, side):
    return ForceSampler(view_of(game, side.seat), None if side.barbarian else side.seat, side.rank)


def pairs(own, foe):
    """Return the units of both sides, each with its engaged enemy and without the numbers of the fronts."""

    def bare(unit):
        return replace(unit, front=0)

    return [
        sorted((bare(unit), [bare(each) for each in other if each.front == unit.front > 0]) for unit in field)
        for field, other in ((own, foe), (foe, own))
    ]


@pytest.mark.parametrize("seed", range(24))
def test_every_play_of_a_seeded_battle_goes_as_the_model_says(seed):
    game, rng = seeded_battle(seed), Random(seed)
    fight = game.battle
    while game.battle:
        turn, seat = fight.turn, Seat(game, fight.sides[fight.turn].seat)
        ours, theirs = units_by_front(fight, turn), units_by_front(fight, 1 - turn)
        own, foe = Force((), tuple(ours.values())), Force((), tuple(theirs.values()))
        action = at_random(seat, rng)
        if action.kind == "battle":
            legal = seat.choices.values(Action("battle", {"unit": action.fields["unit"]}))[1]
            assert [theirs[front] for front in legal[:-1]] == list(battle_search.open_targets(own, foe))
            unit = sampler_of(game, fight.sides[turn]).unit(action.fields["unit"])
            target = theirs.get(action.fields["front"])
            own, foe = battle_search.play_unit(own._replace(hand=(unit,)), foe, unit, target, fight.sharpened)
        referee.apply(game, seat.number, action)
        if action.kind == "battle":
            real = (units_by_front(fight, side).values() for side in (turn, 1 - turn))
            assert pairs(own.field, foe.field) == pairs(*real)
    attacker, defender = (Force((), tuple(units_by_front(fight, side).values())) for side in (ATTACKER, DEFENDER))
    lead = solve(attacker, defender, 0, 0).margin + fight.sides[ATTACKER].bonus - fight.sides[DEFENDER].bonus
    assert lead == battle.totals(fight)[ATTACKER] - battle.totals(fight)[DEFENDER]


def test_added_strength_adds_nothing_to_the_total():
    own = Force((Unit(1, "infantry", health=3),), abilities=(BattleAbility("sharpen", 3, True),), tokens=1)
    assert solve(own, Force(()), 0, 0).margin == 3


def test_killing_one_of_an_engaged_pair_opens_the_other_to_attack():
    ours, theirs = Unit(1, "infantry", 1, 3, front=1), Unit(1, "mounted", 1, 3, front=1)
    assert not battle_search.open_targets(Force((), (ours,)), Force((), (theirs,)))
    assert battle_search.open_targets(Force((), (Unit(2, "infantry", 0, 2),)), Force((), (theirs,))) == [theirs]


@pytest.mark.parametrize("effect", ["heal", "wound"])
def test_the_last_turn_heals_and_wounds_what_it_can(effect):
    own = Force((Unit(1, "infantry", health=3),), abilities=(BattleAbility(effect, 3, False),))
    foe = Force((), (Unit(2, "infantry", health=3),))
    after = battle_search.play_unit(own, foe, own.hand[0], foe.field[0])
    assert (solve(*after, 0, 0).margin, solve(*battle_search.use_abilities(*after), 0, 0).margin) == (-1, 1)


def test_a_side_without_units_still_has_a_turn_to_wound_in():
    foe = Force((), (), (BattleAbility("wound", 3, True),), 1, bare_turn=True)
    assert solve(Force((Unit(1, "infantry", health=4),)), foe, 0, 0).margin == 1


def test_it_takes_the_last_chance_to_heal_and_counts_on_it():
    game = expanded(
        phase="movement",
        egypt={"armies": ["H7"], "units": ["infantry_1_3"], "techs": ["animal_husbandry"]},
        germany={"armies": ["H8"], "units": ["infantry_1_3"]},
        play=["egypt move to=H8", "germany battle", "egypt battle front=1"],
    )
    assert chance_to_win(view_of(game, 0), Random(0)) == 1
    assert choose_action(fighter, game).fields == {"ability": "animal_husbandry"}


def test_wounds_are_aimed_in_few_ways_however_many_units_stand():
    plays = [f"{seat} battle front=new unit={card}" for card in CARDS[:4] for seat in ("germany", "egypt")]
    game = expanded(
        phase="movement",
        egypt={"armies": ["H7"] * 2, "units": CARDS[:5], "techs": ["ballistics"], "resources": ["iron"]},
        germany={"armies": ["H8"] * 2, "units": CARDS[:5]},
        play=["egypt move figures=army+army to=H8", *(each for play in plays for each in with_done(play))][:-1],
    )
    assert 1 < len(list(ability_actions(Seat(game, 0), "anything"))) <= 4


def with_done(play):
    return [play, "egypt done"] if play.startswith("egypt") else [play]


@pytest.mark.parametrize(("city_states", "win"), [({}, 1), ({"H8": "city_state_trade"}, 0)])
def test_the_odds_count_the_bonus_of_a_city_state(city_states, win):
    game = expanded(city_states=city_states, egypt={"units": ["infantry_1_3"]}, germany={"armies": ["H8"]})
    assert odds(view_of(game, 0), "H8", 1, Random(0)).win == win


def test_there_are_no_odds_for_a_village_taken_without_a_battle():
    game = expanded(seats=["zulu", "germany"], markers={"E3": "village"})
    assert odds(view_of(game, 0), "E3", 1, Random(0)) is None


def test_a_raid_beats_a_bare_army_and_never_a_capital():
    view = view_of(expanded(germany={"armies": ["H8"]}), 0)
    assert (raid_odds(view, "H8", 2, Random(0)).win, raid_odds(view, "N3", 2, Random(0)).win) == (1, 0)
