"""Turns a template and its data into a page. Everything is escaped, and only our own scripts may run."""

from functools import partial
from typing import Any

from datasette.utils.asgi import Response
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from analytics_export.store import clock
from analytics_export.store.visits import Visit
from analytics_export.teacher.pages.programs import shown
from analytics_export.teacher.progress import minutes_between
from analytics_export.teacher.roster.encodings import ENCODINGS

# Blockly writes its styles into the page, so styles cannot be limited to files.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
PRIVATE = {"cache-control": "no-store", "x-content-type-options": "nosniff"}


def address(visit: Visit, *parts: object) -> str:
    return str(visit.datasette.urls.path("/".join(["/teacher", *map(str, parts)])))


def render(visit: Visit, template: str, data: dict[str, Any], status: int = 200) -> Response:
    shared = {
        "url": partial(address, visit),
        "store_url": visit.datasette.urls.path,
        "teacher": visit.teacher,
        "zone": visit.store.time_zone,
        "site_url": visit.site_url,
        "notice": None,
    }
    return respond(template, shared | data, status)


def respond(template: str, data: dict[str, Any], status: int = 200) -> Response:
    html = _templates.get_template(template).render(data)
    return Response.html(html, status=status, headers=PRIVATE | {"content-security-policy": _POLICY})


def macros(template: str) -> Any:
    return _templates.get_template(template).module


@pass_context
def _when(context: Context, stamp: str) -> str:
    moment = clock.to_local(stamp, context["zone"])
    return f"{moment:%a} {moment.day} {moment:%b %Y, %H:%M}"


@pass_context
def _field_time(context: Context, stamp: str | None) -> str:
    return f"{clock.to_local(stamp, context['zone']):%Y-%m-%dT%H:%M}" if stamp else ""


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def _ago(stamp: str) -> str:
    minutes = minutes_between(stamp, clock.now())
    for unit, size in (("day", 24 * 60), ("hour", 60), ("minute", 1)):
        if minutes >= size:
            return f"{_count(minutes // size, unit)} ago"
    return "just now"


_templates = Environment(
    loader=ChoiceLoader(
        [PackageLoader("analytics_export.teacher"), PackageLoader("analytics_export.research.pictures")]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(encodings=ENCODINGS)
_templates.filters.update(
    shown=shown,
    when=_when,
    field_time=_field_time,
    count_of=_count,
    ago=_ago,
    points=lambda value: f"{round(value, 2):g}",
)
