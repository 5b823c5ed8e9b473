"""The gradebook, its downloads, and regrading."""

import sqlite3

from datasette.utils.asgi import Response

from analytics_export.store import regrading
from analytics_export.store.standings import Ledger
from analytics_export.store.visits import Visit
from analytics_export.teacher.attempts import class_attempts
from analytics_export.teacher.classroom import SQL
from analytics_export.teacher.gradebook.formats import FORMATS
from analytics_export.teacher.gradebook.table import gradebook
from analytics_export.teacher.pages import views
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.views import Data, Done, action, class_data, page, path_id
from analytics_export.teacher.problems import Missing


def _book(db: sqlite3.Connection, visit: Visit, ledger: Ledger | None = None) -> Data:
    class_id = path_id(visit, "class")
    data = class_data(db, class_id)
    chosen = views.chosen_assignment(visit, data["assignments"])
    return data | {"chosen": chosen, "book": gradebook(db, class_id, chosen, ledger)}


@page("grades.html")
def book(db: sqlite3.Connection, visit: Visit) -> Data:
    class_id = path_id(visit, "class")
    ledger = Ledger(db, class_id)
    data = _book(db, visit, ledger)
    return data | {
        "formats": FORMATS,
        "waiting": sum(entry.acceptable for entry in class_attempts(ledger, data["assignments"])),
        "outdated": regrading.outdated(db, class_id),
        "regrades": db.execute(SQL["regrades"], [class_id]).fetchall(),
    }


@views.explained
async def download(visit: Visit) -> Response:
    form = FORMATS[visit.request.url_vars["form"]]

    def write(db: sqlite3.Connection) -> Response:
        data = _book(db, visit)
        name = f"{data['klass']['name']} {data['chosen'].title if data['chosen'] else 'grades'}"
        return views.download(form.write(data["book"]), name + form.suffix, form.content_type)

    return await visit.store.aread(write)


@action
async def start_regrade(visit: Visit, form: Form) -> Done:
    regrade = await visit.store.awrite(
        regrading.start, form.required("task", "Task"), path_id(visit, "class")
    )
    return Done(f"regrades/{regrade}", "This is a preview. No grade changes until you say so.")


@page("regrade.html")
def regrade(db: sqlite3.Connection, visit: Visit) -> Data:
    row = db.execute(SQL["regrade"], [path_id(visit, "regrade")]).fetchone()
    if row["class"] is None:  # the command line's regrade of every class
        raise Missing
    return class_data(db, row["class"]) | {"regrade": row, "preview": regrading.preview(db, row["id"])}


@action
async def apply_regrade(visit: Visit, form: Form) -> Done:
    regrade_id = path_id(visit, "regrade")
    class_id = await visit.require_regrade(regrade_id)
    if class_id is None:
        raise Missing
    await visit.store.awrite(regrading.apply, regrade_id, visit.teacher.name, form.ticked("never_lower"))
    return Done(f"classes/{class_id}/grades", "The new grades stand. Each hand-in keeps its earlier ones.")
