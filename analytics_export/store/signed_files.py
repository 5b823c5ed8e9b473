"""Hand-ins that reach the teacher as files, from a device with no way to the store."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from analytics_export.store import cards, clock, hand_ins, marking
from analytics_export.store.database import Db
from analytics_export.store.envelopes import SIGNED_FILE_FORMAT, Envelope, check_size, unseal
from analytics_export.store.opening import Store
from analytics_export.store.payloads import HandIn, parse
from analytics_export.store.refusals import Refusal


@dataclass(frozen=True, slots=True)
class FileOutcome:
    name: str
    hand_in: int | None = None
    student: str | None = None
    problem: str | None = None


def take_files(
    store: Store,
    files: Iterable[tuple[str, bytes]],
    class_ids: Collection[int],
    accepted_by: str | None = None,
) -> list[FileOutcome]:
    """Take each file on its own merits. With `accepted_by`, late ones count; held ones still wait."""
    outcomes, opened = [], []
    for name, content in files:
        try:
            envelope = unseal(envelope_in(content), store.course_id, "hand-in")
            opened.append((name, envelope, parse(HandIn, envelope.payload)))
        except Refusal as refusal:
            outcomes.append(FileOutcome(name, problem=str(refusal)))
    # The order decides which is a student's last, and which are past the limit. File names must not.
    for name, envelope, hand_in in sorted(opened, key=lambda file: file[2].at):
        try:
            outcomes.append(store.write(_take, name, envelope, hand_in, class_ids, accepted_by))
        except Refusal as refusal:
            outcomes.append(FileOutcome(name, problem=str(refusal)))
    store.handed_in.set()
    return outcomes


def envelope_in(content: bytes) -> bytes:
    # Quoting the envelope as JSON can double its size.
    check_size(len(content) // 3)
    try:
        match json.loads(content):
            case {"format": str(kind), "envelope": str(envelope)} if kind == SIGNED_FILE_FORMAT:
                return envelope.encode()
    except (ValueError, RecursionError):
        pass
    raise Refusal("not_a_signed_file")


def _take(
    db: Db,
    name: str,
    envelope: Envelope,
    hand_in: HandIn,
    class_ids: Collection[int],
    accepted_by: str | None,
) -> FileOutcome:
    holder = cards.holder(db, envelope.public_key)
    if holder.class_id not in class_ids:
        raise Refusal("other_class")
    taken = hand_ins.take(db, envelope, hand_in, "file", clock.now())
    if accepted_by and not holder.ended:
        marking.accept(db, taken.id, accepted_by)
    return FileOutcome(name, taken.id, holder.name)
