"""Some clients send a suggestion's label in place of its value, so the two must do the same."""

import discord
import pytest

from cogs.actions.cog import COMMANDS
from engine import referee
from engine.choices import Choices
from engine.host.match import corrections
from engine.model.actions import Action
from engine.model.messages import Refused, cannot
from engine.model.ruleset import BASE_GAME
from render.text import lookup, rulebook
from render.text.reading import read_id
from render.text.words import LANGUAGES, Words
from tests.positions import position

ACTION_COMMANDS = {command.path for command in COMMANDS}
LIKE_THE_FIRST = {"square": 4, "around": 4}
"""How many suggestions are tried of the options whose labels all have one form, and whose replies are slow."""

GOODS = {
    "trade": 20,
    "culture": 9,
    "resources": ["wheat", "silk", "iron", "incense"],
    "markers": ["hut.wheat", "hut.spy", "village.spy", "village.uranium"],
}
SEATS = ["egypt", "germany", "rome"]


def with_offers(game):
    """Offer Egypt one deal with terms too long for a label, and have it accept two with the same terms."""
    many = {f"want{n}": good for n, good in enumerate(["trade", "culture", *GOODS["resources"], "hut", "village"], 1)}
    for seat, terms in [(1, {"want1": "trade"})] * 2 + [(2, many)]:
        offer = Action("offer", {"partner": "0", "give1": "trade", **terms})
        referee.apply(game, seat, Choices(game, seat).complete(offer))
        if seat == 1:
            referee.apply(game, 0, Action("accept", {"offer": game.offers[-1].id}))
    return game


def start():
    egypt = {"cities": ["H8"], "scouts": ["F12", "K5"], "techs": ["code_of_laws", "irrigation"]}
    cards = {"cards": ["citizens_revolt_1", "drought"], "reserve": ["artist", "general"]}
    return position(seats=SEATS, squares={"H9": "F"}, egypt=egypt | cards)


def city():
    techs = ["engineering", "currency", "writing", "masonry", "philosophy", "chivalry"]
    egypt = GOODS | {"techs": techs, "cards": ["generous_gift", "bread_and_circuses"], "cities": ["H8"]}
    squares = {"B2": "F F F / M . G+wheat / D F F"}
    rival = {"trade": 3, "markers": ["hut.iron"], "cards": ["lost"]}
    return with_offers(
        position(seats=SEATS, phase="city", squares=squares, egypt=egypt, germany=rival, rome={"trade": 2})
    )


def movement():
    egypt = {"armies": ["E4", "E4"], "scouts": ["E4"], "techs": ["masonry"]}
    game = position(map="tiles", phase="movement", egypt=egypt)
    referee.apply(game, 0, Action("move", {"origin": "E4", "figures": "army", "to": "F4"}))
    return game


def battle():
    egypt = {"armies": ["F6"], "units": ["infantry1", "infantry3", "mounted2"]}
    germany = {"armies": ["F7"], "units": ["artillery3", "mounted1"]}
    play = ["egypt move to=F7", "germany battle unit=artillery3"]
    return position(phase="movement", egypt=egypt, germany=germany, play=play)


def research():
    return position(phase="research", egypt={"trade": 27, "techs": ["pottery", "writing"]}, germany={"trade": 6})


def setup():
    return position(phase="setup")


@pytest.fixture
def asked(server, monkeypatch, no_drawing):
    """What commands have asked of the console or the host. Nothing is carried out."""
    calls = []

    async def proceed(context, action, *_, **__):
        calls.append(action)
        raise Refused(context.choices.refusal(action) or cannot("no-stale"))

    async def change(*args, **_):
        calls.append(args)
        raise Refused(cannot("no-stale"))

    def intercept():
        monkeypatch.setattr("cogs.console.flow.proceed", proceed)
        for name in ("create", "apply", "apply_as_player"):
            monkeypatch.setattr(server.host, name, change)
        return calls

    return intercept


def completed_options(server):
    for command in server.env.bot.tree.walk_commands():
        if isinstance(command, discord.app_commands.Command):
            for parameter in command.parameters:
                if parameter.autocomplete:
                    yield command.qualified_name, parameter.display_name


async def sweep(server, calls, command, option, typed="", most=None, /, **filled):
    """Check that each suggestion's label does what its value does, and return how many there were."""
    anna = server.players[0]

    async def outcome(text):
        calls.clear()
        reply = await anna.slash(command, **filled | {option: text})
        return list(calls), reply, [file.description for file in anna.screen.attachments]

    suggested = list((await anna.suggestions(command, option, typed, **filled)).items())[:most]
    for value, label in suggested:
        done, reply, _ = by_value = await outcome(value)
        assert done or "🚫" not in reply, (command, option, value, reply)
        assert label == value or await outcome(label) == by_value, (command, option, label)
    return len(suggested)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("arranged", "expected", "dependent"),
    [
        (setup, {"choose"}, []),
        (
            start,
            {"city found", "scout send", "government", "card", "choose"},
            [("card", "target", {"card": "citizens_revolt_1"}), ("card", "target", {"card": "drought"})],
        ),
        (
            city,
            {"city build", "city harvest", "city arts", "ability", "trade offer", "trade accept", "trade decline"},
            [("city build", "square", {"item": "library"}), ("ability", "pay", {"ability": "philosophy"})],
        ),
        (movement, {"move", "explore"}, []),
        (battle, {"battle"}, []),
        (research, {"research"}, []),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
async def test_the_labels_of_turn_actions_are_read_as_their_values(
    server, asked, language, arranged, expected, dependent
):
    await server.arrange(arranged(), language=language)
    calls = asked()
    swept = {
        command
        for command, option in completed_options(server)
        if command in ACTION_COMMANDS and await sweep(server, calls, command, option)
    }
    assert expected <= swept
    for command, option, filled in dependent:
        assert await sweep(server, calls, command, option, **filled)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_labels_of_all_other_commands_are_read_as_their_values(server, asked, language):
    server.players[0] = server.manager()
    await server.arrange(position(egypt={"armies": ["F6"]}, markers={"F7": "hut.spy"}), language=language)
    calls = asked()
    required = {
        "game replace": {"newcomer": server.players[3].actor},
        "game correct": {"player": "egypt", "thing": "trade", "amount": 1},
        "explain": {"topic": "founding", "square": "H8"},
    }
    home, other = server.channel, server.guild.create_text_channel("other")
    for command, option in completed_options(server):
        if command not in ACTION_COMMANDS:
            server.channel = other if command == "game move" else home
            filled = {name: value for name, value in required.get(command, {}).items() if name != option}
            assert await sweep(server, calls, command, option, "", LIKE_THE_FIRST.get(option), **filled), command
    assert await sweep(server, calls, "game correct", "thing", "a", player="egypt", amount=1)
    assert await sweep(server, calls, "reminders", "timezone", "barc")


async def test_a_label_is_read_in_the_middle_of_a_list_of_goods(server, asked):
    await server.arrange(city())
    assert await sweep(server, asked(), "trade offer", "give", "3 Trade · 20 held, 2 ") == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_labels_past_the_first_page_are_read_as_their_values(language):
    things, words = corrections.correctable(BASE_GAME), Words(language)
    assert [read_id(words.name(thing)) for thing in things] == list(things)
    entries = [entry for _, chapter in rulebook.contents(language) for entry in chapter]
    assert [entry.title for entry in entries if lookup.search(entry.title, language)[0] != entry] == []
