"""Notices when the files of an open database are deleted or replaced. SQLite would go on writing to the old ones."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from engine.host.storage.errors import StorageUnavailable

_HEADER_BYTES = 20  # SQLite's mark, the page size and the journal mode, which is another in a backup


class FileWatch:
    """Remembers which files a database had when it was opened."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        """`file` is the database, unbuffered. Close it after the connections, since that drops their POSIX locks."""
        self._path, self._file, self._size = path, file, os.fstat(file.fileno()).st_size
        self._names = [Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")]
        self._identity = self._identify()

    def _identify(self) -> tuple[list[tuple[int, int] | None], bytes]:
        self._file.seek(0)
        return [_inode(name) for name in self._names], self._file.read(_HEADER_BYTES)

    def require_unchanged(self) -> None:
        """Refuse if a file is gone or is another, or if the database has been cut short or copied over."""
        size = os.fstat(self._file.fileno()).st_size
        if size < self._size or self._identify() != self._identity:
            raise StorageUnavailable(
                f"the files of {self._path} were deleted or replaced; stop the bot and run `civbot doctor`"
            )
        self._size = size


def _inode(name: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = name.stat()
        return found.st_dev, found.st_ino
    return None
