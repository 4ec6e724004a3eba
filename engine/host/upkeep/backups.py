"""Copies of the whole database, and putting one back."""

import os
import shutil
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from engine.host.storage import datafile
from engine.host.storage.datafile import UnusableDatabase

SPARE_BYTES = 20 * 2**20
"""Left free beside a copy: a backup that fills the disk would stop the games that it is meant to protect."""


def folder_of(database: Path) -> Path:
    return database.parent / "backups"


def new_name(database: Path, folder: Path, reason: str, wall: float) -> Path:
    stem = f"{database.stem}-{reason}-{datetime.fromtimestamp(wall, UTC):%Y%m%d-%H%M%S}"
    names = (folder / f"{stem}{f'_{n}' if n > 1 else ''}.db" for n in count(1))
    with datafile.explained(folder):
        return next(name for name in names if not name.exists())


def _write_copy(database: Path, part: Path) -> None:
    with datafile.opened(database) as db:
        datafile.versions(db, database)
        ((size,),) = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        part.parent.mkdir(parents=True, exist_ok=True)
        part.unlink(missing_ok=True)
        if shutil.disk_usage(part.parent).free < size + SPARE_BYTES:
            raise UnusableDatabase(f"There is not enough room in {part.parent} for a copy of {database}.")
        part.touch(0o600)  # it holds every hand
        try:
            db.execute("VACUUM INTO ?", (str(part.resolve()),))
            with part.open("rb+") as file:
                os.fsync(file.fileno())
        except BaseException:
            part.unlink()
            raise


def back_up(database: Path, to: Path) -> Path:
    """Safe while the bot runs. A copy gets its name only once it is whole."""
    with datafile.explained(to):
        if to.exists():
            raise UnusableDatabase(f"{to} exists already; choose another name.")
        part = to.with_name(f"{to.name}.part")
        _write_copy(database, part)
        return part.replace(to)


def dailies(database: Path, folder: Path) -> list[Path]:
    """Oldest first."""
    prefix = f"{database.stem}-daily-"
    return sorted(file for file in folder.glob("*.db") if file.name.startswith(prefix))


def daily(database: Path, folder: Path, keep: int, wall: float) -> Path:
    """Old copies go only after the new one is made."""
    with datafile.explained(folder):
        for part in folder.glob("*.db.part"):  # left by a crash
            if part.name.startswith(f"{database.stem}-daily-"):
                part.unlink()
        made = back_up(database, new_name(database, folder, "daily", wall))
        others = [file for file in reversed(dailies(database, folder)) if file != made]
        for old in others[keep - 1 :]:
            old.unlink()
    return made


def restore(database: Path, backup: Path, folder: Path, wall: float) -> Path | None:
    """Gives where the replaced database is kept, if there was one."""
    with datafile.claimed(database), datafile.explained(database):
        with datafile.opened(backup) as db:
            if not datafile.versions(db, backup)[0]:
                raise UnusableDatabase(f"{backup} is empty.")
            if damage := datafile.damage(db):
                raise UnusableDatabase(f"{backup} is damaged: {damage}.")
        database, kept = database.resolve(), None
        part = database.with_name(f"{database.name}.part")
        _write_copy(backup, part)
        if database.exists():
            # Byte for byte, since it may be too damaged to open.
            kept = new_name(database, folder, "before-restore", wall)
            folder.mkdir(parents=True, exist_ok=True)
            for suffix in ("", "-wal"):
                if (file := Path(f"{database}{suffix}")).exists():
                    shutil.copy(file, f"{kept}{suffix}")
        for suffix in ("-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        part.replace(database)
        return kept
