"""A backup is one zip file with the database and the secret. It can be made while the store is served."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from analytics_export.research.database.files import RESEARCH_FILE
from analytics_export.store.database import connect
from analytics_export.store.keys import Keys, create_private, make_durable
from analytics_export.store.opening import DATABASE_FILE, SECRET_FILE, Store, make_private_folder
from analytics_export.store.refusals import Refusal
from analytics_export.zips import BadZip, open_zip

_FORMAT = b"blockladder-backup/1"


def back_up(store: Store, path: Path) -> None:
    if path.exists():
        raise Refusal("backup_exists", path=path)
    with TemporaryDirectory(dir=store.folder) as scratch, closing(connect(store.path)) as db:
        snapshot = Path(scratch, DATABASE_FILE)
        try:
            db.execute("VACUUM INTO ?", [str(snapshot)])
        except sqlite3.OperationalError as error:
            raise Refusal("unavailable", cause=error) from error
        file = create_private(path)
        try:
            with file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                    archive.comment = _FORMAT
                    archive.write(snapshot, DATABASE_FILE)
                    archive.write(store.folder / SECRET_FILE, SECRET_FILE)
                make_durable(file)
        except BaseException:
            # Half a backup must not pass for a whole one.
            path.unlink()
            raise


def restore(path: Path, folder: Path) -> None:
    """Unpack a backup into a folder that has no store, once it has proved whole."""
    if (folder / DATABASE_FILE).exists():
        raise Refusal("store_exists", path=folder)
    make_private_folder(folder)
    with TemporaryDirectory(dir=folder) as scratch:
        try:
            _unpack(path, Path(scratch))
        except (BadZip, sqlite3.DatabaseError) as error:
            raise Refusal("not_a_backup", path=path, cause=error) from error
        # A log left by the lost database would be replayed into this one.
        for suffix in ("-wal", "-shm"):
            (folder / f"{DATABASE_FILE}{suffix}").unlink(missing_ok=True)
        # What was derived from the lost store is derived again from this one.
        for derived in folder.glob(f"{RESEARCH_FILE}*"):
            derived.unlink()
        for name in (SECRET_FILE, DATABASE_FILE):
            Path(scratch, name).replace(folder / name)


def _unpack(path: Path, folder: Path) -> None:
    # Safari unpacks what it downloads. Zipped again, a backup has no comment, and lies one folder down.
    if path.is_dir():
        raise BadZip("it is a folder. Zip it, and give that zip")
    with open_zip(path) as archive:
        if archive.comment not in (_FORMAT, b""):
            raise BadZip("it is some other zip file")
        for name in (SECRET_FILE, DATABASE_FILE):
            found = [member for member in archive.members if PurePosixPath(member.name).name == name]
            if len(found) != 1:
                raise BadZip(f"it must hold one {name}, and has {len(found)}")
            with create_private(folder / name) as target:
                target.writelines(found[0].chunks())
                make_durable(target)
        # A zipped `.blockladder` may have its newest work in this log alone.
        if any(member.name.endswith(f"{DATABASE_FILE}-wal") and member.size for member in archive.members):
            raise BadZip("it is a copy of a store that was in use")
    Keys.read(folder / SECRET_FILE)
    with closing(connect(folder / DATABASE_FILE)) as db:
        (verdict,) = db.execute("PRAGMA quick_check").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)
