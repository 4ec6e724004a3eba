"""Germany plays second, and answers ahead what its orders will lead to."""

import pytest

from engine.host.match.state import HOUR
from engine.model.catalogue import TECHS
from tests.cogs.server import labels, options
from tests.positions import position

FORESTS = {"B2 B3 B4 C2 C4 M2 M3 M4 N2 N4": "F"}
WONDERS = ["stonehenge", "oracle", "colossus", "hanging_gardens"]
STRONG = ["infantry3", "mounted3", "artillery3"]


async def choose(player, words):
    """The button, or else the option, whose label has these words."""
    if label := next((label for label in labels(player.screen) if words in label), None):
        return await player.press(label)
    return await player.pick(next(each["value"] for each in options(player.screen) if words in each["label"]))


async def finish(player):
    await player.tap_done()
    await player.follow_prompts(primary=True)


# Small choices


@pytest.mark.parametrize(("answer", "fought"), [("The computer", True), ("Ask me when I have seen it", False)])
async def test_a_village_battle_is_asked_about_with_the_move(defaults, answer, fought):
    anna, biel = defaults.players[:2]
    germany = {"armies": ["K6"], "units": STRONG}
    await defaults.arrange(
        position(phase="movement", markers={"K7": "village"}, egypt={"armies": ["F6"]}, germany=germany)
    )
    await biel.slash("move", to="K7")
    assert "Who plays your units against the village?" in await biel.press("Attack K7")
    await biel.press(answer)
    await finish(biel)
    await anna.tap_done()
    game = await defaults.game()
    assert (bool(game.last_battle), bool(game.battle)) == (fought, not fought)


async def test_loot_is_asked_with_the_attack(defaults):
    anna, biel = defaults.players[:2]
    egypt = {"scouts": ["K7"], "culture": 3, "trade": 5}
    await defaults.arrange(position(phase="movement", egypt=egypt, germany={"armies": ["K6"]}))
    await biel.slash("move", to="K7")
    assert "what loot do you want?" in await biel.press("Attack K7")
    await choose(biel, "Take culture")
    await finish(biel)
    await anna.tap_done()
    assert [player.culture for player in (await defaults.game()).players] == [0, 3]


async def test_an_attacker_is_told_that_its_battle_will_need_it_and_keeps_its_answer_about_loot(defaults):
    anna, biel = defaults.players[:2]
    egypt, germany = {"armies": ["K7"], "units": ["infantry1", "mounted1"]}, {"armies": ["K6"], "units": STRONG}
    await defaults.arrange(position(phase="movement", egypt=egypt, germany=germany))
    await biel.slash("move", to="K7")
    await biel.press("Attack K7")
    await biel.press("Ask me then")
    await finish(biel)
    assert "You will next be needed for Movement in round 1" in biel.text
    await anna.tap_done()
    assert "Loot: Ask me when I have won" in await biel.slash("turn")


async def test_a_discard_is_asked_with_the_draw_and_the_new_card_is_not_shown(defaults):
    anna, biel = defaults.players[:2]
    germany = {"cards": ["drought", "lost"], "culture": 3}
    await defaults.arrange(position(phase="city", decks={"culture1": ["defection"]}, germany=germany))
    await biel.slash("culture")
    assert "one culture card too many" in biel.text and "Ask me when I have seen it" in labels(biel.screen)
    shown = " ".join([biel.text, *labels(biel.screen), *(each["label"] for each in options(biel.screen))])
    assert "Defection" not in shown and "Drought" in shown and "Lost" in shown
    await choose(biel, "Lost")
    await biel.follow_prompts(primary=True)
    await finish(biel)
    await anna.tap_done()
    game = await defaults.game()
    assert (sorted(game.hands[1].cards), game.players[1].track) == (["defection", "drought"], 1)


async def test_whoever_asks_to_see_a_draw_first_is_called_when_it_comes(defaults):
    anna, biel = defaults.players[:2]
    germany = {"cards": ["drought", "lost"], "culture": 3}
    await defaults.arrange(position(phase="city", decks={"culture1": ["defection"]}, germany=germany))
    await biel.slash("culture")
    await biel.follow_prompts()
    await finish(biel)
    await defaults.leave_consoles()
    await anna.tap_done()
    assert (await defaults.debts(), defaults.pinged()) == ([(1, "discard")], [1])


async def test_a_free_tech_is_asked_with_the_card_that_gives_it(defaults):
    anna, biel = defaults.players[:2]
    egypt = {"techs": ["pottery", "writing"], "scouts": ["F6"]}
    await defaults.arrange(position(egypt=egypt, germany={"cards": ["exchange_of_ideas"]}))
    await biel.slash("card", card="exchange_of_ideas")
    await choose(biel, "Writing")
    await finish(biel)
    await anna.tap_done()
    assert "writing" in (await defaults.game()).players[1].techs


async def test_a_move_onto_an_explored_tile_is_asked_with_the_exploring(defaults):
    biel = defaults.players[1]
    game = position(map="tiles", phase="movement", egypt={"armies": ["E4"]}, germany={"armies": ["B13"]})
    await defaults.arrange(game)
    await biel.slash("explore", toward="B12")
    assert "once the tile is turned over" in biel.text and "Ask me when I have seen it" in labels(biel.screen)
    await biel.press("Ask me when I have seen it")
    await finish(biel)
    assert (await defaults.game()).tiles == game.tiles
    assert "You will next be needed for Movement in round 1" in biel.text
    await defaults.players[0].tap_done()
    assert "The tile is turned over, and your figure has movement left" in await biel.slash("turn")


# Fallbacks


async def order_stonehenge(server):
    await server.arrange(position(phase="city", squares=FORESTS, wonders=WONDERS, egypt={"armies": ["F6"]}))
    biel = server.players[1]
    assert "What if that is no longer possible" in await biel.slash("city build", item="stonehenge", square="O4")
    return biel


async def lose_stonehenge(server):
    anna, biel = server.players[:2]
    await finish(biel)
    await anna.slash("city build", item="stonehenge", square="D2")
    await anna.tap_done()
    return await server.game()


async def test_a_second_choice_takes_the_place_of_an_order_that_has_become_impossible(defaults):
    biel = await order_stonehenge(defaults)
    await choose(biel, "Arts")
    game = await lose_stonehenge(defaults)
    assert (game.phase, game.players[1].culture) == ("movement", 1)
    text = await biel.slash("turn")
    assert "Your second choice took the place" in text and "Stonehenge" in text
    assert "second choice" not in defaults.ever_said()


async def test_an_order_can_be_skipped(defaults):
    biel = await order_stonehenge(defaults)
    await choose(biel, "Skip it and go on")
    game = await lose_stonehenge(defaults)
    assert (game.phase, game.players[1].culture) == ("movement", 0)
    assert "was skipped, as you asked" in await biel.slash("turn")


async def test_without_a_fallback_the_plan_stops(defaults):
    biel = await order_stonehenge(defaults)
    await biel.press("Ask me then")
    await lose_stonehenge(defaults)
    assert await defaults.debts() == [(1, "city")]


async def test_a_fallback_is_never_an_attack(defaults):
    """Egypt takes both the square of Germany's move and that of its second choice."""
    anna, biel = defaults.players[:2]
    egypt, germany = {"armies": ["I7", "I5"], "scouts": ["L6"]}, {"armies": ["K6"], "units": STRONG}
    await defaults.arrange(position(phase="movement", egypt=egypt, germany=germany))
    await biel.slash("move", to="K7")
    await biel.slash("orders")
    await biel.press("Fallbacks, interrupts")
    await choose(biel, "Move")
    offered = [each["label"] for each in options(biel.screen)]
    assert any("K5" in label for label in offered) and not any("L6" in label for label in offered)
    await choose(biel, "K5")
    await finish(biel)
    await anna.slash("move", to="K7", **{"from": "I7"})
    await anna.slash("move", to="K5", **{"from": "I5"})
    await anna.tap_done()
    game = await defaults.game()
    assert (game.battle, game.last_battle, game.players[1].figures[0].square) == (None, None, "K6")
    assert await defaults.debts() == [(1, "movement")]


async def test_a_second_choice_of_tech_is_researched_if_trade_is_lost(defaults):
    anna, biel = defaults.players[:2]
    germany = {"scouts": ["K7"], "trade": 11, "techs": ["pottery", "writing"]}
    await defaults.arrange(position(phase="movement", egypt={"armies": ["K6"]}, germany=germany))
    await finish(biel)
    assert "What is your second choice" in await biel.slash("research", tech="mathematics")
    second = labels(biel.screen)[0]
    await biel.press(second)
    await anna.slash("move", to="K7")
    await anna.press("Attack K7")
    await anna.press("Take trade")
    await anna.tap_done()
    game = await defaults.game()
    (learned,) = set(game.players[1].techs) - {"metalworking", "pottery", "writing"}
    assert game.round == 2 and learned.replace("_", " ") in second.lower()


async def test_nobody_is_called_to_research_nothing(defaults):
    anna, biel = defaults.players[:2]
    germany = {"scouts": ["K7"], "trade": 7}
    await defaults.arrange(position(phase="movement", egypt={"armies": ["K6"]}, germany=germany))
    await finish(biel)
    await biel.slash("research", tech="pottery")
    assert "One more answer" in biel.text and "You owe nothing" not in biel.text
    await biel.follow_prompts(primary=True)
    await anna.slash("move", to="K7")
    await anna.press("Attack K7")
    await anna.press("Take trade")
    await anna.tap_done()
    assert (await defaults.game()).round == 2
    assert "Pottery needs 6 trade; you have 4" in await biel.slash("turn")


async def test_the_suggested_second_choice_is_no_dearer_than_the_first(defaults):
    biel = defaults.players[1]
    germany = {"scouts": ["K7"], "trade": 12, "techs": ["pottery", "writing"]}
    await defaults.arrange(position(phase="movement", egypt={"armies": ["F6"]}, germany=germany))
    await finish(biel)
    await biel.slash("research", tech="currency")
    await biel.follow_prompts(primary=True)
    order = (await defaults.hosted()).match.controls[1].orders[-1]
    assert TECHS[order.answers["fallback"].fields["tech"]].level == 1


# Interrupts


def spy_holder(**keys):
    germany = {"techs": ["writing"], "markers": ["hut.spy"]}
    return position(phase="city", squares=FORESTS, wonders=WONDERS, egypt={"cities": ["G3"]}, germany=germany, **keys)


async def answer_ahead(player, label):
    await player.tap_done()
    assert "you can interrupt a rival" in player.text
    await player.press(label)


async def test_cancel_a_wonder_lets_all_else_pass_and_calls_nobody(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(spy_holder())
    await answer_ahead(biel, "Cancel a wonder")
    pings = len(defaults.sent_pings())
    await anna.slash("city arts", city="G3")
    await anna.slash("city build", city="C3", item="stonehenge", square="D2")
    game = await defaults.game()
    assert (game.players[0].culture, "stonehenge" in game.wonders, game.hands[1].markers) == (1, True, [])
    assert (await defaults.debts(), len(defaults.sent_pings())) == ([(0, "city")], pings)


@pytest.mark.parametrize(("square", "cancelled"), [("K6", True), ("K8", False)])
async def test_cancel_anything_aimed_at_me(defaults, square, cancelled):
    anna, biel = defaults.players[:2]
    game = position(
        seats=["egypt", "germany", "china"],
        phase="movement",
        egypt={"armies": ["J7"], "cards": ["defection"]},
        germany={"armies": ["K6"], "cards": ["jousting_tourney"]},
        china={"armies": ["K8"]},
    )
    await defaults.arrange(game)
    await answer_ahead(biel, "Cancel anything aimed at me")
    await anna.slash("card", card="defection")
    await choose(anna, square)
    game = await defaults.game()
    assert [len(player.figures) for player in game.players] == [1, 1, int(cancelled)]
    assert (game.hands[1].cards, await defaults.debts()) == (
        [] if cancelled else ["jousting_tourney"],
        [(0, "movement")],
    )


async def test_under_sealed_interrupts_an_answer_ahead_waits_as_long_as_a_pass(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(spy_holder(variants=["sealed_interrupts"]))
    await answer_ahead(biel, "Cancel a wonder")
    await anna.slash("city build", city="C3", item="stonehenge", square="D2")
    match = (await defaults.hosted()).match
    with defaults.env.time_context():
        (delay,) = ((each.due - defaults.host.now()) / HOUR for each in match.window.passes)
    assert 2 / 60 <= delay <= 2
    await defaults.wait(delay - 0.01)
    assert "cancelled" not in defaults.ever_said()
    await defaults.wait(0.02)
    assert "cancelled" in defaults.ever_said()


async def test_a_rule_for_an_interrupt_can_be_changed(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(spy_holder())
    await answer_ahead(biel, "Cancel a wonder")
    await biel.slash("orders")
    await biel.press("Fallbacks, interrupts")
    await biel.pick("ask")
    await anna.slash("city arts", city="G3")
    assert await defaults.debts() == [(1, "respond")]
