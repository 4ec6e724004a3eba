import pytest

from cogs.core.screen import MAX_ALT_TEXT, attachment, escape
from render.pictures import Picture
from tests.positions import position


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("[a](b) **c** (d)", r"\[a\](b) \*\*c\*\* (d)"),
        ("<t:1:R>", "<\u200bt:1:R\\>"),
        ("https://a.b", "https:\u200b//a.\u200bb"),
        ("a\n# b", r"a \# b"),
        ("a\u202eb\u2066c\x00d\u200fe\x1b", "abcde"),
        ("Version 1.5... Go. 👩\u200d🚀", "Version 1.5... Go. 👩\u200d🚀"),
    ],
)
def test_a_players_text_is_escaped(text, escaped):
    assert escape(text) == escaped


@pytest.mark.parametrize(
    "link",
    [
        "discord.gg/x",
        "discord.GG/x",
        "discord.com/invite/x",
        "DISCORDAPP.COM/Invite/x",
        "discord.com:443/invite/x",
        "discord.\u202egg/x",
        "dsc.gg/x",
    ],
)
def test_no_form_of_invitation_stays_a_link(link):
    assert escape(link) == link.replace("\u202e", "").replace(".", ".\u200b")


async def test_a_title_reaches_the_channel_without_its_link_or_its_controls(server):
    await server.start(title="discord.com/invite/x discord.GG/x \u202eabc")
    assert "discord.\u200bcom/invite/x discord.\u200bGG/x abc" in server.said()
    assert "\u202e" not in server.ever_said()


async def test_a_nickname_is_filtered_in_a_pictures_alt_text(server):
    server.players[1] = server.member("biel", nick="\u202ediscord.gg/x")
    await server.arrange(position())
    await server.players[0].slash("board")
    await server.players[0].press("Standings")
    alt = server.players[0].screen.attachments[0].description
    assert "discord.\u200bgg/x" in alt
    assert "\u202e" not in alt


def test_filtered_alt_text_stays_within_its_limit():
    picture = Picture(filename="a.png", data=b"x", alt="@" * MAX_ALT_TEXT)
    assert len(attachment(picture).description) == MAX_ALT_TEXT
