"""Rebuilding the program at every event of a log (docs/researcher/events.md)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from analytics_export.store.payloads import MAX_PROGRAM

# These change the program's text, but not what the student has built.
_NOT_EDITS = ("open", "move", "comment")


@dataclass(frozen=True, slots=True)
class Logged:
    """An event as a device sent it. Nothing in `data` can be trusted to have its usual type."""

    seq: int
    at: int
    type: str
    data: Mapping[str, Any]
    version: str | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """An event, and the program after it: None after a gap, until the log next gives it whole."""

    event: Logged
    sitting: int
    program: str | None
    is_edit: bool = False


def milliseconds_of(stamp: str) -> int:
    """A time as the databases write it, in the form that a device logs it."""
    return round(datetime.fromisoformat(stamp).timestamp() * 1000)


def rebuild(events: Iterable[Logged], sitting: int = 1) -> Iterator[Step]:
    """The steps of one stream, from its events in the order of their numbers."""
    program: str | None = None
    expected = 0
    for event in events:
        before = program if event.seq == expected else None
        if isinstance(whole := event.data.get("program"), str):
            program = whole
        else:
            program = patched(before, event.data["edit"]) if "edit" in event.data else before
        changed = "edit" in event.data or ("program" in event.data and program != before)
        yield Step(event, sitting, program, changed and event.type not in _NOT_EDITS)
        expected = event.seq + 1


def patched(before: str | None, edit: object) -> str | None:
    """The text that an edit makes of `before`, or None if that cannot be known."""
    if before is None or not isinstance(edit, list):
        return None
    pieces, size = [], 0
    for piece in edit:
        match piece:
            case str():
                pieces.append(piece)
            case [int(start), int(end)] if 0 <= start <= end <= len(before):
                pieces.append(before[start:end])
            case _:
                return None
        # A few bytes of an edit can ask for the whole text many times over.
        if (size := size + len(pieces[-1])) > MAX_PROGRAM:
            return None
    return "".join(pieces)
