"""The files of a site, by their paths."""

import hashlib
import json
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup, escape

from blockladder.faults import Refusal
from blockladder.site.compiling import CompiledCourse
from blockladder.site.task_pages import CompiledTask, Data

ASSETS = Path(__file__).parents[1] / "assets"

Files = dict[str, bytes | Path]

# Not an id that a course can give, so it never clashes with one.
_OTHER_TASKS = "_more"


class Renderer:
    """Renders a site again and again, each time only the task pages that have changed."""

    def __init__(self) -> None:
        if not (ASSETS / "theme").is_dir():
            raise Refusal(
                "The site's scripts are not built. Run `python3 build.py` in Blockladder's checkout."
            )
        # The theme escapes for itself, since statements are HTML already.
        self._theme = Environment(loader=FileSystemLoader(ASSETS / "theme"), auto_reload=False)
        self._theme.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        self._known: dict[str, tuple[object, Files]] = {}

    @cached_property
    def _assets(self) -> Files:
        static = ASSETS / "static"
        icons = {path.name: path for path in (ASSETS / "theme").iterdir() if path.suffix != ".html"}
        # The store serves the pictures to teachers and researchers. No student's device needs them.
        pictures = static / "pictures"
        files = (path for path in static.rglob("*") if path.is_file() and pictures not in path.parents)
        return {**icons, **{f"assets/{path.relative_to(static).as_posix()}": path for path in files}}

    def render(self, compiled: CompiledCourse, store: str | None) -> Files:
        settings = compiled.course.settings
        course = {"id": settings.id, "title": settings.title, "languages": settings.languages, "store": store}
        # With the tasks' versions in it, one edit would make every device fetch every page again.
        course["version"] = hashlib.sha256(_json([course, sorted(self._assets)])).hexdigest()[:16]
        public = [task for task in compiled.tasks if not task.source.exam]
        units = _units(compiled, public)
        files: Files = {**self._assets, ".nojekyll": b""}
        files["index.html"] = self.page("home.html", {"root": "", "course": course, "units": units})
        files["exam/index.html"] = self.page("task.html", {"root": "../", "course": course})
        root = urlsplit(settings.site or "/").path
        files["404.html"] = self.page("404.html", {"root": root, "course": course})
        following = _following(units)
        inner = {"root": "../../", "course": course}
        for task in public:
            files |= self._task(task, inner | {"next": following.get(("tasks", task.source.id))})
        for unit in units:
            if unit["lesson"]:
                files |= self._lesson(compiled, unit, inner | {"next": following.get(("units", unit["id"]))})
        for language in settings.languages:
            files[f"titles.{language}.json"] = _json(_titles(compiled, public, language))
            # A course can be in a language that the interface is not.
            files.setdefault(f"assets/locales/{language}.json", files["assets/locales/en.json"])
        return files

    def page(self, template: str, data: Data, page: Data | None = None) -> bytes:
        return self._theme.get_template(template).render(page_data=data, page=page).encode()

    def _task(self, task: CompiledTask, data: Data) -> Files:
        name = task.source.id
        if name not in self._known or self._known[name][0] != (task, data):
            files: Files = {
                f"tasks/{name}/text.{code}.json": _json(text) for code, text in task.texts.items()
            }
            files[f"tasks/{name}/index.html"] = self.page("task.html", {**data, "task": task.page})
            self._known[name] = (task, data), files
        return self._known[name][1]

    def _lesson(self, compiled: CompiledCourse, unit: Data, data: Data) -> Files:
        texts, languages = compiled.lessons[unit["id"]], compiled.course.settings.languages
        pages = {
            code: {
                "title": escape(text.title),
                "content": Markup("<h1>{}</h1>").format(text.title) + Markup(text.body),
            }
            for code, text in texts.items()
            if code in languages
        }
        data = {**data, "lesson": {"languages": list(pages)}}
        files: Files = {
            f"{unit['lesson']}text.{code}.json": _json(
                {"title": texts[code].title, "content": page["content"]}
            )
            for code, page in pages.items()
        }
        return files | {f"{unit['lesson']}index.html": self.page("main.html", data, pages[languages[0]])}


def _units(compiled: CompiledCourse, public: list[CompiledTask]) -> list[Data]:
    settings = compiled.course.settings
    left = {task.source.id: _summary(task) for task in public}
    units: list[Data] = [
        {
            "id": unit.id,
            "title": unit.translations.get(settings.languages[0], unit.title),
            "lesson": f"units/{unit.id}/" if unit.id in compiled.lessons else None,
            "tasks": [left.pop(name) for name in unit.tasks if name in left],
        }
        for unit in settings.units
    ]
    units.append({"id": _OTHER_TASKS, "title": settings.title, "lesson": None, "tasks": list(left.values())})
    return [unit for unit in units if unit["tasks"] or unit["lesson"]]


def _summary(task: CompiledTask) -> Data:
    shown = {name: task.page[name] for name in ("id", "title", "level", "kind", "concepts", "world")}
    return shown | {"subtasks": len(task.source.subtasks)}


def _following(units: list[Data]) -> dict[tuple[str, str], Data]:
    """Where each lesson and task leads, by its folder and id. A unit begins with its lesson."""
    stops = [
        {"folder": folder, "id": stop["id"], "title": stop["title"]}
        for unit in units
        for folder, some in (("units", [unit] if unit["lesson"] else []), ("tasks", unit["tasks"]))
        for stop in some
    ]
    return {(stop["folder"], stop["id"]): after for stop, after in pairwise(stops)}


def _titles(compiled: CompiledCourse, public: list[CompiledTask], language: str) -> Mapping[str, Data]:
    shown = {unit["id"] for unit in _units(compiled, public)}
    return {
        "tasks": {task.source.id: task.source.text_in(language).title for task in public},
        "units": {
            unit.id: unit.translations.get(language, unit.title)
            for unit in compiled.course.settings.units
            if unit.id in shown
        },
    }


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
