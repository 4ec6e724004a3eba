import pytest

from engine.model.actions import Action
from engine.views import view_of
from render.text import summaries
from render.text.seats import plain_words
from tests.positions import position


@pytest.mark.parametrize(
    ("kind", "fields", "text"),
    [
        ("move", {"to": "N12", "origin": "N10", "figures": "army"}, "Move: Army, N10 → N12"),
        ("move", {"to": "D5", "via": "C5 D5", "origin": "C4", "figures": "moving"}, "Move: C4 → C5 → D5"),
        ("move", {"origin": "H7", "figures": "army+army", "to": "H8", "attack": "H8"}, "Move: 2 armies, H7 → H8"),
        ("move", {"origin": "H7"}, "Move: H7"),
        ("move", {"to": "H7"}, "Move: → H7"),
        ("build", {"square": "D3", "item": "library", "rush": "3", "city": "C3"}, "Build: C3, Library, D3"),
        ("send", {"city": "C3", "square": "F6"}, "Send a scout's square: F6 → C3"),
        ("send", {"square": "F6", "city": "none"}, "Send a scout's square: F6 → no city"),
        ("card", {"origin": "H7", "to": "H9", "card": "lost"}, "Play a card: Lost, H7 → H9"),
        ("done", {"forgo": "writing"}, "Done"),
        (
            "offer",
            {"promise": "5", "give1": "trade", "give1_count": "3", "give2": "none", "want1": "iron", "partner": "1"},
            "Make an offer: Germany, giving 3 trade, asking for iron",
        ),
    ],
)
def test_an_action_reads_the_same_in_whatever_order_it_was_typed(kind, fields, text):
    assert summaries.action(plain_words(position(), "en"), Action(kind, fields)) == text


def scouts_line(game, task):
    lines = summaries.for_task(view_of(game, 0), plain_words(game, "en"), 0, task)
    return next(line for line in lines if line.startswith("Scouts send"))


def test_a_scout_that_has_moved_sends_from_the_next_turn():
    egypt = {"cities": ["F3"], "scouts": ["H7", "K9"], "sends": {"H7": "F3", "K9": "none"}}
    game = position(egypt=egypt, play=[{"skip_to": "movement"}])
    assert scouts_line(game, "movement") == "Scouts send: H7 → F3 · K9 → no city"
    game.players[0].figures[0].serves = "C3"
    assert scouts_line(game, None) == "Scouts send: H7 → F3 (next turn: C3) · K9 → no city"
    game = position(egypt=egypt, play=[{"skip_to": "movement"}, "egypt move origin=H7 to=H9"])
    assert scouts_line(game, "research") == "Scouts send: H9 → F3 (from next turn) · K9 → no city"


def test_showing_where_scouts_will_send_does_not_fix_it():
    game = position(egypt={"scouts": ["H7"]})
    assert scouts_line(game, "start") == "Scouts send: H7 → C3"
    assert game.players[0].figures[0].sending is None


def window_lines(*answers, america=("wholesale_defection",)):
    game = position(
        seats=["egypt", "germany", "america", "china"],
        phase="movement",
        egypt={"armies": ["G7"]},
        germany={"cards": ["wholesale_defection"]},
        america={"cards": list(america)},
        play=["egypt move to=I7", *answers],
    )
    return [summaries.window_line(game, plain_words(game, "en"), seat) for seat in game.seats]


def test_a_card_that_waits_for_another_holder_is_acknowledged():
    mover, answered, holder, other = window_lines("germany card square=H7")
    assert mover is None
    assert answered.startswith("Your answer is in (**Play a card: Wholesale Defection, H7, Army**).")
    assert holder.startswith("**You can respond.**")
    assert other.startswith("You have nothing to respond with")


@pytest.mark.parametrize("answer", ["germany pass", "germany wave"])
def test_a_holder_who_has_passed_is_told_so(answer):
    assert window_lines(answer)[1].startswith("You are letting this pass.")


def test_a_seats_line_is_the_same_whatever_the_others_hold_or_answer():
    assert window_lines()[1::2] == window_lines(america=())[1::2] == window_lines("america card square=H7")[1::2]


def test_the_things_of_an_action_lose_their_capitals_in_catalan():
    move = Action("move", {"origin": "N10", "figures": "army+scout", "to": "N12"})
    assert summaries.action(plain_words(position(), "ca"), move) == "Mou: un exèrcit i un explorador, N10 → N12"


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "O15 2, The arts 1"), ("es", "2 de O15, 1 de las artes"), ("ca", "2 d'O15, 1 de les arts")],
)
def test_each_language_joins_a_part_to_its_source(language, text):
    assert summaries.list_parts(plain_words(position(), language), [("O15", 2), ("arts", 1)]) == text
