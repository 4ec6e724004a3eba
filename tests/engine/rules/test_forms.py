"""Offering and refusing, field by field."""

from random import Random

import pytest

from engine import referee
from engine.choices import Choices
from engine.model.actions import Action
from engine.model.messages import Refused, cannot
from engine.rules import city_actions, trade
from engine.rules.forms import Chooser

RICH = """
    seats = ["egypt", "germany", "rome"]
    germany = { trade = 20, culture = 20, resources = ["wheat", "silk", "iron"], markers = ["hut.spy"] }
    rome.resources = ["incense"]
    [egypt]
    trade = 20
    culture = 20
    resources = ["wheat", "silk", "iron", "incense"]
    markers = ["hut.spy", "hut.iron"]
    cards = ["lost", "drought"]
"""
CITY = """
    phase = "city"
    squares.B2 = "F F G+wheat"
    egypt = { trade = 3, cities = ["H8"] }
"""


def test_a_question_lists_what_is_legal_and_why_the_rest_is_not(played):
    question = Choices(played(CITY), 0).question(Action("build", {"city": "C3"}))
    assert (question.field, question.squares, question.confirm) == ("item", False, False)
    assert [option.value for option in question.options] == ["army", "infantry", "mounted", "artillery"]
    missed = {miss.value: miss.refusal.key for miss in question.near_misses}
    assert missed["scout"] == "no-too-costly"
    assert "army" not in missed


def test_a_value_that_leads_nowhere_is_a_near_miss(played):
    question = Choices(played(CITY), 0).question(Action("harvest"))
    assert question.squares
    assert [option.value for option in question.options] == ["C3"]
    assert [(miss.value, miss.refusal.key) for miss in question.near_misses] == [("H8", "no-resource-icons")]


def test_a_person_sees_the_price_of_rushing_before_paying_it(played):
    choices = Choices(played(CITY), 0)
    action = choices.fill(Action("build", {"item": "mounted"}))
    question = choices.question(action)
    assert action.fields == {"city": "C3", "item": "mounted"}
    assert (question.field, question.confirm, question.squares) == ("rush", True, False)
    assert question.options[0].label.args == {"rush": 3, "trade": 3}


def test_a_refusal_quotes_only_the_start_of_a_long_text(played):
    refusal = Choices(played(CITY), 0).refusal(Action("build", {"city": "x" * 500}))
    assert refusal.args == {"text": "x" * 40}


def test_completions_can_come_in_any_order(played):
    choices, action = Choices(played(CITY), 0), Action("build", {"item": "army"})
    ordered, shuffled = (
        [whole.fields["square"] for whole in choices.completions(action, rng)] for rng in (None, Random(1))
    )
    assert len(ordered) == 8
    assert shuffled != ordered
    assert sorted(shuffled) == sorted(ordered)


def test_idle_cities_are_those_that_can_still_act(played):
    game = played(f'play = ["egypt arts city=C3"]{CITY}')
    assert [city.square for city in city_actions.idle_cities(game, 0)] == ["H8"]


@pytest.mark.parametrize(
    ("fields", "key"), [({"want1": "nonsense"}, "no-not-tradable"), ({"bogus": "x"}, "no-field-unused")]
)
def test_a_bad_field_does_not_set_off_a_search_of_every_deal(played, fields, key):
    runs = 0

    def counted(game, seat, form):
        nonlocal runs
        runs += 1
        assert runs < 30_000
        return trade.offer(game, seat, form)

    chooser = Chooser(played(RICH), 0, counted)
    assert not chooser.possible(fields)
    assert chooser.obstacle(fields).key == key
    assert not list(chooser.options_for("want2", fields, set()))


def test_a_hopeless_partner_does_not_hide_the_next(played):
    choices = Choices(played(RICH), 0)
    assert choices.complete(Action("offer", {"want1": "incense"})).fields["partner"] == "2"
    assert "incense" in [option.value for option in choices.options_for(Action("offer"), "want1")]


def test_a_search_that_keeps_finding_never_gives_up(played):
    def rule(game, seat, form):
        form.number("row", 90, "")
        form.pick("cell", [f"{form.fields['row']}/{n}" for n in range(90)], "")
        return lambda: None

    chooser = Chooser(played(""), 0, rule)
    assert len(list(chooser.completions({}))) == 8100
    assert len(list(chooser.options_for("cell", {}, set()))) == 8100


@pytest.mark.parametrize("winner", [1, 40, 5000, 10_000])
def test_both_searches_give_up_at_the_same_place(played, winner):
    def rule(game, seat, form):
        if sum(form.number(f"digit{n}", 10, "") * 10**n - 10**n for n in (3, 2, 1, 0)) + 1 != winner:
            raise Refused(cannot("no-nothing-to-choose"))
        return lambda: None

    chooser = Chooser(played(""), 0, rule)
    assert chooser.complete({}) == next(chooser.completions({}), None)
    assert chooser.possible({}) == (winner < 5000)


def test_a_costly_result_is_worked_out_once(played):
    worked = []

    def rule(game, seat, form):
        form.once("key", lambda: worked.append(1))
        form.number("n", 3, "")
        raise Refused(cannot("no-nothing-to-choose"))

    assert not Chooser(played(""), 0, rule).possible({})
    assert worked == [1]


def gift(**fields):
    terms = {"partner": "1", "give1": "trade", "give1_count": "1", "give2": "none", "want1": "none"}
    return Action("offer", terms | fields)


def test_a_promise_has_a_greatest_length(played):
    choices = Choices(played(RICH), 0)
    assert choices.refusal(gift(promise="x" * 200)) is None
    assert choices.refusal(gift(promise="x" * 201)).key == "no-promise-too-long"


@pytest.mark.proves("OPEN-6")
def test_terms_that_were_replaced_cannot_be_accepted(played):
    game = played(RICH)
    referee.apply(game, 0, gift())
    seen = game.offers[0].id
    referee.apply(game, 0, gift(give1_count="2"))
    assert Choices(game, 1).refusal(Action("accept", {"offer": seen})).key == "no-such-offer"
    assert Choices(game, 1).refusal(Action("accept", {"offer": game.offers[0].id})) is None


def test_the_field_that_was_not_asked_for_is_named(played):
    refusal = Choices(played(CITY), 0).refusal(Action("arts", {"city": "C3", "item": "army"}))
    assert (refusal.key, refusal.args) == ("no-field-unused", {"text": "item: army"})


def test_the_largest_group_is_offered_first(played):
    game = played('phase = "movement"\negypt = { armies = ["H8"], scouts = ["H8", "H8"], techs = ["masonry"] }')
    _, groups = Choices(game, 0).values(Action("move", {"origin": "H8"}))
    assert [group.count("+") + 1 for group in groups] == [3, 2, 2, 1, 1]


@pytest.mark.parametrize(
    ("text", "action", "blamed"),
    [
        ('egypt.armies = ["D4", "J8"]', Action("move", {"to": "M8"}), "J8"),
        ('egypt.armies = ["J8", "D4"]', Action("move", {"to": "D8"}), "D4"),
        ('egypt = { armies = ["J8"], scouts = ["D4"] }', Action("move", {"figures": "scout", "to": "M8"}), "D4"),
    ],
)
def test_with_no_origin_the_nearest_figure_that_fits_is_blamed(played, text, action, blamed):
    refusal = Choices(played(f'phase = "movement"\n{text}'), 0).refusal(action)
    assert (refusal.key, refusal.args["origin"]) == ("no-too-far", blamed)


def test_with_no_city_the_one_closest_to_paying_is_blamed(played):
    game = played('phase = "city"\nsquares.G7 = "F F"\negypt.cities = ["H8"]')
    refusal = Choices(game, 0).refusal(Action("build", {"item": "scout"}))
    assert (refusal.key, refusal.args["city"]) == ("no-too-costly", "H8")


def test_with_no_city_a_cause_that_no_city_escapes_is_given(played):
    game = played(
        'phase = "city"\nsquares.G7 = "G+wheat"\nmarket.wheat = 0\nsquares.B2 = "G+silk"\negypt.cities = ["H8"]'
    )
    assert Choices(game, 0).refusal(Action("harvest", {"resource": "wheat"})).key == "no-market-empty"


def test_a_seat_that_is_no_choice_is_named(played):
    refusal = Choices(played(RICH), 0).refusal(gift(partner="0"))
    assert (refusal.key, refusal.args) == ("no-seat-not-a-choice", {"other": 0})


def test_a_shuffled_completion_may_take_either_of_two_values(played):
    choices = Choices(played(CITY), 0)
    assert {choices.complete(Action("arts", {}), Random(seed)).fields["city"] for seed in range(8)} == {"C3", "H8"}
