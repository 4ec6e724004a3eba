"""The messages in data/locales, and the calls in the source that ask for them."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from data import ROOT
from render.text.words import DEFAULT_LANGUAGE

PROJECT = Path(__file__).parents[1]
SOURCE = [
    PROJECT / "bot.py",
    *(file for folder in ("cli", "cogs", "engine", "render") for file in sorted((PROJECT / folder).rglob("*.py"))),
]
KEY_POSITION = {
    "no": 1,
    "cannot": 0,
    "whisper": 1,
    "reveal": 0,
    "reveal_to": 1,
    "say": 0,
    "tell": 0,
    "words": 0,
    "labels": 0,
    "Words": 0,
    "Event": 0,
    "message": 1,
}
"""The functions that take a key and its arguments, and where they take the key."""


class Variables(Visitor):
    """The values that a message shows, with those of the messages that it includes."""

    def __init__(self, message: ftl.Message, language: str) -> None:
        self.names: set[str] = set()
        self.language = language
        self.visit(message.value)

    def visit_VariableReference(self, node: ftl.VariableReference) -> None:
        self.names.add(node.id.name)

    def visit_MessageReference(self, node: ftl.MessageReference) -> None:
        self.visit(messages(self.language)[node.id.name].value)


@cache
def entries(language: str) -> list[ftl.Entry]:
    files = sorted((ROOT / "locales" / language).glob("*.ftl"))
    return [entry for file in files for entry in FluentParser(False).parse(file.read_text(encoding="utf-8")).body]


@cache
def messages(language: str) -> dict[str, ftl.Message]:
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


@cache
def arguments(language: str = DEFAULT_LANGUAGE) -> dict[str, set[str]]:
    """What each message needs."""
    return {key: Variables(message, language).names for key, message in messages(language).items()}


class Site(NamedTuple):
    """A call that words a message."""

    place: str
    function: str
    key: ast.Constant | ast.JoinedStr
    given: set[str] | None  # None: some of the arguments come from a dictionary


@cache
def nodes() -> list[tuple[Path, ast.AST]]:
    kinds = (ast.Call, ast.Constant, ast.JoinedStr, ast.AnnAssign, ast.arg, ast.keyword, ast.ClassDef)
    trees = ((file, ast.parse(file.read_text(encoding="utf-8"))) for file in SOURCE)
    return [(file, node) for file, tree in trees for node in ast.walk(tree) if type(node) in kinds]


def callee(node: ast.expr) -> str:
    """Name the function called: "say" for `request.say(...)`, and "Words" for `Words(language)(...)`."""
    match node:
        case ast.Call(func=ast.Name(id="Words")):
            return "Words"
        case ast.Name(id=name) | ast.Attribute(attr=name) if name != "Words":
            return name
    return ""


def spellings(node: ast.expr) -> Iterator[ast.Constant | ast.JoinedStr]:
    """The strings that an expression can be, as far as it spells them out."""
    match node:
        case ast.IfExp():
            yield from spellings(node.body)
            yield from spellings(node.orelse)
        case ast.Constant(value=str()) | ast.JoinedStr():
            yield node


def supplied(call: ast.Call) -> set[str] | None:
    if callee(call.func) != "Event":
        names = [keyword.arg for keyword in call.keywords]
    elif len(call.args) < 2:
        names = []
    else:
        names = [getattr(key, "value", None) for key in getattr(call.args[1], "keys", [None])]
    return None if None in names else set(names)


@cache
def sites() -> list[Site]:
    found = []
    for file, node in nodes():
        if not isinstance(node, ast.Call):
            continue
        name = callee(node.func)
        position = KEY_POSITION.get("words" if name == "self" else name)
        if position is not None and len(node.args) > position:
            place = f"{file.relative_to(PROJECT)}:{node.lineno}"
            found += [Site(place, name, key, supplied(node)) for key in spellings(node.args[position])]
    return found


def pattern(string: ast.JoinedStr, hole: str) -> re.Pattern[str]:
    return re.compile(
        "".join(re.escape(part.value) if isinstance(part, ast.Constant) else hole for part in string.values)
    )


def stored_messages() -> set[str]:
    """The keys that some release may have written into a save."""
    return {line.split()[0] for line in (PROJECT / "tests/saves/messages.txt").read_text("utf-8").splitlines()}
