"""What Wisdom and Warfare adds to the console, the commands and the orders ahead."""

import pytest

from engine.model.actions import Action
from tests.cogs.console.test_early_answers import choose, finish
from tests.cogs.server import labels, options
from tests.positions import position

FORESTS = {"B2 B3 B4 M2 M3 M4": "F"}  # 6 production for each capital, and 1 from Despotism


def expanded(**body):
    return position(variants=["wisdom_and_warfare"], **body)


# Building programs


async def test_a_program_has_a_button_that_says_what_it_gives(server):
    anna = server.players[0]
    await server.arrange(expanded(phase="city", squares=FORESTS))
    await anna.slash("turn")
    assert "Program C3 (next build 7 → 13)" in labels(anna.screen)
    text = await anna.press("Program C3")
    assert "13 production" in text and "Its building program doubles" in text
    assert "Building program 6" in await anna.slash("explain", topic="cities")


async def test_a_base_game_has_no_programs(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("turn")
    assert not [label for label in labels(anna.screen) if label.startswith("Program")]
    assert "comes with an expansion" in await anna.slash("city program")


async def test_done_warns_of_a_capitals_second_action(server):
    anna = server.players[0]
    await server.arrange(expanded(phase="city", egypt={"government": "monarchy"}))
    assert "It has 2 actions left" in await anna.slash("turn")
    await anna.slash("city arts")
    assert "already taken that kind of action" in await anna.slash("city arts")
    assert "A city has not taken its action" in await anna.slash("done")


# Start of Turn


async def test_gains_that_come_by_themselves_do_not_stop_the_phase(server):
    egypt = {"government": "democracy", "policies": ["pacifism"]}
    await server.arrange(expanded(egypt=egypt))
    game = await server.game()
    assert (game.phase, game.players[0].trade, game.players[0].culture) == ("city", 2, 1)


async def test_the_phase_stops_for_what_such_a_gain_would_pay_for(server):
    anna = server.players[0]
    await server.arrange(expanded(egypt={"government": "democracy", "policies": ["rationalism"], "trade": 4}))
    assert "Democracy gives you 2 trade when you finish" in await anna.slash("turn")
    await anna.slash("ability", ability="Democracy")
    await anna.slash("ability", ability="Rationalism", target="Pottery")
    egypt = (await server.game()).players[0]
    assert (egypt.trade, egypt.techs[-1]) == (0, "pottery")


async def test_done_warns_of_a_free_harvest(server):
    anna = server.players[0]
    await server.arrange(expanded(squares={"B2": "G+wheat"}, egypt={"government": "feudalism"}))
    assert "You have not used Feudalism" in await anna.slash("done")
    await anna.slash("ability", ability="feudalism")
    assert (await server.game()).players[0].resources == ["wheat"]


async def test_founding_warns_of_the_city_state_and_the_gain_that_it_costs(server):
    anna = server.players[0]
    egypt = {"scouts": ["G3"], "policies": ["pacifism"]}
    await server.arrange(expanded(city_states={"G3": "city_state_trade"}, egypt=egypt))
    text = await anna.slash("city found", square="G3")
    assert "merchant city-state on G3 is destroyed for good" in text
    assert "Use Pacifism first, or it gives you 1 culture less" in text
    assert "Adopt a social policy" in await anna.press("Do it anyway")
    assert len(options(anna.screen)) == 6
    assert "Rationalism · rules out Patronage" in [each["label"] for each in options(anna.screen)]
    await anna.slash("choose", answer="organised religion")
    assert "Organized Religion" in anna.text


async def test_leaving_a_city_state_is_confirmed_unless_a_figure_stays(server):
    anna = server.players[0]
    held = {"G6": "city_state_trade"}
    await server.arrange(expanded(phase="movement", city_states=held, egypt={"armies": ["G6", "G6"]}))
    assert "No figure stays" not in await anna.slash("move", to="G8", figures="army", **{"from": "G6"})
    assert "No figure stays on the merchant city-state on G6" in await anna.slash("move", to="G4", **{"from": "G6"})


async def test_an_english_army_is_asked_about_once_and_not_at_home(server):
    anna = server.players[0]
    england = {"cities": ["G3"], "armies": ["E6", "B2"]}
    await server.arrange(expanded(seats=["england", "germany"], squares={"E6 E7 B2": "F"}, england=england))
    text = await anna.slash("turn")
    assert "the army on E6 send" in text and "the army on B2" not in text
    await anna.tap_through(Action("send", {"square": "E6", "city": "G3"}))
    await anna.tap_done()
    assert "**G3** (city): 3 production" in anna.text
    await anna.tap_done()
    await server.players[1].tap_done()
    assert "the army on E7" not in await anna.slash("move", to="E7")


# Orders ahead


async def test_a_free_unit_is_asked_about_with_the_army(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(expanded(phase="city", squares=FORESTS, germany={"policies": ["military_tradition"]}))
    await biel.slash("city build", item="army", square="O3")
    assert "free units. Of which type?" in biel.text
    await choose(biel, "ounted")
    await finish(biel)
    await anna.tap_done()
    (unit,) = (await defaults.game()).hands[1].units
    assert unit.startswith("mounted")


BUREAUCRAT = {"techs": ["pottery", "bureaucracy"], "policies": ["pacifism"], "trade": 6}


async def test_a_switch_after_research_is_asked_with_the_tech(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(expanded(phase="movement", egypt={"armies": ["F6"]}, germany=BUREAUCRAT))
    assert "your second choice" in await biel.slash("research", tech="writing")
    assert "you may switch a social policy" in await biel.press("Ask me then")
    await choose(biel, "Patronage")
    await anna.tap_done()
    game = await defaults.game()
    assert (game.round, game.players[1].policies) == (2, ["patronage"])


async def test_a_switch_before_research_is_an_order_of_its_own(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(expanded(phase="movement", egypt={"armies": ["F6"]}, germany=BUREAUCRAT))
    await biel.slash("turn")
    switch = Action("ability", {"ability": "bureaucracy", "policy": "pacifism", "into": "organized_religion"})
    await biel.tap_through(switch)
    await biel.tap_through(Action("research", {"tech": "writing"}))
    await anna.tap_done()
    germany = (await defaults.game()).players[1]
    assert (germany.policies, germany.techs[-1], germany.trade) == (["organized_religion"], "writing", 2)


async def test_the_question_after_research_can_be_switched_off_and_on(server):
    biel = server.players[1]
    await server.arrange(expanded(phase="research", germany=BUREAUCRAT))
    assert "lets you switch a social policy" in await biel.slash("research", tech="writing")
    assert "I will not ask about policies" in await biel.press("Keep them, stop asking")
    game = await server.game()
    assert (game.round, game.players[1].policies) == (2, ["pacifism"])
    await biel.slash("orders")
    await biel.press("Fallbacks, interrupts")
    await biel.press("Ask about policies again")
    assert not (await server.hosted()).match.controls[1].keeps_policies


async def test_two_techs_can_be_typed(server):
    anna = server.players[0]
    await server.arrange(
        expanded(phase="research", egypt={"pieces": {"B2": "notre_dame"}, "trade": 12}, germany=BUREAUCRAT)
    )
    await anna.slash("research", tech="pottery", second="writing")
    assert "Pottery and Writing" in await anna.slash("hand")


# Battles


async def test_a_battle_shows_health_and_engaged_fronts(server):
    anna, biel = server.players[:2]
    hand = ["infantry_1_3", "artillery_3_1", "mounted_2_2"]
    egypt, germany = {"armies": ["F6"], "units": hand}, {"armies": ["F7"], "units": hand}
    await server.arrange(expanded(phase="movement", egypt=egypt, germany=germany))
    await anna.slash("move", to="F7")
    await anna.press("Attack F7")
    await biel.slash("battle", unit="infantry_1_3", front="new")
    text = await anna.slash("turn")
    assert "(strength/health)" in text and "both survive: deals 1, takes 1 · then you 2, they 2" in text
    await anna.slash("battle", unit="infantry_1_3", front="1")
    assert "closed to more units: front 1" in await biel.slash("turn")
    assert "Front 1 is engaged" in await biel.slash("battle", unit="artillery_3_1", front="1")
    assert "Why?" in labels(biel.screen)


@pytest.mark.parametrize("by_hand", [False, True])
async def test_a_horde_is_played_by_its_cards_player_by_plan_or_by_hand(defaults, by_hand):
    anna, biel = defaults.players[:2]
    germany = {"armies": ["K7"], "units": ["infantry_3_1"]}
    await defaults.arrange(
        expanded(phase="movement", markers={"K9": "village"}, egypt={"cards": ["roaming_horde"]}, germany=germany)
    )
    text = await anna.slash("card", card="Roaming Horde", target="K7")
    assert "The barbarians' hand" in text and "Loot" not in text
    await anna.follow_prompts(primary=not by_hand)
    await biel.slash("turn")
    await biel.follow_prompts(primary=True)
    game = await defaults.game()
    assert await defaults.debts() == [(0, "battle" if by_hand else "movement")]
    assert bool(game.players[1].figures) == by_hand
