"""Copies the whole database to another file."""

import os
import re
import shutil
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from engine.host.storage import datafile
from engine.host.storage.errors import LostDatabase, UnusableDatabase, as_unusable_database

SPARE_BYTES = 20 * 2**20
"""Left free beside a copy: a backup that fills the disk would stop the games that it is meant to protect."""


def default_folder(database: Path) -> Path:
    return database.parent / "backups"


def new_name(database: Path, folder: Path, reason: str, wall: float) -> Path:
    """Return an unused path in the folder, named after the database, the reason for the copy and the time."""
    stem = f"{database.stem}-{reason}-{datetime.fromtimestamp(wall, UTC):%Y%m%d-%H%M%S}"
    names = (folder / f"{stem}{f'_{n}' if n > 1 else ''}.db" for n in count(1))
    with as_unusable_database(folder):
        return next(name for name in names if not name.exists())


def listed(database: Path, folder: Path, *reasons: str) -> list[Path]:
    """List the database's copies that were made for these reasons, the oldest first."""
    name = re.compile(rf"{re.escape(database.stem)}-(?:{'|'.join(reasons)})-(\d{{8}}-\d{{6}}.*)\.db")
    found = [(match[1], file) for file in folder.glob("*.db") if (match := name.fullmatch(file.name))]
    return [file for _, file in sorted(found)]


def latest_backup(database: Path, folder: Path) -> Path | None:
    """Find the latest copy, other than of what a restore has replaced."""
    return next(reversed(listed(database, folder, "daily", "kept", "manual", "before-upgrade")), None)


def is_new(database: Path, folder: Path) -> bool:
    """Tell whether there is no database yet. One that has a backup is not new, but lost."""
    return datafile.is_blank(database) and not latest_backup(database, folder)


def with_advice(problem: str, database: Path, folder: Path) -> str:
    """Add to a sentence about a lost database how to restore it, if it has a backup."""
    backup = latest_backup(database, folder)
    return f"{problem.removesuffix('.')}; bring it back with `civbot restore {backup}`." if backup else problem


def write_copy(database: Path, target: Path) -> None:
    """Copy the database over `target` and flush it to the disk. A failed or damaged copy is removed."""
    with datafile.opened(database) as db:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)
        if shutil.disk_usage(target.parent).free < datafile.size(db) + SPARE_BYTES:
            raise UnusableDatabase(f"There is not enough room in {target.parent} for a copy of {database}.")
        target.touch(0o600)  # it holds every hand
        try:
            db.execute("VACUUM INTO ?", (str(target.resolve()),))
            with target.open("rb+") as file:
                os.fsync(file.fileno())
            with datafile.opened(target) as copy:
                if complaint := datafile.damage(copy):
                    raise LostDatabase(f"{database} is damaged: {complaint}.")
        except BaseException:
            target.unlink()
            raise


def back_up(database: Path, to: Path) -> Path:
    """Copy the database to a new file, which gets its name only once it is whole. It is safe while the bot runs."""
    with as_unusable_database(to):
        if to.exists():
            raise UnusableDatabase(f"{to} exists already; choose another name.")
        part = to.with_name(f"{to.name}.part")
        write_copy(database, part)
        return part.replace(to)
