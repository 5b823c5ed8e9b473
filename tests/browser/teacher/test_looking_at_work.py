import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from analytics_export.store.client import Client
from blockladder.course.folder import find_course
from tests.analytics_export.store.sending import over_http
from tests.browser.axe import violations
from tests.browser.courses import blockladder, copy_course, serving
from tests.browser.workbench import blocks_of

TABS = ("", "/mistakes", "/hand-ins", "/assignments", "/grades", "/students", "/cards?student=1")
OTHERS = ("", "/school", "/assignments/2", "/students/4", "/students/4/work?task=remainder", "/hand-ins/1")
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """The simulated class, in a store that nothing else writes to."""
    folder = copy_course(tmp_path_factory.mktemp("simulated"))
    blockladder(folder, "demo")
    with serving(folder) as school:
        yield school


def test_every_page_passes_axe_and_fits_a_tablet(school, new_context):
    page = new_context(viewport={"width": 768, "height": 1024}, has_touch=True).new_page()
    page.goto(school.teacher_link)
    for path in [*(f"/classes/1{tab}" for tab in TABS), *OTHERS]:
        assert page.goto(f"{school.url}store/teacher{path}").ok
        page.evaluate("document.querySelectorAll('details').forEach((details) => { details.open = true })")
        assert violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == 768, path


def test_flipping_through_ten_programs_shows_the_right_one_and_writes_nothing(school, page):
    students = school.enrol("Flip", "Name\n" + "\n".join(f"Child {number}" for number in range(10)))
    course, post = find_course(school.folder), over_http(f"{school.url}store")
    for student in students:
        # An endless loop, which must be drawn and not run. No version of the task grades it.
        program = blocks_of(f"while True:\n    print('{MARKUP} {student['name']}')\n")
        Client(student["code"], course.settings.id, post).hand_in("swap", "unknown", program)
    page.goto(school.teacher_link)
    page.get_by_role("link", name="Flip").click()
    page.get_by_role("link", name="Grading").first.click()

    def next_student():
        with page.expect_navigation(wait_until="domcontentloaded"):
            page.get_by_role("link", name="Next student").click()

    def shows(number):
        expect(page.get_by_role("heading", name=f"Child {number}: Swap")).to_be_visible()
        expect(page.locator(".viewer .text_print")).to_contain_text([f"{MARKUP} Child {number}"])

    with closing(sqlite3.connect(course.private / "store.db")) as db:
        (before,) = db.execute("PRAGMA data_version").fetchone()
        for number in range(10):
            shows(number)
            next_student()
        for _ in range(7):  # not waiting for the blocks
            next_student()
        shows(7)
        page.locator(".viewer .text_print").click(force=True)
        page.keyboard.press("Delete")
        shows(7)
        assert db.execute("PRAGMA data_version").fetchone() == (before,)
