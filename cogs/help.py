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
from engine.model.kinds import EXPANSIONS, Expansions
from engine.model.messages import Refused, cannot
from engine.rulebook import editions
from engine.rulebook.lexicon import MAX_CHARACTERS
from render.text import answers, lookup, rulebook
from render.text.answers import Answer
from render.text.rulebook import Entry
from render.text.words import LANGUAGES, Words

MAX_SUGGESTED_FOR = 300  # autocomplete runs at every keystroke, so it reads less of a question
MAX_QUOTED = 200
WITH = "+"  # in an address, joins an entry's id to the expansions that it is read with besides the channel's
HELP_PAGES = ("start", "round", "cities", "moving", "winning", "waiting", "commands")


def _answer_lines(answer: Answer, words: Words, in_play: Expansions) -> list[str]:
    entry = answer.entry
    absence = rulebook.absence_notice(entry, in_play, words)
    lines = [
        " · ".join([f"**{entry.title}**", *rulebook.sources(entry, words)]),
        absence and f"-# {absence}",
        answer.lead and f"> **{answer.lead}**",
        answer.rest,
        entry.example and words("rules-example", example=entry.example),
    ]
    return list(filter(None, lines))


def _find_answer(name: str, mark: str, language: str, in_play: Expansions) -> Answer:
    id, *added = name.split(WITH)
    if entry := rulebook.entry(id, language, editions.together(in_play, added)):
        return answers.marked(entry, mark, language)
    raise Refused(cannot("no-stale"))


async def _channel_language(request: Request) -> str | None:
    """Return the language of the channel's game, or else the server's, if it has one."""
    return request.found.language if request.found else await request.host.store.guild_language(request.guild)


def _tells_of_other_expansions(request: Request) -> bool:
    """Return whether to point to expansions that are not in play. Someone in the middle of a game is spared that."""
    match = request.found and request.found.match
    return not (match and match.game and not match.over and request.find_seat() is not None)


class Reader:
    """Shows someone the rules of their channel's game, in a language which may be a question's and not their own."""

    def __init__(self, request: Request, language: str = "") -> None:
        self._request = request
        self._borrowed = language in LANGUAGES and language != request.language
        if self._borrowed:
            request.language = language
        self._language, self._words = request.language, request.words
        self._in_play = request.ruleset.expansions

    async def answer(self, question: str) -> None:
        found = await asyncio.to_thread(answers.answer, question, self._language, self._in_play)
        if not found:
            await self.contents(notice=self._words("rules-nothing", text=clip(question, MAX_QUOTED)))
            return
        best = shared = found[0]
        if (public := await _channel_language(self._request) or self._language) != self._language:
            translated = rulebook.entries_in(public, best.entry.expansions)[best.entry.id]
            (shared,) = await asyncio.to_thread(answers.answers_from, [translated], question, public)
        await self._show(best, shared, found[1:3])

    async def entry(self, name: str, mark: str = "", notice: str = "") -> None:
        answer = _find_answer(name, mark, self._language, self._in_play)
        await self._show(answer, answer, [], notice)

    async def contents(self, chapter: str = "", notice: str = "") -> None:
        """Show a menu of the chapters, and one of a chapter's entries."""
        chapters = rulebook.contents(
            self._language, EXPANSIONS if _tells_of_other_expansions(self._request) else self._in_play
        )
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
        lines = _answer_lines(_find_answer(name, mark, words.language, self._in_play), words, self._in_play)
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
        """Show an answer, with buttons for the other answers, its related entries, and what expansions make of it."""
        entry, words = answer.entry, self._words
        links = {other.entry.id: other for other in others}
        read_with = editions.together(self._in_play, entry.expansions)
        for name in entry.related:
            links.setdefault(name, _find_answer(name, "", self._language, read_with))
        buttons = [Button(each.entry.title, self._address("rule", *self._parts(each))) for each in links.values()]
        changing = entry.changed_by if _tells_of_other_expansions(self._request) else ()
        for each in changing:
            label = words.name(f"variant-{each}")
            buttons.append(Button(label, self._address("rule", f"{self._name(entry)}{WITH}{each}")))
        tools = [
            Button(words("button-share"), self._address("share", *self._parts(shared))),
            Button(words("button-contents"), self._address("contents")),
            *self._keep_buttons("rule", *self._parts(answer)),
            *self._request.console_buttons(),
        ]
        notices = [rulebook.change_notice(changing, words) if changing else "", notice]
        lines = [*_answer_lines(answer, words, self._in_play), *(f"-# {each}" for each in notices if each)]
        await self._request.show(Screen(lines, [*chunks(buttons, ROW_WIDTH), tools]))

    def _address(self, *parts: str) -> str:
        """Make the address of a button that stays in this language."""
        return address("read-in", self._language, *parts) if self._borrowed else address(*parts)

    def _keep_buttons(self, *screen: str) -> list[Button]:
        """Make the button that adopts a borrowed language, and shows this screen again."""
        keep = Button(self._words("button-keep-language"), address("keep-language", self._language, *screen))
        return [keep] if self._borrowed else []

    def _parts(self, answer: Answer) -> list[str]:
        """Return what stands for an answer in an address."""
        return [self._name(answer.entry), answer.mark] if answer.lead else [self._name(answer.entry)]

    def _name(self, entry: Entry) -> str:
        return WITH.join([entry.id, *(each for each in entry.expansions if each not in self._in_play)])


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
    in_play, choices = request.ruleset.expansions, []
    for entry in lookup.suggest(typed[:MAX_SUGGESTED_FOR], request.language, in_play)[:MENU_LENGTH]:
        absent = (request.words.name(f"variant-{each}") for each in entry.expansions if each not in in_play)
        choices.append(app_commands.Choice(name=clip(" · ".join([entry.title, *absent]), MAX_OPTION), value=entry.id))
    return choices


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
