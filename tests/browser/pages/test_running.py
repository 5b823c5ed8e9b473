"""Run, the child's own tests, the Python view and the debugger."""

import json
import re

from playwright.sync_api import expect

from py_judge.tracing import FIRST_FRAMES
from tests.browser.workbench import Workbench

DICE = "import random\nprint(random.randint(1, 1000000000))\nprint(int(input()) + int(input()))"
RUNAWAYS = [
    ("while True:\n    pass", "went round too many times"),
    ('while True:\n    print("again")', "printed too much"),
    ('word = "a"\nwhile True:\n    word = f"{word}{word}"', "letters"),
]
ADDING_UP = """\
from py_judge.helpers import ask_numbers
numbers = ask_numbers()
total = 0
for number in numbers:
    total = total + number
    print(total)
"""


def test_a_run_asks_for_the_input_it_lacks_and_keeps_its_random_numbers(page, site):
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    bench.load(DICE)
    bench.run()
    expect(bench.status).to_contain_text("asking for input")
    rolled = bench.output.inner_text()
    for answer, so_far in [("20", "20"), ("22", "20 ↵ 22")]:
        expect(page.get_by_label("Type the next input")).to_be_focused()
        page.keyboard.type(f"{answer}\n")
        expect(page.locator(".given code")).to_have_text(so_far)
    expect(bench.output).to_have_text(f"{rolled}\n42")

    bench.tab("Python")
    expect(bench.details).to_contain_text("(ask_number() + ask_number())")


def test_a_run_asks_in_the_words_of_each_ask_block(page, site):
    bench = Workbench.open(page, site, "swap")
    bench.load('print(int(input("How <b>long?")) + int(input("How wide?")) + int(input("?")))')
    bench.run()
    for question in ("How <b>long?", "How wide?", "Type the next input"):
        page.get_by_role("textbox", name=question, exact=True).fill("2")
        page.keyboard.press("Enter")
    expect(bench.output).to_have_text("6")


def test_a_program_that_never_ends_gets_a_message_on_its_block_and_the_next_run_works(page, site):
    bench = Workbench.open(page, site, "swap")
    for program, message in RUNAWAYS:
        bench.load(program)
        bench.run()
        expect(bench.status).to_contain_text(message)
        expect(bench.blocks("faulty.blocklySelected")).to_have_count(1)
        expect(page.locator(".blocklyTextBubble")).to_contain_text(message.split()[-1])
    bench.load("print(6 * 7)")
    bench.run()
    expect(bench.output).to_have_text("42")
    expect(bench.blocks("faulty")).to_have_count(0)

    loose = [{"type": "text_print"}, {"type": "math_number", "y": 100}]
    bench.load(json.dumps({"blocks": {"blocks": loose}}))
    expect(bench.blocks("unfinished")).to_have_count(2)
    page.get_by_role("button", name="empty space").click()
    expect(bench.blocks("text_print").locator("> .blocklyPath").first).to_be_focused()


def test_own_tests_run_together_and_a_failed_one_opens_in_the_debugger(page, site):
    bench = Workbench.open(page, site, "print-a-list")
    bench.load(ADDING_UP)
    bench.tab("My tests")
    for number, (given, expected) in enumerate([("5", "5"), ("4 8 15", "4\n8\n15")], 1):
        bench.press("Add a test")
        test = page.get_by_role("group", name=f"Test {number}")
        test.get_by_label("Input").fill(given)
        test.get_by_label("I expect").fill(expected)
    bench.press("Try all my tests")
    expect(bench.status).to_contain_text("1 of 2")
    expect(test.locator("mark")).to_have_text(["8", "12"])

    bench.press("Watch step by step")
    lit, total = bench.blocks("current"), page.locator(".variables div", has_text="total").locator(".box")
    expect(lit).to_have_attribute("data-id", re.compile(r"^L2\."))
    bench.press("Step forward")
    expect(lit).to_have_attribute("data-id", re.compile(r"^L3\."))
    expect(page.locator(".variables li")).to_have_text(["4", "8", "15"])
    page.get_by_role("slider").press("End")
    expect(bench.output).to_have_text("4\n12\n27")
    bench.press("Step back")
    expect(lit).to_have_attribute("data-id", re.compile(r"^L6\."))
    expect(total).to_have_text("27")
    expect(bench.output).to_have_text("4\n12")
    page.get_by_role("slider").press("Home")
    page.get_by_label("Speed").select_option("Fastest")
    bench.press("Play")
    expect(bench.output).to_have_text("4\n12\n27")

    bench.press("Restart")
    expect(page.get_by_role("slider")).to_have_count(0)


def test_a_long_run_played_at_the_slowest_speed_gets_the_verdict_that_the_store_gives(page, school, students):
    bench = Workbench.open(page, school.url, "sum-of-two-numbers")
    bench.load(
        "total = int(input())\nfor _ in range(3600):\n    total += 1\nprint(total - 3600 + int(input()))"
    )
    bench.run("3\n4")
    bench.press("Watch step by step")
    notice = page.get_by_text("Steps skipped")
    page.get_by_role("slider").fill(str(FIRST_FRAMES - 1))
    expect(page.locator(".position")).to_contain_text(f"Step {FIRST_FRAMES} of")
    expect(notice).to_have_count(0)
    page.get_by_label("Speed").select_option("Slow")
    bench.press("Play")
    expect(notice).to_be_visible()

    bench.check("Practice passed")
    bench.hand_in(students[0]["code"])
    bench.press("Done")
    expect(bench.status).to_contain_text("You passed")

    for _ in range(3):
        bench.check("Practice passed")
    bench.press("Language")
    bench.press("Español")
    expect(bench.status).to_contain_text("Práctica superada")
    bench.press("Mi trabajo")
    expect(page.locator(".history .chip.good")).to_have_count(2)
