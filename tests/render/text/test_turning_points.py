"""Where a game turned."""

from engine.model.messages import BARBARIANS, Event
from engine.model.state import Result
from engine.views import view_of
from render.text.seats import plain_words
from render.text.turning_points import deciding_events, turning_points
from tests.positions import position


def moments(spaces, events=(), seat=0):
    """For a game that Germany wins on culture, given each round's spaces of the two seats."""
    games = [
        position(round=number, egypt={"track": egypt}, germany={"track": germany})
        for number, (egypt, germany) in enumerate(spaces, 1)
    ]
    games[-1].result = Result([1], "culture")
    return turning_points([view_of(game, None) for game in games], events, plain_words(games[0], "en"), seat)


def battle(seat, other, high):
    return Event("battle-won", {"seat": seat, "other": other, "square": "F5", "high": high, "low": 1})


def begins(number):
    return Event("round-begun", {"round": number, "seat": 0})


def test_the_lead_that_lasted_and_each_sides_best_round_come_in_order():
    assert moments([(2, 3), (6, 4), (7, 8), (8, 17), (8, 20)]) == [
        "**Round 2**: Egypt has its best round, from space 2 of the culture track to space 6.",
        "**Round 3**: Germany takes the lead for good: culture 8/21, against Egypt's culture 7/21.",
        "**Round 4**: Germany has its best round, from space 8 of the culture track to space 17.",
    ]


def test_a_second_city_and_the_battle_between_players_are_taken_from_the_log():
    cities = [Event("city-founded", {"seat": 0, "city": city}) for city in ("F5", "F9")]
    events = [begins(1), battle(0, BARBARIANS, 20), begins(2), cities[0], begins(3), battle(1, 0, 6), cities[1]]
    assert moments([(5, 3), (5, 4), (5, 5)], events) == [
        "**Round 2**: Egypt founds a second city, on F5, and so has two city actions a round.",
        "**Round 3**: Germany beats Egypt on F5, 6 to 1.",
    ]


def test_a_lead_from_the_first_round_is_no_turning_point():
    assert moments([(1, 3), (2, 4), (3, 5)]) == []


def test_the_deciding_events_are_the_public_ones_before_the_win():
    coin, secret = Event("coin-gained"), Event("marker-seen", audience=[0])
    assert deciding_events([begins(9), battle(0, 1, 5), secret, coin, Event("won")]) == [battle(0, 1, 5), coin]
