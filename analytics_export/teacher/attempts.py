"""A class's hand-ins, each as its assignment sees it: counted, late, held or one too many."""

from dataclasses import dataclass

from analytics_export.store.assignments import Assignment
from analytics_export.store.standings import Attempt, Key, Ledger, Standing


@dataclass(frozen=True, slots=True)
class Entry:
    student: int
    task: str
    attempt: Attempt

    @property
    def acceptable(self) -> bool:
        """It would count if the teacher said so."""
        return not self.attempt.accepted and (self.attempt.late or self.attempt.state in ("held", "extra"))

    @property
    def flagged(self) -> bool:
        return self.acceptable or self.attempt.copied or self.attempt.unreproduced or self.attempt.waiting


def overall_standings(ledger: Ledger, given: list[Assignment]) -> dict[Key, Standing]:
    """Each task as the last assignment that has it counts it, and any other task by its best hand-in."""
    assigned = [pair for assignment in given for pair in ledger.under(assignment).items()]
    begun = {key: standing for key, standing in assigned if standing.hand_ins or standing.overridden}
    return dict(assigned) | ledger.on_no_terms(apart_from=begun) | begun


def class_attempts(ledger: Ledger, given: list[Assignment]) -> list[Entry]:
    """Newest first. A task that was given twice is seen by the assignment that the hand-in counts for."""
    assigned = [pair for assignment in given for pair in ledger.under(assignment).items()]
    entries: dict[int, Entry] = {}
    for key, standing in assigned:
        for attempt in standing.hand_ins:
            if attempt.id not in entries or not entries[attempt.id].attempt.counts:
                entries[attempt.id] = Entry(*key, attempt)
    all_seen = (key for key, standing in assigned if len(standing.hand_ins) == ledger.count(key))
    for key, standing in ledger.on_no_terms(apart_from=all_seen).items():
        for attempt in standing.hand_ins:
            entries.setdefault(attempt.id, Entry(*key, attempt))
    return [entries[key] for key in sorted(entries, reverse=True)]
