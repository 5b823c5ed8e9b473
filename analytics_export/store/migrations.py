"""The schema's history: each file in schema/ is one migration, applied in the order of their names."""

from contextlib import closing
from importlib.resources import files
from pathlib import Path

from analytics_export.store import queries
from analytics_export.store.database import connect
from analytics_export.store.refusals import Refusal

SQL = queries.load(__package__, "sql/migrations.sql")
_SET = "blockladder"
_SCHEMA = files(__package__) / "schema"
# Only numbered files: macOS leaves hidden ones of its own in a folder.
MIGRATIONS = sorted(file.name.removesuffix(".sql") for file in _SCHEMA.iterdir() if file.name[0].isdigit())


def migrate(path: Path) -> None:
    with closing(connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        is_new = not db.execute(SQL["has_history"]).fetchone()
        applied = set() if is_new else {name for (name,) in db.execute(SQL["applied"], [_SET])}
    if applied - set(MIGRATIONS):
        raise Refusal("newer_store", path=path)
    if applied != set(MIGRATIONS):
        _apply(path)


def _apply(path: Path) -> None:
    # Imported only when one is due, since that takes a tenth of a second of every command.
    from sqlite_utils import Database, Migrations

    migrations = Migrations(_SET)
    for name in MIGRATIONS:

        @migrations(name=name)
        def run(db: Database, name: str = name) -> None:
            db.executescript((_SCHEMA / f"{name}.sql").read_text(encoding="utf-8"))

    with Database(path) as db:
        migrations.apply(db)
