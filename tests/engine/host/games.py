"""Games played straight on a host, without Discord."""

import asyncio
from contextlib import asynccontextmanager

from typer.testing import CliRunner

from cli.main import app
from cogs.core.screen import Button, components
from engine.host import thinking
from engine.host.host import Host
from engine.host.match import lobby, pace, play
from engine.host.match.people import Caller, Person
from engine.host.match.state import MatchSettings

GUILD = 2 << 22
CREATOR = Caller(1, manages_server=False)


class Clock:
    def __init__(self, wall=1_800_000_000.0):
        self.wall = wall

    def __call__(self):
        return self.wall


@asynccontextmanager
async def open_host(path, clock, workers=0):
    host = await Host.open(path, clock, workers)
    try:
        yield host
    finally:
        await host.close()


async def begin(host, channel, people=2, computers=(), guild=GUILD, seed=None, **settings):
    """User n has seat n - 1."""
    made = await host.create(guild, channel, MatchSettings(**settings), Person(1, "anna"), None)
    async with host.change(made.id) as change:
        for user in range(2, people + 1):
            lobby.join(change, Person(user, f"player {user}"), None)
        for agent in computers:
            lobby.add_computer(change, CREATOR, agent, None)
        lobby.start(change, CREATOR, seed or f"seed of {channel}")
    return made.id


async def computers_done(host):
    while host._computers:
        await asyncio.gather(*host._computers.values())


def act_once(change):
    """As the easy computer would, for a person who owes something. Gives whether anyone did."""
    debt = next((debt for debt in pace.owed(change.match) if debt.kind != "orders"), None)
    if debt:
        play.act(change, debt.seat, thinking.decide(change.match.started, debt.seat, "easy"))
    return bool(debt)


async def play_on(host, number, actions=1):
    for _ in range(actions):
        await computers_done(host)
        async with host.change(number) as change:
            act_once(change)
        if change.match.over:
            break
    await computers_done(host)
    return (await host.game(number)).match


async def sql(host, statement, *values):
    """Change the database behind the host's back."""
    await host.store.database.write(lambda db: db.execute(statement, values))


async def corrupt(host, number):
    await sql(host, "UPDATE games SET match = substr(match, 1, 200) WHERE id = ?", number)


async def civbot(*arguments):
    """In a thread, since a command may run an event loop of its own."""
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


async def move(server, actions=1):
    """The same through the console, on a simulated server."""
    for _ in range(actions):
        player, action = await server.next_move()
        await player.slash("turn")
        await player.tap_through(action)
    return player


async def tell(server, key="game-moved", **args):
    """Owe the channel one line of news."""
    with server.env.time_context():
        async with server.host.change((await server.hosted()).id) as change:
            change.tell(key, **args)
    await server.settle()


async def post_button(server, custom_id):
    """A message from another time, which the bot no longer knows of."""
    channel = server.env.bot.get_partial_messageable(server.channel.id)
    await channel.send("old", view=components([[Button("Old", custom_id)]]))
    return server.posts()[-1]


async def backlog(host):
    return (await host.store.database.rows("SELECT count(*) FROM outbox"))[0][0]
