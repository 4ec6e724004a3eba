"""/replay: steps through a game of this channel by phase, and asks its players to show its secrets."""

import asyncio
from contextlib import suppress

from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.core import members, wording
from cogs.core.autocomplete import Suggestions, suggestions
from cogs.core.client import Client, Interaction
from cogs.core.drawing import draw_reply
from cogs.core.options import MAX_QUOTED, without_note
from cogs.core.request import Request, serve
from cogs.core.screen import MAX_TYPED, MENU_LENGTH, Button, Choice, Menu, Row, Screen, address, paginate
from cogs.core.slash import command
from engine.host.match import replay, reveal
from engine.host.match.change import HostedMatch
from engine.host.match.replay import ReplayedPhase
from engine.host.match.state import Moment
from engine.host.storage.errors import UnreadableSave
from engine.model.messages import Event, Refused, cannot
from engine.model.state import View
from engine.views import view_of
from render import pictures
from render.text import summaries
from render.text.player_text import without_controls
from render.text.words import Words

_PAGE_ROOM = 1200  # characters


def _event_line(words: Words, event: Event) -> str:
    if event.audience is None:
        return f"> {words.say(event)}"
    if len(event.audience) > 1:  # such a sentence names its seats, while one seat's says "you"
        return f"> 🔓 {words.say(event)}"
    return "> " + words("replay-secret", seats=[str(seat) for seat in event.audience], what=words.say(event))


def _phase_lines(hosted: HostedMatch, words: Words, phase: ReplayedPhase) -> list[str]:
    """Word a phase's news. The last also has every hand, if the players have agreed to that."""
    lines, game = [_event_line(words, event) for event in phase.events], hosted.match.started
    if phase.entry is None and reveal.is_granted(hosted.match) and game.land:
        for seat in game.seats:
            # A page can break only between these, so no part of a hand stands without its owner.
            parts = paginate(summaries.hand(view_of(game, seat), words), _PAGE_ROOM)
            lines += ["\n".join([words("replay-hand", seat=seat), *part]) for part in parts]
    return lines or [f"-# {words('replay-nothing')}"]


async def _view_after(request: Request, hosted: HostedMatch, phase: ReplayedPhase) -> View | None:
    """Load the public view at a phase's end, which is None if it is damaged."""
    if phase.entry is None:
        return view_of(hosted.match.started, None)
    kept = await request.host.store.boards_of_entry(hosted.id, phase.entry)
    return next((view for view in reversed(kept) if Moment.of(view) == phase.moment), None)


def _rounds_menu(hosted: HostedMatch, words: Words, phases: list[ReplayedPhase], shown: int) -> Menu:
    """Make the menu that leads to the start of the nearest rounds, and to the end."""
    starts = {phase.moment.round: step for step, phase in reversed(list(enumerate(phases[:-1])))}
    near = sorted(starts, key=lambda round_: abs(round_ - phases[shown].moment.round))[: MENU_LENGTH - 1]
    choices = [
        Choice(words("round", round=round_) if round_ else words.name("phase-setup"), str(starts[round_]))
        for round_ in sorted(near)
    ]
    last = Choice(words("replay-end" if hosted.match.over else "replay-present"), str(len(phases) - 1))
    return Menu(words("menu-replay"), address("replay", hosted.id), [*choices, last])


def _step_buttons(hosted: HostedMatch, words: Words, at: tuple[int, int], pages: int, steps: int) -> list[Button]:
    """Make the buttons to the page or else the phase before and after. Page -1 is a phase's last."""
    step, page = at
    back = (step, page - 1) if page else (step - 1, -1)
    on = (step, page + 1) if page + 1 < pages else (step + 1, 0)
    targets = (("button-previous", back, ButtonStyle.secondary), ("button-next", on, ButtonStyle.primary))
    return [
        Button(words(key), address("replay", hosted.id, *to), style) for key, to, style in targets if 0 <= to[0] < steps
    ]


async def _other_buttons(request: Request, hosted: HostedMatch, words: Words) -> list[Button]:
    buttons, played = [], await request.host.store.played_in(request.channel)
    if hosted.match.over and hosted.find_seat(request.user) is not None and not reveal.is_granted(hosted.match):
        buttons.append(Button(words("button-reveal"), address("reveal", hosted.id, "ask")))
    if earlier := next((number for number in played if number < hosted.id), None):
        buttons.append(Button(words("button-earlier-game"), address("replay", earlier)))
    return buttons


async def _show(request: Request, game: str, step: str = "0", page: str = "") -> None:
    """Show a page of a phase. Without one it is the first, or the last of a game's end."""
    hosted = await request.game_of_channel(game)
    words = wording.chat_words(hosted.match, request.language)
    phases = await asyncio.to_thread(replay.phases, hosted.match, await request.host.store.log(hosted.id))
    shown = min(int(step), len(phases) - 1)
    phase, pages = phases[shown], paginate(_phase_lines(hosted, words, phases[shown]), _PAGE_ROOM)
    at_the_end = 0 < shown == len(phases) - 1
    number = min(int(page or -at_the_end), len(pages) - 1) % len(pages)
    view = await _view_after(request, hosted, phase)
    before = await _view_after(request, hosted, phases[shown - 1]) if shown else None
    picture = await draw_reply(pictures.board, view, request.language, before) if view else None
    when = words("moment", round=phase.moment.round, phase=f"phase-{phase.moment.phase}")
    lines = [
        f"{wording.title(hosted, words)} · **{when}**" + (f" ({number + 1}/{len(pages)})" if len(pages) > 1 else ""),
        *pages[number],
        *([] if picture else [f"-# {words('picture-failed')}"]),
    ]
    buttons = _step_buttons(hosted, words, (shown, number), len(pages), len(phases))
    rows: list[Row] = [
        buttons,
        _rounds_menu(hosted, words, phases, shown),
        await _other_buttons(request, hosted, words),
    ]
    request.set_game(None)  # what is owed in the channel's present game is no part of this one
    await request.show(Screen(lines, rows, picture))


async def _open(request: Request, game: str) -> None:
    played = await request.host.store.played_in(request.channel)
    if not played:
        raise Refused(cannot("no-game-played"))
    number = without_note(game).strip().removeprefix("#") or str(played[0])
    if number not in map(str, played):
        raise Refused(cannot("no-such-game-here", text=game[:MAX_QUOTED]))
    await _show(request, number)


async def _answer_reveal(request: Request, game: str, answer: str) -> None:
    """Explain what showing the secrets means, or take a player's answer to that."""
    hosted, host, words = await request.game_of_channel(game), request.host, request.words
    seat, back = hosted.seat_of(request.user), Button(words("button-replay"), address("replay", hosted.id))
    request.set_game(None)  # the channel may have another game by now
    if answer == "ask":
        agree = Button(words("button-agree"), address("reveal", hosted.id, "yes"), ButtonStyle.success)
        await request.show(Screen([words("confirm-reveal")], [[agree, back]]))
        return
    if answer == "yes":
        others = [other for other in reveal.awaited(hosted) if other != seat]
        gone = await members.departed(request.interaction.client, hosted, others)
        hosted = await host.apply_as_player(hosted.id, request.user, reveal.agree, gone)
    else:
        hosted = await host.apply_as_player(hosted.id, request.user, reveal.refuse)
    assert hosted.match.reveal
    outcome = words(f"reveal-{hosted.match.reveal.state}", title=wording.title(hosted, words))
    await request.show(Screen([outcome], [[back]]))


def _label(hosted: HostedMatch, language: str) -> str:
    words, game = Words(language), hosted.match.started
    civs = [words.names(player.civ for player in game.players)] if game.land else []
    return " · ".join([str(hosted.id), *filter(None, [without_controls(hosted.match.settings.title)]), *civs])


async def _complete_game(interaction: Interaction, current: str) -> Suggestions:
    """Suggest the channel's latest games, or those whose number begins as typed."""
    request, typed, found = Request(interaction), current[:MAX_TYPED].strip(), []
    await request.load()
    played = await request.host.store.played_in(request.channel)
    for number in [each for each in played if not typed.isdecimal() or str(each).startswith(typed)][:MENU_LENGTH]:
        with suppress(UnreadableSave, Refused):
            found.append((_label(await request.host.game(number), request.language), str(number)))
    return suggestions(found, typed)


class Replay(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {"replay": _show, "reveal": _answer_reveal}

    @command("replay")
    @app_commands.autocomplete(game=_complete_game)
    async def replay(self, interaction: Interaction, game: str = "") -> None:
        await serve(interaction, _open, game)
