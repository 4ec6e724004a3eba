"""Whole games through the real bot, one in each language."""

from collections import Counter

from engine.host.match import pace
from engine.model.state import NONE
from render.text.words import Words
from tests.cogs.limits import check_requests
from tests.cogs.server import labels

TYPED = {
    "found": ("city found", {"square": "square", "figure": "figure"}),
    "build": ("city build", {"city": "city", "item": "item", "square": "square"}),
    "arts": ("city arts", {"city": "city"}),
    "harvest": ("city harvest", {"city": "city", "resource": "resource", "resource2": "second"}),
    "send": ("scout send", {"square": "scout", "city": "city"}),
    "government": ("government", {"government": "government"}),
    "culture": ("culture", {}),
    "move": ("move", {"origin": "from", "figures": "figures", "to": "to"}),
    "explore": ("explore", {"origin": "from", "figures": "figures", "to": "toward"}),
    "battle": ("battle", {"unit": "unit", "front": "front"}),
    "research": ("research", {"tech": "tech"}),
    "card": ("card", {"card": "card"}),
    "ability": ("ability", {"ability": "ability", "pay": "pay"}),
    "done": ("done", {}),
    "pass": ("done", {}),
}


async def type_in(player, action):
    """With a slash command, and with taps for whatever the bot still asks."""
    if action.kind in TYPED:
        name, options = TYPED[action.kind]
        given = {option: action.fields[field] for field, option in options.items() if field in action.fields}
    elif action.kind.startswith("place_") and action.fields["square"] != NONE:
        name, given = "choose", {"answer": action.fields["square"].lower()}
    else:
        name, given = "turn", {}
    before = await player.server.progress(player)
    assert "🚫" not in await player.slash(name, **given), action
    if await player.server.progress(player) == before:
        await player.tap_through(action)


async def play_out(server, language, take):
    """To a victory, with a restart in the middle of the first battle that a person fights."""
    server.back = Words(language)("button-back")
    restarted, last = False, None
    while True:
        player, action = await server.next_move()
        if not player:
            break
        game = await server.game()
        if not restarted and game.battle and game.battle.units and last is player:
            await player.slash("turn")
            await server.restart()
            await player.tap_through(action)  # on buttons from before the restart
            restarted = True
        else:
            await take(player, action, last is player)
        last = player
    hosted = await server.hosted()
    assert hosted.match.status == "finished"
    assert hosted.match.game.result.victory
    assert restarted
    await check_channel(server, hosted, Words(language))


async def check_channel(server, hosted, words):
    game, posts = hosted.match.game, server.posts()
    pictured = {post.content.partition("\n")[0]: [file.split(".")[0] for file in post.files] for post in server.sent()}
    phases = ["start", "trade", "city", "movement", "research"]
    ended = [(0, "setup"), *((n, phase) for n in range(1, game.round + 1) for phase in phases)]
    for number, phase in ended[: ended.index((game.round, game.phase))]:
        assert pictured[f"**{words('phase-ended', round=number, phase=f'phase-{phase}')}**"] == ["board", "standings"]
    assert pictured[f"**{words('finale')}**"] == ["victory", "chart", "timelapse"]
    assert sum(file.filename.startswith("battle") for post in posts for file in post.attachments) == len(
        game.battle_sites
    )
    assert all(file.size < 10**6 for post in posts for file in post.attachments if not file.filename.endswith(".gif"))
    boards = [post for post in posts if post.attachments and post.attachments[0].filename.startswith("board")]
    assert len(boards) == 1 + game.round  # with that of the setup
    assert server.pinged() == sorted(hosted.people) and words("play-again") in posts[-1].content
    assert [labels(post) for post in posts if labels(post)] == [
        [words(f"button-{name}") for name in ("review", "rematch", "replay")]
    ]
    assert check_requests(server.env) > len(posts)
    assert await server.host.outbox.queued(hosted.id) == []


async def test_two_players_by_buttons_alone_in_catalan(server):
    taps = Counter()

    async def take(player, action, still_here):
        if not still_here:
            call = next(post for post in reversed(server.posts()) if labels(post))
            await player.press(labels(call)[0], call)
        before = player.taps
        await player.tap_through(action)
        taps[action.kind] = max(taps[action.kind], player.taps - before)

    anna, biel = server.players[:2]
    await anna.slash("game new", language="ca")
    lobby = server.posts()[0]
    await anna.pick("china", lobby)
    await biel.pick("germany", lobby)
    await biel.click(f"civ:start:{(await server.hosted()).id}", lobby)
    await biel.press("Comença igualment")
    await play_out(server, "ca", take)
    assert all(1 <= taps[kind] <= 4 for kind in ("build", "move", "research")), taps


async def test_three_players_by_slash_commands_in_spanish(server, no_drawing):
    await server.start(["rome", "germany", "russia"], language="es")
    await play_out(server, "es", lambda player, action, _: type_in(player, action))


async def test_four_players_at_quick_pace_in_english(server):
    planned = []

    async def take(player, action, still_here):
        hosted = await server.hosted()
        planned.extend(debt for debt in pace.owed(hosted.match) if debt.kind == "orders")
        await type_in(player, action)

    await server.start(["egypt", "america"], computers=["easy", "easy"], pace="quick")
    await play_out(server, "en", take)
    assert planned


async def play_by_buttons(server, picks):
    """One person's whole game, after these picks in the lobby's menus. Return the kinds of action taken."""
    taken = set()

    async def take(player, action, still_here):
        if not still_here:
            await player.slash("turn")
        await player.tap_through(action)
        taken.add(action.kind)

    anna = server.players[0]
    await anna.slash("game new")
    for value in picks:
        await anna.pick(value, server.posts()[0])
    await anna.press("Start", server.posts()[0])
    await play_out(server, "en", take)
    return taken


async def test_wisdom_and_warfare_by_buttons_alone_at_quick_pace(server, no_drawing):
    taken = await play_by_buttons(server, ["wisdom_and_warfare", "england", "easy"])
    assert taken >= {"adopt_policy", "program", "battle"}


async def test_five_players_with_both_expansions_by_buttons_alone(server):
    taken = await play_by_buttons(server, ["wisdom_and_warfare", "fame_and_fortune", "india", *["easy"] * 4])
    assert len((await server.game()).players) == 5
    assert taken >= {"adopt_policy", "build", "research"}
