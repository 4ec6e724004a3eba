"""Makes and rotates the daily backups, and puts a backup in the database's place."""

import shutil
from pathlib import Path

from engine.host.storage import copies, datafile
from engine.host.storage.errors import as_unusable_database


def dailies(database: Path, folder: Path) -> list[Path]:
    """List the database's daily backups, the oldest first."""
    prefix = f"{database.stem}-daily-"
    return sorted(file for file in folder.glob("*.db") if file.name.startswith(prefix))


def make_daily(database: Path, folder: Path, keep: int, wall: float) -> Path:
    """Make a daily backup, and only then delete all but the latest `keep`."""
    with as_unusable_database(folder):
        for part in folder.glob("*.db.part"):  # left by a crash
            if part.name.startswith(f"{database.stem}-daily-"):
                part.unlink()
        made = copies.back_up(database, copies.new_name(database, folder, "daily", wall))
        others = [file for file in reversed(dailies(database, folder)) if file != made]
        for old in others[keep - 1 :]:
            old.unlink()
    return made


def restore(database: Path, backup: Path, folder: Path, wall: float) -> Path | None:
    """Replace the database with a backup. Return where the replaced one is kept, if there was one."""
    with datafile.claimed(database), as_unusable_database(database):
        datafile.require_intact(backup)
        database = database.resolve()
        part = database.with_name(f"{database.name}.part")
        copies.write_copy(backup, part)
        kept = _keep_copy(database, folder, "before-restore", wall)
        _delete_journal(database)
        part.replace(database)
        return kept


def start_afresh(database: Path, wall: float) -> Path | None:
    """Make way for an empty database. Return the new name of the old one, if there was one."""
    with datafile.claimed(database), as_unusable_database(database):
        kept = _keep_copy(database, database.parent, "until", wall)
        _delete_journal(database)
        database.unlink(missing_ok=True)
        return kept


def _keep_copy(database: Path, folder: Path, reason: str, wall: float) -> Path | None:
    """Copy the database byte for byte, since it may be too damaged to open."""
    if not database.exists():
        return None
    kept = copies.new_name(database, folder, reason, wall)
    folder.mkdir(parents=True, exist_ok=True)
    for suffix in ("", "-wal"):
        if (file := Path(f"{database}{suffix}")).exists():
            shutil.copy(file, f"{kept}{suffix}")
    return kept


def _delete_journal(database: Path) -> None:
    for suffix in ("-wal", "-shm"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
