"""`civbot rules`: the rules lookup, without Discord."""

from typing import Annotated

import msgspec
import typer

from engine.rulebook.book import LANGUAGES
from render.text import lookup, rulebook
from render.text.words import DEFAULT_LANGUAGE, Words


def rules(
    question: Annotated[str, typer.Argument(help="A question, a topic, a component's name or a rule id.")],
    lang: Annotated[str, typer.Option(help=f"The answer's language: {', '.join(LANGUAGES)}.")] = DEFAULT_LANGUAGE,
    json: Annotated[bool, typer.Option("--json", help="Print every match as JSON, best first.")] = False,
) -> None:
    """Look up a rule."""
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"choose one of {', '.join(LANGUAGES)}", param_hint="--lang")
    found = lookup.search(question, lang)
    typer.echo(msgspec.json.format(msgspec.json.encode(found)) if json else _answer(found, Words(lang)))


def _answer(found: list[rulebook.Entry], words: Words) -> str:
    if not found:
        _, headlines = rulebook.contents(words.language)[0]
        return words("rulebook-nothing", text="; ".join(entry.title for entry in headlines))
    best, *others = found
    paragraphs = [f"{best.title} ({', '.join(best.pages)})" if best.pages else best.title, best.text]
    if best.example:
        paragraphs.append(words("rulebook-example", text=best.example))
    if others:
        paragraphs.append(words("rulebook-see-also", text="; ".join(entry.title for entry in others[:3])))
    return "\n\n".join(paragraphs)
