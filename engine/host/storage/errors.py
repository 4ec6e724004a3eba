"""The errors of storage. Their messages never quote a save, which holds secrets."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StorageError(Exception):
    """A query or a transaction has failed, and has changed nothing."""


class StorageUnavailable(StorageError):
    """The disk is full or failing, or the file is locked by another program, or has been deleted or replaced."""


class Conflict(StorageError):
    """A row would break a constraint of the schema."""


class ChannelTaken(Conflict):
    """The channel has a game in progress already."""


class UnreadableSave(Exception):
    """A save is damaged, or was written by a newer version."""


class UnusableDatabase(Exception):
    """A file cannot serve as the database or as its copy. The message is one sentence for whoever runs the bot."""


class LostDatabase(UnusableDatabase):
    """The file is missing, empty or damaged, so that a backup would help."""


@contextmanager
def as_storage_errors() -> Iterator[None]:
    """Turn SQLite's errors into `StorageError`s."""
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise (ChannelTaken if "games.channel" in str(error) else Conflict)(str(error)) from error
    except sqlite3.OperationalError as error:
        raise StorageUnavailable(str(error)) from error
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


@contextmanager
def as_unusable_database(path: Path) -> Iterator[None]:
    """Turn any failure to use a file into an `UnusableDatabase` that names the file."""
    try:
        with as_storage_errors():
            yield
    except StorageError as error:
        if getattr(error.__cause__, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise LostDatabase(f"{path} is damaged or is no database: {error}.") from None
        raise UnusableDatabase(f"{path} cannot be used: {error}.") from None
    except OSError as error:
        raise UnusableDatabase(f"{error.filename or path} cannot be used: {error.strerror}.") from None
