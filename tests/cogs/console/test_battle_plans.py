"""Egypt attacks Germany on L6. Each side seals a plan, or plays by hand with replies ahead."""

import re

import pytest

from tests.cogs.server import labels, options, text_of, widgets
from tests.engine.host.games import post_button
from tests.positions import position

HAND = ["infantry2", "mounted2", "artillery2"]
STRONG = ["infantry3", "mounted3", "artillery3"]
WEAK = ["infantry1", "mounted1", "artillery1"]


async def arrange(server, egypt=(), germany=(), **keys):
    egypt = {"armies": ["K6"], "units": HAND, "trade": 6, **dict(egypt)}
    germany = {"armies": ["L6"], "units": HAND, "trade": 6, **dict(germany)}
    await server.arrange(position(phase="movement", egypt=egypt, germany=germany, **keys))
    return server.players[:2]


async def attack(player):
    await player.slash("move", to="L6")
    await player.press("Attack L6")


async def played(server, side):
    """The cards that a side has played in the present or last battle. The attacker is side 0."""
    game = await server.game()
    return [unit.card for unit in (game.battle or game.last_battle).units if unit.side == side]


async def edit(player, *values):
    await player.press("Change the plan")
    for value in values:
        await (player.press(value) if " " in value else player.pick(value))
    await player.press("Seal this plan")


async def pick_in(player, menu, value):
    """From the menu whose address ends so, where several have this value."""
    (address,) = (each["custom_id"] for each in widgets(player.screen) if each["custom_id"].endswith(menu))
    await player._select(player.screen, address, value)


async def test_a_battle_takes_one_tap_from_each_side_and_is_told_card_by_card(defaults):
    anna, biel = await arrange(defaults, egypt={"units": STRONG}, germany={"units": WEAK})
    await attack(anna)
    assert "Your chance to win: about" in anna.text and "**Battle hand**" in anna.text
    assert "Your plan is sealed" in await anna.press("Seal this plan")
    unit, strength = re.search(r"would begin with: (\w+) (\d)", await biel.slash("turn")).groups()
    await biel.press("Seal this plan")
    game = await defaults.game()
    assert not game.battle and (game.players[0].trade, game.players[1].trade) == (9, 3)
    (post,) = (text for text in map(text_of, defaults.posts()) if text.startswith("⚔️"))
    assert re.search(f"Germany opens front 1 with an? {unit.lower()} of strength {strength}", post)
    assert len(re.findall(r"(opens|attacks) front \d with an? \w+ of strength \d", post)) == 6
    assert not re.search(r"(?i)\bplan|by hand", defaults.ever_said())


async def test_a_plan_plays_its_units_in_order_and_takes_its_loot(defaults):
    anna, biel = await arrange(defaults, egypt={"units": STRONG}, germany={"units": WEAK, "culture": 2})
    await attack(anna)
    await anna.press("Change the plan")
    assert "Learn one of their techs" not in [each["label"] for each in options(anna.screen)]
    await anna.press("Back to my turn")
    await edit(anna, "mounted3", "artillery3", "culture")
    await biel.slash("turn")
    await biel.press("Seal this plan")
    assert await played(defaults, 0) == ["mounted3", "artillery3", "infantry3"]
    assert [player.culture for player in (await defaults.game()).players] == [2, 0]


@pytest.mark.parametrize(("spending", "iron_left"), [([], 0), (["Spend nothing"], 1)])
async def test_a_plan_spends_only_what_it_may(defaults, spending, iron_left):
    """One unit each, of equal strength: only Metalworking's +3 lets the attacker win."""
    egypt = {"units": ["infantry2"], "techs": ["metalworking"], "resources": ["iron"]}
    anna, _ = await arrange(defaults, egypt=egypt, germany={"units": ["infantry2"]})
    await attack(anna)
    await edit(anna, *spending)
    await defaults.settle()
    game = await defaults.game()
    assert not game.battle
    assert (game.players[0].resources.count("iron"), game.last_battle.winner) == (iron_left, iron_left)


async def test_the_unit_to_spare_comes_last_and_survives(defaults):
    anna, biel = await arrange(defaults, egypt={"units": WEAK}, germany={"units": STRONG})
    await attack(anna)
    await anna.press("Change the plan")
    await pick_in(anna, "spare", "infantry1")
    await anna.press("Seal this plan")
    await biel.slash("turn")
    await biel.press("Seal this plan")
    assert (await played(defaults, 0))[-1] == "infantry1" and "infantry1" in (await defaults.game()).hands[0].units


async def test_a_plan_stops_where_it_was_told_to_and_calls_its_player(defaults):
    anna, biel = await arrange(defaults)
    await attack(anna)
    await edit(anna, "last")
    await defaults.leave_consoles()
    await biel.slash("turn")
    await biel.press("Seal this plan")
    assert (len(await played(defaults, 0)), await defaults.debts(), defaults.pinged()) == (2, [(0, "battle")], [0])
    assert "Your plan stops here" in await anna.slash("turn")
    await anna.press("Battle plan")
    await anna.press("Seal this plan")
    assert not (await defaults.game()).battle


async def test_a_plan_that_is_being_changed_plays_nothing(defaults):
    anna, biel = await arrange(defaults)
    await attack(anna)
    await anna.press("Seal this plan")
    await anna.press("Battle plan")
    await anna.pick("mounted2")
    await biel.slash("turn")
    await biel.press("Seal this plan")
    assert (await played(defaults, 0), await defaults.debts()) == ([], [(0, "battle")])


async def test_a_plan_of_a_battle_that_is_over_cannot_be_sealed(defaults):
    anna, biel = await arrange(defaults)
    await attack(anna)
    old = next(each["custom_id"] for each in widgets(anna.screen) if each["label"] == "Seal this plan")
    await anna.press("Seal this plan")
    await biel.slash("turn")
    await biel.press("Seal this plan")
    assert "out of date" in await anna.press("Old", await post_button(defaults, old))


@pytest.mark.parametrize(("unit", "reply"), [("spearman", "artillery2"), ("horseman", "infantry2"), ("archer", None)])
async def test_a_reply_ahead_answers_the_kind_of_unit_that_is_played(defaults, unit, reply):
    anna, biel = await arrange(defaults)
    await attack(anna)
    await anna.press("Play by hand")
    await anna.press("Change the replies")
    for arm, value in (("infantry", "artillery2/theirs"), ("mounted", "infantry2/theirs"), ("artillery", "ask")):
        await pick_in(anna, arm, value)
    await anna.press("Keep these replies")
    await biel.slash("battle", unit=unit)
    assert await played(defaults, 0) == ([reply] if reply else [])
    assert await defaults.debts() == [(1 if reply else 0, "battle")]
    assert (await defaults.game()).battle.units[0].dead == bool(reply)


async def test_replies_are_asked_only_for_kinds_of_unit_that_a_rival_can_hold(defaults):
    """The decks' sizes are public, and show that no mounted unit or artillery has been drawn by another seat."""
    anna, _ = await arrange(defaults, germany={"units": ["infantry1", "infantry3"]})
    await attack(anna)
    assert re.findall(r"^- \*\*(\w+)", await anna.press("Play by hand"), re.MULTILINE) == ["Infantry"]


async def test_a_standing_defence_is_opt_in(defaults):
    anna, biel = await arrange(defaults)
    await biel.slash("orders")
    assert [each["value"] for each in options(biel.screen) if each.get("default") and "Battles" in each["label"]] == [
        "never"
    ]
    await biel.pick("defence")
    await attack(anna)
    await anna.press("Seal this plan")
    assert len(await played(defaults, 1)) == 3 and not (await defaults.game()).battle


async def test_a_fighter_can_choose_research_in_mid_battle(defaults):
    anna, biel = await arrange(defaults)
    await attack(anna)
    for player, tech in ((biel, "pottery"), (anna, "writing")):
        assert "Ordered for this round" in await player.slash("research", tech=tech)
    for player in (anna, biel):
        await player.slash("turn")
        await player.press("Seal this plan")
    orders = [
        [order.action.fields.get("tech") for order in each.orders] for each in (await defaults.hosted()).match.controls
    ]
    assert orders == [["writing"], ["pottery"]]


async def test_a_fighter_can_give_other_orders_before_it_has_a_plan(defaults):
    anna, biel = await arrange(defaults, germany={"armies": ["L6", "P8"]})
    await attack(anna)
    await biel.slash("turn")
    await biel.press("Other orders")
    assert any(label.startswith("Move P8") for label in labels(biel.screen))


async def test_a_fighter_by_hand_can_name_the_loot_along_with_a_reply(defaults):
    anna, biel = await arrange(defaults, {"units": ["infantry1", "mounted1"]}, {"units": ["infantry3", "mounted3"]})
    await attack(anna)
    await biel.slash("battle", unit="spearman")
    assert "Ask me when I have won" in next(each["label"] for each in options(biel.screen) if each.get("default"))
    await biel.pick("trade")
    await biel.press("Ask me when I have seen it")
    assert "A battle is under way" in biel.text
    await anna.slash("turn")
    await anna.press("Seal this plan")
    await biel.slash("battle", unit="horseman", front="new")
    assert [player.trade for player in (await defaults.game()).players] == [3, 9]
