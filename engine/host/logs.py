"""Writes errors for the log without secrets. An exception's text may quote a card or the seed, so most lose theirs."""

import logging
import traceback
from typing import Any

from engine.host.storage.errors import StorageError, UnreadableSave, UnusableDatabase


class WorkerError(Exception):
    """Carries a `trace` out of a worker process."""


_QUOTABLE = (
    *(OSError, AttributeError, NameError, ImportError),
    *(StorageError, UnreadableSave, UnusableDatabase, WorkerError),
)
_QUOTABLE_BY_NAME = {"discord.errors.HTTPException", "discord.errors.ConnectionClosed"}  # the engine imports neither


def summary(error: BaseException) -> str:
    """Return the error's type, with its text if that type never quotes a game."""
    names = {f"{kind.__module__}.{kind.__name__}" for kind in type(error).__mro__}
    quotable = isinstance(error, _QUOTABLE) or names & _QUOTABLE_BY_NAME
    return f"{type(error).__name__}: {error}" if quotable else type(error).__name__


def trace(error: BaseException) -> str:
    """Return every frame of the error and of its causes, with their source lines and without any value."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\nwhich led to:\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}{summary(each)}"
        for each in reversed(chain)
    )


class LogFormat(logging.Formatter):
    """Keeps the token and the games' secrets out of every line, a library's too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def formatException(self, ei: Any) -> str:
        return trace(ei[1]) if ei[1] else ""

    def formatMessage(self, record: logging.LogRecord) -> str:
        line = super().formatMessage(record)
        # After its first line asyncio quotes the failed task, with its exception's text.
        return line.partition("\n")[0] if record.name == "asyncio" else line

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached its own wording
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line
