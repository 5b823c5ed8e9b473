import threading
import time
from contextlib import closing

from analytics_export.store.database import connect, rewrite


def test_a_rewrite_waits_for_another_connections_checkpoint(tmp_path):
    path = tmp_path / "store.db"
    with closing(connect(path)) as db, closing(connect(path)) as reader, closing(connect(path)) as other:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE names (name); INSERT INTO names VALUES (1)")
        other.execute("SELECT * FROM names").fetchall()
        checkpoint = threading.Thread(target=other.execute, args=["PRAGMA wal_checkpoint(TRUNCATE)"])

        def get_in_first(statement):
            if "wal_checkpoint" in statement and checkpoint.ident is None:
                reader.execute("BEGIN").execute("SELECT * FROM names").fetchall()
                checkpoint.start()
                time.sleep(0.1)
                threading.Timer(0.2, reader.rollback).start()

        db.set_trace_callback(get_in_first)
        rewrite(db)
        checkpoint.join()

        assert (tmp_path / "store.db-wal").stat().st_size == 0
