"""The owner's page: teachers' sign-ins and backups."""

import asyncio
import sqlite3
import tempfile
from pathlib import Path
from urllib.parse import urljoin

from datasette.utils.asgi import Response, asgi_send_file

from analytics_export.store import backup, clock, teachers
from analytics_export.store.gate import notice
from analytics_export.store.refusals import Refusal
from analytics_export.store.visits import Visit
from analytics_export.teacher.classroom import classes
from analytics_export.teacher.demo import lesson
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.rendering import PRIVATE
from analytics_export.teacher.pages.views import Data, Done, action, page, path_id, require_owner


@page("school.html")
def school(db: sqlite3.Connection, visit: Visit) -> Data:
    require_owner(visit)
    root = urljoin(visit.request.url, visit.datasette.urls.path("/"))
    others = [teacher for teacher in teachers.list_teachers(db) if not teacher.is_owner]
    return {
        "classes": classes(db, visit.teacher.class_ids),
        "teachers": [
            (t, None if t.revoked else root + teachers.link(db, visit.store.keys, t.id)) for t in others
        ],
    }


@action
async def add_teacher(visit: Visit, form: Form) -> Done:
    require_owner(visit)
    name, is_researcher = form.required("name", "Name"), form.ticked("researcher")
    await visit.store.awrite(teachers.add_teacher, name, _classes(visit, form), is_researcher)
    role = "researcher" if is_researcher else "teacher"
    return Done("school", f"Give the new {role} their link. Whoever has it can sign in as them.")


@action
async def set_classes(visit: Visit, form: Form) -> Done:
    require_owner(visit)
    await visit.store.awrite(teachers.set_classes, path_id(visit, "teacher"), _classes(visit, form))
    return Done("school", "The classes are saved.")


@action
async def revoke(visit: Visit, _: Form) -> Done:
    require_owner(visit)
    await visit.store.awrite(teachers.revoke, path_id(visit, "teacher"))
    return Done("school", "That teacher is signed out everywhere, and their link has ended.")


@action
async def renew(visit: Visit, _: Form) -> Done:
    require_owner(visit)
    await visit.store.awrite(teachers.renew, path_id(visit, "teacher"))
    return Done("school", "There is a new link. Any earlier one has ended.")


@action
async def demo(visit: Visit, form: Form) -> Done:
    require_owner(visit)
    if form.ticked("remove"):
        await asyncio.to_thread(lesson.remove, visit.store)
        return Done("", "The simulated class is gone.")
    class_id = await asyncio.to_thread(lesson.simulate, visit.store, in_server=True)
    return Done(f"classes/{class_id}", "This class is simulated. You can remove it on its Students page.")


def _classes(visit: Visit, form: Form) -> list[int]:
    return [class_id for class_id in visit.teacher.class_ids if str(class_id) in form.texts("class")]


@action
async def back_up(visit: Visit, _: Form) -> Response:
    require_owner(visit)
    return _Backup(visit)


class _Backup(Response):  # type: ignore[misc]  # Datasette has no types
    """Streams from a file that lasts only as long as the download: a store can outgrow memory."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._store = visit.store

    async def asgi_send(self, send: object) -> None:
        with tempfile.TemporaryDirectory(dir=self._store.folder) as folder:
            path = Path(folder, f"backup-{clock.now()[:10]}.zip")
            try:
                await asyncio.to_thread(backup.back_up, self._store, path)
            except (Refusal, OSError) as error:
                await notice(f"No backup was made. {error}", 503).asgi_send(send)
            else:
                await asgi_send_file(send, path, path.name, "application/zip", 2**20, dict(PRIVATE))
