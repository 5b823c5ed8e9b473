"""Putting a site into a folder, without harm to anything that an earlier build did not put there."""

import json
from pathlib import Path

from blockladder.course.folder import Course
from blockladder.faults import Refusal
from blockladder.files import replace_file, shown
from blockladder.site.offline import make_offline
from blockladder.site.pages import Files

MARKER = ".blockladder-site"
"""Marks a folder as a built site, and lists the files that the build wrote."""


def refuse_unless_ours(course: Course, out: Path) -> None:
    out = out.resolve()
    sources = (course.tasks, course.checks, course.lessons)
    if course.folder.is_relative_to(out) or any(out.is_relative_to(folder) for folder in sources):
        raise Refusal(f"{out} holds the course's own files, which must stay secret. Build somewhere else.")
    if out.exists() and not (out / MARKER).is_file() and (out.is_file() or any(out.iterdir())):
        raise Refusal(
            f"{shown(out)} is not empty, and it is not a built site. Build into an empty or new folder."
        )


def write_site(course: Course, files: Files, out: Path, written: Files | None = None) -> set[str]:
    """Gives every file's name. `written` is what this process last put there, and nobody else adds to."""
    refuse_unless_ours(course, out)
    out.mkdir(parents=True, exist_ok=True)
    stale = _listed(out) - files.keys()
    for name in stale:
        _remove(out / name, out)
    (out / MARKER).write_text(json.dumps({"format": 1, "files": sorted(files)}), encoding="utf-8")
    for name, content in files.items():
        if written is None or written.get(name) != content:
            replace_file(out / name, content)
    return make_offline(out, course.settings.id, course.settings.title, files if written else None)


def _listed(out: Path) -> set[str]:
    try:
        return set(json.loads((out / MARKER).read_text(encoding="utf-8"))["files"])
    except FileNotFoundError:
        return set()
    except (ValueError, KeyError, TypeError):
        raise Refusal(f"{shown(out / MARKER)} is damaged. Delete {shown(out)} and build again.") from None


def _remove(path: Path, out: Path) -> None:
    if not path.resolve().is_relative_to(out.resolve()):
        return
    path.unlink(missing_ok=True)
    while (path := path.parent) != out and path.is_dir() and not any(path.iterdir()):
        path.rmdir()
