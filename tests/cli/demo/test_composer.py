"""Slash commands as people type them into the demo's page."""

from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import pytest

from cli.demo.composer import Composer
from cli.demo.simulation import MAIN_CHANNEL
from engine.model.messages import Refused
from render.text.words import Words


@pytest.fixture
def composing(simulate):
    @asynccontextmanager
    async def composing(language="en"):
        async with simulate() as simulation:
            await simulation.greet(language)
            person, people = simulation.people[0], simulation.people
            registered = simulation.commands(person, MAIN_CHANNEL)
            yield Composer(person, simulation.channel(MAIN_CHANNEL), registered, people, Words(language)), people

    return composing


async def test_a_line_is_read_as_discord_would_send_it(composing):
    async with composing("es") as (composer, people):
        people[0].slash = slash = AsyncMock(wraps=people[0].slash)
        for line, name, values in [
            ("/rules what is: a hut?", "rules", {"question": "what is: a hut?"}),
            ("/reglas", "rules", {}),
            (" /GAME  new  Title: a b thread:no ", "game new", {"title": "a b", "thread": False}),
            ("/games", "games", {}),
            ("/move f7 from:f6", "move", {"to": "f7", "from": "f6"}),
            ("/game new civ:rome Thursday", "game new", {"civ": "rome Thursday"}),
            ("/game holiday +3", "game holiday", {"days": 3}),
            ("/language catala", "language", {"language": "ca"}),
            ("/board text:si around:", "board", {"text": True}),
            ("/game replace jugador 2", "game replace", {"newcomer": people[1]}),
            ("/sheet player:Roma", "sheet", {"player": "1"}),
        ]:
            await composer.send(line, {"player": {"Roma": "1"}})
            assert (slash.call_args.args[1], slash.call_args.kwargs) == (name, values), line


async def test_a_line_that_discord_would_not_send_is_refused_with_its_cause(composing):
    async with composing() as (composer, _):
        for line, key in [
            ("/nothing", "demo-no-command"),
            ("/game", "demo-no-command"),
            ("/turn now", "demo-extra-text"),
            ("/move to:G6 form:G4", "demo-no-option"),
            ("/odds", "demo-option-missing"),
            ("/odds C3 armies:8", "demo-not-a-number"),
            ("/language e", "demo-not-a-choice"),
            (f"/game new {'x' * 61}", "demo-too-long"),
        ]:
            with pytest.raises(Refused, match=key):
                await composer.send(line, {})


async def test_each_suggestion_is_the_line_as_it_would_go_on(composing):
    async with composing() as (composer, _):

        async def lines(line, kind="values"):
            return [suggestion["line"] for suggestion in (await composer.suggest(line, {}))[kind]]

        assert (await lines("/"))[:3] == ["/help ", "/rules ", "/turn "]
        assert (await lines("/mvoe E2"))[0] == "/move "
        assert await lines("/hol") == ["/game holiday "]
        assert await lines("/game join chi") == ["/game join civ:China "]
        assert await lines("/game new title:x language:cat") == ["/game new title:x language:Català "]
        assert await lines("/game leave ") == ["/game leave computer:Yes ", "/game leave computer:No "]
        assert await lines("/board ", "options") == ["/board text:"]
        assert await lines("/board C3", "options") == ["/board C3 text:"]
