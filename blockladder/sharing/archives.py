"""Reads a stranger's zip or folder into memory, within limits. Nothing in it is followed or unpacked."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from blockladder.editing.storing import Files
from blockladder.faults import Refusal
from blockladder.files import MAX_BYTES, is_device_name

MAX_ZIP_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ENTRIES = 10_000
MAX_NAME_BYTES = 200

_NOT_PORTABLE = re.compile(r'[<>:"|?*]|[. ]$')
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError


@dataclass(frozen=True, slots=True)
class Archive:
    files: Files
    skipped: dict[str, str]
    """Why each of these files was not read."""


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    size: int
    is_file: bool
    open: Callable[[], IO[bytes]]


def read_archive(
    source: Path | bytes, marker: str, most_bytes: Callable[[str], int] = lambda _: MAX_BYTES
) -> Archive | None:
    """What lies beside and below the file `marker`, or None if there is no such file."""
    with ExitStack() as opened:
        try:
            is_folder = isinstance(source, Path) and source.is_dir()
            found = _in_folder(source) if isinstance(source, Path) and is_folder else _in_zip(source, opened)
            entries = list(islice(found, MAX_ENTRIES + 1))
            if len(entries) > MAX_ENTRIES:
                raise Refusal(f"This holds more than {MAX_ENTRIES:,} files.")
            return _read([entry for entry in entries if _is_meant(entry.name)], marker, most_bytes)
        except _DAMAGE as error:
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


def _read(entries: list[_Entry], marker: str, most_bytes: Callable[[str], int]) -> Archive | None:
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
    files = {}
    for name, entry in sorted(wanted.items()):
        with entry.open() as file:
            # No more than it claims to hold, whatever it would inflate to.
            files[name] = file.read(entry.size)
    return Archive(files, skipped)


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


def _in_zip(source: Path | bytes, opened: ExitStack) -> Iterator[_Entry]:
    if (source.stat().st_size if isinstance(source, Path) else len(source)) > MAX_ZIP_BYTES:
        raise Refusal(f"This zip is larger than {MAX_ZIP_BYTES // 1_000_000} MB.")
    archive = opened.enter_context(
        zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source))
    )
    for info in archive.infolist():
        # `zipfile` would report this as a fault of the disk.
        if info.header_offset < 0:
            raise zipfile.BadZipFile("its list of files is damaged")
        # Python cannot inflate the other methods a little at a time.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("This zip is packed in an unusual way. Zip it again with the usual settings.")
        if info.flag_bits & 1:
            raise Refusal("This zip has a password. Zip it again without one.")
        # Windows PowerShell writes backslashes.
        name = info.filename.replace("\\", "/").removeprefix("./")
        if name and not name.endswith("/"):
            is_file = stat.S_IFMT(info.external_attr >> 16) in (0, stat.S_IFREG)
            yield _Entry(name, info.file_size, is_file, partial(archive.open, info))


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb")


def _in_folder(folder: Path, prefix: str = "") -> Iterator[_Entry]:
    for path in (path for path in sorted(folder.iterdir()) if not path.name.startswith(".")):
        status, name = os.lstat(path), prefix + path.name
        # A Windows junction is a link that calls itself a folder.
        is_link = path.resolve().parent != folder.resolve()
        if stat.S_ISDIR(status.st_mode) and not is_link and len(name) <= MAX_NAME_BYTES:
            yield from _in_folder(path, f"{name}/")
        else:
            yield _Entry(name, status.st_size, stat.S_ISREG(status.st_mode), partial(_opened, path))
