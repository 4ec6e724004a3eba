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
from engine.rulebook.lexicon import MAX_CHARACTERS
from render.text import answers, lookup, rulebook
from render.text.answers import Answer
from render.text.words import LANGUAGES, Words

MAX_SUGGESTED_FOR = 300  # autocomplete runs at every keystroke, so it reads less of a question
MAX_QUOTED = 200
HELP_PAGES = ("start", "round", "cities", "moving", "winning", "waiting", "commands")


def _answer_lines(answer: Answer, words: Words) -> list[str]:
    entry = answer.entry
    lines = [
        " · ".join([f"**{entry.title}**", *entry.pages]),
        answer.lead and f"> **{answer.lead}**",
        answer.rest,
        entry.example and words("rules-example", example=entry.example),
    ]
    return list(filter(None, lines))


def _find_answer(name: str, mark: str, language: str) -> Answer:
    if entry := rulebook.entry(name, language):
        return answers.marked(entry, mark, language)
    raise Refused(cannot("no-stale"))


async def _channel_language(request: Request) -> str | None:
    """Return the language of the channel's game, or else the server's, if it has one."""
    return request.found.language if request.found else await request.host.store.guild_language(request.guild)


class Reader:
    """Shows someone the rulebook in a language, which may be a question's and not their own."""

    def __init__(self, request: Request, language: str = "") -> None:
        self._request = request
        self._borrowed = language in LANGUAGES and language != request.language
        if self._borrowed:
            request.language = language
        self._language, self._words = request.language, request.words

    async def answer(self, question: str) -> None:
        found = await asyncio.to_thread(answers.answer, question, self._language)
        if not found:
            await self.contents(notice=self._words("rules-nothing", text=clip(question, MAX_QUOTED)))
            return
        best = shared = found[0]
        if (public := await _channel_language(self._request) or self._language) != self._language:
            (shared,) = await asyncio.to_thread(answers.answers_from, [best.entry.id], question, public)
        await self._show(best, shared, found[1:3])

    async def entry(self, name: str, mark: str = "", notice: str = "") -> None:
        answer = _find_answer(name, mark, self._language)
        await self._show(answer, answer, [], notice)

    async def contents(self, chapter: str = "", notice: str = "") -> None:
        """Show a menu of the chapters, and one of a chapter's entries."""
        chapters = rulebook.contents(self._language)
        menu = [Choice(title, str(n), default=str(n) == chapter) for n, (title, _) in enumerate(chapters)]
        title, entries = chapters[int(chapter or 0) % len(chapters)]
        rows: list[Row] = [
            Menu(self._words("menu-chapter"), self._address("contents"), menu),
            Menu(title, self._address("rule"), [Choice(entry.title, entry.id) for entry in entries]),
            [*self._keep_buttons("contents"), *self._request.console_buttons()],
        ]
        await self._request.show(Screen([notice or self._words("rules-contents")], rows))

    async def share(self, name: str, mark: str = "") -> None:
        """Post an entry in the channel's language. A channel without one gets it as it was read."""
        words = Words(await _channel_language(self._request) or self._language)
        interaction = self._request.interaction
        lines = _answer_lines(_find_answer(name, mark, words.language), words)
        lines.append(f"-# {words('rules-shared', who=interaction.user.mention)}")
        await interaction.followup.send(clip("\n".join(lines), MAX_CONTENT), silent=True)

    async def follow(self, verb: str, name: str, mark: str, notice: str = "") -> None:
        """Do what the button or menu with this verb does."""
        match verb:
            case "rule":
                await self.entry(name, mark, notice)
            case "contents":
                await self.contents(name, notice)
            case "share":
                await self.share(name, mark)
            case _:
                raise Refused(cannot("no-stale"))

    async def _show(self, answer: Answer, shared: Answer, others: list[Answer], notice: str = "") -> None:
        """Show an answer, with buttons for the other answers and for its related entries."""
        entry, words = answer.entry, self._words
        links = {other.entry.id: other for other in others}
        for name in entry.related:
            links.setdefault(name, _find_answer(name, "", self._language))
        buttons = [Button(each.entry.title, self._address("rule", *_parts(each))) for each in links.values()]
        tools = [
            Button(words("button-share"), self._address("share", *_parts(shared))),
            Button(words("button-contents"), self._address("contents")),
            *self._keep_buttons("rule", *_parts(answer)),
            *self._request.console_buttons(),
        ]
        lines = [*_answer_lines(answer, words), *([f"-# {notice}"] if notice else [])]
        await self._request.show(Screen(lines, [*chunks(buttons, ROW_WIDTH), tools]))

    def _address(self, *parts: str) -> str:
        """Make the address of a button that stays in this language."""
        return address("read-in", self._language, *parts) if self._borrowed else address(*parts)

    def _keep_buttons(self, *screen: str) -> list[Button]:
        """Make the button that adopts a borrowed language, and shows this screen again."""
        keep = Button(self._words("button-keep-language"), address("keep-language", self._language, *screen))
        return [keep] if self._borrowed else []


def _parts(answer: Answer) -> list[str]:
    """Return what stands for an answer in an address."""
    return [answer.entry.id, answer.mark] if answer.lead else [answer.entry.id]


async def _show_entry(request: Request, name: str, mark: str = "") -> None:
    await Reader(request).entry(name, mark)


async def _show_contents(request: Request, chapter: str = "") -> None:
    await Reader(request).contents(chapter)


async def _share_entry(request: Request, name: str, mark: str = "") -> None:
    await Reader(request).share(name, mark)


async def _read_in(request: Request, language: str, verb: str, name: str = "", mark: str = "") -> None:
    await Reader(request, language).follow(verb, name, mark)


async def _keep_language(request: Request, language: str, verb: str, name: str = "", mark: str = "") -> None:
    if language not in LANGUAGES:
        raise Refused(cannot("no-stale"))
    request.preferences.language = request.language = language
    await request.save_preferences()
    await Reader(request).follow(verb, name, mark, request.words("rules-language-kept"))


async def _answer_question(request: Request, question: str) -> None:
    if question:
        await Reader(request, lookup.answer_language(question, request.language)).answer(question)
    else:
        await Reader(request).contents()


def _suggest_entries(request: Request, typed: str) -> Suggestions:
    entries = lookup.suggest(typed[:MAX_SUGGESTED_FOR], request.language)[:MENU_LENGTH]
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
        client.handlers |= {
            "rule": _show_entry,
            "share": _share_entry,
            "contents": _show_contents,
            "read-in": _read_in,
            "keep-language": _keep_language,
            "help": _show_help,
        }

    @command("rules", anywhere=True)
    @app_commands.autocomplete(question=completer(_suggest_entries))
    async def rules(self, interaction: Interaction, question: app_commands.Range[str, 0, MAX_CHARACTERS] = "") -> None:
        await serve(interaction, _answer_question, question)

    @command("help", anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        await serve(interaction, _show_help)
