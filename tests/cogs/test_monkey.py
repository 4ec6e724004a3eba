"""People who press and type anything, on old screens and new, while time passes and the bot restarts.

A longer run: CIVBOT_MONKEY_SEEDS=0-20 CIVBOT_MONKEY_STEPS=600 pytest tests/cogs/test_monkey.py
"""

import logging
import os
from collections import Counter
from io import BytesIO
from random import Random

import pytest
import simcord
from discord import AppCommandOptionType, app_commands
from PIL import Image

from engine import invariants
from engine.host.match import pace, timers
from engine.model import catalogue as box
from engine.model.geometry import AROUND
from engine.model.kinds import EXPANSIONS
from engine.model.ruleset import ruleset_with
from render import pictures
from tests.cogs.limits import check_requests
from tests.cogs.server import fields, reply_to, widgets
from tests.positions import position

FIRST, LAST = map(int, os.environ.get("CIVBOT_MONKEY_SEEDS", "0-2").split("-"))
STEPS = int(os.environ.get("CIVBOT_MONKEY_STEPS", "150"))
JUNK = [
    "?",
    "none",
    "0",
    "-1",
    "c 7",
    "Z99",
    "a:b,c=d",
    "@everyone",
    "²",
    "army+army",
    "3 trade, wheat",
    "x" * 300,
    "2h",
]
FINAL = (
    "game end",
    "game resign",
    "game replace",
    "game move",
    "game export",
    "game new",
    "forget",
    "privacy",
    "server",
)
APPETITE = {"do": 20, "sure": 10, "ask": 8, "turn": 5, "plan": 8, "release": 10, "undo": 3, "resume": 30, "vote": 5}
APPETITE |= dict.fromkeys(("early", "seal", "by-hand", "tactics", "reply", "interrupt"), 6)
"""How much likelier than the rest a button is to be pressed, so that the game gets somewhere."""
SIGHTS = ("unit-drawn", "card-drawn", "marker-seen", "loot-seen", "received", "explored-by", "person-gained")
HOMES = [("F3", "F6"), ("K3", "K6"), ("K14", "K11"), ("F14", "F11")]
FRONTIERS = [("G8", "H7", "H5", "E8"), ("J8", "I7", "I5", "L8"), ("J9", "I10", "I12", "L9"), ("G9", "H10", "H12", "E9")]


@pytest.fixture(autouse=True)
def blank_pictures(monkeypatch):
    buffer = BytesIO()
    Image.new("RGB", (1, 1)).save(buffer, "PNG")
    for name in set(pictures.__all__) - {"Picture"}:
        blank = pictures.Picture(f"{name}.png", buffer.getvalue(), name)
        monkeypatch.setattr(pictures, name, lambda *args, blank=blank: blank)


def crowded(rng, seats, sealed, expansions):
    """A late game: everyone has techs, cards and tokens, and figures within reach of the others'."""
    ruleset = ruleset_with(expansions)

    def newest(names, count):
        """With an expansion, from the end of the list, so that few games reach all that it adds."""
        listed = list(names)
        return rng.sample(listed[-count - 2 :] if expansions else listed, count)

    civs = newest([civ for civ in ruleset.civilizations if civ != "india"], seats)  # whose capital has two centres
    cards = newest(ruleset.cards, 2 * seats)
    markers = rng.sample(list(ruleset.markers), 2 * seats)
    units = rng.sample([unit for unit in ruleset.units if "aircraft" not in unit], 2 * seats)
    starting = {box.CIVILIZATIONS[civ].tech for civ in civs}
    techs = [name for name in ruleset.techs if name not in {*starting, "irrigation", "agriculture"}]

    def people_of(type):
        return [name for name, card in ruleset.person_cards.items() if card.type == type]

    def pyramid():
        rows = ([name for name in techs if box.TECHS[name].level == level] for level in (1, 2, 3, 4))
        return [name for row, width in zip(rows, (5, 4, 3, 1), strict=True) for name in rng.sample(row, width)]

    sheets = {
        civ: {
            "techs": ["irrigation", *pyramid()],
            "cities": list(HOMES[seat]),
            "armies": [*FRONTIERS[seat][:3], FRONTIERS[seat][0]],
            "scouts": [FRONTIERS[seat][3]],
            "cards": cards[seat::seats],
            "markers": [marker for marker in markers[seat::seats] if box.MARKERS[marker] not in box.INSTANT_FACES],
            "units": units[seat::seats],
            "resources": list(box.RESOURCES),
            "trade": rng.randrange(28),
            "culture": rng.randrange(20),
        }
        for seat, civ in enumerate(civs)
    }
    policies = list(ruleset.policies)
    for sheet in sheets.values() if policies else ():
        cards_used = rng.sample(range(0, len(policies), 2), 1 + len(sheet["cities"]))
        sheet["policies"] = [policies[card + rng.randrange(2)] for card in cards_used]
        sheet["government"] = rng.choice(list(ruleset.governments))
    types = [card.type for card in ruleset.person_cards.values()]
    for seat, sheet in enumerate(sheets.values() if types else ()):
        mine = sorted(set(types))[seat % 2 :: 2]
        sheet["pieces"] = dict(zip(AROUND[HOMES[seat][0]], mine, strict=False))
        sheet["people"] = [rng.choice(people_of(each)[seat // 2 :: 2]) for each in mine]
        sheet["tokens"] = {"sheet": 2}
    finds = {"city_states": {FRONTIERS[0][0]: "city_state_resource"}, "relics": {"H9": "attila", "I8": "ark"}}
    return position(
        seats=civs,
        round=8,
        phase=rng.choice(["start", "trade", "city", "movement", "movement", "research"]),
        variants=[*expansions, *["sealed_interrupts"] * sealed],
        markers={"H8": "village", "I9": "hut"},
        **(finds if policies else {}),
        **sheets,
    )


class Monkey:
    def __init__(self, server, rng, seats):
        self.server, self.rng = server, rng
        self.people = [*server.players[:seats], server.member("onlooker")]
        self.old_screens = []
        self.trail = []
        self.last = None
        commands = server.env.bot.tree.walk_commands()
        self.commands = sorted(
            (c for c in commands if isinstance(c, app_commands.Command) and not c.qualified_name.startswith(FINAL)),
            key=lambda command: command.qualified_name,
        )

    async def step(self):
        rng, server = self.rng, self.server
        owing = [self.people[debt.seat] for debt in pace.owed((await server.hosted()).match)]
        player = rng.choice(owing if owing and rng.random() < 0.7 else self.people)
        roll = rng.random()
        if self.last and roll > 0.5 and (self.last in owing or rng.random() < 0.5):
            player = self.last
        self.last = player
        if roll < 0.005:
            self.trail.append("restart")
            await server.restart(down_for=rng.choice([0, 100]))
        elif roll < 0.025:
            self.trail.append("wait")
            await server.wait(rng.choice([0.1, 2, 2, 9, 9, 30]))
        elif roll < 0.17:
            await self.type(player)
        elif roll < 0.2 and self.old_screens:
            await self.press(*rng.choice(self.old_screens))
        elif roll < 0.23 and (posts := [post for post in server.posts() if widgets(post)]):
            await self.press(player, rng.choice(posts[-4:]))
        elif player.screen and widgets(player.screen) and roll < 0.97 and "🚫" not in player.text:
            await self.press(player, player.screen)
        else:
            await self.slash(player, "turn")
        await server.settle()

    async def slash(self, player, name, /, **given):
        self.trail.append(f"{player.actor.name}: /{name} {given}")
        if player.screen and widgets(player.screen):
            self.old_screens = [*self.old_screens[-30:], (player, player.screen)]
        player.screen = (await player.actor.slash(self.server.channel, name, **given)).response

    async def type(self, player):
        command, given = self.rng.choice(self.commands), {}
        for option in command.parameters:
            if option.required or self.rng.random() < 0.5:
                given[option.display_name] = await self.value(player, command.qualified_name, option, given)
        await self.slash(player, command.qualified_name, **given)

    async def value(self, player, name, option, given):
        rng = self.rng
        if option.choices:
            return rng.choice(option.choices).value
        if option.type is AppCommandOptionType.boolean:
            return rng.random() < 0.3
        if option.type is AppCommandOptionType.integer:
            return rng.randint(option.min_value, min(option.max_value, 3))
        if option.type is AppCommandOptionType.user:
            return rng.choice(self.people).actor
        junk = rng.choice(JUNK)[: option.max_value]
        if not option.autocomplete:
            return junk
        self.trail.append(f"{player.actor.name}: completing /{name} {option.display_name} {given}")
        found = await player.suggestions(name, option.display_name, rng.choice(["", "", "", junk]), **given)
        assert len(found) <= 25
        assert all(1 <= len(text) <= 100 for pair in found.items() for text in pair), found
        return rng.choice(rng.choice(list(found.items()))) if found and rng.random() < 0.85 else junk

    async def press(self, player, message):
        if not (offered := widgets(message)):
            return
        weights = [APPETITE.get(widget["custom_id"].split(":")[1], 1) for widget in offered]
        (widget,) = self.rng.choices(offered, weights)
        values = [self.rng.choice(widget["options"])["value"]] if "options" in widget else []
        self.trail.append(f"{player.actor.name}: {widget['custom_id']} {values}")
        message = player.still_shown(message)
        if values:
            result = await player.actor.select(message, values, custom_id=widget["custom_id"])
        else:
            result = await player.actor.click(message, custom_id=widget["custom_id"])
        if result.modal:
            result = await self.fill_in(player, result)
        if isinstance(reply := reply_to(result), simcord.ResponseMessage) and reply.ephemeral:
            player.screen = reply

    async def fill_in(self, player, form):
        rng, written = self.rng, fields(form)
        for name, value in written.items():
            texts = [value, value, "1 trade", rng.choice(JUNK)[:200]]
            written[name] = rng.choice([True, False] if isinstance(value, bool) else texts)
        self.trail.append(f"{player.actor.name}: {form.modal['custom_id']} {written}")
        return await player.actor.submit_modal(form, written)

    async def check(self):
        match = (await self.server.hosted()).match
        faults = invariants.broken(match.game)
        assert not faults
        if not match.playing:
            return
        if match.undo_points:
            log = await self.server.host.store.log((await self.server.hosted()).id, match.undo_points[-1].entry)
            events = [event for _, entry in log for played in entry for event in played.events]
            if all(event.key != "undone" for event in events):
                assert not [event for event in events if event.key in SIGHTS], "undo is open after a reveal"
        debts = pace.owed(match)
        assert any(debt.kind != "orders" for debt in debts), "nobody owes anything"
        for debt in debts:
            call = match.controls[debt.seat].call
            told = match.window.step == debt.step if debt.kind == "respond" else call.told != "not_yet"
            assert told, f"nobody was told of {debt}"
        assert not match.settings.deadline or timers.wake_at(match) is not None, "no clock runs"


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
async def test_nothing_that_people_do_breaks_a_game(server, caplog, seed):
    rng = Random(seed)
    seats, sealed = rng.choice([3, 4, 4]), rng.random() < 0.4
    settings = {
        "pace": ("strict", "quick")[seed % 2],
        "language": ("es", "ca", "en")[seed % 3],
        "barbarians_by_hand": rng.random() < 0.3,
    }
    expansions = ((), EXPANSIONS, EXPANSIONS[:1], EXPANSIONS, EXPANSIONS[1:], (), EXPANSIONS)[seed % 7]
    if seed % 5 == 4:
        civs = rng.sample(list(ruleset_with(expansions).civilizations), seats)
        await server.start(civs, sealed_interrupts=sealed, expansions=",".join(expansions) or "none", **settings)
    else:
        computers = ["random"] * (seed % 5 == 3)
        await server.arrange(crowded(rng, seats, sealed, expansions), computers, **settings)
    monkey = Monkey(server, rng, seats)
    try:
        for _ in range(STEPS):
            await monkey.step()
            errors = [record for record in caplog.records if record.levelno >= logging.ERROR]
            assert not errors, logging.Formatter().format(errors[0])
            await monkey.check()
        check_requests(server.env)
    finally:
        match = (await server.hosted()).match
        log = await server.host.store.log((await server.hosted()).id)
        taken = Counter(
            played.action.kind
            for _, entry in log
            for played in entry
            if played.by in ("person", "order") and played.action
        )
        print(*monkey.trail[-8:], f"{match.status}, round {match.game.round}: {dict(taken)}", sep="\n")
