"""What Fame and Fortune adds to the console, the commands and the orders ahead."""

import pytest

from engine.choices import Choices
from engine.model.actions import Action
from engine.model.catalogue import PERSON_CARDS
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import EVERYTHING
from tests.cogs.limits import check_requests
from tests.cogs.server import options
from tests.positions import position

FORESTS = {"B2 B3 B4 M2 M3 M4": "F"}
SAVER = {"tokens": {"sheet": 2}}


def expanded(**body):
    return position(variants=["fame_and_fortune"], **body)


def holding(card, square="D4", **more):
    """A sheet with this card face down, and its great person on the map."""
    return {"people": [card], "pieces": {square: PERSON_CARDS[card].type}, **more}


def values(player):
    return [option["value"] for option in options(player.screen)]


# Investments, disbanding and metropolises


async def test_an_investment_is_typed_once_a_turn(server):
    anna = server.players[0]
    await server.arrange(expanded(egypt=SAVER))
    assert "Investments: Infrastructure 1" in await anna.slash("invest", investment="infrastructure")
    assert "🚫" in await anna.slash("invest", investment="Public Education")
    egypt = (await server.game()).players[0]
    assert (egypt.tokens, egypt.investments) == ({"sheet": 1}, {"infrastructure": 1})


async def test_an_investment_is_ordered_for_the_next_start_of_turn(server):
    anna = server.players[0]
    await server.arrange(expanded(phase="movement", egypt=SAVER | {"armies": ["F6"]}))
    await anna.slash("invest", investment="Infrastructure")
    assert (await server.game()).players[0].investments == {}
    await anna.tap_done()
    game = await server.game()
    assert (game.round, game.players[0].investments) == (2, {"infrastructure": 1})


@pytest.mark.parametrize("command", ["invest", "disband", "person show", "person instruct"])
async def test_a_base_game_refuses_the_expansions_commands(server, command):
    await server.arrange(position(phase="movement", egypt={"armies": ["C4"]}))
    assert "🚫" in await server.players[0].slash(command)


async def test_a_scout_is_disbanded_for_a_caravan_once_that_is_confirmed(server):
    anna = server.players[0]
    await server.arrange(expanded(phase="movement", egypt={"scouts": ["C4"], "armies": ["F6"]}))
    text = await anna.slash("disband", **{"for": "caravan"})
    assert "C4 → C3" in text and "You take a scout off the map" in text
    await anna.press("Do it anyway")
    egypt = (await server.game()).players[0]
    assert (egypt.cities[0].marker, [each.kind for each in egypt.figures]) == ("caravan", ["army"])


async def test_a_caravan_is_offered_to_a_city_that_is_short(server):
    anna = server.players[0]
    egypt = {"city_markers": {"C3": "caravan"}, "techs": ["code_of_laws"], "trade": 3}
    await server.arrange(expanded(phase="city", squares={"B2 B3": "F", "B4": "M"}, egypt=egypt))
    assert "It has a caravan" in await anna.slash("turn")
    assert "costs 6, with the caravan" in (await anna.suggestions("city build", "item"))["scout"]
    await anna.slash("city build", item="scout", square="D3")
    assert [each["label"] for each in options(anna.screen)] == ["Use the caravan", "Only rush, for 3 trade"]
    await anna.pick("aid=caravan")
    egypt = (await server.game()).players[0]
    assert (egypt.trade, egypt.cities[0].marker, len(egypt.figures)) == (3, None, 1)


async def test_the_second_centre_is_asked_with_the_tech(defaults):
    anna, biel = defaults.players[:2]
    await defaults.arrange(expanded(phase="movement", egypt={"armies": ["F6"]}, germany={"trade": 6}))
    await biel.slash("research", tech="agriculture")
    assert "second centre" in await biel.press("Ask me then")
    await biel.follow_prompts(primary=True)
    await anna.tap_done()
    game = await defaults.game()
    assert game.round == 2 and game.players[1].cities[0].second


# Great person cards


async def test_only_its_owner_is_shown_a_face_down_card(server):
    anna, biel = server.players[:2]
    await server.arrange(expanded(phase="city", egypt=holding("susan_b_anthony")))
    assert "**Susan B. Anthony** (face down): +2 production" in await anna.slash("hand")
    seen = [await biel.slash("board", text=True), await biel.slash("log"), await biel.slash("turn"), server.said()]
    assert "Anthony" not in " ".join(seen) and "Humanitarian card" in seen[0]


async def test_a_card_is_turned_up_in_another_seats_part(server):
    biel = server.players[1]
    await server.arrange(expanded(phase="city", germany=holding("susan_b_anthony", "O4")))
    await biel.slash("turn")
    await biel.tap_through(Action("turn_up", {"card": "susan_b_anthony"}))
    assert (await server.game()).players[1].people == ["susan_b_anthony"]
    assert await server.debts() == [(0, "city")]


async def test_an_instruction_is_secret_and_outlasts_anothers_undo(server):
    anna, biel = server.players[:2]
    await server.arrange(expanded(phase="city", germany=holding("khalid_ibn_al_walid", "O4", armies=["K6"])))
    await anna.slash("city arts")
    await biel.slash("person instruct", card="Khalid ibn al-Walid", when="movement")
    await anna.slash("undo")
    assert (await server.game()).players[0].culture == 0
    assert "Khalid" not in await anna.slash("log") + server.ever_said()
    await anna.tap_done()
    await biel.slash("turn")
    await biel.tap_done()
    assert (await server.game()).first == 1


async def test_an_instruction_is_chosen_and_not_only_switched(server):
    anna = server.players[0]
    await server.arrange(expanded(phase="city", egypt=holding("valmiki")))
    assert "When may it act" in await anna.slash("person instruct", card="Valmiki")
    assert (await server.game()).hands[0].instructions == {}


@pytest.mark.parametrize("card", ["zheng_he", "frida_kahlo", "adam_smith", "khalid_ibn_al_walid"])
async def test_a_card_for_any_time_stops_no_phase(server, card):
    await server.arrange(expanded(markers={"H8": "hut"}, egypt=holding(card)))
    assert await server.debts() == [(0, "city")]


async def test_a_card_that_fills_the_dial_stops_research(server):
    anna = server.players[0]
    await server.arrange(expanded(phase="research", egypt=holding("marco_polo")))
    await anna.slash("ability", ability="Marco Polo")
    assert (await server.game()).players[0].trade == 27


async def test_a_card_that_cancels_is_offered_as_an_interrupt(server):
    anna, biel = server.players[:2]
    await server.arrange(expanded(phase="city", germany=holding("mark_twain", "O4")))
    await anna.slash("city arts")
    await biel.slash("turn")
    await biel.tap_through(Action("ability", {"ability": "mark_twain"}))
    game = await server.game()
    assert (game.players[0].culture, game.hands[1].people) == (0, [])


FIGHTERS = {
    "egypt": {"armies": ["F6"], "units": ["infantry2"]},
    "germany": {"armies": ["F7"], "cards": ["duty_and_honor"]},
}


async def test_a_battle_card_is_asked_for_before_the_hands_are_drawn(server):
    anna, biel = server.players[:2]
    await server.arrange(expanded(phase="movement", **FIGHTERS))
    await anna.slash("move", to="F7")
    await anna.press("Attack F7")
    assert "Do you use a card" in await biel.slash("turn")
    await biel.slash("card", card="Duty and Honor")
    await biel.slash("choose", answer="artillery")
    assert "Germany opens front 1 with an archer" in await anna.slash("log")


async def test_a_standing_defence_answers_for_a_battle_card(defaults):
    anna = defaults.players[0]
    await defaults.arrange(expanded(phase="movement", **FIGHTERS))
    async with defaults.host.change((await defaults.hosted()).id) as change:
        change.match.controls[1].auto_battles = "defence"
    await anna.slash("move", to="F7")
    await anna.press("Attack F7")
    await defaults.settle()
    assert [seat for seat, _ in await defaults.debts()] == [0]


# The largest lists


async def test_every_tech_of_both_expansions_can_be_reached_within_discords_limits(server):
    anna = server.players[0]
    rows = ["pottery", "writing", "currency", "masonry", "philosophy"]  # a space is open in each of four rows
    rows += ["sailing", "chivalry", "monarchy", "irrigation", "banking", "railroad"]
    await server.arrange(position(variants=list(EXPANSIONS), phase="research", egypt={"techs": rows, "trade": 27}))
    game = await server.game()
    legal = {option.value for option in Choices(game, 0).options_for(Action("research"), "tech")}
    assert len(EVERYTHING.techs) >= 44 and len(legal) > 25
    assert len(await anna.suggestions("research", "tech")) == 25
    assert "plastics" in await anna.suggestions("research", "tech", "plas")
    await anna.slash("research")
    assert {value.removeprefix("tech=") for value in values(anna)} >= legal
    await anna.slash("techs", text=True)
    assert check_requests(server.env)


async def test_squares_past_column_z_can_be_typed(server):
    biel = server.players[1]
    seats = ["egypt", "germany", "rome", "china", "russia"]
    await server.arrange(
        expanded(seats=seats, phase="movement", map="tiles", germany={"armies": ["Z8"]}, turn="germany"),
        computers=["easy"],
    )
    await biel.slash("move", to="aa 8")
    assert (await server.game()).players[1].figures[0].square == "AA8"
