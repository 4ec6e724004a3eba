"""Reads the bot's settings from the environment and from .env. No message quotes a value, which might be the token."""

import difflib
import io
import logging
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import webencodings
from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr, ValidationError

from engine.host.storage import copies
from engine.host.storage.shards import Shards

_QUOTES = "\"'“”‘’«»<> \t\u00a0\u200b"


class CannotStart(Exception):
    """The bot cannot run. The message is one sentence for whoever runs it."""


def _clean_token(text: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", text.strip(_QUOTES)).strip(_QUOTES)
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("it has a space or an unusual character in it, so copy it again")
    return token


def _expand_path(path: Path) -> Path:
    if not str(path).isprintable():
        raise ValueError("a backslash between double quotes is an escape, so leave the quotes out")
    return Path(os.path.expandvars(path)).expanduser()


def _split_numbers(text: str) -> list[str]:
    return re.findall(r"[^\s,;\[\]]+", text)


class Settings(BaseModel):
    """The bot's settings, which .env.example explains."""

    token: Annotated[SecretStr, BeforeValidator(_clean_token)] = SecretStr("")
    database: Annotated[Path, AfterValidator(_expand_path)] = user_data_path("civbot") / "civbot.db"
    backups: Annotated[Path, AfterValidator(_expand_path)] | None = None
    backups_kept: int = Field(default=7, ge=0)
    workers: int = Field(default=1, ge=0, le=32)
    commands_a_minute: int = Field(default=120, ge=0)
    shard_count: int = Field(default=1, ge=1, le=4096)
    shard_ids: Annotated[tuple[int, ...], BeforeValidator(_split_numbers)] = ()

    @property
    def backup_folder(self) -> Path:
        return self.backups or copies.default_folder(self.database)

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, tuple(sorted(set(self.shard_ids or range(self.shard_count)))))


NAMES = {field: f"CIVBOT_{field.upper()}" for field in Settings.model_fields} | {"token": "DISCORD_TOKEN"}
"""The variable that sets each field."""


def load_settings() -> Settings:
    """Read .env in the working folder, and let the environment override it."""
    saved = read_env_file(Path(".env"))
    given = {field: (os.environ.get(name) or saved.get(name, "")).strip() for field, name in NAMES.items()}
    try:
        settings = Settings.model_validate({field: value for field, value in given.items() if value})
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise CannotStart(f"{NAMES[str(problem['loc'][0])]} is not usable: {reason}.") from None
    if not all(0 <= shard < settings.shard_count for shard in settings.shard_ids):
        raise CannotStart(f"CIVBOT_SHARD_IDS must be from 0 to {settings.shard_count - 1}, by CIVBOT_SHARD_COUNT.")
    return settings


def require_token(settings: Settings) -> str:
    if token := settings.token.get_secret_value():
        return token
    if Path(".env.txt").exists():
        raise CannotStart("There is no DISCORD_TOKEN: your editor saved .env as .env.txt, so rename it.")
    raise CannotStart("There is no DISCORD_TOKEN: copy .env.example to .env and put your bot's token in it.")


def read_env_file(path: Path) -> dict[str, str]:
    """Return the bot's variables in a file, which may be missing. A name that is nearly one of them is refused."""
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")  # or UTF-16, as PowerShell's `>` writes it
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise CannotStart(f"{path} cannot be read: {error.strerror}.") from None
    values: dict[str, str] = {}
    for number, name, value in _assignments(text):
        if value is None or not re.fullmatch(r"\w+", name):
            raise CannotStart(f"Line {number} of {path} is not of the form NAME=value.")
        if name in NAMES.values():
            if "\ufffd" in value:
                raise CannotStart(f"Line {number} of {path} is not UTF-8: save the file with that encoding.")
            values[name] = value or values.get(name, "")
        elif name.startswith("CIVBOT_") or difflib.get_close_matches(name, [NAMES["token"]], cutoff=0.8):
            (nearest,) = difflib.get_close_matches(name, NAMES.values(), n=1, cutoff=0)
            raise CannotStart(f"Line {number} of {path} names no setting: the nearest is {nearest}.")
    return values


def _assignments(text: str) -> Iterator[tuple[int, str, str | None]]:
    """Yield the line number, name and value of each assignment. The value of a malformed line is None.

    dotenv is given one at a time: in a whole file it would skip a malformed line, and it reports no line numbers.
    """
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # its warning would always name line 1
    lines = enumerate(io.StringIO(text, newline=None), start=1)
    for number, first in lines:
        if not first.strip() or first.lstrip().startswith("#"):
            continue
        statement = first
        while not (parsed := dotenv_values(stream=io.StringIO(statement), interpolate=False)):
            if not (following := next(lines, None)):
                break
            statement += following[1]
        name, value = next(iter(parsed.items()), ("", None))
        # Further lines count only as the rest of a quoted value that began on the first.
        whole = statement == first or (name in first.partition("=")[0].split() and "\n" in (value or ""))
        yield number, name.upper(), value if whole else None
