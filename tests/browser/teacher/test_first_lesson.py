"""A teacher who never opens a terminal, from an empty store to a gradebook."""

import csv

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.workbench import Workbench

ROSTER = "Class 7B\r\n\r\nPupil;Student no.\r\nDoe, Jane;00123\r\nJosé Núñez;{}\r\n"
UNSWAPPED = "a = int(input())\nb = int(input())\nprint(a)\nprint(b)\n"
SWAPPED = "a = int(input())\nb = int(input())\nprint(b)\nprint(a)\n"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def upload(page, second_id):
    file = {"name": "7b.csv", "mimeType": "text/csv", "buffer": ROSTER.format(second_id).encode("cp1252")}
    page.get_by_label("Class list", exact=True).set_input_files(file)
    press(page, "Add the class")


def test_a_teacher_gets_from_a_class_list_to_a_gradebook(new_school, page, new_context):
    page.goto(new_school.teacher_link)
    assert violations(page) == []
    page.get_by_label("Class name").fill("7B")
    upload(page, "00123")
    expect(page.get_by_role("alert")).to_contain_text("Line 5: the letters cannot be read for certain")
    page.get_by_text("Letters: the CSV file is not UTF-8").click()
    page.get_by_label("Language of the computer").select_option(label="Western European")
    upload(page, "00123")
    expect(page.get_by_role("alert")).to_contain_text("Lines 4 and 5: “00123” belongs to both")
    upload(page, "00124")
    expect(page.get_by_role("status")).to_contain_text("2 added")

    follow(page, "Print cards")
    code = page.get_by_role("listitem").filter(has_text="Doe, Jane").locator("code").inner_text()
    follow(page, "Next: give an assignment")
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Swap", exact=True).check()
    press(page, "Give it to the class")
    expect(page.get_by_role("heading", name="Not handed in 2 of 2")).to_be_visible()
    follow(page, "Watch live")

    tablet = new_context().new_page()
    tablet.goto(f"{new_school.url}#card={code}")
    press(tablet, "Carry on")
    jane = Workbench.open(tablet, new_school.url, "swap")
    jane.load(UNSWAPPED)
    jane.hand_in()
    # The grid is never reloaded: the grade arrives by itself.
    follow(page, "0/10")
    expect(page.locator(".viewer .text_print")).to_have_count(2)
    page.get_by_label("Write to the student").fill("Which number comes out first?")
    press(page, "Send the comment")
    expect(page.get_by_role("status")).to_contain_text("will see your comment")

    follow(page, "Live")
    jane.page.reload()
    jane.load(SWAPPED)
    jane.hand_in()
    expect(page.get_by_role("link", name="✓ 10/10")).to_be_visible()

    follow(page, "Grades")
    with page.expect_download() as download:
        follow(page, "CSV")
    assert download.value.suggested_filename == "7B grades.csv"
    assert list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())) == [
        ["Name", "Student ID", "Email", "Week 1 (out of 10)"],
        ["Doe, Jane", "00123", "", "10"],
        ["José Núñez", "00124", "", ""],
    ]
    press(page, "Sign out")
    expect(page.get_by_text("You are signed out")).to_be_visible()
