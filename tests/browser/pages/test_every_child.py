"""Keyboards, screen readers, touch screens and other scripts."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.keyboard import Keyboard, tab_to
from tests.browser.workbench import Workbench, below, corner, grip, slot


def test_a_child_with_no_mouse_solves_a_task_and_hands_it_in(page, school, students):
    bench = Workbench.open(page, school.url, "sum-of-two-numbers")
    keyboard = Keyboard(bench)
    tab_to(page, page.get_by_role("application"))
    expect(page.get_by_text("T: toolbox")).to_be_visible()
    keyboard.take("In & out", "print")
    keyboard.press("ArrowRight")
    keyboard.take("Maths", "1, plus")
    for place in ("first", "second"):
        keyboard.press_until("ArrowRight", f"Edit {place} number")
        keyboard.take("In & out", "ask for, a number")
    keyboard.check_and_hand_in(students[0]["code"])
    expect(bench.button("Hand in")).to_be_focused()
    assert violations(page) == []


def test_a_finger_drags_edits_deletes_and_drags_again(new_context, site):
    page = new_context(viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True).new_page()
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    screen = page.context.new_cdp_session(page)

    def swipe(block, to):
        (x, y), (left, top) = grip(block), corner(block)
        way = {"xDistance": to[0] - left, "yDistance": to[1] - top, "speed": 1500, "preventFling": True}
        screen.send("Input.synthesizeScrollGesture", {"x": x, "y": y, "gestureSourceType": "touch", **way})
        bench.drawn()

    def take(category, kind, to):
        page.get_by_role("treeitem", name=category).tap()
        swipe(bench.offer(category, kind), to)

    take("Loops", "controls_repeat_ext", bench.spot(300, 60))
    loop = bench.blocks("controls_repeat_ext")
    slot(loop).tap()
    page.locator(".blocklyHtmlInput").fill("3")
    page.touchscreen.tap(*bench.spot(600, 40))
    expect(slot(loop)).to_have_text("3")
    bin_ = page.locator(".blocklyTrash").bounding_box()
    swipe(loop, (bin_["x"] + 20, bin_["y"] + 20))
    expect(bench.blocks()).to_have_count(0)
    take("In & out", "text_print", bench.spot(300, 60))
    take("In & out", "text_print", below(bench.blocks("text_print")))
    bench.button("Run").tap()
    expect(bench.output).to_have_text("abc\nabc")
    for part in (bench.status, bench.output, page.get_by_role("heading", level=1)):
        expect(part).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 768
    assert violations(page) == []


def test_on_a_tablet_a_pass_says_to_hand_in_above_the_way_to_the_next_task(new_context, site):
    page = new_context(viewport={"width": 768, "height": 1024}).new_page()
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    bench.load("print(int(input()) + int(input()))")
    bench.check("Press Hand in")
    words, onward = bench.status.bounding_box(), page.get_by_role("link", name="Next").bounding_box()
    assert words["y"] + words["height"] <= onward["y"]


def test_a_block_slid_in_from_the_toolbox_reaches_the_first_socket_of_a_sum(page, site):
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    bench.load("print(1 + 2)")
    asking = bench.offer("In & out", "text_prompt_ext")
    (x, y), (left, top) = grip(asking), corner(asking)
    socket = bench.blocks("math_arithmetic").locator(".math_number").filter(has_text="1").bounding_box()
    lower = (asking.bounding_box()["height"] - socket["height"]) / 2
    end = socket["x"] + 12 + x - left, socket["y"] - lower + y - top
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(end[0] - 50, end[1], steps=5)
    page.mouse.move(*end, steps=10)
    page.mouse.up()
    bench.tab("Python")
    expect(bench.details).to_contain_text(") + 2)")


def test_other_scripts_give_the_same_result_on_a_right_to_left_page_and_in_the_store(page, school, students):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("assets/locales/")))
    bench = Workbench.open(page, school.url, "sum-of-two-numbers")
    bench.load("姓名 = int(input())\nprint(姓名 + int(input()))")
    page.get_by_label("My input").fill("١٢\n１２")
    bench.press("Language")
    bench.press("العربية")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.get_by_role("heading", level=1)).not_to_have_text("Sum of two numbers")
    expect(bench.blocks("variables_get")).to_be_in_viewport()
    assert page.get_by_role("tree").bounding_box()["x"] > corner(bench.blocks("variables_set"))[0]
    assert [name for _, found, name in fetched if found] == ["en.json", "ar.json"]

    words = page.request.get(f"{school.url}assets/locales/ar.json").json()
    bench.press(words["page.run"])
    expect(bench.output).to_have_text("24")
    bench.press(words["page.check"])
    expect(bench.status).to_contain_text(words["page.practice_passed"])
    bench.press(words["work.hand_in"])
    page.get_by_label(words["work.card_code"]).fill(students[0]["code"])
    page.keyboard.press("Enter")
    for name in ("work.claim_yes", "work.hand_in_confirm", "work.done"):
        page.get_by_role("dialog").get_by_role("button", name=words[name]).click()
    expect(bench.status).to_contain_text(words["page.graded_passed"])


def test_every_part_of_a_task_page_meets_wcag(page, site):
    bench = Workbench.open(page, site, "prime-or-composite")
    bench.load("numbers = [1, 2]\nprint(numbers[0])\nprint(1 / 0)")
    bench.press("Support mode")
    bench.press("Hint 1 of 3")
    bench.check("Not yet")
    found = violations(page)
    bench.details.get_by_role("button", name="Watch step by step").first.click()
    page.get_by_role("slider").press("End")
    found += violations(page)
    bench.press("Close")
    bench.tab("My tests")
    bench.press("Add a test")
    found += violations(page)
    bench.tab("Python")
    expect(bench.details).to_contain_text("numbers = [1, 2]")
    found += violations(page)
    bench.press("Keyboard keys")
    assert found + violations(page) == []


def test_home_leads_to_a_lesson_in_the_childs_language_and_every_page_meets_wcag(new_context, kinds):
    page = new_context(locale="es-MX").new_page()
    page.goto(kinds.url)
    expect(page.get_by_role("heading", name="Acertijos")).to_be_visible()
    found = violations(page)
    page.locator(".welcome a").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Cómo funcionan los acertijos")
    found += violations(page)
    page.locator("#app .button").click()
    bench = Workbench(page)
    bench.drag(bench.blocks("text_print"), bench.spot(60, 380))
    page.goto(kinds.url)
    expect(page.locator(".welcome a")).to_have_attribute("href", f"{kinds.url}tasks/two-orders/")
    page.goto(f"{kinds.url}no/such/page/")
    expect(page.locator("#app .button")).to_have_attribute("href", kinds.url)
    assert found + violations(page) == []


def test_the_first_tip_makes_way_for_a_drawer_and_sound_waits_for_a_key(page, site):
    page.add_init_script("""
      window.opened = 0;
      window.AudioContext = class extends AudioContext { constructor() { super(); opened += 1; } };""")
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    tip = page.get_by_text("Open a drawer of the toolbox")
    expect(tip).to_be_visible()

    bench.offer("Logic", "controls_if")
    expect(tip).to_be_hidden()
    assert page.evaluate("opened") == 0

    page.mouse.click(*bench.spot(600, 300))
    expect(tip).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    assert page.evaluate("opened") == 1
