"""Reading and writing the store's file. One thread writes, and commits whatever has queued as a group."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from analytics_export.store.refusals import Refusal

Db: TypeAlias = sqlite3.Connection
P = ParamSpec("P")
T = TypeVar("T")
_Job: TypeAlias = tuple[Callable[[Db], Any], Future[Any]]

_DISK_TROUBLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
_PATIENCE = 30
# FULL makes a commit durable in WAL mode; macOS also needs fullfsync for that.
_SETTINGS = "foreign_keys = ON", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON"


def connect(path: Path) -> Db:
    db = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    try:
        for setting in _SETTINGS:
            db.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        # Windows cannot delete or move a damaged file that is still open.
        db.close()
        raise
    return db


def rewrite(db: Db) -> None:
    """Deleted rows linger in the file's log and in parts of its pages until this is done."""
    db.execute("VACUUM")
    # SQLite waits for readers, but not for another connection's checkpoint, which so long a log sets off.
    until = time.monotonic() + _PATIENCE
    while db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() > until:
            raise sqlite3.OperationalError("it is being read")
        time.sleep(0.05)


def one(db: Db, sql: str, parameters: Any, thing: str) -> sqlite3.Row:
    """The row that must be there."""
    try:
        rows: list[sqlite3.Row] = db.execute(sql, parameters).fetchall()
    except OverflowError:
        rows = []
    if not rows:
        raise Refusal("not_found", thing=thing)
    return rows[0]


def insert(db: Db, sql: str, parameters: Any) -> int:
    row_id = db.execute(sql, parameters).lastrowid
    assert row_id is not None
    return row_id


class Database:
    """Calls functions whose first parameter is a connection, each in a transaction of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._readers: SimpleQueue[Db] = SimpleQueue()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._writer = threading.Thread(target=self._write_groups, args=[connect(path)], daemon=True)
        self._writer.start()

    def read(self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            db = self._readers.get_nowait()
        except Empty:
            db = connect(self.path)
            db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        try:
            return function(db, *args, **kwargs)
        finally:
            db.rollback()
            self._readers.put(db)

    def write(self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the change is on disk. If `function` raises, nothing of it is kept."""
        return self._submit(lambda db: function(db, *args, **kwargs)).result()

    async def aread(
        self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.to_thread(lambda: self.read(function, *args, **kwargs))

    async def awrite(
        self, function: Callable[Concatenate[Db, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.wrap_future(self._submit(lambda db: function(db, *args, **kwargs)))

    def close(self) -> None:
        while not self._readers.empty():
            self._readers.get().close()
        self._jobs.put(None)
        self._writer.join()

    def _submit(self, change: Callable[[Db], T]) -> Future[T]:
        if not self._writer.is_alive():
            raise Refusal("unavailable", cause="it is closed")
        future: Future[T] = Future()
        # A sender that hangs up must not cancel what may already be half of a group.
        future.set_running_or_notify_cancel()
        self._jobs.put((change, future))
        return future

    def _write_groups(self, db: Db) -> None:
        with closing(db):
            db.execute("PRAGMA temp_store = MEMORY")
            while True:
                queued = [self._jobs.get()]
                queued += [self._jobs.get() for _ in range(self._jobs.qsize())]
                if group := [job for job in queued if job]:
                    _commit(db, group)
                if None in queued:
                    return


def _commit(db: Db, group: list[_Job]) -> None:
    outcomes: list[tuple[Any, Exception | None]]
    try:
        db.execute("BEGIN IMMEDIATE")
        outcomes = [_attempt(db, change) for change, _ in group]
        db.execute("COMMIT")
    except sqlite3.Error as error:
        with suppress(sqlite3.Error):
            db.rollback()
        outcomes = [(None, Refusal("unavailable", cause=error)) for _ in group]
    for (_, future), (result, failure) in zip(group, outcomes, strict=True):
        if failure:
            future.set_exception(failure)
        else:
            future.set_result(result)


def _attempt(db: Db, change: Callable[[Db], T]) -> tuple[T | None, Exception | None]:
    db.execute("SAVEPOINT job")
    try:
        return change(db), None
    except Exception as error:
        # SQLite may have rolled back the whole group, so none of it can be promised.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE:
            raise
        db.execute("ROLLBACK TO job")
        return None, error
    finally:
        if db.in_transaction:
            db.execute("RELEASE job")
