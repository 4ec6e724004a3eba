"""`civbot backup`, `restore`, `export`, `import` and `doctor`."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from engine.host.host import Host
from engine.host.storage import copies
from engine.host.storage.database import Database
from engine.host.storage.errors import UnusableDatabase, as_unusable_database
from engine.host.storage.reader import DatabaseReader, Unreadable
from engine.host.storage.store import Store
from engine.host.upkeep import backups, transfer
from engine.host.upkeep.doctor import Finding, examine

if TYPE_CHECKING:  # imported only when needed: pydantic would slow the start of every other command
    from engine.host.config import Settings


@contextmanager
def _settings() -> Iterator["Settings"]:
    """Load the bot's settings, and exit with one sentence if they or the database cannot be used."""
    from engine.host import config

    try:
        settings = config.load_settings()
        with as_unusable_database(settings.database):
            yield settings
    except (config.CannotStart, UnusableDatabase) as error:
        sys.exit(str(error))


def backup(
    to: Annotated[Path | None, typer.Argument(help="A new file, or a folder; the backup folder if left out.")] = None,
) -> None:
    """Copy the whole database. It is safe while the bot runs."""
    with _settings() as settings:
        if not to or to.is_dir():
            to = copies.new_name(settings.database, to or settings.backup_folder, "manual", time.time())
        print(copies.back_up(settings.database, to))


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place, and keep the one that it replaces. Stop the bot first."""
    with _settings() as settings:
        kept = backups.restore(settings.database, file, settings.backup_folder, time.time())
        print(f"Restored {settings.database} from {file}." + (f" What it held is kept in {kept}." if kept else ""))


def export(
    games: Annotated[list[int] | None, typer.Argument(help="Their ids.", min=1, max=2**31, metavar="GAME...")] = None,
    channel: Annotated[int | None, typer.Option(min=1, max=2**63 - 1, help="The latest game of this channel.")] = None,
    strays: Annotated[bool, typer.Option("--strays", help="Every game that belongs to another shard.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Then delete them here. Stop the bot first.")] = False,
    source: Annotated[Path | None, typer.Option("--from", help="Read this backup instead of the database.")] = None,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write to.")] = Path(),
) -> None:
    """Write each game to a file of its own, with all its secrets."""
    if not (games or channel or strays):
        raise typer.BadParameter("give a game's id, --channel or --strays")
    if remove and source:
        raise typer.BadParameter("nothing is removed from a backup", param_hint="--remove")
    with _settings() as settings, _claimed(settings) if remove else nullcontext() as delete_games:
        with DatabaseReader.open(source or settings.database) as reader:
            numbers = [*(games or ()), *(reader.strays(settings.shards) if strays else ())]
            if channel:
                numbers.append(reader.latest_game_in(channel) or sys.exit(f"Channel {channel} has no game."))
            numbers = list(dict.fromkeys(numbers))
            files = {number: file for number in numbers if (file := _export(reader, number, out))}
        if delete_games:
            files = {number: file for number, file in files.items() if _reads_back(number, file)}
            delete_games(list(files))
    if not numbers:
        print("No game belongs to another shard.")
    raise typer.Exit(len(files) != len(numbers))


@contextmanager
def _claimed(settings: "Settings") -> Iterator[Callable[[list[int]], None]]:
    """Hold the database, so that no game can change between its export and its removal. Give the way to remove."""
    with asyncio.Runner() as runner:
        database = runner.run(Database.open(settings.database, settings.backup_folder, upgrade=False))
        try:
            yield lambda numbers: runner.run(Store(database).delete_games(numbers))
        finally:
            runner.run(database.close())


def _export(reader: DatabaseReader, number: int, out: Path) -> Path | None:
    """Write a game's file and return it, or say why not."""

    def warn(left_out: Unreadable) -> None:
        print(f"Game {number} has damaged history, which is left out ({left_out}).", file=sys.stderr)

    try:
        file = _write_new(out / f"game-{number}.json.gz", transfer.export(reader, number, warn))
    except transfer.BadExport as error:
        print(f"Game {number} was not exported: {error}.", file=sys.stderr)
        return None
    print(file)
    return file


def _reads_back(number: int, file: Path) -> bool:
    """Read a game's file from the disk as `civbot import` would, and say why if that fails."""
    try:
        transfer.require_importable(_read(file), time.time())
    except transfer.BadExport as error:
        print(f"Game {number} was not removed, since {file} could not be imported: {error}.", file=sys.stderr)
        return False
    return True


def _write_new(file: Path, data: bytes) -> Path:
    """Write a file and flush it to the disk, but never over an earlier export, which may be the only copy."""
    if file.exists():
        raise transfer.BadExport(f"{file} exists already")
    file.parent.mkdir(parents=True, exist_ok=True)
    part = file.with_suffix(".part")
    part.touch(0o600)
    with part.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    return part.replace(file)


def import_(files: Annotated[list[Path], typer.Argument(help="From `civbot export`.", metavar="FILE...")]) -> None:
    """Add exported games, which go on in their channels. Stop the bot first."""
    with _settings() as settings:
        raise typer.Exit(not asyncio.run(_import(settings, files)))


async def _import(settings: "Settings", files: list[Path]) -> bool:
    """Import each file, and return whether all of them were."""
    host, all_imported = await Host.open(settings.database, time.time, 0, settings.backup_folder), True
    try:
        for file in files:
            try:
                print(f"{file} is game {await transfer.import_game(host, _read(file), settings.shards)}.")
            except transfer.BadExport as error:
                print(f"{file} was not imported: {error}.", file=sys.stderr)
                all_imported = False
    finally:
        await host.close()
    return all_imported


def _read(file: Path) -> transfer.Export:
    try:
        with file.open("rb") as stream:
            return transfer.read(stream.read(transfer.MAX_BYTES + 1))
    except OSError as error:
        raise transfer.BadExport(str(error.strerror)) from None


def doctor() -> None:
    """Check the settings, the database, stuck games and undelivered posts. It is safe while the bot runs."""
    from engine.host import config

    with _settings() as settings:
        try:
            config.require_token(settings)
            findings = [Finding(True, "The settings are usable and have a token, which is not tried here.")]
        except config.CannotStart as error:
            findings = [Finding(False, str(error))]
        findings += examine(settings.database, settings.backup_folder, settings.shards, time.time())
    for fine, text in findings:
        typer.echo(f"{typer.style('ok     ', fg='green') if fine else typer.style('PROBLEM', fg='red')} {text}")
    raise typer.Exit(not all(fine for fine, _ in findings))
