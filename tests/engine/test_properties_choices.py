"""Whatever is offered is accepted, whatever is accepted was offered, and a refusal changes nothing."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from engine import referee
from engine.action_table import ACTIONS
from engine.choices import Choices
from engine.model.actions import Action, joined, split
from engine.model.messages import Refused
from engine.model.ruleset import EVERYTHING
from tests.engine.playouts import load, moments, save, stuffed

GARBAGE = [
    *("", " ", "+", "army+", "+++", "none", "moving", "new", "0", "1", "3", "-1", "99", "1.5", "٣", "0x1"),
    *("A1", "X24", "Z99", "c3", "C3 C4", "scout+army", "spy+spy", "{ $seat }", "\0", "x" * 500),
]
NAMES = [
    *EVERYTHING.buildings,
    *EVERYTHING.cards,
    *EVERYTHING.components,
    *EVERYTHING.decks,
    *EVERYTHING.markers,
    *EVERYTHING.governments,
    *EVERYTHING.city_states,
    "army",
    "scout",
    "wheat",
    "iron",
    "city_walls",
]
FIELDS = ["square", "city", "to", "via", "pay", "rival", "item2", "want1", "give8", "promise", "coin_to", "bogus", ""]
FIELDS += ["tech2", "policy2", "into", "arm2", "which"]
NEVER_ASKED = ("via", "promise")


def accepted(saved, seat, action):
    game = load(saved)
    try:
        referee.apply(game, seat, action)
    except Refused:
        assert save(game) == saved, f"refusing {action} changed the game"
        return False
    return True


def spoil(action, game, rng):
    """The action with one thing wrong, or by luck with one thing different."""
    fields = dict(action.fields)
    value = rng.choice(rng.choice([GARBAGE, NAMES, list(game.land) or GARBAGE]))
    how = rng.random()
    if how < 0.1:
        return Action(rng.choice([*ACTIONS, value]), fields)
    if how < 0.25 or not fields:
        fields[rng.choice(FIELDS)] = value
    elif how < 0.4:
        del fields[rng.choice(list(fields))]
    else:
        fields[rng.choice(list(fields))] = value
    return Action(action.kind, fields)


def worth_asking(kinds, rng):
    """A deal is always on offer and has many fields, so it would take most of the time."""
    return [kind for kind in kinds if kind != "offer" or rng.random() < 0.05]


def was_offered(choices, action):
    asked = Action(action.kind)
    while following := choices.values(asked):
        field, values = following
        value = action.fields[field]
        if value not in values and joined(split(value)) not in values:
            return False
        asked = asked.with_(field, value)
    return action.kind in choices.candidates() and set(action.fields) <= {*asked.fields, *NEVER_ASKED}


def test_every_offered_option_leads_to_an_accepted_action_and_no_near_miss_does():
    for moment in moments(every=11):
        game, rng = load(moment.before), Random(moment.name)
        for seat in {moment.seat, rng.choice(game.seats)}:
            choices = Choices(game, seat)
            for kind in worth_asking(choices.kinds(), rng):
                action = Action(kind)
                while question := choices.question(action):
                    for miss in rng.sample(question.near_misses, min(1, len(question.near_misses))):
                        assert not accepted(moment.before, seat, action.with_(question.field, miss.value)), moment.name
                    assert [option.value for option in question.options] == choices.values(action)[1], moment.name
                    action = action.with_(question.field, rng.choice(question.options).value)
                assert accepted(moment.before, seat, action), (moment.name, seat, action)
        assert save(game) == moment.before, f"asking changed the game: {moment.name}"


def test_choices_do_not_depend_on_what_was_asked_before():
    for moment in moments(every=5):
        game, rng = load(moment.before), Random(moment.name)
        worn = Choices(game, moment.seat)
        for kind in ("card", "ability", "move"):
            for first in (worn.values(Action(kind)) or ("", []))[1]:
                action = Action(kind, {worn.values(Action(kind))[0]: first})
                while asked := worn.values(action):
                    assert asked == Choices(game, moment.seat).values(action), (moment.name, action)
                    action = action.with_(asked[0], rng.choice(asked[1]))


def test_no_kind_is_legal_unless_it_is_listed():
    for moment in moments(every=11):
        game = load(moment.before)
        for seat in game.seats:
            choices = Choices(game, seat)
            assert {kind for kind in ACTIONS if choices.possible(Action(kind))} == set(choices.kinds())


def test_a_spoilt_action_is_refused_without_a_trace_unless_it_was_offered():
    verdicts = []
    for moment in moments(every=2):
        game, rng = load(moment.before), Random(moment.name)
        once = spoil(moment.action, game, rng)
        tries = [(rng.choice(game.seats), moment.action), (moment.seat, once), (moment.seat, spoil(once, game, rng))]
        for seat, action in tries:
            choices = Choices(game, seat)
            verdicts.append(accepted(moment.before, seat, action))
            if verdicts[-1]:
                assert choices.refusal(action) is None and was_offered(choices, action), (moment.name, seat, action)
            else:
                assert choices.refusal(action) or choices.values(action), (moment.name, seat, action)
    assert verdicts.count(False) > verdicts.count(True) > 0


def test_choices_answer_any_input_with_a_value_or_a_refusal():
    for moment in moments(every=6):
        game, rng = load(moment.before), Random(moment.name)
        seat = rng.choice([moment.seat, moment.seat, *game.seats])
        choices, action = Choices(game, seat), spoil(spoil(moment.action, game, rng), game, rng)
        field = rng.choice([*moment.action.fields, *FIELDS[:6]])
        for ask in (choices.possible, choices.refusal, choices.complete, choices.values, choices.question):
            with suppress(Refused):
                ask(action)
        with suppress(Refused):
            assert choices.possible(choices.fill(action)), (moment.name, action)
        with suppress(Refused):
            for option in islice(choices.options_for(action, field), 3):
                assert choices.possible(action.with_(field, option.value)), (moment.name, action, field)
        assert save(game) == moment.before, moment.name


def test_any_field_of_a_legal_action_can_be_asked_for_last():
    for moment in moments(every=3):
        choices = Choices(load(moment.before), moment.seat)
        for field, value in moment.action.fields.items():
            assert value in (option.value for option in choices.options_for(moment.action, field)), moment.name


@pytest.mark.parametrize("fields", [{"want1": "nonsense"}, {"give8": "nonsense"}, {"bogus": "1"}])
def test_a_bad_last_field_is_refused_without_trying_every_deal_before_it(fields):
    choices = Choices(stuffed(0), 0)
    assert choices.refusal(Action("offer", fields))
    assert list(choices.options_for(Action("offer", fields), "want2")) == []


@pytest.mark.parametrize("seat", [-1, 2, 99])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    saved = save(stuffed(0))
    assert not any(accepted(saved, seat, Action(kind)) for kind in ACTIONS)
