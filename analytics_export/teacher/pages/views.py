"""The two kinds of view: a page only reads, and an action is a posted form that changes something."""

import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from datasette.utils.asgi import BadRequest, Response
from itsdangerous import BadSignature

from analytics_export.store import assignments, catalogue
from analytics_export.store.assignments import Assignment
from analytics_export.store.refusals import Refusal
from analytics_export.store.visits import Visit
from analytics_export.teacher.classroom import class_list, classes
from analytics_export.teacher.pages.forms import Form
from analytics_export.teacher.pages.rendering import PRIVATE, address, render
from analytics_export.teacher.problems import Missing, Problem

MAX_UPLOAD_BYTES = 50_000_000
MAX_FILES = 500
_NOTICE = "teacher_notice"

Data = dict[str, Any]
View = Callable[[Visit], Awaitable[Response]]
Gather = Callable[[sqlite3.Connection, Visit], Data]


@dataclass(frozen=True, slots=True)
class Done:
    """Where to go next, under /teacher, and what to say there."""

    path: str
    notice: str


Change = Callable[[Visit, Form], Awaitable[Done | Response]]


def page(template: str) -> Callable[[Gather], View]:
    def decorate(gather: Gather) -> View:
        async def view(visit: Visit) -> Response:
            notice = _notice(visit)
            response: Response = await visit.store.aread(
                lambda db: render(visit, template, gather(db, visit) | {"notice": notice})
            )
            if notice:
                response.set_cookie(_NOTICE, "", max_age=0, path=address(visit))
            return response

        return explained(view)

    return decorate


def action(change: Change) -> View:
    async def view(visit: Visit) -> Response:
        if visit.request.method != "POST":
            return Response.text("Use the form.", status=405, headers={"allow": "POST"})
        try:
            data = await visit.request.form(
                files=True, max_request_size=MAX_UPLOAD_BYTES, max_files=MAX_FILES
            )
        except BadRequest as error:
            raise Problem("bad_form", cause=error) from error
        async with data:
            done = await change(visit, Form(data))
        if isinstance(done, Response):
            return done
        location = address(visit, done.path)
        response = (
            Response.json({"location": location}) if _by_script(visit) else Response.redirect(location, 303)
        )
        # Names can be long, and a cookie cannot.
        notice = visit.datasette.sign(done.notice[:300], _NOTICE)
        response.set_cookie(_NOTICE, notice, max_age=60, path=address(visit), httponly=True)
        return response

    return explained(view)


def explained(view: View) -> View:
    """Show a refusal as a page, or give it to the script that puts it beside the form."""

    async def explaining(visit: Visit) -> Response:
        try:
            return await view(visit)
        except Refusal as refusal:
            if _by_script(visit):
                return Response.json({"message": str(refusal)}, status=refusal.status)
            # A fault of the store's may come halfway, and then its own words say what was done.
            data = {"problem": str(refusal), "untouched": refusal.status < 500}
            return render(visit, "problem.html", data, refusal.status)

    return explaining


def download(data: bytes, name: str, content_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, content_type=content_type, headers=PRIVATE | {"content-disposition": disposition})


def path_id(visit: Visit, name: str) -> int:
    """An id from the address. The store has already refused those of other teachers' classes."""
    return int(visit.request.url_vars[f"{name}_id"])


def require_owner(visit: Visit) -> None:
    if not visit.teacher.is_owner:
        raise Missing


def class_data(db: sqlite3.Connection, class_id: int) -> Data:
    """What every page of a class shows or looks names up in."""
    return {
        "klass": classes(db, [class_id])[0],
        "students": {pupil.id: pupil for pupil in class_list(db, class_id)},
        "tasks": {task.id: task for task in catalogue.list_tasks(db, retired=True)},
        "assignments": assignments.list_assignments(db, class_id),
    }


def chosen_assignment(visit: Visit, given: list[Assignment]) -> Assignment | None:
    wanted = visit.request.args.get("assignment")
    chosen = next((assignment for assignment in given if str(assignment.id) == wanted), None)
    if wanted and not chosen:
        raise Missing
    return chosen


def _by_script(visit: Visit) -> bool:
    return bool(visit.request.headers.get("accept") == "application/json")


def _notice(visit: Visit) -> str | None:
    try:
        return str(visit.datasette.unsign(visit.request.cookies.get(_NOTICE, ""), _NOTICE))
    except BadSignature:
        return None
