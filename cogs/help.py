"""/rules, /help and /language. They work in any channel, with or without a game."""

import asyncio

from discord import app_commands
from discord.ext import commands

from cogs.actions.command import Suggestions, completer
from cogs.core.client import Client, Interaction, Visit, serve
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
    clip,
)
from cogs.core.slash import choices, command
from engine.model.messages import Refused, cannot
from render.text import rulebook
from render.text.rulebook import Entry
from render.text.words import LANGUAGES, Plain, Words

MAX_QUESTION = 300
HELP = ("start", "round", "cities", "moving", "winning", "waiting", "commands")
AUTOMATIC = "auto"


def _text(entry: Entry, words: Words) -> list[str]:
    lines = [f"**{entry.title}**", entry.text]
    if entry.example:
        lines.append(words("rules-example", example=Plain(entry.example)))
    return [*lines, *([f"-# {' · '.join(entry.pages)}"] if entry.pages else [])]


def _entry(visit: Visit, name: str) -> Entry:
    if entry := rulebook.entry(name, visit.language):
        return entry
    raise Refused(cannot("no-stale"))


async def show_entry(visit: Visit, name: str, also: list[Entry] | None = None) -> None:
    words, entry = visit.words, _entry(visit, name)
    related = {other.id: other for other in [*(also or ()), *(_entry(visit, other) for other in entry.related)]}
    links = [Button(other.title, address("rule", other.id)) for other in related.values() if other.id != entry.id]
    tools = [
        Button(words("button-share"), address("share", entry.id)),
        Button(words("button-contents"), address("contents")),
    ]
    await visit.show(Screen(_text(entry, words), [links[:ROW_WIDTH], [*tools, *visit.way_back()]]))


async def share(visit: Visit, name: str) -> None:
    public = visit.found and visit.found.match.settings.language
    words = Words(public or visit.language)
    entry = rulebook.entry(name, words.language) or _entry(visit, name)
    lines = [*_text(entry, words), f"-# {words('rules-shared', who=Plain(visit.interaction.user.mention))}"]
    await visit.interaction.followup.send(clip("\n".join(lines), MAX_CONTENT), silent=True)


async def contents(visit: Visit, chapter: str = "", notice: str = "") -> None:
    words, chapters = visit.words, rulebook.contents(visit.language)
    menu = [Choice(title, str(number), default=str(number) == chapter) for number, (title, _) in enumerate(chapters)]
    entries = chapters[int(chapter or 0) % len(chapters)][1]
    rows: list[Row] = [
        Menu(words("menu-chapter"), address("contents"), menu),
        Menu(
            chapters[int(chapter or 0) % len(chapters)][0],
            address("rule"),
            [Choice(entry.title, entry.id) for entry in entries],
        ),
        visit.way_back(),
    ]
    await visit.show(Screen([notice or words("rules-contents")], rows))


async def _ask(visit: Visit, question: str) -> None:
    if not question:
        await contents(visit)
    elif found := await asyncio.to_thread(rulebook.search, question, visit.language):
        await show_entry(visit, found[0].id, found[1:3])
    else:
        await contents(visit, notice=visit.words("rules-nothing", text=question))


def _suggest_entries(visit: Visit, typed: str) -> Suggestions:
    entries = rulebook.suggest(typed[:MAX_QUESTION], visit.language)[:MENU_LENGTH]
    return [app_commands.Choice(name=clip(entry.title, MAX_OPTION), value=entry.id) for entry in entries]


async def show_help(visit: Visit, page: str = HELP[0]) -> None:
    words = visit.words
    menu = Menu(
        "…", address("help"), [Choice(words(f"help-{name}-title"), name, default=name == page) for name in HELP]
    )
    following = [Button(words("button-next"), address("help", name)) for name in HELP[HELP.index(page) + 1 :][:1]]
    lines = [f"**{words(f'help-{page}-title')}**", words(f"help-{page}")]
    await visit.show(
        Screen(lines, [menu, [*following, Button(words("button-contents"), address("contents")), *visit.way_back()]])
    )


async def _set_language(visit: Visit, choice: str, scope: str) -> None:
    language = None if choice == AUTOMATIC else choice
    if scope == "me":
        visit.preferences.language = language
        await visit.host.store.set_preferences(visit.user, visit.preferences)
    elif scope == "server":
        if not visit.manages_server:
            raise Refused(cannot("no-needs-manager"))
        await visit.host.store.set_guild_language(visit.guild, language)
    else:
        async with visit.changing() as change:
            if not visit.manages_server:
                change.seat_of(visit.user)
            change.match.settings.language = language
            change.redraw()
    await visit.arrive()
    await visit.say(f"language-set-{scope}")


def language_choices() -> list[app_commands.Choice[str]]:
    """Each language in its own words."""
    return [app_commands.Choice(name=Words(language)("own-language"), value=language) for language in LANGUAGES]


class Lookup(commands.Cog):
    def __init__(self, client: Client) -> None:
        client.handlers |= {"rule": show_entry, "share": share, "contents": contents, "help": show_help}

    @command("rules", anywhere=True)
    @app_commands.autocomplete(question=completer(_suggest_entries))
    async def rules(self, interaction: Interaction, question: app_commands.Range[str, 0, MAX_QUESTION] = "") -> None:
        await serve(interaction, _ask, question)

    @command("help", anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        await serve(interaction, show_help)

    @command("language", anywhere=True)
    @app_commands.choices(
        language=[*language_choices(), *choices("language", AUTOMATIC)], for_=choices("scope", "me", "game", "server")
    )
    async def language(self, interaction: Interaction, language: str, for_: str = "me") -> None:
        await serve(interaction, _set_language, language, for_)
