"""The files that grading leaves: the teacher's report, one for each student, and the gradebook."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from jinja2 import Environment, PackageLoader, StrictUndefined

from analytics_export.store.opening import make_private_folder
from analytics_export.teacher.classroom import Pupil
from analytics_export.teacher.gradebook.formats import FORMATS
from analytics_export.teacher.gradebook.table import Gradebook, Item
from blockladder.batch.naming import name_for
from blockladder.batch.results import Grading
from blockladder.course.folder import Course
from blockladder.course.task import CourseTask
from blockladder.faults import Refusal
from blockladder.files import entries, fault_in

REPORT = "report.html"


def claim(out: Path, sign: str) -> None:
    """Make a private folder, or take up one that the file `sign` shows to be from an earlier run."""
    if entries(out) and not (out / sign).exists():
        raise Refusal(fault_in(out, "This folder holds other files. Give a new or empty one with --out."))
    make_private_folder(out)


def file_names(pattern: str, pupils: list[Pupil]) -> dict[int, str]:
    """By the pupil's id. No two are the same, even where letter case is ignored."""
    names: dict[int, str] = {}
    taken = set()
    for pupil in pupils:
        name = name_for(pattern, pupil)[-120:]
        names[pupil.id] = f"{pupil.id}-{name}" if name.casefold() in taken else name
        taken.add(names[pupil.id].casefold())
    return names


def write_reports(out: Path, course: Course, task: CourseTask, grading: Grading) -> None:
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    templates.filters["points"] = "{:g}".format
    now = datetime.now(ZoneInfo(course.settings.time_zone)).strftime("%Y-%m-%d %H:%M")
    pages = file_names("{id}.html", grading.pupils)
    common = {"course": course.settings.title, "task": task.title, "time": now, "grading": grading}

    folder = out / "students"
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.html"):
        old.unlink()
    for pupil in grading.pupils:
        # A file under another's name may be that student's work, and its name would tell of them.
        own = [one for one in grading.handed_in.get(pupil.id, ()) if one.counts or not one.paper.in_doubt]
        page = templates.get_template("student.html").render(common, pupil=pupil, results=own)
        (folder / pages[pupil.id]).write_text(page, encoding="utf-8", errors="replace")
    report = templates.get_template(REPORT).render(common, pages=pages)
    (out / REPORT).write_text(report, encoding="utf-8", errors="replace")

    book = Gradebook(grading.pupils, _columns(task.title, grading))
    for form in FORMATS.values():
        (out / f"gradebook{form.suffix}").write_bytes(form.write(book))


def _columns(title: str, grading: Grading) -> list[Item]:
    """Points that lack a rubric's are no grade, so they stand in a column that no LMS is given."""
    counting = {number: one for number, own in grading.handed_in.items() for one in own if one.counts}
    points = {number: result.points for number, result in counting.items() if result.points is not None}
    # Any of a student's files may turn out their best once it is marked.
    waiting = {number for number, own in grading.handed_in.items() if any(one.unmarked for one in own)}
    total = Item(title, grading.max_points, {key: points[key] for key in points.keys() - waiting})
    if not waiting:
        return [total]
    return [Item(f"{title}, before rubrics", grading.max_points, points, is_part=True), total]
