"""Who is pinged when a window opens. What the answers do is in tests/scenarios/components/interrupts_*.toml."""

from random import Random

import pytest

from engine import referee
from engine.effects import payment, windows
from tests.engine.playouts import load, moments
from tests.engine.test_properties_secrecy import forget_answers, reshuffled
from tests.positions import position


def pinged(game):
    """Return the civilizations that might answer the open window, going by public facts."""
    return [game.players[seat].civ for seat in windows.might_respond(game, windows.open_window(game))]


@pytest.mark.proves("INFO-1", "OPEN-27")
def test_all_who_might_answer_are_pinged_but_only_a_real_holder_is_awaited():
    game = position(
        seats=["egypt", "germany", "america", "china"],
        phase="city",
        egypt={"cards": ["despot_day", "jousting_tourney"]},
        germany={"techs": ["civil_service"], "markers": ["hut.silk"]},
        america={"cards": ["primetime_tv"]},
        china={"techs": ["civil_service"], "resources": ["silk"]},
        play=[{"do": "egypt card card=despot_day", "owes": ["america respond"]}],
    )
    assert pinged(game) == ["germany", "america"]


@pytest.mark.proves("INFO-1")
def test_the_ping_rests_on_public_facts_and_reaches_every_real_holder():
    opened = 0
    for moment in moments():
        game = load(moment.after)
        if window := windows.open_window(game):
            opened += 1
            twin = reshuffled(moment.after, None, Random(moment.name))
            forget_answers(twin, None)
            assert pinged(game) == pinged(twin), moment.name
            assert {debt.seat for debt in referee.debts(game)} <= set(windows.might_respond(game, window)), moment.name
    assert opened


@pytest.mark.proves("INFO-5", "N1")
@pytest.mark.parametrize(
    ("held", "faces"),
    [
        ({"markers": ["hut.silk"]}, "wheat silk incense iron spy"),
        ({"markers": ["village.spy"]}, "iron spy uranium"),
        ({"cards": ["drought"]}, "wheat silk iron spy"),
        ({"cards": ["disaster"]}, "wheat silk iron spy uranium"),
        ({"resources": ["silk"]}, "silk"),
    ],
)
def test_a_back_might_be_any_of_its_faces(held, faces):
    game = position(egypt=held)
    resources = ("wheat", "silk", "incense", "iron", "spy", "uranium")
    assert [resource for resource in resources if payment.might_pay(game, 0, (resource,))] == faces.split()


@pytest.mark.proves("OPEN-27", "FF-94")
def test_a_seat_can_answer_only_with_interrupts_that_it_can_pay_for_and_only_in_a_window():
    egypt = {"techs": ["writing", "currency"], "resources": ["incense"]}
    egypt |= {"pieces": {"B2": "artist"}, "people": ["mark_twain"]}
    game = position(variants=["fame_and_fortune"], phase="city", egypt=egypt)
    assert list(windows.interrupt_abilities(game, 0)) == ["mark_twain"]
    assert not windows.can_respond(game, 0)
