"""Starters, puzzles, bugs to fix, block limits, strict output and exams."""

import json

from playwright.sync_api import expect

from tests.browser.workbench import Workbench, below, blocks_of, corner, grip, slot


def test_both_right_orders_of_a_puzzle_pass_and_a_piece_left_aside_does_not_run(page, kinds):
    bench = Workbench.open(page, kinds.url, "two-orders")
    expect(page.get_by_role("treeitem")).to_have_count(0)
    bench.check("Not yet")
    price, postage, wrong = (
        bench.blocks("variables_set").filter(has_text=text) for text in ("ask", "10", "99")
    )
    total = bench.blocks("text_print")
    for order in [(price, postage, total), (postage, price, total)]:
        bench.press("Restart")
        pieces = [bench.pinned(piece) for piece in order]
        expect(bench.blocks("blocklyDisabled")).to_have_count(0)
        last = bench.drag(pieces[0], bench.spot(60, 380))
        for piece in pieces[1:]:
            last = bench.drag(piece, below(last))
        bench.check("Practice passed")
    expect(wrong).to_contain_class("blocklyDisabled")
    bench.tab("Python")
    expect(bench.details).to_contain_text("postage = 10")
    expect(bench.details).not_to_contain_text("99")

    bench.drag(bench.pinned(wrong), below(pieces[1]))
    expect(bench.blocks("blocklyDisabled")).to_have_count(0)
    bench.check("Not yet")

    # A call that is all of the main program lies alone too.
    function = json.loads(blocks_of("def greet():\n    print(1)\ngreet()"))
    function["blocks"]["blocks"].append({"type": "controls_if", "y": 300})
    bench.load(json.dumps(function))
    expect(bench.blocks("blocklyDisabled")).to_contain_class(["controls_if"])


def test_a_locked_block_stays_and_a_program_without_it_fails(page, kinds):
    bench = Workbench.open(page, kinds.url, "locked-total")
    expect(page.get_by_role("button", name="This block is locked")).to_have_count(2)
    first = bench.blocks("variables_set").first
    count = bench.blocks().count()
    first.locator("> .blocklyPath").first.focus()
    page.keyboard.press("Delete")
    expect(bench.blocks()).to_have_count(count)

    bench.load("print(int(input()) * 3)")
    bench.check("locked")
    bench.load("n = int(input())\ntotal = n * 3\nprint(total)")
    bench.check("Practice passed")


def test_blocks_come_and_go_between_locked_ones_which_never_move(page, kinds):
    bench = Workbench.open(page, kinds.url, "locked-total")
    expect(page.get_by_role("button", name="This block is locked")).to_have_count(2)
    first, free = (bench.pinned(bench.blocks("variables_set").nth(place)) for place in (0, 1))
    last = bench.blocks("text_print")
    stacked = first.locator(".blocklyBlock:is(.variables_set, .text_print)")

    bench.drag(free, bench.spot(300, 400))
    expect(stacked).to_have_count(1)
    expect(first.locator(".text_print")).to_have_count(1)

    bench.drag(free, below(first))
    expect(stacked).to_have_count(2)
    expect(free.locator(".text_print")).to_have_count(1)

    free.locator("> .blocklyPath").first.focus()
    page.keyboard.press("Delete")
    expect(free).to_have_count(0)
    expect(first.locator(".text_print")).to_have_count(1)

    bench.drawn()
    place = corner(last)
    page.mouse.move(*grip(last))
    page.mouse.down()
    page.mouse.move(*bench.spot(300, 400), steps=4)
    page.mouse.up()
    assert corner(last) == place


def test_a_bug_is_watched_and_fixed_and_restarting_can_be_undone(page, kinds):
    bench = Workbench.open(page, kinds.url, "fix-countdown")
    bench.check("a line too many")
    bench.press("Watch step by step")
    page.get_by_role("slider").press("End")
    expect(bench.output).to_have_text("3\n2\n1\n0")

    end = bench.blocks("controls_for").locator("> .math_number").first
    bench.type_in(end, "1")
    bench.check("Practice passed")
    bench.press("Restart")
    expect(end).to_have_text("0")
    expect(bench.status).to_contain_text("changed your blocks")
    bench.press("Undo")
    expect(end).to_have_text("1")


def test_the_countdown_runs_out_just_as_the_judge_objects(page, kinds):
    bench = Workbench.open(page, kinds.url, "few-blocks")
    countdown = page.locator(".countdown")
    expect(countdown).to_have_text("Blocks left: 5")
    bench.load('for _ in range(int(input())):\n    print("hop")\nprint("")')
    last = bench.drag(bench.offer("In & out", "text_print"), below(bench.blocks("controls_repeat_ext")))
    bench.type_in(last, " ")
    expect(countdown).to_have_text("Blocks left: 0")
    bench.check("Practice passed")
    place = corner(slot(last))
    bench.drag(bench.offer("Text", "text_trim"), place)
    expect(countdown).to_have_text("Blocks too many: 1")
    bench.check("Not yet")


def test_small_differences_pass_by_default_and_are_made_visible_where_a_task_is_strict(page, kinds):
    bench = Workbench.open(page, kinds.url, "few-blocks")
    bench.load('for _ in range(int(input())):\n    print("Hop ")')
    bench.check("Practice passed")
    bench = Workbench.open(page, kinds.url, "locked-total")
    bench.load('n = int(input())\ntotal = f"{n * 3}.0"\nprint(total)')
    bench.check("Practice passed")

    bench = Workbench.open(page, kinds.url, "shout")
    bench.load('print(f"Hello, {input()}! ")')
    bench.check("every space counts")
    expect(bench.details.locator(".test").first.locator("dd")).to_have_text(
        ["Mia", "Hello, Mia!", "Hello, Mia!␣"]
    )


def test_an_exam_comes_from_the_store_and_its_support_can_be_forbidden(page, kinds):
    student = kinds.enrol("sitters")[0]
    kinds.run("assign", "secret-double", "--class", "sitters", "--no-support")
    page.goto(f"{kinds.url}exam/?task=secret-double")
    page.get_by_label("Card code").fill(student["code"])
    page.keyboard.press("Enter")
    bench = Workbench(page)
    bench.load("print(int(input()) * 2)")
    bench.check("Practice passed")
    expect(bench.button("Support mode")).to_have_count(0)


def test_on_a_tablet_a_puzzles_error_moves_no_piece_and_leaves_its_button_in_sight(new_context, kinds):
    page = new_context(viewport={"width": 768, "height": 1024}).new_page()
    bench = Workbench.open(page, kinds.url, "two-orders")
    pieces = bench.blocks("variables_set")
    expect(pieces).to_have_count(3)
    places = "all => all.map((piece) => piece.getAttribute('transform'))"
    before = sorted(pieces.evaluate_all(places))
    bench.check("has no value yet")
    expect(bench.blocks("faulty")).to_have_count(1)
    bench.drawn()
    assert sorted(pieces.evaluate_all(places)) == before
    expect(bench.button("Show me the block")).to_be_in_viewport(ratio=0.99)
