"""The handed-in files of a folder or a zip, read into memory."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from analytics_export.zips import BadZip
from blockladder.faults import Refusal
from blockladder.files import MAX_BYTES, TOO_LARGE, fault_in
from blockladder.folder_or_zip import Entry, open_entries

MOST_FILES = 50_000
MOST_BYTES = 500_000_000
_LEFTOVERS = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


@dataclass(frozen=True, slots=True)
class Saved:
    name: str
    """Within the folder or zip, with forward slashes."""
    content: bytes = b""
    problem: str | None = None
    """Why it cannot be a program."""
    fault: str | None = None
    """Why it could not be read, which is not the student's doing."""

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name)


def gather(place: Path, apart_from: Iterable[Path]) -> list[Saved]:
    top = place.resolve()
    others = [path.resolve() for path in apart_from]
    left_out = tuple(f"{path.relative_to(top).as_posix()}/" for path in others if path.is_relative_to(top))
    try:
        with open_entries(place) as entries:
            return _read(place, (entry for entry in entries if not f"{entry.name}/".startswith(left_out)))
    except BadZip:
        cause = (
            "This is neither a folder nor a zip that can be opened. For one file, use `blockladder judge`."
        )
        raise Refusal(fault_in(place, cause)) from None


def _read(place: Path, entries: Iterable[Entry]) -> list[Saved]:
    wanted, total = [], 0
    for entry in entries:
        if not any(map(_is_leftover, entry.name.split("/"))):
            wanted.append(entry)
            total += entry.size if entry.size <= MAX_BYTES else 0
        if len(wanted) > MOST_FILES or total > MOST_BYTES:
            limit = f"{MOST_FILES:,} files or {MOST_BYTES // 1_000_000} MB"
            raise Refusal(fault_in(place, f"This holds more than {limit}. Grade it in parts."))
    if not wanted:
        raise Refusal(fault_in(place, "There are no files in this."))
    return sorted(map(_saved, wanted), key=lambda saved: saved.name)


def _is_leftover(name: str) -> bool:
    hidden = name.startswith((".", "~$")) and name not in (".", "..")
    return hidden or name.endswith("~") or name.lower() in _LEFTOVERS


def _saved(entry: Entry) -> Saved:
    # A name may hold what no report could store, or what a terminal would obey.
    name = "".join(letter if letter.isprintable() else "?" for letter in re.sub(r"\s", " ", entry.name))
    if not entry.is_file:
        return Saved(name, problem="This is a link or a device, and not a file.")
    if entry.size > MAX_BYTES:
        return Saved(name, problem=TOO_LARGE)
    try:
        return Saved(name, entry.read())
    except (BadZip, OSError) as error:
        return Saved(name, fault=f"the file cannot be read: {error}.")
