"""`civbot rules`: the rules lookup, without Discord."""

from typing import Annotated

import msgspec
import typer

from cli.expansions import ExpansionsOption, chosen
from engine.model.kinds import Expansions
from engine.rulebook.book import LANGUAGES
from render.text import answers, lookup, rulebook
from render.text.answers import Answer
from render.text.words import DEFAULT_LANGUAGE, Words


def rules(
    question: Annotated[str, typer.Argument(help="A question, a topic, a component's name or a rule id.")],
    lang: Annotated[
        str | None, typer.Option(help=f"The answer's language: {', '.join(LANGUAGES)}. By default, the question's.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print every match as JSON, best first.")] = False,
    expansions: ExpansionsOption = "",
) -> None:
    """Look up a rule."""
    if lang is not None and lang not in LANGUAGES:
        raise typer.BadParameter(f"choose one of {', '.join(LANGUAGES)}", param_hint="--lang")
    language = lang or lookup.answer_language(question, DEFAULT_LANGUAGE)
    in_play = chosen(expansions)
    found = answers.answer(question, language, in_play)
    if json:
        typer.echo(msgspec.json.format(msgspec.json.encode([each.as_entry() for each in found])))
    else:
        typer.echo(_worded(found, Words(language), in_play))


def _worded(found: list[Answer], words: Words, in_play: Expansions) -> str:
    if not found:
        _, headlines = rulebook.contents(words.language)[0]
        return words("rulebook-nothing", text="; ".join(entry.title for entry in headlines))
    (best, lead, rest), *others = found
    sources = rulebook.sources(best, words)
    paragraphs = [
        f"{best.title} ({', '.join(sources)})" if sources else best.title,
        rulebook.absence_notice(best, in_play, words),
        lead and f"> {lead}",
        rest,
        best.example and words("rulebook-example", text=best.example),
        *(f"{rulebook.change_notice([each], words)} (--expansions {each})" for each in best.changed_by),
        words("rulebook-see-also", text="; ".join(other.entry.title for other in others[:3])) if others else "",
    ]
    return "\n\n".join(each for each in paragraphs if each)
