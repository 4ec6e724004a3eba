"""Players, civilizations and durations, as typed into a command. Anna is Egypt, Biel Germany and Carla Rome."""

import pytest

from cogs.core.options import read_seconds, seat_value
from engine.model.messages import Refused
from tests.positions import position


async def seat_three(server, **nicks):
    for seat, name in enumerate(("anna", "biel", "carla")):
        if name in nicks:
            server.players[seat] = server.member(name, nick=nicks[name])
    await server.arrange(position(seats=["egypt", "germany", "rome"], phase="city", egypt={"trade": 5}))


async def partner_of(server, typed):
    """The seat that gets Anna's offer to this partner, or else the reply."""
    anna = server.players[0]
    reply = await anna.slash("trade offer", partner=typed, give="1 trade")
    if not (offers := (await server.game()).offers):
        return reply
    await anna.slash("trade withdraw", offer=offers[0].id)
    return offers[0].partner


@pytest.mark.parametrize("nick", ["2", "3", "Rome", "⭐ Rome", "Player 3", "🙂", "a · b"])
async def test_no_nickname_takes_another_seats_suggestion_or_mention(server, nick):
    await seat_three(server, biel=nick)
    suggested = await server.players[0].suggestions("trade offer", "partner")
    assert list(suggested.values()) == [f"🟦 Germany · {nick}", "⭐ Rome · carla"]
    assert [await partner_of(server, value) for value in suggested] == [1, 2]
    assert [await partner_of(server, label) for label in suggested.values()] == [1, 2]
    assert await partner_of(server, server.players[2].actor.mention) == 2


def test_a_suggested_seat_is_longer_than_any_nickname():
    assert len(seat_value(0)) > 32


@pytest.mark.parametrize(("nick", "typed"), [("Germany", "germany"), ("2", "2"), ("biel", "Biel")])
async def test_a_name_that_fits_two_players_is_refused_naming_both(server, nick, typed):
    await seat_three(server, carla=nick)
    biel, carla = (player.actor.mention for player in server.players[1:3])
    assert f"“{typed}” fits more than one: 🟦 Germany ({biel}) and ⭐ Rome ({carla})" in await partner_of(server, typed)


async def test_ones_own_nickname_does_not_hide_a_partner(server):
    await seat_three(server, anna="Germany")
    assert await partner_of(server, "germany") == 1


async def test_a_player_goes_by_name_civilization_or_number_from_one(server):
    await seat_three(server, biel="🙂", carla="Càrla")
    typed = ["🙂", "Alemania", "2", "player 2", "@carla", "ROME", "3"]
    assert [await partner_of(server, text) for text in typed] == [1, 1, 1, 1, 2, 2, 2]
    assert "**🔺 Egypt**" in await server.players[1].slash("explain", topic="coins", player="1")


async def test_an_unknown_player_is_refused_with_those_who_play(server):
    await seat_three(server)
    for typed in ("0", "Otto"):
        assert f"No player here goes by “{typed}”. Give a civilization or a mention: 🔺 Egypt" in await partner_of(
            server, typed
        )


@pytest.mark.parametrize("typed", ["anna", "egypt", "1"])
async def test_an_offer_to_oneself_is_refused_as_such(server, typed):
    await seat_three(server)
    assert "You cannot make an offer to yourself" in await partner_of(server, typed)


async def test_a_misspelt_civilization_gets_a_suggestion(server):
    assert "Did you mean Egypt?" in await server.players[0].slash("game new", civ="egipt")


@pytest.mark.parametrize(("typed", "seconds"), [("1 day and 12 hours", 36 * 3600), ("30m", 1800), ("sin límite", None)])
async def test_a_deadline_is_read_as_people_write_it(server, typed, seconds):
    await server.players[0].slash("game new", deadline=typed)
    assert (await server.hosted()).match.settings.deadline == seconds


async def test_a_duration_out_of_range_is_refused_with_the_range(server):
    assert "from 5 minutes to 60 days" in await server.players[0].slash("game new", deadline="4m")
    assert (read_seconds("5m"), read_seconds("60d")) == (300, 60 * 24 * 3600)
    with pytest.raises(Refused):
        read_seconds("61d")


async def test_a_player_goes_by_their_new_name_once_they_have_used_it(server):
    anna, biel = server.players[:2]
    await server.arrange(position(seats=["egypt", "germany", "china"], phase="city", egypt={"trade": 3}))
    with server.env.time_context():
        await server.env.bot.http.edit_member(server.guild.id, biel.actor.id, nick="Otto")
    await biel.slash("turn")
    await anna.slash("trade offer", partner="Otto", give="3 trade")
    assert [offer.partner for offer in (await server.game()).offers] == [1]


@pytest.mark.parametrize(("command", "option"), [("trade offer", "give"), ("research", "tech"), ("move", "to")])
async def test_over_long_text_is_refused_by_its_options_name(table, command, option):
    text = await table.players[0].slash(command, **{option: "a" + " " * 1200 + "b"})
    assert f"`{option}` is too long: it takes 500 characters at most" in text
