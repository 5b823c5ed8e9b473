import queue

import pytest

from analytics_export.store.catalogue import list_tasks
from blockladder.course.folder import find_course
from blockladder.course.store import open_course_store
from blockladder.faults import Refusal
from blockladder.server.live import LiveSite
from tests.blockladder.courses import TESTS


@pytest.fixture
def live(draft):
    draft.task("other")
    course = find_course(draft.folder)
    with open_course_store(course, publish=False) as store:
        site = LiveSite(course, store)
        assert site.rebuild() == ["double", "other"]
        yield site, store, course.private / "site"


def test_only_the_task_that_changed_is_rebuilt_and_the_store_learns_its_version(draft, live):
    site, store, folder = live
    untouched = (folder / "tasks/other/index.html").stat().st_mtime_ns
    draft.task(fields=TESTS.replace("731906", "12"))
    assert site.rebuild() == ["double"]
    assert (folder / "tasks/other/index.html").stat().st_mtime_ns == untouched
    version = draft.load().version
    assert store.read(list_tasks)[0].version == version
    assert version in (folder / "tasks/double/index.html").read_text(encoding="utf-8")


def test_a_change_to_a_shared_check_rebuilds_the_task_that_uses_it(draft, live):
    site, store, _ = live
    draft.append("tasks/double/task.yml", "checks: [{use: tidy}]\n")
    for points in (1, 25):
        draft.write("checks/tidy.yml", f"format: 1\nkind: complete\npoints: {points}\n")
        site.rebuild()
        assert store.read(list_tasks)[0].max_points == 10 + points


def test_a_broken_edit_is_reported_and_the_last_good_version_stays_until_it_is_mended(draft, live):
    site, store, folder = live
    said = queue.SimpleQueue()
    page, before = folder / "tasks/double/index.html", store.read(list_tasks)
    with site.watching(said.put):
        draft.write("broken", "Lost its title").replace(draft.folder / "tasks/double/statement.md")
        assert "statement.md:1" in said.get(timeout=60)
        assert "Double it." in page.read_text(encoding="utf-8")
        assert store.read(list_tasks) == before
        draft.write("mended", "# Twice").replace(draft.folder / "tasks/double/statement.md")
        assert said.get(timeout=60) == "Rebuilt double."
    assert "Twice" in page.read_text(encoding="utf-8")


def test_the_courses_id_cannot_change_under_a_running_store(draft, live):
    draft.write("course.yml", "format: 1\nid: another\ntitle: Trial\n")
    with pytest.raises(Refusal, match="again"):
        live[0].rebuild()


def test_a_faulty_task_is_named_and_keeps_neither_the_others_nor_a_saved_change_from_students(draft):
    draft.task("other")
    draft.write("tasks/double/statement.md", "Lost its title")
    course = find_course(draft.folder)
    with open_course_store(course, publish=False) as store:
        site = LiveSite(course, store)
        assert site.rebuild() == ["other"] == [task.id for task in store.read(list_tasks)]
        assert "tasks/other/index.html" in site.static.names
        assert "statement.md:1" in site.trouble()
        with site.changing():
            draft.write("tasks/other/statement.md", "# Changed")
        assert store.read(list_tasks)[0].title == "Changed"
        with pytest.raises(Refusal, match="will not get it"), site.changing():
            draft.write("tasks/other/statement.md", "Lost its title too")
        assert store.read(list_tasks)[0].title == "Changed"
