"""Reading the files that users bring, and what differs about files from one system to the next."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from blockladder.faults import Fault, Refusal

MAX_BYTES = 5_000_000
TOO_LARGE = f"This file is larger than {MAX_BYTES // 1_000_000} MB."

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LEFTOVER = re.compile(r"[._#~].*|.*~|thumbs\.db|desktop\.ini|icon\r", re.IGNORECASE | re.DOTALL)
_PAUSES = (0.01, 0.05, 0.2, 0.5, 1)


def shown(path: Path) -> str:
    """A path as messages give it: relative to the working folder when it is inside it."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def fault_in(path: Path, cause: str, line: int | None = None) -> Fault:
    return Fault(cause, shown(path), line)


def read_text(path: Path) -> str:
    with _reading(path):
        return path.read_text(encoding="utf-8-sig")


def read_bytes(path: Path) -> bytes:
    with _reading(path):
        return path.read_bytes()


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Refusal(fault_in(path, TOO_LARGE))
        yield
    except FileNotFoundError:
        raise Refusal(fault_in(path, "This file is missing.")) from None
    except UnicodeDecodeError:
        raise Refusal(fault_in(path, "This is not UTF-8 text. Save it again as UTF-8.")) from None
    except OSError as error:
        raise Refusal(fault_in(path, f"This file cannot be read: {error.strerror}.")) from None


def entries(folder: Path) -> list[Path]:
    """What a folder holds, without the hidden files and leftovers of editors and operating systems."""
    # Windows sorts paths without regard to case, which would give a task another version there.
    found = sorted(folder.iterdir(), key=lambda path: path.name) if folder.is_dir() else []
    return [path for path in found if not _LEFTOVER.fullmatch(path.name)]


def is_device_name(name: str) -> bool:
    """Windows can have no file or folder of such a name."""
    return bool(_DEVICE.match(name))


def replace_file(path: Path, content: bytes | Path) -> None:
    """Someone who is reading it meanwhile gets the old file or the new, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    if isinstance(content, Path):
        shutil.copyfile(content, draft)
    else:
        draft.write_bytes(content)
    move_over(draft, path)


def move_over(source: Path, target: Path) -> None:
    """Windows refuses this while either is open, as it briefly is in a server or a virus scanner."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
