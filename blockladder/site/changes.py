"""Telling whether files have changed."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from blockladder.files import MAX_BYTES

Stamp = frozenset[tuple[str, int, int]]


def stamp(*places: Path) -> Stamp:
    """Differs whenever a file in one of these places is added, removed or saved. It opens none."""
    return frozenset((path, status.st_mtime_ns, status.st_size) for path, status in _files(*places))


def digest(*places: Path) -> str:
    """Of the files' paths and contents, so it also tells what a copy or a coarse clock would hide."""
    found = hashlib.sha256()
    for path, status in sorted(_files(*places)):
        found.update(repr((path, status.st_size)).encode())
        if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES:
            with suppress(OSError):
                found.update(Path(path).read_bytes())
    return found.hexdigest()


def _files(*places: Path) -> Iterator[tuple[str, os.stat_result]]:
    for place in places:
        if place.is_dir():
            # A task's folder may be a link. No link within one is entered, since it could lead anywhere.
            yield from _below(str(place), into_links=place.name == "tasks")
        else:
            with suppress(FileNotFoundError):
                yield str(place), place.stat()


def _below(folder: str, into_links: bool = False) -> Iterator[tuple[str, os.stat_result]]:
    """With `scandir`, since pathlib is several times slower and a served course is watched all day."""
    with suppress(FileNotFoundError), os.scandir(folder) as listing:
        for entry in (entry for entry in listing if not entry.name.startswith(".")):
            try:
                if entry.is_dir(follow_symlinks=into_links):
                    yield from _below(entry.path)
                else:
                    yield entry.path, entry.stat()
            except OSError:
                # A link to nothing, or a file just removed.
                continue
