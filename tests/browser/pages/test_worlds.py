"""The robot's and the turtle's stage, for a child and for their teacher."""

import json

import pytest
from playwright.sync_api import expect

from analytics_export.store.client import Client
from blockladder.course.folder import find_course
from py_judge import helpers
from py_judge.blocks import BLOCKS
from py_judge.grading import judge
from py_judge.task import task_from_json
from tests.analytics_export.store.sending import over_http
from tests.browser.axe import violations
from tests.browser.courses import copy_course, serving
from tests.browser.keyboard import Keyboard, tab_to
from tests.browser.workbench import Workbench, blocks_of
from tests.py_judge.typed.typing_in import typed

HELPERS = "from py_judge.helpers import *\n"
CIRCLE = HELPERS + "for _ in range(360):\n    forward(1)\n    right(1)\n"
TASKS = {
    "walk": (
        "world: robot\naccepts: [blocks, python]\n"
        'examples: [">.F\\n#.."]\npractice_tests: ["v#\\n*.\\nF."]\nhidden_tests: ["F.<"]\n',
        HELPERS + "move()\nif on_gem():\n    pick_up()\nmove()\n",
    ),
    "hop": ('world: robot\nexamples: [">.F"]\nhidden_tests: ["F.<"]\n', HELPERS + "move()\nmove()\n"),
    "hoop": ('world: turtle\naccepts: [blocks, python]\nexamples: [""]\nhidden_tests: ["1"]\n', CIRCLE),
}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = copy_course(tmp_path_factory.mktemp("worlds"), ["swap"])
    for name, (fields, solution) in TASKS.items():
        files = {
            "task.yml": f"format: 1\nlanguage: en\nlevel: 1\nconcepts: [sequences]\n{fields}",
            "statement.md": f"# {name.title()}\n\nDo as the picture shows.\n",
            "solution.py": solution,
        }
        (folder / "tasks" / name).mkdir()
        for file, text in files.items():
            (folder / "tasks" / name / file).write_text(text, encoding="utf-8")
    with serving(folder) as school:
        yield school


@pytest.fixture(scope="module")
def students(school):
    return school.enrol("Worlds")


def screen(page):
    return page.get_by_role("region", name="Stage").get_by_role("img")


def robot_is_in(page, row, column):
    """By what is drawn, and by what is said."""
    place = f"translate({40 * (column - 1)} {40 * (row - 1)})"
    expect(screen(page).locator(".robot")).to_have_attribute("transform", place)
    assert f"in row {row}, column {column}" in screen(page).get_attribute("aria-label")


def offers_every_block(bench, world):
    for kind in (kind for kind, block in BLOCKS.items() if block.category == world):
        expect(bench.offer(world.title(), kind)).to_be_attached()


def test_the_map_is_in_view_without_python_and_is_never_mirrored(new_context, school):
    page = new_context(viewport={"width": 768, "height": 1024}).new_page()
    page.route("**/assets/python/**", lambda route: None)
    bench = Workbench.open(page, school.url, "walk")
    robot_is_in(page, 1, 1)
    expect(page.get_by_role("treeitem").first).to_contain_text("Robot")
    expect(page.get_by_role("treeitem", name="Turtle")).to_have_count(0)
    expect(page.get_by_role("tab", name="My tests")).to_have_count(0)
    expect(page.get_by_role("img", name="Row 1: robot, floor, flag. Row 2: wall")).to_be_visible()
    offers_every_block(bench, "robot")
    for width, height in ((768, 1024), (1024, 600), (1366, 640)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (screen(page), page.locator(".canvas"), bench.button("Run"), bench.status):
            expect(part).to_be_in_viewport(ratio=0.99)
    bench.press("Language")
    bench.press("العربية")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    robot, flag = (page.locator(f".screen .{name}").bounding_box() for name in ("robot", "pennant"))
    assert robot["x"] < flag["x"]


@pytest.mark.parametrize(("task", "world"), [("walk", "robot"), ("hoop", "turtle")])
def test_the_python_editor_lists_every_helper_and_writes_one_in(page, school, task, world):
    page.route("**/assets/python/**", lambda route: None)
    Workbench.open(page, school.url, task).load(typed("x = "))
    calls = page.get_by_role("group", name="You can use").get_by_role("button")
    editor = page.get_by_role("textbox", name="Python editor")
    editor.press("End")
    calls.first.click()
    expect(editor).to_have_text(f"x = {calls.first.inner_text()}")
    assert {call.partition("(")[0] for call in calls.all_inner_texts()} == helpers.of_world(world).keys()


def test_run_plays_and_judges_and_the_debugger_steps_the_world_both_ways(page, school):
    bench = Workbench.open(page, school.url, "walk")
    bench.load(HELPERS + "move()\nmove()\n")
    page.get_by_label("Speed").select_option("fastest")
    bench.press("Run")
    expect(bench.status).to_contain_text("The robot did it!")
    robot_is_in(page, 1, 3)
    expect(screen(page).locator(".glad")).to_be_visible()

    page.get_by_role("radio", name="Map 2").check()
    robot_is_in(page, 1, 1)
    bench.press("Run")
    expect(bench.status).to_contain_text("There is still a gem in row 2, column 1")

    bench.load(HELPERS + "move()\npick_up()\nturn_right()\nmove()\n")
    bench.press("Watch step by step")
    for _ in range(2):
        bench.press("Step forward")
    robot_is_in(page, 2, 1)
    expect(page.get_by_text("Picked up a gem.")).to_be_visible()
    gems = screen(page).locator("svg > g").first.locator(".gem")
    expect(gems).to_have_count(0)
    for _ in range(2):
        bench.press("Step back")
    robot_is_in(page, 1, 1)
    expect(gems).to_have_count(1)
    assert violations(page) == []

    page.emulate_media(reduced_motion="reduce")
    bench.press("Run")
    expect(bench.status).to_contain_text("bumped into a wall")
    assert screen(page).locator(".bump").count() == 1
    bench.press("In words")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        ["Moved to row 2, column 1.", "Picked up a gem.", "Turned to face left.", "Bumped into a wall."]
    )
    page.keyboard.press("Escape")

    page.get_by_text("Try a map of my own").click()
    page.get_by_label("My input").fill(">*\n.F")
    bench.press("Run")
    expect(bench.status).to_contain_text("The robot did it!")

    bench.load(TASKS["walk"][1])
    bench.press("Type Python")
    expect(page.locator(".cm-content")).to_contain_text("pick_up()")
    page.get_by_role("radio", name="Map 2").check()
    bench.press("Run")
    expect(bench.status).to_contain_text("The robot did it!")
    robot_is_in(page, 3, 1)


def test_a_circle_at_the_slowest_speed_on_a_slow_device_gets_the_stores_verdict(page, school, students):
    bench = Workbench.open(page, school.url, "hoop")
    expect(screen(page).locator(".target path")).to_have_count(1)
    offers_every_block(bench, "turtle")
    bench.load(CIRCLE.replace("360", "350"))
    bench.check("part of the picture is still missing")
    expect(bench.details.get_by_role("img", name="Lines drawn: 350").first).to_be_visible()

    bench.load(CIRCLE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.get_by_label("Speed").select_option("slowest")
    bench.press("Run")
    expect(bench.status).to_contain_text("The turtle drew it!")
    expect(bench.blocks("current")).to_have_count(1)
    bench.check()
    # The turtle is still on its way round.
    bench.press("Skip to the end")
    expect(screen(page).locator(".glad")).to_be_visible()
    expect(bench.blocks("current")).to_have_count(0)
    bench.press("Run")
    expect(bench.blocks("current")).to_have_count(1)
    bench.hand_in(students[2]["code"])
    bench.press("Done")
    expect(bench.status).to_contain_text("You passed")


def test_a_child_with_no_mouse_or_sight_solves_a_robot_task_and_hands_it_in(page, school, students):
    bench = Workbench.open(page, school.url, "hop")
    keyboard = Keyboard(bench)
    tab_to(page, bench.button("In words"))
    keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("facing right.Row 1: robot, floor, flag.")
    keyboard.press("Escape")
    tab_to(page, page.get_by_role("application"))
    for _ in range(2):
        keyboard.take("Robot", "move forward")
    keyboard.check_and_hand_in(students[0]["code"])


def test_the_teacher_sees_how_a_shared_mistake_and_a_hand_in_left_the_map(page, new_context, school):
    first, second, _ = school.enrol("Mistaken")
    program, ended = blocks_of(HELPERS + "move()\n"), "The robot is in row 1, column 2"
    bench = Workbench.open(new_context().new_page(), school.url, "walk")
    task = json.loads(bench.page.locator("#page-data").text_content())["task"]
    bench.press("Sign in")
    bench.page.get_by_label("Card code").fill(first["code"])
    bench.page.keyboard.press("Enter")
    bench.press("Carry on")
    bench.load(program)
    bench.check("It must finish on the flag")
    robot_is_in(bench.page, 1, 2)
    bench.page.goto(school.url)
    other = Client(second["code"], find_course(school.folder).settings.id, over_http(f"{school.url}store"))
    same = {"passed": False, "signature": judge(task_from_json(task["practice"]), program).signature}
    other.send_events("another-device", 0, [{"type": "check", "task": "walk", "data": same}])

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(school.teacher_link)
    page.get_by_role("link", name="Mistaken").click()
    expect(page.get_by_role("link", name="2 in Walk")).to_be_visible()
    page.get_by_role("link", name="Mistakes", exact=True).click()
    expect(page.get_by_role("img", name=ended)).to_be_visible()

    other.hand_in("walk", task["version"], program, uid="the-same-mistake")
    other.report("the-same-mistake", wait=True)
    page.reload()
    expect(page.get_by_role("img", name=ended)).to_be_visible()
    page.get_by_role("link", name="Open the example").click()
    expect(page.get_by_role("img", name=ended)).to_be_visible()
    assert violations(page) == []
    assert not [url for url in asked if "/python" in url]


def test_the_home_page_marks_each_tasks_world_and_fetches_none(page, school):
    fetched = []
    page.on("response", lambda response: fetched.append(response))
    page.goto(school.url)
    for task, world in (("Walk", "Robot"), ("Hoop", "Turtle")):
        expect(page.locator(".rung", has_text=task).get_by_role("img", name=world)).to_be_visible()
    scripts = [response.text() for response in fetched if response.url.endswith(".js")]
    assert scripts
    assert not any("pennant" in script for script in scripts)
