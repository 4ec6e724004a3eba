"""/rules and /help. They work in any channel, with or without a game."""

import asyncio

from discord import app_commands
from discord.ext import commands

from cogs.core.autocomplete import Suggestions, completer
from cogs.core.client import Client, Interaction
from cogs.core.request import Request, serve
from cogs.core.screen import (
    MAX_CONTENT,
    MAX_OPTION,
    MENU_LENGTH,
    ROW_WIDTH,
    Button,
    Choice,
    Menu,
    Row,
    Screen,
    address,
    chunks,
    clip,
)
from cogs.core.slash import command
from engine.model.messages import Refused, cannot
from render.text import lookup, rulebook
from render.text.rulebook import Entry
from render.text.words import Plain, Words

MAX_QUESTION = 300
HELP_PAGES = ("start", "round", "cities", "moving", "winning", "waiting", "commands")


def _entry_lines(entry: Entry, words: Words) -> list[str]:
    lines = [f"**{entry.title}**", entry.text]
    if entry.example:
        lines.append(words("rules-example", example=Plain(entry.example)))
    return [*lines, *([f"-# {' · '.join(entry.pages)}"] if entry.pages else [])]


def _find_entry(request: Request, name: str) -> Entry:
    if entry := rulebook.entry(name, request.language):
        return entry
    raise Refused(cannot("no-stale"))


async def _show_entry(request: Request, name: str, also: list[Entry] | None = None) -> None:
    """Show an entry of the rulebook, with buttons for the entries in `also` and for its related ones."""
    words, entry = request.words, _find_entry(request, name)
    related = {other.id: other for other in [*(also or ()), *(_find_entry(request, other) for other in entry.related)]}
    links = [Button(other.title, address("rule", other.id)) for other in related.values() if other.id != entry.id]
    tools = [
        Button(words("button-share"), address("share", entry.id)),
        Button(words("button-contents"), address("contents")),
    ]
    await request.show(
        Screen(_entry_lines(entry, words), [*chunks(links, ROW_WIDTH), [*tools, *request.console_buttons()]])
    )


async def _share_entry(request: Request, name: str) -> None:
    """Post an entry in the channel, in the game's language if it has one."""
    public = request.found and request.found.match.settings.language
    words = Words(public or request.language)
    entry = rulebook.entry(name, words.language) or _find_entry(request, name)
    lines = [*_entry_lines(entry, words), f"-# {words('rules-shared', who=Plain(request.interaction.user.mention))}"]
    await request.interaction.followup.send(clip("\n".join(lines), MAX_CONTENT), silent=True)


async def _show_contents(request: Request, chapter: str = "", notice: str = "") -> None:
    """Show a menu of the chapters, and one of a chapter's entries."""
    words, chapters = request.words, rulebook.contents(request.language)
    menu = [Choice(title, str(number), default=str(number) == chapter) for number, (title, _) in enumerate(chapters)]
    entries = chapters[int(chapter or 0) % len(chapters)][1]
    rows: list[Row] = [
        Menu(words("menu-chapter"), address("contents"), menu),
        Menu(
            chapters[int(chapter or 0) % len(chapters)][0],
            address("rule"),
            [Choice(entry.title, entry.id) for entry in entries],
        ),
        request.console_buttons(),
    ]
    await request.show(Screen([notice or words("rules-contents")], rows))


async def _answer_question(request: Request, question: str) -> None:
    if not question:
        await _show_contents(request)
    elif found := await asyncio.to_thread(lookup.search, question, request.language):
        await _show_entry(request, found[0].id, found[1:3])
    else:
        await _show_contents(request, notice=request.words("rules-nothing", text=question))


def _suggest_entries(request: Request, typed: str) -> Suggestions:
    entries = lookup.suggest(typed[:MAX_QUESTION], request.language)[:MENU_LENGTH]
    return [app_commands.Choice(name=clip(entry.title, MAX_OPTION), value=entry.id) for entry in entries]


async def _show_help(request: Request, page: str = HELP_PAGES[0]) -> None:
    words = request.words
    menu = Menu(
        "…", address("help"), [Choice(words(f"help-{name}-title"), name, default=name == page) for name in HELP_PAGES]
    )
    following = [
        Button(words("button-next"), address("help", name)) for name in HELP_PAGES[HELP_PAGES.index(page) + 1 :][:1]
    ]
    lines = [f"**{words(f'help-{page}-title')}**", words(f"help-{page}")]
    await request.show(
        Screen(
            lines,
            [menu, [*following, Button(words("button-contents"), address("contents")), *request.console_buttons()]],
        )
    )


class Help(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {"rule": _show_entry, "share": _share_entry, "contents": _show_contents, "help": _show_help}

    @command("rules", anywhere=True)
    @app_commands.autocomplete(question=completer(_suggest_entries))
    async def rules(self, interaction: Interaction, question: app_commands.Range[str, 0, MAX_QUESTION] = "") -> None:
        await serve(interaction, _answer_question, question)

    @command("help", anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        await serve(interaction, _show_help)
