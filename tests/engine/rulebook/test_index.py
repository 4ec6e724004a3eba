from engine.rulebook.index import _order_by_coverage


def test_a_close_call_goes_to_the_entry_that_also_covers_the_other_reading():
    assert _order_by_coverage({"building-supply": 1.0, "running-out": 0.9})[0] == "running-out"


def test_a_clear_winner_stays_first():
    assert _order_by_coverage({"building-supply": 1.0, "running-out": 0.1})[0] == "building-supply"


def test_the_second_place_goes_to_something_that_the_first_leaves_open():
    odds = {"running-out": 1.0, "building-supply": 0.5, "loot": 0.3}
    assert _order_by_coverage(odds) == ["running-out", "loot", "building-supply"]
