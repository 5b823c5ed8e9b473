"""Puts files in place so that a reader never meets half of one."""

import codecs
import io
import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Callable, Collection, Mapping
from itertools import count
from pathlib import Path

from blockladder.files import is_device_name, move_over

Files = dict[str, bytes]
"""A folder, by paths with forward slashes."""


def free_name(title: str, taken: Collection[str], otherwise: str) -> str:
    """An id made from a title, which may have no Latin letter at all."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:48].strip("-") or otherwise
    stem += f"-{otherwise}" * is_device_name(stem)
    return next(name for n in count(1) if (name := f"{stem}-{n}" if n > 1 else stem) not in taken)


def edited(data: bytes, change: Callable[[str], str]) -> bytes:
    """`change` sees the text as `read_text` gives it. The file keeps CRLF and its byte order mark."""
    text = change(io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read())
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    return mark + text.replace("\n", "\r\n" if b"\r\n" in data else "\n").encode(errors="replace")


def unpack(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def replace_files(changes: Mapping[Path, bytes | Files | None]) -> None:
    """Write each file or new folder, and delete those given as None, in order.

    All is first written under hidden names, so a full disk changes nothing.
    """
    staged = {path: _beside(path) for path, content in changes.items() if content is not None}
    try:
        for path, hidden in staged.items():
            content = changes[path]
            whole = content if isinstance(content, dict) else {"": content or b""}
            for name, data in whole.items():
                _write_through(hidden / name, data)
            if path.is_file():
                shutil.copymode(path, hidden)
        for path in changes:
            if path in staged:
                path.parent.mkdir(parents=True, exist_ok=True)
                move_over(staged[path], path)
            else:
                path.unlink()
    finally:
        for hidden in staged.values():
            shutil.rmtree(hidden) if hidden.is_dir() else hidden.unlink(missing_ok=True)


def _beside(path: Path) -> Path:
    """Not in a folder that is yet to be made: an empty one could pass for a subtask."""
    return next(parent for parent in path.parents if parent.is_dir()) / f".studio-{secrets.token_hex(6)}"


def _write_through(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
