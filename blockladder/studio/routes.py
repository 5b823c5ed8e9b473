"""Every address under /studio.

The store's gate admits only the owner here, and Datasette refuses a POST that another site sends.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from datasette.utils.asgi import BadRequest, Response
from pydantic import ValidationError

from analytics_export.store.gate import notice
from analytics_export.store.serving import Route
from analytics_export.store.visits import Visit
from analytics_export.teacher.pages.rendering import PRIVATE
from blockladder.faults import Refusal
from blockladder.studio import calls, pages, sharing
from blockladder.studio.drafts import Outdated
from blockladder.studio.saving import Conflict
from blockladder.studio.workshop import Workshop
from py_judge.plain import plain

View = Callable[[Workshop, Visit], Awaitable[Response]]
Answer = Callable[[calls.Call], calls.Data]

_PAGES: dict[str, View] = {
    "": pages.studio,
    r"/assets/(?P<name>studio\.(?:js|css))": pages.asset,
    r"/try/(?P<draft>(?:new~)?\w[\w-]{0,63})": pages.trial,
    "/mistakes": pages.keep_mistake,
}
_CALLS: dict[str, Answer] = {
    "tasks": calls.tasks,
    "start": calls.start,
    "open": calls.open_task,
    "keep": calls.keep,
    "discard": calls.discard,
    "save": calls.save,
    "delete": calls.delete,
    "put-back": calls.put_back,
    "picture": calls.add_picture,
    "preview": calls.preview,
    "outputs": calls.outputs,
    "findings": calls.findings,
    "edge-cases": calls.edge_cases,
    "copy": calls.copy_module,
    "paste": calls.paste_module,
    "export": sharing.export,
    "import": sharing.take_zip,
}
_TROUBLES = {Conflict: "conflict", Outdated: "outdated"}


def studio_routes(workshop: Workshop) -> list[Route]:
    views = _PAGES | {f"/calls/{name}": partial(_answered, answer) for name, answer in _CALLS.items()}
    return [(f"^/studio{path}$", partial(_explained, view, workshop)) for path, view in views.items()]


async def _answered(answer: Answer, workshop: Workshop, visit: Visit) -> Response:
    if visit.request.method != "POST":
        return Response.text("Use the studio.", status=405, headers={"allow": "POST"})
    call = calls.Call(workshop, visit.store, await visit.request.post_body())
    return Response.json(await asyncio.to_thread(answer, call), headers=PRIVATE)


@contextmanager
def refusing() -> Iterator[None]:
    """Bad requests and trouble with the disk are told as any other refusal is."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise Refusal(f"The studio cannot take this. {place}: {first['msg']}.") from None
    except BadRequest as error:
        raise Refusal(f"The studio cannot take this: {error}.") from None
    except OSError as error:
        name = error.filename2 or error.filename or "The course's files"
        raise Refusal(f"{name} cannot be read or written: {error.strerror}.") from None


async def _explained(view: View, workshop: Workshop, visit: Visit) -> Response:
    try:
        with refusing():
            return await view(workshop, visit)
    except Refusal as error:
        refusal = error
    if visit.request.method != "POST":
        return notice(f"This task is not ready yet. {refusal}", 400)
    trouble = _TROUBLES.get(type(refusal))
    body = {"message": str(refusal), "faults": plain(refusal.faults), "trouble": trouble}
    return Response.json(body, status=409 if trouble else 400, headers=PRIVATE)
