"""roster, export and demo, in the repository's own course."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from blockladder.cli import main
from tests.browser.courses import copy_course


def run(command, exit_code=0, **options):
    result = CliRunner().invoke(main, command, catch_exceptions=False, **options)
    assert result.exit_code == exit_code, result.output
    return json.loads(result.stdout) if "--json" in command else result.output


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_course(tmp_path))
    Path("7b.csv").write_text('Name,ID\n"Doe, Jane",00123\nJosé,00124\n', encoding="utf-8")
    assert run("roster import 7b.csv --class 7B") == "7B: 2 added, 0 updated, 0 unchanged.\n"


def test_importing_again_changes_no_card():
    listed = run("roster list --json")
    assert [(one["id"], one["name"], one["class"]) for one in listed] == [
        (1, "Doe, Jane", "7B"),
        (2, "José", "7B"),
    ]
    assert run("roster import 7b.csv --class 7B --json") == {"added": [], "updated": [], "unchanged": [1, 2]}
    assert run("roster list --class 7B --json") == listed
    assert listed[0]["code"] in run("roster list")


def test_a_card_is_replaced_and_a_student_handed_over_and_erased():
    code = run("roster replace-card 2 --json")["code"]
    assert run("roster list --json")[1]["code"] == code
    run("roster hand-over 2 --out data.json")
    assert "José" in Path("data.json").read_text(encoding="utf-8")
    run("roster erase 2", exit_code=1, input="n\n")
    assert len(run("roster list --json")) == 2
    assert "graded/" in run("roster erase 2 --yes")
    assert [one["id"] for one in run("roster list --json")] == [1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roster import course.yml --class 8C", "No row of headings"),
        ("roster import nothing.csv --class 8C", "nothing.csv"),
        ("roster list --class 8C", "7B"),
        ("roster erase 9 --yes", "student"),
        ("export gradebook --assignment Week", "“Week” does not pick out one assignment"),
    ],
)
def test_a_mistake_gets_a_sentence(command, cause):
    assert cause in run(command, exit_code=1)


def test_the_simulated_class_stays_out_of_a_real_gradebook():
    run("demo")
    assert run("export gradebook").splitlines()[1:] == ['"Doe, Jane",00123,', "José,00124,"]
    run("export gradebook --class 'Simulated class' --assignment Homework --out book.xlsx")
    totals = [row[-1] for row in load_workbook("book.xlsx").active.values]
    assert totals[0] == "Homework (out of 10)"
    assert (len(totals[1:]), totals.count(None)) == (30, 3)  # two are absent, and one is late
    assert min(total for total in totals[1:] if total is not None) < max(filter(None, totals[1:])) == 10
    assert run("demo --remove --json") == {"removed": True}
    assert len(run("roster list --json")) == 2
