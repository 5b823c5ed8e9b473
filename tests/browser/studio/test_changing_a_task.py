import json
import time

import pytest
from playwright.sync_api import expect

from analytics_export.store.client import Client
from blockladder.course.folder import find_course
from blockladder.course.loading import load_task
from tests.analytics_export.store.sending import over_http
from tests.browser.axe import violations
from tests.browser.courses import copy_course, serving
from tests.browser.studio.studio import Studio
from tests.browser.workbench import Workbench, below, blocks_of

SOLUTION = """\
from py_judge.helpers import ask_number

height = ask_number()
# The sign at the gate says 120.
if height >= 120:
    print("yes")
else:
    print("no")
"""
FIELDS = (
    "# Written by hand.\nformat: 1\nlevel: 1\nconcepts: [conditionals]\nexamples: [90, 150]  # far apart\n"
)
PICTURE = {
    "name": "The gate.svg",
    "mimeType": "image/svg+xml",
    "buffer": b'<svg xmlns="http://www.w3.org/2000/svg"/>',
}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = copy_course(tmp_path_factory.mktemp("studio"), ["pythagorean-triples"])
    (task := folder / "tasks/ride").mkdir()
    for name, text in {
        "task.yml": FIELDS,
        "solution.py": SOLUTION,
        "statement.md": "# The ride\n\nMay they?\n",
    }.items():
        (task / name).write_text(text, encoding="utf-8")
    with serving(folder) as school:
        yield school


def test_a_hand_written_task_gains_an_edge_case_a_picture_and_a_lock_though_the_tab_was_closed(
    context, school
):
    studio = Studio(page := context.new_page(), school)
    page.get_by_role("link", name="The ride").click()
    page.get_by_label("Add a picture").set_input_files(PICTURE)
    expect(page.get_by_role("region", name="Preview").locator("img")).to_have_count(1)
    studio.step("Solution")
    expect(studio.blocks("text_print")).to_have_count(2)
    studio.step("Tests")
    studio.press("Suggest edge cases")
    page.locator(".edge-case", has=page.get_by_text("120", exact=True)).get_by_role("button").click()
    studio.step("Starter")
    page.get_by_text("Finish it").click()
    page.get_by_role("checkbox", name="set height to").check()
    studio.blocks("controls_if").locator("> .blocklyLabelField").first.click()
    page.keyboard.press("Delete")
    expect(page.get_by_role("group", name="Locked blocks").get_by_role("checkbox")).to_have_count(1)
    expect(page.get_by_text("Draft kept")).to_be_visible()
    page.close()

    studio = Studio(page := context.new_page(), school)
    page.get_by_role("region", name="Not saved to the course yet").get_by_role(
        "link", name="The ride"
    ).click()
    with page.expect_popup() as opened:
        studio.press("Try it as a student")
    trial = Workbench(opened.value)
    expect(trial.page.locator(".padlock")).to_have_count(1)
    trial.check("Not yet")
    studio.save()

    folder = school.folder / "tasks/ride"
    assert (folder / "task.yml").read_text(
        encoding="utf-8"
    ) == f"{FIELDS}hidden_tests: [120]\nkind: starter\n"
    assert (folder / "solution.py").read_text(encoding="utf-8") == SOLUTION
    assert (folder / "starter.py").read_text(encoding="utf-8").endswith("height = ask_number()  # locked\n")
    assert len(list(folder.glob("the-gate-*.svg"))) == 1


def test_a_robot_task_is_painted_and_takes_a_check_copied_from_another_task(page, school):
    studio = Studio(page, school)
    page.get_by_role("link", name="Pythagorean triples").click()
    studio.step("Grading")
    page.get_by_role("button", name="A few triples 1 point").click()
    expect(studio.blocks("procedures_defreturn")).not_to_have_count(0)
    page.get_by_role("region", name="Check 1").get_by_role("button", name="Copy").click()
    expect(studio.button("Copied")).to_be_visible()
    expect(page.get_by_text("In the course")).to_be_visible()

    page.get_by_role("link", name="All tasks").click()
    studio.begin("Robot", "One hop", "Take the robot to the flag.")
    studio.step("Solution")
    turn = studio.put("Robot", "robot_turn", studio.spot(140, 40))
    studio.put("Robot", "robot_move", below(turn))
    studio.step("Tests")
    studio.press("Add an example")
    expect(page.locator(".test .notice.warn")).to_be_visible()
    studio.press("Flag")
    studio.press("Row 1, column 1: Floor")
    studio.press("Wall")
    studio.button("Row 1, column 1: Flag").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    studio.press("Fewer columns")
    expect(page.get_by_text("The solution solves this map.")).to_be_visible()
    assert violations(page) == []
    studio.save()
    written = (school.folder / "tasks/one-hop/task.yml").read_text(encoding="utf-8")
    assert "examples:\n  - |\n    F#..\n    >...\n    ....\n" in written

    studio.step("Grading")
    studio.press("Paste a check")
    expect(studio.field("Name")).to_have_value("A few triples")
    expect(studio.blocks("procedures_defreturn")).not_to_have_count(0)


def test_typing_goes_on_after_a_lost_answer_and_a_deleted_task_is_put_back(page, school):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    studio = Studio(page, school)
    page.on("dialog", lambda dialog: dialog.accept())
    studio.press("Delete Pythagorean triples")
    expect(page.get_by_role("link", name="Pythagorean triples")).to_have_count(0)
    assert not (school.folder / "tasks/pythagorean-triples").exists() and violations(page) == []
    studio.press("Put back Pythagorean triples")
    page.get_by_role("link", name="Pythagorean triples").click()
    page.route("**/calls/keep", lose_the_answer, times=1)
    studio.field("Title").fill("Three")
    expect(page.get_by_text("Not kept")).to_be_visible()
    studio.field("Title").fill("Three sides")
    expect(page.get_by_text("Draft kept")).to_be_visible()
    page.reload()
    expect(studio.field("Title")).to_have_value("Three sides")


def test_a_students_hand_in_becomes_a_known_mistake_with_one_click(new_context, school):
    course = find_course(school.folder)
    child = Client(school.enrol("5B")[0]["code"], course.settings.id, over_http(f"{school.url}store/"))
    child.sign_in()
    program = json.loads(blocks_of(SOLUTION.replace(">=", "<")))
    program["blocks"]["blocks"].append({"type": "math_number", "x": 40, "y": 40, "fields": {"NUM": 7}})
    child.hand_in("ride", load_task(course, "ride").version, json.dumps(program))
    studio = Studio(page := new_context(viewport={"width": 768, "height": 1024}).new_page(), school)
    deadline = time.monotonic() + 120
    while not studio.button("Keep as a known mistake").is_visible():
        assert time.monotonic() < deadline, "the hand-in was never graded"
        page.goto(f"{school.url}store/teacher/hand-ins/1")
    expect(page.locator(".viewer .math_number")).to_have_count(2)
    upper, lower = sorted(
        (stack.bounding_box() for stack in page.locator(".viewer .blocklyBlockCanvas > .blocklyBlock").all()),
        key=lambda box: box["y"],
    )
    assert upper["y"] + upper["height"] <= lower["y"], "a loose block covers the program"
    studio.press("Keep as a known mistake")
    expect(studio.blocks("controls_if")).to_have_count(1)
    assert "height < 120" in (school.folder / "tasks/ride/wrong/mistake.py").read_text(encoding="utf-8")

    studio.field("Advice").fill("Is a taller child turned away?")
    page.get_by_role("checkbox", name="Practice").check()
    studio.step("Support")
    page.get_by_role("checkbox", name="Offer just the kinds").uncheck()
    page.get_by_role("checkbox", name="ask for a list").check()
    studio.save()
    task = load_task(course, "ride")
    assert [wrong.advice for wrong in task.task.wrong] == ["Is a taller child turned away?"]
    assert {"ask_numbers", "controls_if"} <= set(task.support_blocks)
