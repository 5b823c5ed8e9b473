"""Bringing the research database up to date with the work that has changed, and only that."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

from analytics_export.research.database import deriving
from analytics_export.research.database.files import transaction
from analytics_export.research.database.membership import SQL, reconciled
from analytics_export.store.database import Db
from analytics_export.store.opening import Store, open_store
from analytics_export.store.refusals import Refusal
from py_judge.host.pool import JudgePool

log = logging.getLogger(__name__)
# A withdrawal waits for the batch that is under way, so a batch is short.
_BATCH, _BATCH_SECONDS = 200, 2
_LOOK_EVERY, _ITEMS_EVERY = 10, 300
_WORKER_SECONDS = 1800


Watch = Callable[[Iterable[Any], int], Iterable[Any]]
"""Given steps and how many there will be, it gives them back, and can show progress meanwhile."""


def unwatched(steps: Iterable[Any], _total: int) -> Iterable[Any]:
    return steps


def refresh(store: Store, watch: Watch = unwatched) -> int:
    """Take in all that is waiting, and say how many pieces of work that was."""
    store.write(lambda db: db.execute(SQL["retry"]).rowcount)
    first = take_batch(store)  # which also queues the work of those who have just consented
    batches = iter(partial(take_batch, store), 0) if first else ()
    pieces = (piece for done in batches for piece in range(done))
    count = first + sum(1 for _ in watch(pieces, len(store.read(_queued, -1))))
    analyse_items(store)
    if faults := store.read(lambda db: db.execute(SQL["faults"]).fetchall()):
        raise Refusal("research_fault", count=len(faults), task=faults[0]["task"], cause=faults[0]["fault"])
    return count


def take_batch(store: Store) -> int:
    done: list[tuple[int, str, int]] = []
    faults: list[tuple[str, int, str, int]] = []
    with reconciled(store) as research:
        until = time.monotonic() + _BATCH_SECONDS
        # Read after the queue, so whatever changes about a student meanwhile keeps their work in it.
        subject = cache(lambda student_id: store.read(deriving.subject, store.keys, research, student_id))
        with transaction(research):
            for student_id, task, turn in store.read(_queued, _BATCH):
                # Whoever has consented in the last moment is added, with all their work, by the next batch.
                if not research.execute(SQL["has"], (subject(student_id).pseudonym, task)).fetchone():
                    continue
                if fault := store.read(_take, store, research, subject(student_id), task):
                    faults.append((fault, student_id, task, turn))
                else:
                    done.append((student_id, task, turn))
                if time.monotonic() > until:
                    break
            for student_id in {student_id for student_id, _, _ in done}:
                store.read(deriving.write_totals, research, subject(student_id))
        if done or faults:
            store.write(_settle, done, faults)
    return len(done) + len(faults)


def analyse_items(store: Store) -> None:
    with reconciled(store) as research, transaction(research):
        if not deriving.items_are_current(research):
            deriving.write_items(research)


@contextmanager
def refreshing_in_background(store: Store, every: float = _LOOK_EVERY) -> Iterator[None]:
    """The measuring is done in a process of lower priority, so uploads never share an interpreter with it."""
    stopping = threading.Event()
    pool = JudgePool(1, seconds=_WORKER_SECONDS)
    thread = threading.Thread(target=_keep_current, args=(store, pool, stopping, every), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        pool.shutdown(wait=False)
        thread.join()


def _keep_current(store: Store, pool: JudgePool, stopping: threading.Event, every: float) -> None:
    items_due, is_behind = 0.0, False
    while not stopping.wait(0 if is_behind else every):
        try:
            with reconciled(store) as research:
                with_items = time.monotonic() > items_due and not deriving.items_are_current(research)
            if store.read(_queued, 1):
                pool.submit(_in_worker, store.folder, store.course_id, False).result()
            is_behind = len(store.read(_queued, _BATCH)) == _BATCH
            if with_items and not is_behind:
                pool.submit(_in_worker, store.folder, store.course_id, True).result()
                items_due = time.monotonic() + _ITEMS_EVERY
        except Exception as error:
            is_behind = False
            if not stopping.is_set():
                log.error("The research database waits: %s", error)


def _in_worker(folder: Path, course_id: str, items: bool) -> None:
    with open_store(folder, course_id) as store:
        (analyse_items if items else take_batch)(store)


def _queued(db: Db, limit: int) -> list[sqlite3.Row]:
    return db.execute(SQL["queued"], [limit]).fetchall()


def _take(db: Db, store: Store, research: Db, student: deriving.Subject, task: str) -> str | None:
    """The words of our own fault, if there is one: it must not keep everyone else's work out."""
    try:
        derived = deriving.derive(db, store.keys, student, task)
    except sqlite3.Error:
        raise
    except Exception as error:
        log.exception("Work on %s could not be measured", task)
        return repr(error)
    deriving.write_ladder(research, student.pseudonym, derived)
    return None


def _settle(db: Db, done: list[tuple[int, str, int]], faults: list[tuple[str, int, str, int]]) -> None:
    db.executemany(SQL["settle"], done)
    db.executemany(SQL["note_fault"], faults)
