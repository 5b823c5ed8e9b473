"""The files in a folder or a zip that a user brought, alike for both. No link is followed."""

import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from analytics_export.zips import Member, open_zip

_DEEPEST = 100


@dataclass(frozen=True, slots=True)
class _OnDisk:
    path: Path
    name: str
    size: int
    is_file: bool

    def read(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(self.size)


Entry = Member | _OnDisk
"""Its `name` has forward slashes. `is_file` is false for a link or a device."""


@contextmanager
def open_entries(source: Path | bytes) -> Iterator[Iterable[Entry]]:
    """Raises BadZip. A folder is listed only as far as it is read, and without what is hidden."""
    if isinstance(source, Path) and source.is_dir():
        yield _in_folder(source.resolve(), "")
    else:
        with open_zip(source) as archive:
            yield archive.members


def _in_folder(folder: Path, prefix: str) -> Iterator[Entry]:
    for path in (path for path in sorted(folder.iterdir()) if not path.name.startswith(".")):
        status, name = path.lstat(), prefix + path.name
        # A Windows junction is a link that calls itself a folder.
        if stat.S_ISDIR(status.st_mode) and path.resolve().parent == folder and name.count("/") < _DEEPEST:
            yield from _in_folder(path, f"{name}/")
        else:
            yield _OnDisk(path, name, status.st_size, stat.S_ISREG(status.st_mode))
