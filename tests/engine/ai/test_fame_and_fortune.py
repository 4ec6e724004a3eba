"""What the computer players make of Fame and Fortune."""

from itertools import islice
from random import Random

import pytest

from engine import referee
from engine.ai import suggestions
from engine.ai.agent import Seat
from engine.ai.odds import QUICK, odds
from engine.ai.roster import AGENTS, cautious
from engine.ai.strong.player import pursuing, strong
from engine.host.match.battle_plans import next_action
from engine.host.match.state import BattlePlan
from engine.host.selfplay import components_used
from engine.model.actions import Action
from engine.model.catalogue import PERSON_CARDS
from engine.model.state import Variants
from engine.model.steps import FreeUnits, Grow, Leap, Reform, Reward
from engine.views import imagine, view_of
from tests.engine.ai.helpers import choose_action, play_part
from tests.engine.ai.test_roster import NON_RANDOM_AGENTS, mixed_game
from tests.positions import position

FAME = Variants(expansions=("fame_and_fortune",))
easy = AGENTS["easy"]


def famous(**body):
    return position(variants=["fame_and_fortune"], seats=["america", "germany"], **body)


def holding(card, **more):
    """Return a seat that has this card face down, and a marker for it to work with."""
    return {"people": [card], "pieces": {"B2": PERSON_CARDS[card].type}, **more}


def used_in_a_round(agent, game):
    """Play to the end of the round with the agent in seat 0, and return the components that it used."""
    used, first = set(), game.round
    while not game.result and game.round == first:
        debt = referee.debts(game)[0]
        done = Action("done")
        idle = debt.seat and Seat(game, debt.seat).choices.possible(done)
        events = referee.apply(game, debt.seat, done if idle else choose_action(agent, game, debt.seat))
        used.update(thing for event in events for thing in components_used(event))
    return used


def well_placed(card):
    own = holding(card, trade=7, culture=2, armies=["A5"], scouts=["E5"], tokens={"sheet": 6}, walls=["C3"])
    return famous(america=own, germany={"techs": ["pottery"]}, markers={"K9": "hut"}, squares={"B3": "W"})


def works_in_own_part(card):
    face = PERSON_CARDS[card]
    return face.kept or any(
        each.timing in ("start", "city", "movement", "research", "own_turn") for each in face.abilities
    )


@pytest.mark.parametrize("card", [*filter(works_in_own_part, FAME.ruleset.person_cards)])
def test_easy_uses_a_card_at_once_and_the_stand_in_never(card):
    assert card in used_in_a_round(easy, well_placed(card))
    game = well_placed(card)
    game.hands[0].instructions[card] = "never"
    used_in_a_round(cautious, game)
    assert (game.hands[0].people, game.players[0].tokens["sheet"]) == ([card], 6)


@pytest.mark.parametrize(
    "card", ["susan_b_anthony", "adam_smith", "thomas_edison", "francis_of_assisi", "isaac_newton"]
)
def test_strong_uses_a_card_that_pays(card):
    assert card in used_in_a_round(strong, well_placed(card))


def test_easy_pays_for_uranium_with_a_card_and_any_resource():
    game = famous(america=holding("marie_curie", resources=["silk"]))
    game.players[0].techs.append("atomic_theory")
    assert "marie_curie" in used_in_a_round(easy, game)


@pytest.mark.parametrize("card", ["frank_lloyd_wright", "leonidas"])
def test_strong_keeps_a_card_for_a_better_moment(card):
    assert card not in used_in_a_round(strong, well_placed(card))


@pytest.mark.parametrize(
    ("agent", "invests"), [(pursuing("tech"), True), (pursuing("economic"), False), (cautious, False)]
)
def test_a_coin_is_invested_only_off_the_race_for_coins(agent, invests):
    game = famous(america={"tokens": {"sheet": 2}, "cities": ["H3"]})
    play_part(agent, game)
    assert bool(game.players[0].investments) == invests


@pytest.mark.parametrize("agent", [*map(AGENTS.get, ("random", "easy", "strong", "expert")), cautious])
@pytest.mark.parametrize(
    "step",
    [
        Grow(0),
        Leap(0),
        Reform(0),
        Reward(0, "seven_cities_of_gold", 0),
        Reward(0, "atlantis", 0),
        Reward(0, "spain", 0),
        Reward(0, "friendly_barbarian", 0, "H8"),
        FreeUnits(0, 9, "gustavus_adolphus"),
    ],
    ids=lambda step: step.name,
)
def test_each_answers_the_new_decisions(agent, step):
    game = famous(phase="research")
    game.push(step)
    assert Seat(game, 0).choices.refusal(choose_action(agent, game)) is None


def test_a_whole_hand_of_free_units_is_not_ranked_in_every_order():
    game = famous(phase="research")
    game.push(FreeUnits(0, 9, "gustavus_adolphus"))
    assert len(suggestions.ranked_answers(Seat(game, 0))) == 55


@pytest.mark.parametrize("agent", NON_RANDOM_AGENTS)
def test_a_capital_grows_towards_the_better_land(agent):
    game = famous(phase="research", squares={"E2": "F / F / F"})
    game.push(Grow(0))
    assert choose_action(agent, game).fields == {"square": "D3"}


@pytest.mark.parametrize(("agent", "card"), [(easy, "nationalism"), (strong, "nationalism"), (cautious, "none")])
def test_free_units_are_called_up_before_a_battle(agent, card):
    assert choose_action(agent, mustering()).fields == {"card": card}


@pytest.mark.parametrize(("spend", "card"), [("anything", "nationalism"), ("tokens", "none")])
def test_a_battle_plan_plays_a_card_only_if_it_may(spend, card):
    action = next_action(Seat(mustering(), 0), BattlePlan(1, spend=spend), Random(0))
    assert action.fields == {"card": card}


def mustering():
    america = {"armies": ["H8"], "cards": ["nationalism"]}
    game = famous(phase="movement", markers={"H9": "village"}, america=america)
    referee.apply(game, 0, Seat(game, 0).choices.complete(Action("move", {"origin": "H8", "to": "H9"})))
    return game


def chance_against(**germany):
    units = ["infantry3", "mounted3", "artillery3", "infantry2", "mounted2"]
    america = {"armies": ["L3", "L3"], "units": units, "investments": {"military_industrial_complex": 2}}
    game = famous(phase="movement", america=america, germany={"units": ["artillery2", "infantry1"], **germany})
    return odds(view_of(game, 0), "N3", 2, Random(0), "L3", QUICK)


@pytest.mark.parametrize(
    "defence",
    [
        {"second_centre": "N4", "city_markers": {"N3": "fortification"}},
        {"investments": {"military_industrial_complex": 4}},
        {"pieces": {"O4": "general"}, "face_up_people": ["leonidas"]},
    ],
)
def test_the_odds_count_what_defends_a_city(defence):
    without = {key: value for key, value in defence.items() if key == "pieces"}
    assert chance_against(**defence).win < chance_against(**without).win


@pytest.mark.parametrize("card", ["leonidas", "georgy_zhukov"])
def test_the_odds_count_a_rivals_card_only_face_up(card):
    general = {"pieces": {"O4": "general"}}
    assert chance_against(**general, people=[card]) == chance_against(**general)
    assert chance_against(**general, face_up_people=[card]) != chance_against(**general)


def test_each_acts_legally_and_on_its_view_alone():
    rng, actions = Random(0), mixed_game(1, 3, Variants(expansions=("wisdom_and_warfare", "fame_and_fortune")))
    for game, seat, _, _ in islice(actions, 0, 300, 6):
        other = imagine(view_of(game, seat), rng)
        for agent in NON_RANDOM_AGENTS:
            assert choose_action(agent, other, seat) == choose_action(agent, game, seat)
