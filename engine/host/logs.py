"""Tracebacks for the log. An exception's text may quote a card or the seed, so most are given without it."""

import traceback

_QUOTABLE = {
    "builtins.OSError",
    "builtins.AttributeError",
    "builtins.NameError",
    "builtins.ImportError",
    "sqlite3.Error",
    "discord.errors.HTTPException",
    "discord.errors.ConnectionClosed",
    "engine.host.storage.datafile.UnusableDatabase",
    "engine.host.storage.saves.UnreadableSave",
    "engine.host.logs.Traced",
}


class Traced(Exception):
    """Carries a `trace` out of a worker process."""


def summary(error: BaseException) -> str:
    quotable = any(f"{kind.__module__}.{kind.__name__}" in _QUOTABLE for kind in type(error).__mro__)
    return f"{type(error).__name__}: {error}" if quotable else type(error).__name__


def trace(error: BaseException) -> str:
    """Every frame of the error and of its causes, with their source lines and without any value."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\nwhich led to:\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(each.__traceback__))}{summary(each)}"
        for each in reversed(chain)
    )
