"""The teacher's classes, class lists and cards."""

import asyncio
import sqlite3
from urllib.parse import urljoin, urlsplit

import segno

from analytics_export.store.students import list_students, rename_class
from analytics_export.store.visits import Visit
from analytics_export.teacher.classroom import classes
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.views import Data, Done, action, class_data, page, path_id
from analytics_export.teacher.problems import Problem
from analytics_export.teacher.roster.encodings import ENCODINGS
from analytics_export.teacher.roster.importing import import_roster, summary
from analytics_export.teacher.roster.reading import read_names, read_roster


@page("home.html")
def home(db: sqlite3.Connection, visit: Visit) -> Data:
    return {"classes": classes(db, visit.teacher.class_ids)}


@page("students.html")
def students(db: sqlite3.Connection, visit: Visit) -> Data:
    return class_data(db, path_id(visit, "class"))


@action
async def take_roster(visit: Visit, form: Form) -> Done:
    name = form.required("name", "Class name")
    files, typed = await form.files("file"), form.text("names")
    if bool(files) == bool(typed):
        raise Problem("two_rosters" if files else "no_roster")
    if files:
        encoding = form.text("encoding") if form.text("encoding") in ENCODINGS else None
        enrolments = await asyncio.to_thread(read_roster, files[0][1], name, form.text("sheet"), encoding)
    else:
        enrolments = read_names(typed)
    class_id, enrolled = await asyncio.to_thread(import_roster, visit.store, name, enrolments, visit.teacher)
    return Done(f"classes/{class_id}/students", summary(enrolled))


@action
async def rename(visit: Visit, form: Form) -> Done:
    class_id = path_id(visit, "class")
    await visit.store.awrite(rename_class, class_id, form.required("name", "Class name"))
    return Done(f"classes/{class_id}/students", "The class has its new name.")


@page("cards.html")
def cards(db: sqlite3.Connection, visit: Visit) -> Data:
    class_id = path_id(visit, "class")
    data = class_data(db, class_id)
    site = urljoin(visit.request.url, visit.site_url).rstrip("/") + "/"
    codes = {student.id: student.code for student in list_students(db, visit.store.keys, class_id)}
    only = visit.request.args.get("student")
    chosen = [pupil for pupil in data["students"].values() if only in (None, str(pupil.id))]
    return data | {
        "cards": [(pupil, codes[pupil.id], _qr(f"{site}#card={codes[pupil.id]}")) for pupil in chosen],
        "site": site,
        "only_here": urlsplit(site).hostname in ("localhost", "127.0.0.1", "::1"),
    }


def _qr(text: str) -> str:
    # Trying all eight masks takes most of the time, and readers cope with any.
    return segno.make_qr(text, error="m", mask=2).svg_data_uri(light="white", omitsize=True)
