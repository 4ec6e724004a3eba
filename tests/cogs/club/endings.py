"""Short ways to begin a game and to bring it to its end, through the real bot."""

from tests.cogs.server import labels
from tests.positions import position

CIVS = ("egypt", "germany", "china", "rome")


def post_with(server, label):
    """The latest post that has this button."""
    return next(post for post in reversed(server.posts()) if label in labels(post))


async def begin(server, seats=2, **settings):
    """Player n has seat n and the nth of `CIVS`, in a City Management phase."""
    await server.arrange(position(seats=list(CIVS[:seats]), phase="city"), **settings)


async def all_agree(server):
    hosted = await server.hosted()
    for player in server.players:
        vote = (await server.host.game(hosted.id)).match.vote
        if vote and (seat := hosted.find_seat(player.actor.id)) is not None and seat not in vote.agreed:
            await player.press("Agree", post_with(server, "Agree"))


async def win(server, seat):
    """An economic victory, by an agreed correction."""
    hosted = await server.hosted()
    asker = next(player for player in server.players if player.actor.id in hosted.holders)
    await asker.slash("game correct", player=CIVS[seat], thing="coins", amount=15)
    await all_agree(server)
    assert (await server.host.game(hosted.id)).match.game.result.winners == [seat]


async def play(server, winner, seats=2, **settings):
    await begin(server, seats, **settings)
    await win(server, winner)


async def resign(player):
    await player.slash("game resign")
    await player.press("Resign")


async def results_of(player):
    return await player.slash("stats", text=True)


async def ladder(player):
    """The names on the ladder's first page, the best first."""
    lines = (await player.slash("stats", of="ladder", text=True)).splitlines()
    return [line.split(": ")[1].split(",")[0] for line in lines if "Place " in line]
