"""The languages other than blocks that a host can judge: Python, and those added by an entry point."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from io import BytesIO, TextIOWrapper

from py_judge.languages import Reader, Reading
from py_judge.messages import Message
from py_judge.program.model import InvalidProgram

GROUP = "blockladder.languages"


def as_text(saved: bytes) -> str:
    """With one kind of line break, whichever the file has."""
    try:
        return TextIOWrapper(BytesIO(saved), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise InvalidProgram(Message("files.not_text")) from None


@dataclass(frozen=True)
class Language:
    suffixes: tuple[str, ...]
    """In small letters, with the dot."""
    read: Reader
    decode: Callable[[bytes], str] = as_text
    """From a file to source. Raises InvalidProgram."""
    fingerprinted: Callable[[str, str], bytes] | None = None
    """The file to hand out, from a starter's source and a student's mark of 12 hexadecimal digits."""
    marks: Callable[[str], Counter[str]] | None = None
    """The marks in a source."""


def _read_python(source: str) -> Reading:
    from py_judge.host.sandbox.reading import read

    return read(source)


PYTHON = Language((".py",), _read_python)


@cache
def installed() -> dict[str, Language]:
    from importlib.metadata import entry_points

    return {entry.name: entry.load() for entry in entry_points(group=GROUP)} | {"python": PYTHON}


def language_named(name: str, toolchain: str = "") -> Language:
    """A task's `toolchain` declares its language. Raises InvalidProgram."""
    if toolchain:
        from py_judge.host.compiled.toolchain import declared_by

        return declared_by(toolchain)
    if found := PYTHON if name == "python" else installed().get(name):
        return found
    raise InvalidProgram(Message("read.unknown_language", language=name[:40]))


def language_of_suffix(suffix: str) -> str | None:
    """None for blocks, and for what is no program."""
    if suffix.lower() in (".json", ".xml"):
        return None
    return next((name for name, language in installed().items() if suffix.lower() in language.suffixes), None)
