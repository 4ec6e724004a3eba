"""Each thing is taught once, privately, when it first matters."""

import pytest

from cogs.console.hints import HINTS
from engine.outcomes import nearest_site
from engine.rulebook.book import TOPICS
from render.text.words import LANGUAGES, Words
from tests.cogs.server import labels
from tests.positions import position

LONGEST_HINT = 200
"""About four lines on a narrow phone, and two or three on most."""


def worded(id, language="en"):
    return Words(language)(f"hint-{id}", first=6, second=11)


def hints_in(text):
    return [id for id in HINTS if f"💡 {worded(id)}" in text]


async def has_seen(server, player, *but):
    """Make a player someone who has seen every hint but these."""
    preferences = await server.host.store.preferences(player.actor.id)
    preferences.hints, preferences.shown_hints = [id for id in HINTS if id not in but], None
    await server.host.store.set_preferences(player.actor.id, preferences)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_is_short_and_has_a_rule(language):
    assert [id for id in HINTS if len(worded(id, language)) > LONGEST_HINT] == []
    assert [id for id, hint in HINTS.items() if hint.entry not in TOPICS] == []


async def test_a_newcomer_among_friends_is_told_the_goal_and_the_first_step_privately(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await has_seen(server, anna, *HINTS)
    assert hints_in(await anna.slash("turn")) == ["goal", "city"]
    assert "Space Flight" in await anna.press("📖 How to win")
    assert hints_in(await anna.press("Back to my turn")) == ["goal", "city"]
    assert "💡" not in server.ever_said()


async def test_a_hint_goes_with_the_next_action_and_is_in_no_later_game(server):
    anna, biel = server.players[:2]
    await server.arrange(position(phase="city", egypt={"cities": ["C8"]}))
    await has_seen(server, anna, "city")
    assert hints_in(await anna.slash("turn")) == ["city"]
    assert hints_in(await anna.press("Arts C3")) == []
    for player in (anna, biel):
        await player.slash("game resign")
        await player.press("Resign")
    await server.arrange(position(phase="city"))
    await server.restart()
    assert hints_in(await anna.slash("turn")) == []


@pytest.mark.parametrize(
    ("hint", "before", "then"),
    [
        ("exploring", {"egypt": {"armies": ["C2"]}}, {"egypt": {"armies": ["D4"]}}),
        ("huts", {"egypt": {"armies": ["F5"]}}, {"egypt": {"armies": ["F5"]}, "markers": {"F7": "hut"}}),
        ("units", {"egypt": {"armies": ["F5"]}}, {"egypt": {"armies": ["F5"]}, "markers": {"F7": "village"}}),
        ("coins", {"egypt": {"armies": ["F5"]}}, {"egypt": {"armies": ["F5"], "tokens": {"sheet": 1}}}),
        ("founding", {"egypt": {"armies": ["D4"]}}, {"egypt": {"scouts": ["D4"]}}),
        ("sending", {"egypt": {"scouts": ["D4"]}}, {"egypt": {"scouts": ["F4"]}}),
        ("blockade", {"egypt": {"armies": ["D4"]}}, {"egypt": {"armies": ["D4"]}, "germany": {"armies": ["B2"]}}),
        ("blockade", {"egypt": {"armies": ["J3"]}}, {"egypt": {"armies": ["K3"]}}),
    ],
)
@pytest.mark.parametrize("matters", [False, True])
async def test_a_hint_waits_until_it_matters(server, hint, before, then, matters):
    tiles = {"tiles": {"E1": "N01"}} if hint == "exploring" else {}
    await server.arrange(position(phase="movement", **tiles, **(then if matters else before)))
    await has_seen(server, server.players[0], hint)
    assert hints_in(await server.players[0].slash("turn")) == [hint] * matters


async def test_the_battle_is_explained_with_its_plan(defaults):
    anna, units = defaults.players[0], ["infantry2", "mounted2", "artillery2"]
    game = position(phase="movement", egypt={"armies": ["F5"], "units": units}, markers={"F6": "village"})
    await defaults.arrange(game)
    await has_seen(defaults, anna, "battle")
    await anna.slash("move", to="F6")
    assert hints_in(await anna.press("Attack")) == ["battle"]
    assert {"Seal this plan", "📖 Battles"} <= set(labels(anna.screen))


async def test_hints_can_be_hidden_and_shown_again_without_missing_one(server):
    anna = server.players[0]
    await server.arrange(position(phase="city", egypt={"cities": ["C8"]}))
    await has_seen(server, anna, "goal", "city", "production")
    await anna.slash("turn")
    assert hints_in(await anna.press("Hide hints")) == []
    assert hints_in(await anna.press("Arts C3")) == []
    await anna.press("More")
    assert hints_in(await anna.press("Show hints")) == ["production"]


async def test_privacy_names_the_hints_and_forgetting_removes_them(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await anna.slash("turn")
    await anna.press("More")
    await anna.press("Hide hints")
    assert "which hints you have seen and whether you want them" in await anna.slash("privacy")
    await anna.press("Delete my data")
    await anna.press("Yes, delete it")
    left = await server.host.store.preferences(anna.actor.id)
    assert (left.hints, left.shown_hints, left.hints_off) == ([], None, False)


@pytest.mark.parametrize(("unlocked", "shown"), [({"republic": 1}, ["government"]), ({}, [])])
async def test_a_government_is_explained_only_while_one_can_be_adopted(server, unlocked, shown):
    egypt = {"techs": ["code_of_laws"], "unlocked": unlocked, "scouts": ["F5"]}
    await server.arrange(position(round=2, egypt=egypt))
    await has_seen(server, server.players[0], "government")
    assert hints_in(await server.players[0].slash("turn")) == shown


async def test_hints_are_repeated_only_on_request(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    await has_seen(server, anna)
    assert hints_in(await anna.slash("turn")) == []
    await anna.press("More")
    assert hints_in(await anna.press("Repeat the hints")) == ["goal", "city"]


async def test_the_nearest_site_is_none_that_holds_a_village_or_an_enemy(server):
    anna = server.players[0]
    await server.arrange(position(phase="movement", egypt={"scouts": ["E3"]}))
    assert "second city is F3, 1 step away" in await anna.slash("turn")
    for taken in ({"markers": {"F3": "village"}}, {"germany": {"armies": ["F3"]}}):
        steps, _ = nearest_site(position(phase="movement", egypt={"scouts": ["E3"]}, **taken), 0)
        assert steps == 3  # the squares next to F3 are closed too


async def test_a_part_with_nothing_left_says_to_press_done(server):
    anna = server.players[0]
    await server.arrange(position(phase="city"))
    assert "press **Done**" not in await anna.slash("turn")
    assert "Nothing more to do in this phase: press **Done**" in await anna.press("Arts C3")


@pytest.mark.parametrize(("trade", "warned"), [(8, True), (9, False), (5, False)])
async def test_rushing_warns_when_it_leaves_too_little_to_research(server, trade, warned):
    await server.arrange(position(phase="city", squares={"B2 B3": "F"}, egypt={"trade": trade}))
    text = await server.players[0].slash("city build", item="infantry")  # 4 production of 5, and 3 trade for the rest
    assert ("That leaves you 5 trade, and research needs 6" in text, "research needs" in text) == (warned, warned)


ARMY = {"armies": ["F5"], "units": ["infantry_1_3", "mounted_2_2"]}
OF_THE_EXPANSION = ["policies", "program", "health", "engaged", "markers", "city_states", "relics"]


@pytest.mark.parametrize(
    ("hint", "body"),
    [
        ("policies", {"phase": "start", "egypt": {"scouts": ["G3"]}, "play": ["egypt found square=G3"]}),
        ("program", {"phase": "city"}),
        ("markers", {"markers": {"F7": "hut"}}),
        ("city_states", {"city_states": {"F7": "city_state_coin"}}),
        ("relics", {"relics": {"F7": "ark"}}),
        ("health", {"markers": {"F6": "village"}, "play": ["egypt move origin=F5 to=F6"]}),
    ],
)
async def test_an_expansion_teaches_what_is_new_and_not_what_it_has_replaced(server, hint, body):
    anna = server.players[0]
    await server.arrange(position(**{"variants": ["wisdom_and_warfare"], "phase": "movement", "egypt": ARMY} | body))
    await has_seen(server, anna, *OF_THE_EXPANSION, "battle", "wounds", "huts")
    assert hints_in(await anna.slash("turn")) == [hint]


async def test_a_hint_gives_the_price_of_research_for_its_reader(server):
    anna = server.players[0]
    await server.arrange(position(variants=["wisdom_and_warfare"], seats=["japan", "rome"], phase="city"))
    await has_seen(server, anna, "city")
    assert "Keep 3 trade" in await anna.slash("turn")


@pytest.mark.parametrize(
    ("hint", "body"),
    [
        ("investments", {"egypt": {"techs": ["pottery"], "tokens": {"pottery": 1}}}),
        ("disbanding", {"phase": "movement", "egypt": {"armies": ["C4"]}}),
        ("person_cards", {"phase": "city", "egypt": {"people": ["valmiki"], "pieces": {"B2": "artist"}}}),
        (
            "metropolis",
            {"phase": "research", "egypt": {"trade": 6}, "play": ["egypt research tech=agriculture", "germany done"]},
        ),
    ],
)
async def test_fame_and_fortune_teaches_what_is_new(server, hint, body):
    anna = server.players[0]
    await server.arrange(position(variants=["fame_and_fortune"], **body))
    await has_seen(server, anna, "investments", "disbanding", "person_cards", "metropolis")
    assert hints_in(await anna.slash("turn")) == [hint]
