"""Reads a stranger's zip or folder into memory, within limits. Nothing in it is followed or unpacked."""

import io
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath

from analytics_export.zips import BadZip
from blockladder.editing.storing import Files
from blockladder.faults import Refusal
from blockladder.files import MAX_BYTES, is_device_name
from blockladder.folder_or_zip import Entry, open_entries

MAX_ZIP_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ENTRIES = 10_000
MAX_NAME_BYTES = 200

_NOT_PORTABLE = re.compile(r'[<>:"|?*]|[. ]$')


@dataclass(frozen=True, slots=True)
class Archive:
    files: Files
    skipped: dict[str, str]
    """Why each of these files was not read."""


def read_archive(
    source: Path | bytes, marker: str, most_bytes: Callable[[str], int] = lambda _: MAX_BYTES
) -> Archive | None:
    """What lies beside and below the file `marker`, or None if there is no such file."""
    if (source.stat().st_size if isinstance(source, Path) else len(source)) > MAX_ZIP_BYTES:
        raise Refusal(f"This zip is larger than {MAX_ZIP_BYTES // 1_000_000} MB.")
    try:
        with open_entries(source) as found:
            entries = list(islice(found, MAX_ENTRIES + 1))
            if len(entries) > MAX_ENTRIES:
                raise Refusal(f"This holds more than {MAX_ENTRIES:,} files.")
            return _read([entry for entry in entries if _is_meant(entry.name)], marker, most_bytes)
    except BadZip as error:
        raise Refusal(f"This is not a zip that can be read: {error}.") from None


def write_archive(files: Files) -> bytes:
    """The same files give the same bytes, with no dates or owners."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _read(entries: list[Entry], marker: str, most_bytes: Callable[[str], int]) -> Archive | None:
    # Zipping a folder puts all of it one level down.
    roots = [
        e.name.removesuffix(marker) for e in entries if re.fullmatch(f"([^/]+/)?{re.escape(marker)}", e.name)
    ]
    if not roots:
        return None
    if "" not in roots and len(roots) > 1:
        raise Refusal(f"This holds {len(roots)} packages. Import them one at a time.")
    root, wanted, skipped = min(roots), {}, {}
    _refuse_twins([entry.name for entry in entries])
    for entry in (entry for entry in entries if entry.name.startswith(root)):
        name = entry.name.removeprefix(root)
        if not entry.is_file:
            skipped[name] = "links are not followed"
        elif entry.size > most_bytes(name):
            skipped[name] = f"larger than {most_bytes(name) // 1000:,} kB"
        else:
            wanted[name] = entry
    if marker in skipped:
        raise Refusal(f"{marker} cannot be read: {skipped[marker]}.")
    if sum(entry.size for entry in wanted.values()) > MAX_UNPACKED_BYTES:
        raise Refusal(f"Unpacked, this is larger than {MAX_UNPACKED_BYTES // 1_000_000} MB.")
    return Archive({name: entry.read() for name, entry in sorted(wanted.items())}, skipped)


def _is_meant(name: str) -> bool:
    """False for what operating systems and version control leave about. Refuses an unsafe name."""
    parts = name.split("/")
    if {"", "..", "."} & set(parts) or PureWindowsPath(name).drive:
        raise Refusal(f"The file {name!r} would lie outside its folder.")
    if any(part.startswith((".", "__")) for part in parts):
        return False
    unportable = any(_NOT_PORTABLE.search(part) or is_device_name(part) for part in parts)
    if unportable or not name.isprintable() or "\\" in name:
        raise Refusal(f"Not every computer can have a file called {name!r}. Rename it.")
    if len(name.encode()) > MAX_NAME_BYTES:
        raise Refusal(f"The name of the file {name[:60]!r}… is too long.")
    return True


def _refuse_twins(names: list[str]) -> None:
    """Windows and macOS take names that differ in case for the same."""
    paths = [PurePosixPath(unicodedata.normalize("NFC", name).casefold()) for name in names]
    taken = {parent for path in paths for parent in path.parents}
    for name, path in zip(names, paths, strict=True):
        if path in taken:
            raise Refusal(f"Two files are called {name!r}.")
        taken.add(path)
