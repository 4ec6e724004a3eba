"""Makes and rotates the daily backups, and puts a backup in the database's place."""

import logging
import shutil
from functools import cache
from pathlib import Path

from engine.host.storage import copies, datafile, restored
from engine.host.storage.errors import LostDatabase, as_unusable_database
from engine.host.storage.inventory import Inventory

log = logging.getLogger(__name__)


def dailies(database: Path, folder: Path) -> list[Path]:
    """List the database's daily backups, the oldest first."""
    return copies.listed(database, folder, "daily")


def kept_for_lost_games(database: Path, folder: Path) -> list[Path]:
    """List the daily backups that were taken out of the rotation, because they hold games that later ones lack."""
    return copies.listed(database, folder, "kept")


def make_daily(database: Path, folder: Path, keep: int, wall: float) -> Path:
    """Make a daily backup, and only then retire all but the latest `keep`."""
    with as_unusable_database(folder):
        for part in folder.glob("*.db.part"):  # left by a crash
            if part.name.startswith(f"{database.stem}-daily-"):
                part.unlink()
        made = copies.back_up(database, copies.new_name(database, folder, "daily", wall))
        others = [file for file in reversed(dailies(database, folder)) if file != made]
        _retire(others[keep - 1 :], [made, *others[: keep - 1]])
    return made


def _retire(expired: list[Path], staying: list[Path]) -> None:
    """Delete each expired backup, the latest first, unless it has a game that no backup which stays could give."""
    inventory = cache(_inventory)
    for file in expired:
        old = inventory(file)
        if not old or any(new and new.replaces(old) for new in map(inventory, staying)):
            file.unlink()
        else:
            staying.append(file.replace(file.with_name("-kept-".join(file.name.rsplit("-daily-", 1)))))
            log.warning("%s is kept, since it holds games that the later backups lack or cannot read", staying[-1])


def _inventory(backup: Path) -> Inventory | None:
    try:
        return Inventory.of(backup)
    except LostDatabase as error:
        log.warning("a backup is of no use: %s", error)
        return None


def restore(database: Path, backup: Path, folder: Path, wall: float) -> Path | None:
    """Replace the database with a backup. Return where the replaced one is kept, if there was one."""
    with datafile.claimed(database), as_unusable_database(database):
        datafile.require_intact(backup)
        part = Path(f"{database.resolve()}.part")
        copies.write_copy(backup, part)
        restored.mark(part, wall)
        kept = _keep_copy(database.resolve(), folder, "before-restore", wall)
        datafile.replace(database, part)
        return kept


def start_afresh(database: Path, wall: float) -> Path | None:
    """Replace the database with one that has no games. Return the new name of the old one, if there was one."""
    with datafile.claimed(database), as_unusable_database(database):
        kept = _keep_copy(database, database.parent, "until", wall)
        datafile.create(database)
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
