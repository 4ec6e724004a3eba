"""A preview tells nothing that its seat may not know, and offers nothing that luck has only pretended to deal."""

from random import Random

from engine import invariants
from engine.choices import Choices
from engine.host.match import orders, pace
from engine.host.match.preview import preview
from engine.host.match.state import Match, MatchSettings, SeatControl
from engine.model.actions import Action
from engine.model.catalogue import INSTANT_FACES, MARKERS
from engine.views import imagine, view_of
from tests.engine.playouts import load, moments
from tests.engine.test_properties_secrecy import reshuffled
from tests.positions import position


def hosted(game, pace="strict"):
    return Match(MatchSettings(pace=pace), [SeatControl() for _ in game.seats], "running", game)


def plan(match, seat, kind, **fields):
    action = Choices(preview(match, seat).game, seat).fill(Action(kind, fields), confirm=True)
    orders.add(match, seat, action)
    return preview(match, seat).game


def test_reshuffling_what_a_seat_may_not_know_leaves_its_preview_the_same():
    compared = 0
    for moment in list(moments())[::23]:
        game = load(moment.after)
        seat = Random(moment.name).choice(game.seats)
        real, twin = (
            preview(hosted(each), seat) for each in (game, reshuffled(moment.after, seat, Random(moment.name)))
        )
        assert (real and real.game) == (twin and twin.game), moment.name
        if real:
            compared += 1
            assert not invariants.broken(real.game), moment.name
    assert compared > 20


def test_what_would_be_drawn_or_revealed_is_not_in_the_preview():
    germany = {"culture": 9, "armies": ["B13", "C15"], "track": 1}
    match = hosted(position(map="tiles", phase="city", markers={"C16": "hut.spy"}, germany=germany))
    before = view_of(match.game, 1)
    plan(match, 1, "culture")
    plan(match, 1, "culture")
    plan(match, 1, "done")
    plan(match, 1, "explore", origin="B13")
    after = view_of(plan(match, 1, "move", origin="C15", to="C16"), 1)
    assert (after.players[1].track, after.players[1].reserve, after.hand.cards, after.hand.markers) == (3, [], [], [])
    assert (after.land, sorted([*after.unexplored, "A9"])) == (before.land, sorted(before.unexplored))
    assert match.game.players[1].track == 1


def test_no_hut_or_village_of_a_preview_hides_what_would_show_as_it_is_taken():
    markers = {f"{column}{row}": kind for column in "FGHIJK" for row, kind in ((6, "hut"), (7, "hut"), (9, "village"))}
    game = position(variants=["wisdom_and_warfare"], phase="movement", markers=markers, egypt={"armies": ["B2"]})
    guessed = imagine(view_of(game, 1), Random(0)).under
    assert any(MARKERS[marker] in INSTANT_FACES for marker in guessed.values())
    under = preview(hosted(game), 1).game.under
    assert [marker for marker in under.values() if MARKERS[marker] in INSTANT_FACES] == []


def test_the_next_start_of_turn_can_be_planned():
    match = hosted(position(phase="movement", germany={"scouts": ["K3"], "trade": 6}))
    plan(match, 1, "done")
    plan(match, 1, "research", tech="code_of_laws")
    plan(match, 1, "government", government="republic")
    plan(match, 1, "send", city="none")
    match.game.players[0].trade = 0
    for _ in pace.automatic_actions(match):
        pass
    germany = match.game.players[1]
    assert (match.game.round, germany.government, germany.figures[0].serves) == (2, "republic", "none")


def test_who_is_asked_for_orders_does_not_show_who_can_respond():
    def asked(egypt_also_holds):
        game = position(
            seats=["egypt", "germany", "china"],
            phase="city",
            egypt={"cards": ["despot_day", egypt_also_holds]},
            germany={"cards": ["jousting_tourney"]},
            china={"cards": ["primetime_tv"]},
            play=["egypt card card=despot_day", "germany card", "china pass"],
        )
        return [debt.seat for debt in pace.owed(hosted(game)) if debt.kind != "respond"]

    assert asked("bread_and_circuses") == asked("drought") == [0]
