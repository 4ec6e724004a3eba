from random import Random

import pytest

from engine.choices import Choices
from engine.effects.losses import losses
from engine.model.actions import Action
from engine.views import imagine, view_of
from render.text.seats import plain_words
from render.text.words import LANGUAGES
from tests.engine.playouts import load, moments
from tests.positions import position

RICH = {"trade": 27, "techs": ["writing", "engineering", "currency"]}
FORESTS = {"B2": "F F F / F . F"}


def lost(typed, **body):
    """What Egypt is told before an action, such as "build item=library square=B4"."""
    game, (kind, *fields) = position(**body), typed.split()
    action = Choices(game, 0).fill(Action(kind, dict(field.split("=") for field in fields)), confirm=True)
    assert Choices(game, 0).question(action) is None
    return [plain_words(game, "en").say(loss) for loss in losses(game, 0, action)]


@pytest.mark.parametrize(
    ("piece", "told"),
    [
        ("granary", "You lose the granary on B4, with no refund."),
        ("stonehenge", "You lose Stonehenge on B4 for good."),
        ("artist", "The artist on B4 returns to your reserve"),
    ],
)
@pytest.mark.parametrize("kind", ["build", "build_free"])
def test_building_over_a_piece_says_what_becomes_of_it(kind, piece, told):
    egypt = {**RICH, "pieces": {"B4": piece}}
    (line,) = lost(f"{kind} item=library square=B4", phase="city", squares=FORESTS, egypt=egypt)
    assert line.startswith(told)


@pytest.mark.parametrize("order", ["item=library square=C4", "item=army square=B4", "item=infantry"])
def test_building_on_open_land_or_standing_a_figure_on_a_piece_loses_nothing(order):
    assert lost(f"build {order}", phase="city", squares=FORESTS, egypt={**RICH, "pieces": {"B4": "granary"}}) == []


def test_the_second_of_two_items_may_cover_the_first():
    typed = "build_two item=library square=B4 item2=market square2=B4"
    assert lost(typed, phase="city", squares=FORESTS, egypt=RICH) == ["You lose the library on B4, with no refund."]


def test_a_wonder_takes_its_coins_with_it():
    egypt = {"reserve": ["artist"], "pieces": {"B4": "panama_canal"}, "tokens": {"panama_canal": 2}}
    # It has earned a third as the turn began.
    assert lost("person square=B4", egypt=egypt)[1].startswith("You lose the 3 coins on")


def test_a_new_great_person_asks_only_over_a_piece():
    body = {
        "phase": "city",
        "egypt": {"track": 2, "culture": 3, "pieces": {"B4": "granary"}},
        "play": ["egypt culture"],
    }
    assert lost("place_person square=B4", **body) == ["You lose the granary on B4, with no refund."]
    assert lost("place_person square=C4", **body) == lost("place_person square=none", **body) == []


def test_founding_loses_nothing_but_its_price():
    assert lost("found square=F3", egypt={"scouts": ["F3"], "armies": ["F3"]}) == []


def test_a_bomb_names_only_what_is_ones_own():
    egypt = {"techs": ["atomic_theory"], "markers": ["village.uranium"], "armies": ["M7"]}
    egypt |= {"cities": ["F6"], "pieces": {"F5": "artist"}}
    body = {"phase": "movement", "egypt": egypt, "germany": {"cities": ["N7"], "pieces": {"N6": "library"}}}
    assert lost("ability ability=atomic_theory city=N7", **body) == ["You lose an army on M7."]
    assert lost("ability ability=atomic_theory city=F6", **body) == [
        "Your own city on F6 is destroyed.",
        "You lose the artist on F5 for good.",
    ]


def test_only_making_ones_own_wonder_obsolete_asks():
    egypt = {"techs": ["monarchy"], "resources": ["silk"], "pieces": {"B4": "stonehenge"}}
    body = {"phase": "city", "egypt": egypt, "germany": {"pieces": {"N4": "colossus"}}}
    typed = "ability ability=monarchy effect=obsolete wonder="
    assert lost(typed + "stonehenge", **body) == ["Your own wonder, Stonehenge, loses its ability for good."]
    assert lost(typed + "colossus", **body) == []


def after_one_step(**egypt):
    """An army has a point left on G8, and another has yet to move from K7."""
    own = {"armies": ["G7", "K7"], **egypt}
    return {"phase": "movement", "egypt": own, "play": ["egypt move origin=G7 to=G8"]}


POINT = "You give up the last movement point of the army on G8."
MOVE = "You give up this turn's move of the army on K7."


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("move origin=K7 to=K8", [POINT]),
        ("move origin=G8 to=G9", []),
        ("done", [POINT, MOVE]),
        ("ability ability=communism square=G8", [POINT]),
        ("ability ability=communism square=K7", [MOVE]),
        ("ability ability=communism square=A1", []),
        ("ability ability=combustion square=K7", [POINT, MOVE]),
    ],
)
def test_movement_that_would_go_unused_is_named(typed, told):
    body = after_one_step(techs=["communism", "combustion"], markers=["hut.spy"])
    assert lost(typed, **body, germany={"cities": ["L7"], "pieces": {"K7": "library"}}) == told


def test_a_sacrifice_ends_the_move_of_another_group():
    russia = {"armies": ["G7", "L3"]}
    body = {"phase": "movement", "seats": ["russia", "egypt"], "play": ["russia move origin=G7 to=G8"]}
    assert lost("sacrifice origin=L3", **body, russia=russia, egypt={"techs": ["pottery"]}) == [POINT]


def test_a_figure_with_nowhere_to_go_loses_nothing():
    assert lost("done", phase="movement", squares={"A15 B16": "W"}, egypt={"armies": ["A16"]}) == []


def test_figures_that_are_carried_to_sea_lose_their_move():
    egypt = {"techs": ["steam_power"], "resources": ["silk"], "armies": ["K7"]}
    assert lost("ability ability=steam_power", phase="city", squares={"A9": "W"}, egypt=egypt) == [MOVE]


@pytest.mark.parametrize(("trade", "told"), [(18, []), (20, ["The dial stops at 27, so you lose 2 trade."])])
def test_an_ability_says_how_much_trade_would_not_fit(trade, told):
    egypt = {"techs": ["horseback_riding"], "resources": ["silk"], "trade": trade}
    assert lost("ability ability=horseback_riding", phase="trade", egypt=egypt) == told


def test_loot_says_how_much_trade_would_not_fit():
    body = {"egypt": {"armies": ["H7"], "trade": 26}, "germany": {"scouts": ["H8"], "trade": 9}}
    told = lost("loot prize=trade", phase="movement", **body, play=["egypt move to=H8"])
    assert told == ["The dial stops at 27, so you lose 2 trade."]


def test_a_deal_counts_the_trade_that_is_given_against_what_is_gained():
    body = {"phase": "trade", "egypt": {"trade": 25}, "germany": {"trade": 9}}
    typed = "offer give1=trade give1_count={} want1=trade want1_count=5"
    assert lost(typed.format(3), **body) == []
    assert lost(typed.format(1), **body) == ["The dial stops at 27, so you lose 2 trade."]


def test_a_deal_made_ahead_counts_the_coming_trade_and_the_deals_before_it():
    gift = "germany offer give1=trade give1_count=3 want1=none"
    body = {"egypt": {"trade": 21}, "germany": {"trade": 9}, "squares": {"B2 B3": "D"}, "phase": "city"}
    assert lost("accept", **body, play=[gift]) == []  # 21 + 2 + 3
    (told,) = lost("accept", **body, play=[gift, "egypt accept", gift])
    assert "you will have 26 trade when this deal settles. The dial stops at 27, so you would lose 2." in told


def test_losses_rest_on_the_seats_view_and_can_be_worded():
    keys = set()
    for moment in moments(5):
        game = load(moment.before)
        found = losses(game, moment.seat, moment.action)
        assert losses(imagine(view_of(game, moment.seat), Random(0)), moment.seat, moment.action) == found
        keys |= {loss.key for loss in found for language in LANGUAGES if plain_words(game, language).say(loss)}
    assert keys >= {"lose-building", "lose-points", "lose-move"}


EXPANSION = {"variants": ["wisdom_and_warfare"]}


def test_founding_on_a_city_state_says_that_it_is_destroyed():
    told = lost("found", **EXPANSION, city_states={"F3": "city_state_trade"}, egypt={"scouts": ["F3"]})
    assert told == ["The merchant city-state on F3 is destroyed for good. You gain 3 culture."]


@pytest.mark.parametrize(
    ("egypt", "play", "told"),
    [
        ({"scouts": ["F3"]}, [], ["Use Pacifism first, or it gives you 1 culture less this turn."]),
        ({"scouts": ["F3"]}, ["egypt ability ability=pacifism"], []),
        ({"scouts": ["F3", "A9"]}, [], []),
        ({"scouts": ["A9"], "armies": ["F3"], "government": "republic"}, [], []),
    ],
)
def test_founding_names_an_unclaimed_gain_that_counts_the_founder(egypt, play, told):
    assert lost("found square=F3", **EXPANSION, egypt={"policies": ["pacifism"], **egypt}, play=play) == told


def test_a_city_in_place_of_a_city_state_is_no_loss_to_expansionism():
    body = {"city_states": {"F3": "city_state_trade"}, "egypt": {"scouts": ["F3"], "policies": ["expansionism"]}}
    assert len(lost("found", **EXPANSION, **body)) == 1


@pytest.mark.parametrize("typed", ["card card=migrants origin=K7 to=K8", "card card=roaming_horde"])
def test_a_card_that_ends_the_move_under_way_names_its_points(typed):
    body = after_one_step(cards=["migrants", "roaming_horde"])
    assert lost(typed, **EXPANSION, **body, markers={"N6": "village"}) == [POINT]


@pytest.mark.parametrize(("phase", "told"), [("start", ["The dial stops at 27, so you lose 2 trade."]), ("city", [])])
def test_a_card_with_two_effects_loses_what_that_of_the_phase_does(phase, told):
    egypt = {"cards": ["supply_drop"], "trade": 22, "cities": ["F3"]}
    assert lost("card", **EXPANSION, phase=phase, egypt=egypt) == told


FAME = {"variants": ["fame_and_fortune"]}
GRANARY = "You lose the granary on B4, with no refund."


@pytest.mark.parametrize(("square", "told"), [("C4", ["You lose the granary on C4, with no refund."]), ("D3", [])])
def test_growing_loses_only_the_piece_on_the_new_centre(square, told):
    egypt = {"techs": ["agriculture"], "pieces": {"C4": "granary"}}
    assert lost(f"grow square={square}", **FAME, egypt=egypt) == told


DISBANDED = "You take an army off the map. Figures can be built again."


@pytest.mark.parametrize(
    ("present", "marker", "told"),
    [
        ({}, "fortification", [DISBANDED]),
        ({"C3": "caravan"}, "fortification", [DISBANDED, "The caravan of C3 is replaced."]),
        ({"C3": "caravan"}, "none", [DISBANDED]),
    ],
)
def test_disbanding_names_the_figures_and_a_marker_that_is_replaced(present, marker, told):
    egypt = {"armies": ["C4"], "city_markers": present}
    assert lost(f"disband marker={marker}", **FAME, phase="movement", egypt=egypt) == told


def test_disbanding_another_group_gives_up_the_points_of_the_one_under_way():
    body = after_one_step(armies=["G7", "C4"])
    assert lost("disband origin=C4 marker=none", **FAME, **body) == [POINT, DISBANDED]


def test_disbanding_the_group_under_way_gives_up_no_points():
    body = {"phase": "movement", "egypt": {"armies": ["C5"]}, "play": ["egypt move to=C4"]}
    assert lost("disband marker=none", **FAME, **body) == [DISBANDED]


@pytest.mark.parametrize(
    ("order", "told"),
    [
        ("item=library square=B4", [GRANARY]),
        ("item=library square=C4", []),
        ("item=army square=B4", []),
        ("item=infantry", []),
        ("item=city_walls", []),
    ],
)
def test_an_ability_that_builds_free_names_what_it_covers(order, told):
    egypt = {"techs": ["plastics", "writing", "masonry"], "pieces": {"B4": "granary"}}
    assert lost(f"ability ability=plastics {order}", **FAME, egypt=egypt) == told


@pytest.mark.parametrize(("order", "told"), [("item=library square=B4", [GRANARY]), ("item=none", [])])
def test_a_free_building_that_is_a_reward_names_what_it_covers(order, told):
    egypt = {"techs": ["writing"], "pieces": {"B4": "granary", "B2": "industrialist"}, "tokens": {"sheet": 1}}
    egypt |= {"face_up_people": ["ap_giannini"]}
    assert lost(f"reward {order}", **FAME, egypt=egypt, play=["egypt invest investment=infrastructure"]) == told


def test_doubling_the_speed_ends_the_move_under_way():
    body = after_one_step(people=["james_cook"], pieces={"B2": "industrialist"})
    assert lost("ability ability=james_cook", **FAME, **body) == [POINT]


def test_crossing_the_edge_uses_up_the_move():
    egypt = {"people": ["galileo_galilei"], "pieces": {"B2": "scientist"}, "armies": ["A9"]}
    told = lost("ability ability=galileo_galilei to=P9", **FAME, phase="city", egypt=egypt)
    assert told == ["You give up this turn's move of the army on A9."]


@pytest.mark.parametrize(
    ("typed", "excess"),
    [
        ("arts yield=trade", 2),
        ("arts yield=culture", 0),
        ("ability ability=jerry_garcia traded=C3", 2),
        ("ability ability=jerry_garcia traded=none", 0),
        ("ability ability=frank_lloyd_wright", 1),
    ],
)
def test_a_great_person_names_the_trade_that_the_dial_has_no_room_for(typed, excess):
    egypt = {"trade": 26, "walls": ["C3"], "people": ["charles_darwin", "jerry_garcia", "frank_lloyd_wright"]}
    egypt |= {"pieces": {"B2": "scientist", "B3": "artist", "C2": "builder", "B4": "granary"}}
    told = [f"The dial stops at 27, so you lose {excess} trade."] if excess else []
    assert lost(typed, **FAME, phase="city", egypt=egypt) == told


@pytest.mark.proves("WW-65", "WW-67")
@pytest.mark.parametrize(
    ("typed", "armies", "warned"),
    [
        ("move figures=army to=D7", 1, True),
        ("move figures=army to=D7", 2, False),
        ("explore", 1, False),
    ],
)
def test_the_last_figure_to_leave_a_city_state_gives_up_its_icons(typed, armies, warned):
    body = {"city_states": {"D6": "city_state_trade"}, "tiles": {"E5": "N01"}, "egypt": {"armies": ["D6"] * armies}}
    told = ["No figure stays on the merchant city-state on D6, so your capital loses its icons."]
    assert lost(typed, **EXPANSION, phase="movement", **body) == (told if warned else [])
