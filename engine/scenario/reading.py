"""Reading scenarios from the bytes of a file, with every mistake tied to its key."""

import codecs
import tomllib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from rapidfuzz import fuzz, process

from engine.model.geometry import Square, read_square

T = TypeVar("T")

_TYPES = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "a list", dict: "a table"}


class ScenarioError(Exception):
    """A problem with a scenario, and the key of the file at which it arose."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}" if key else problem)


class Mistake(ScenarioError):
    """The file is wrong."""


class Failure(ScenarioError):
    """The game did not do what the file says."""


def nearest(name: str, valid: Iterable[str], likeness: int = 0) -> str | None:
    """Return the valid name most like this one, or None if none reaches `likeness` out of 100."""
    found = process.extractOne(name, sorted(valid), scorer=fuzz.ratio, processor=str.lower, score_cutoff=likeness)
    return found[0] if found else None


def unknown_name(key: str, what: str, name: str, valid: Iterable[str]) -> Mistake:
    """Return the `Mistake` for a name that is not valid, suggesting the nearest one that is."""
    guess = nearest(name, valid)
    return Mistake(key, f'unknown {what} "{name}"' + (f'; did you mean "{guess}"?' if guess else ""))


@dataclass(frozen=True, slots=True)
class Entry:
    """A value of the file, and the key that leads to it. Its methods raise a `Mistake` if the value does not fit."""

    key: str
    value: Any

    def reject(self, problem: str) -> NoReturn:
        raise Mistake(self.key, problem)

    def as_type(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            self.reject(f"must be {_TYPES[kind]}")
        return self.value

    def number(self, least: int = 0, most: int = 999) -> int:
        if not least <= (number := self.as_type(int)) <= most:
            self.reject(f"must be from {least} to {most}")
        return number

    def name(self, valid: Collection[str], what: str) -> str:
        """Return the value, which must be one of `valid`. `what` says in the error what it should have named."""
        if (name := self.as_type(str)) not in valid:
            raise unknown_name(self.key, what, name, valid)
        return name

    def square(self) -> Square:
        return read_square(self.as_type(str)) or self.reject(f'"{self.value}" is not a square, such as "C7"')

    def each(self) -> list["Entry"]:
        """Return the items of a list, with keys that count from 1."""
        return [Entry(f"{self.key}[{n}]", item) for n, item in enumerate(self.as_type(list), start=1)]

    def names(self, valid: Collection[str], what: str) -> list[str]:
        return [item.name(valid, what) for item in self.each()]

    def get(self, name: str, default: object = None) -> "Entry":
        return Entry(f"{self.key}.{name}".lstrip("."), self.as_type(dict).get(name, default))

    def has(self, name: str) -> bool:
        return name in self.as_type(dict)

    def pairs(self) -> Iterator[tuple["Entry", "Entry"]]:
        """Yield the keys and values of a table."""
        for name in self.as_type(dict):
            value = self.get(name)
            yield Entry(value.key, name), value

    def only(self, keys: Collection[str]) -> None:
        """Check that the table has no keys but these."""
        for key, _ in self.pairs():
            key.name(keys, "key")


@dataclass(frozen=True, slots=True)
class Scenario:
    title: str
    proves: list[str]
    body: Entry


def read(data: bytes) -> list[Scenario]:
    """Return the scenarios of a file. Beside `[[scenario]]` tables, the file's own keys are shared by them all."""
    # Notepad and PowerShell save with a byte order mark, and sometimes as UTF-16.
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        shared = tomllib.loads(_clean_pasted(data.decode(encoding)))
    except UnicodeDecodeError:
        raise Mistake("", "this is not text saved as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise Mistake("", f"this is not valid TOML: {error}") from None
    if "scenario" not in shared:
        if "title" not in shared and (misspelt := nearest("scenario", shared, likeness=80)):
            raise unknown_name(misspelt, "key", misspelt, ["scenario"])
        return [_scenario(Entry("", shared))]
    listed = Entry("scenario", shared.pop("scenario"))
    if not isinstance(listed.value, list) or not listed.value:
        listed.reject("begin each scenario with [[scenario]], in double brackets")
    return [_scenario(Entry(own.key, _merged(shared, own.as_type(dict)))) for own in listed.each()]


def _clean_pasted(text: str) -> str:
    """Remove the code fences and no-break spaces of text copied from a chat or a web page, keeping line numbers."""
    return "\n".join("" if line.startswith("```") else line for line in text.replace("\u00a0", " ").splitlines())


def _scenario(entry: Entry) -> Scenario:
    if not entry.has("title"):
        if misspelt := nearest("title", entry.value, likeness=70):
            raise unknown_name(entry.get(misspelt).key, "key", misspelt, ["title"])
        entry.get("title").reject("every scenario needs one")
    proves = [item.as_type(str) for item in entry.get("proves", []).each()]
    return Scenario(entry.get("title").as_type(str), proves, Entry("", entry.value))


def _merged(shared: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    # The scenario's own keys come last, so that its squares are painted over the shared ones.
    merged = {key: value for key, value in shared.items() if key not in own}
    for key, value in own.items():
        both_tables = isinstance(value, dict) and isinstance(shared.get(key), dict)
        merged[key] = _merged(shared[key], value) if both_tables and value else value
    return merged
