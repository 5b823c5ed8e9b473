"""The research database as one SQLite file, and several schools' files as one."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from analytics_export.research.database import deriving, describing, membership
from analytics_export.research.database.codebook import CODEBOOK, TABLES
from analytics_export.research.database.files import FORMAT, RESEARCH_FILE, format_of, open_file, transaction
from analytics_export.research.database.refreshing import Watch, refresh, unwatched
from analytics_export.research.exports.outputs import new_output
from analytics_export.research.process.records import tasks_begun
from analytics_export.store.database import Db
from analytics_export.store.opening import Store
from analytics_export.store.refusals import Refusal

_SHARED = ("tasks", "measures", "codebook")
_OF_EVERYONE = ("items", "reliability")


@contextmanager
def snapshot(store: Store, watch: Watch = unwatched) -> Iterator[Db]:
    """The research database, up to date, and unchanging while it is read."""
    refresh(store, watch)
    with open_file(store.folder / RESEARCH_FILE) as research:
        research.execute("BEGIN")
        yield research


def export(store: Store, path: Path, keep_text: bool = False, watch: Watch = unwatched) -> int:
    """Says how many students it has."""
    with _new_database(path) as target:
        if keep_text:
            with transaction(target):
                store.read(_fill_with_text, store, target, watch)
        else:
            with snapshot(store, watch) as research:
                research.backup(target)
        return _students(target)


def merge(sources: Sequence[Path], path: Path) -> int:
    """Where two files have a task of the same id, it is taken to be the same task."""
    with _new_database(path) as target:
        for source in sources:
            try:
                _pour(source, target)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                    raise Refusal("not_research", path=source) from error
                raise Refusal("altered_research", path=source, cause=error) from error
        with transaction(target):
            deriving.write_items(target)
        return _students(target)


def described(path: Path, students: int) -> str:
    if not students:
        return f"Wrote {path}, with no students in it: nobody's consent is recorded."
    # Double quotes, since Windows knows no others.
    file, settings = (f'"{one}"' if " " in str(one) else one for one in (path, settings_of(path)))
    return (
        f"Wrote {path}. Students: {students}. Open it with:\n  datasette {file} -m {settings} -c {settings}"
    )


def settings_of(path: Path) -> Path:
    """Plain Datasette takes descriptions and canned queries only from a file of their own."""
    return path.with_name(f"{path.stem}.datasette.json")


@contextmanager
def _new_database(path: Path) -> Iterator[Db]:
    with new_output(path) as scratch, open_file(scratch) as target:
        yield target
        # A file in WAL mode cannot be opened from a folder that is read-only.
        target.execute("PRAGMA journal_mode = DELETE")
    settings = describing.metadata(path.stem)
    settings["databases"][path.stem] |= describing.config(path.stem)["databases"][path.stem]
    settings_of(path).write_text(json.dumps(settings, ensure_ascii=True, indent=2), encoding="utf-8")


def _fill_with_text(db: Db, store: Store, target: Db, watch: Watch) -> None:
    members = membership.consenting(db, store.keys)
    membership.copy_lists(db, store, target, list(members.values()))
    target.execute("UPDATE schools SET text_replaced = 0")
    for student_id in watch(members, len(members)):
        student = deriving.subject(db, store.keys, target, student_id, keep_text=True)
        for task in tasks_begun(db, student_id):
            deriving.write_ladder(target, student.pseudonym, deriving.derive(db, store.keys, student, task))
        deriving.write_totals(db, target, student)
    deriving.write_items(target)


def _pour(source: Path, target: Db) -> None:
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as db:
        if (found := format_of(db)) != FORMAT:
            raise Refusal("not_research" if found is None else "other_research_format", path=source)
    target.execute("ATTACH ? AS source", [str(source)])
    if target.execute("SELECT 1 FROM source.schools JOIN main.schools USING (id)").fetchone():
        raise Refusal("school_twice", path=source)
    with transaction(target):
        for table in TABLES:
            if table not in _OF_EVERYONE:
                verb = "INSERT OR IGNORE" if table in _SHARED else "INSERT"
                # By name, since a researcher may have added columns of their own.
                columns = ", ".join(CODEBOOK[table][1])
                target.execute(f"{verb} INTO main.{table} SELECT {columns} FROM source.{table}")
    target.execute("DETACH source")


def _students(db: Db) -> int:
    return int(db.execute("SELECT count(*) FROM students").fetchone()[0])
