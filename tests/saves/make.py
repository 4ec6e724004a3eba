"""Makes a database with a game stopped at every kind of pending step: `python -m tests.saves.make FILE.db.xz`.

Each game's title says what it waits for. Positions come from the property tests' random games and from the
scenarios. User n has seat n - 1, and the key "button GAME" of the meta table has the id of a button for that step.
"""

import asyncio
import lzma
import sys
import tempfile
from itertools import count
from pathlib import Path
from unittest.mock import patch

from cogs.core.screen import address
from engine import invariants, referee
from engine.choices import Choices
from engine.host.match import (
    answers,
    battle_plans,
    interrupts,
    lobby,
    notes,
    pace,
    play,
    replies,
    reveal,
    seats,
    tickets,
    votes,
)
from engine.host.match.people import Caller, Person
from engine.host.match.settings import ServerDefaults
from engine.host.match.state import Match, MatchSettings, SeatControl, battle_number
from engine.host.storage import copies
from engine.model.actions import Action
from engine.model.kinds import DEALS, DECISIONS, PHASES
from engine.model.state import Variants, copy
from engine.scenario.reading import read
from engine.scenario.runner import run
from tests.engine import playouts
from tests.engine.host import games
from tests.engine.host.games import sql
from tests.positions import position

STEPS = {*PHASES, *DECISIONS, "battle", "respond", "consent"}
OF_A_CLUB = {"draft", "invited", "notes", "rematch"}
TABLES = {"lobby", "paused", "vote", "orders", "offer", "computer", "finished", "plans", *OF_A_CLUB}


def _waits_for(game):
    """After whatever the host would do unasked."""
    match = Match(MatchSettings(barbarians_by_hand=True), [SeatControl() for _ in game.seats], "running", game)
    list(pace.automatic_actions(match))
    return None if game.result else referee.debts(game)[0].kind


def _candidates():
    for variants in (Variants(), Variants(advanced_setup=True)):
        yield referee.new_game("saves", [None] * 2, variants)[0]
    yield from (playouts.load(moment.after) for moment in playouts.moments())
    passed, apply = [], referee.apply

    def watch(game, *action):
        events = apply(game, *action)
        passed.append(copy(game))
        return events

    with patch.object(referee, "apply", watch):
        for file in sorted((Path(__file__).parents[1] / "scenarios").rglob("*.toml")):
            for scenario in read(file.read_bytes()):
                run(scenario)
    yield from passed


def positions():
    found = {}
    for game in _candidates():
        if not game.result and referee.debts(game)[0].kind not in found and not invariants.broken(game):
            found.setdefault(_waits_for(game), game)
    assert found.keys() >= STEPS, f"no game stops at {STEPS - found.keys()}"
    return {kind: found[kind] for kind in sorted(STEPS)}


async def _at_step(host, channel, kind, game):
    number = await games.begin(
        host, channel, len(game.players), title=kind, barbarians_by_hand=True, variants=game.variants
    )
    async with host.change(number) as change:
        game.serial += 1000
        change.match.game = game
    debt = pace.owed(change.match)[0]
    assert debt.kind == kind
    choices = Choices(game, debt.seat)
    verb = next(each for each in choices.candidates() if each not in DEALS and choices.possible(Action(each)))
    await host.store.set_meta(
        f"button {number}", address("ask", number, tickets.for_action(game, debt.seat), 0, verb, "")
    )


async def _with_plans(host, channel):
    """At quick pace: a battle plan, replies ahead, a rule for an interrupt, a fallback and an open question."""
    units = {"units": ["infantry2", "mounted2", "artillery2"], "trade": 6}
    game = position(
        seats=["egypt", "germany", "china"],
        phase="movement",
        egypt={"armies": ["K6"], **units},
        germany={"armies": ["L6"], "cards": ["jousting_tourney"], **units},
        china={"armies": ["K12"], **units},
        play=["egypt move origin=K6 to=L6", "germany battle unit=infantry2"],
    )
    number = await games.begin(host, channel, 3, title="plans", pace="quick")
    async with host.change(number) as change:
        game.serial += 1000
        match, match.game = change.match, game
        battle = battle_number(game)
        battle_plans.edit(change, 0, battle, "units", "mounted2")
        replies.give(change, 1, battle, 1, replies.suggested(game, 1), final=True)
        interrupts.set_rule(change, 1, "jousting_tourney", "use")
        play.plan(change, 2, Action("move", {"origin": "K12", "figures": "army", "to": "K10"}))
        play.plan(change, 2, pace.DONE)
        answers.give(change, 2, match.controls[2].orders_version, 0)
        play.plan(change, 2, Action("research", {"tech": "pottery"}))


async def _of_a_club(host, channel, kind):
    if kind == "invited":
        settings = MatchSettings(kind, starts_with=3, random_seats=True)
        made = await host.create(games.GUILD, channel, settings, Person(1, "anna"), None)
        await host.apply(made.id, lobby.invite, games.CREATOR, 2)
        await host.store.set_server_defaults(games.GUILD, ServerDefaults("strict", None, ("fame_and_fortune",), True))
        return
    number = await games.begin(host, channel, title=kind, variants=Variants(draft=kind == "draft"))
    await games.play_on(host, number, {"draft": 1, "notes": 15, "rematch": 2000}[kind])
    if kind == "notes":
        await host.apply(number, notes.add, 0, "ask for silk", "trade")
    elif kind == "rematch":
        await host.apply(number, reveal.agree, 0, [])
        await host.stats.set_left_ladder(games.GUILD, 2, left=True)
        await host.create_rematch(await host.game(number), 1, "seed")


async def _at_table(host, channel, kind):
    if kind in OF_A_CLUB:
        await _of_a_club(host, channel, kind)
        return
    if kind == "lobby":
        await host.create(games.GUILD, channel, MatchSettings(kind), Person(1, "anna"), "rome")
        return
    if kind == "plans":
        await _with_plans(host, channel)
        return
    number = await games.begin(host, channel, computers=["easy"] * (kind == "computer"), title=kind)
    await games.play_on(host, number, 2000 if kind == "finished" else 15)
    if kind == "computer":
        host._wake_computers = lambda number: None
        while not pace.computer_turn(await games.play_on(host, number)):
            pass
        return
    async with host.change(number) as change:
        match = change.match
        if kind == "paused":
            seats.pause(change, 0)
        elif kind == "vote":
            votes.propose_end(change, Caller(1, manages_server=False))
        elif kind == "orders":
            seat = 1 - pace.owed(match)[0].seat
            play.plan(change, seat, pace.DONE)
        elif kind == "offer":
            play.act(change, 0, Choices(match.game, 0).complete(Action("offer", {"partner": "1", "promise": "peace"})))


async def make(target):
    with tempfile.TemporaryDirectory() as folder:
        path, channels = Path(folder) / "civbot.db", count(1)
        async with games.open_host(path, games.Clock()) as host:
            for kind, game in positions().items():
                await _at_step(host, next(channels), kind, game)
            # The computer's game comes last, since it leaves the host unable to wake one.
            for kind in sorted(TABLES, key=lambda kind: (kind == "computer", kind)):
                await _at_table(host, next(channels), kind)
            # Each game's latest posts stay undelivered, as a sample of them.
            await sql(
                host,
                "DELETE FROM outbox WHERE id < (SELECT max(id) FROM outbox AS own WHERE own.game = outbox.game) - 5",
            )
        with target.open("xb") as file:
            file.write(lzma.compress(copies.back_up(path, Path(folder) / "copy.db").read_bytes()))


if __name__ == "__main__":
    asyncio.run(make(Path(sys.argv[1])))
