"""Each proof is shown to fail, by spoiling one thing in a task that passes them all."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from blockladder.cli import main
from blockladder.course.folder import find_course
from blockladder.course.loading import load_task
from blockladder.proof.leaks import Site
from blockladder.proof.proving import prove, prove_task
from blockladder.site import task_pages
from py_judge.task import task_to_json

SOLUTION = """\
age = int(input())
if age < 12:
    print("child ticket")
else:
    print("adult ticket")
"""
FIELDS = {
    "format": 1,
    "level": 2,
    "concepts": ["conditionals", "operators"],
    "examples": [5, 30],
    "hidden_tests": [11, 12, 13],
}


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes the task `ticket`, or another, with some fields and files changed."""
    monkeypatch.chdir(tmp_path)
    Path("course.yml").write_text("format: 1\nid: trial\ntitle: Trial\n", encoding="utf-8")

    def write(files=(), name="ticket", **fields):
        usual = {"task.yml": json.dumps(FIELDS | fields), "statement.md": "# Ticket", "solution.py": SOLUTION}
        for file, text in (usual | dict(files)).items():
            path = Path("tasks", name, file)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")

    return write


def proved(task="ticket"):
    return prove_task(load_task(find_course(), task))


def causes(proof):
    return " ".join(f.cause for task in prove(find_course()).tasks for f in task.faults if f.proof == proof)


def test_a_sound_task_has_no_fault_and_no_survivor(write):
    write(
        {"wrong/late.py": SOLUTION.replace("<", "<=")}, wrong={"late": {"fails": ["hidden"], "advice": "12!"}}
    )
    proof = prove(find_course())
    [task] = proof.tasks
    assert proof.passed
    assert (task.faults, task.warnings, task.survivors, proof.warnings) == ((), (), (), ())
    assert task.mutants == 12


LATE = SOLUTION.replace("<", "<=")
SHORT_NAMES = {"kind": "style", "rules": ["short_names"], "optional": True}
ABSOLUTE = {"solution.py": "print(abs(int(input())))"}


@pytest.mark.parametrize(
    ("files", "fields", "proof", "cause"),
    [
        ({"solutions/other.py": LATE}, {}, "solutions", "fails “Hidden tests” on the input '12'"),
        ({"solution.py": SOLUTION.replace("age", "a")}, {"checks": [SHORT_NAMES]}, "solutions", "full marks"),
        ({}, {"block_limit": 3}, "solutions", "block limit"),
        ({}, {"support_blocks": ["text_print", "variables_get", "variables_set"]}, "support", "controls_if"),
        ({"starter.py": SOLUTION}, {}, "cheats", "starter passes"),
        ({}, {"examples": [], "hidden_tests": [], "checks": [{"kind": "style"}]}, "cheats", "empty program"),
        (ABSOLUTE, {}, "cheats", "prints its input back"),
        ({}, {"hidden_tests": []}, "cheats", "hard-codes the examples"),
        ({}, {"hidden_tests": [12, 13]}, "cheats", "hard-codes the examples"),
        ({"wrong/late.py": LATE}, {"hidden_tests": [11, 13]}, "wrong", "earns full marks"),
        (
            {"wrong/late.py": LATE},
            {"wrong": {"late": {"fails": ["practice"]}}},
            "wrong",
            "fails only “Hidden",
        ),
        (
            {"wrong/a.py": LATE, "wrong/b.py": SOLUTION.replace("12", "13")},
            {"wrong": {"a": {"advice": "One."}, "b": {"advice": "Two."}}},
            "wrong",
            "advice is never given",
        ),
        (
            {"solution.py": SOLUTION + "if age > 99:\n    print(age * 2 + 1 - 3)"},
            {},
            "mutants",
            "less than half",
        ),
        ({}, {"level": 3}, "level", "Level 3 does not fit 2"),
        ({}, {"level": 1}, "level", "Level 1 does not fit 2"),
        (
            {},
            {"concepts": ["operators", "loops"]},
            "level",
            "`loops` does not matter in the solution: it is not",
        ),
        ({}, {"examples": [5], "hidden_tests": [6]}, "level", "`conditionals` does not matter"),
    ],
)
def test_a_spoilt_task_fails_the_proof_that_is_about_it(write, files, fields, proof, cause):
    write(files, **fields)
    assert cause in " ".join(flaw.cause for flaw in proved().faults if flaw.proof == proof)


def test_a_validator_that_stops_on_a_wrong_answer_is_a_fault(write):
    check = {"kind": "validator", "program": "v.py", "reads": "words", "tests": [{"input": 5}]}
    write({"v.py": "def validate(given, printed):\n    return printed[0][1] == 'ticket'"}, checks=[check])
    assert "validator stops" in " ".join(flaw.cause for flaw in proved().faults)


@pytest.mark.parametrize(
    ("solution", "examples", "hidden"),
    [("print('Hi')\nprint('Bye')", [""], []), ("print(input())", ["a"], ["b"])],
)
def test_a_first_task_may_be_solved_by_printing_or_echoing(write, solution, examples, hidden):
    write({"solution.py": solution}, examples=examples, hidden_tests=hidden)
    assert [flaw for flaw in proved().faults if flaw.proof == "cheats"] == []


def test_a_task_with_only_public_tests_gets_a_warning(write):
    write(practice_tests=[11, 12], hidden_tests=[])
    assert proved().faults == ()
    assert "Add hidden tests" in proved().warnings[0].cause


def test_where_own_tests_are_graded_the_solution_brings_those_of_the_task(write):
    check = {"kind": "own_tests", "faulty": ["late.py"]}
    write({"late.py": LATE}, checks=[check])
    assert proved().faults == ()
    write({"late.py": LATE}, checks=[check], hidden_tests=[11, 13])
    assert "0 of 1" in proved().faults[0].cause


def test_a_mutant_that_never_ends_is_killed(write):
    countdown = "left = int(input())\nwhile left > 0:\n    print(left)\n    left = left - 1"
    write({"solution.py": countdown}, concepts=["loops", "variables"])
    assert (proved().faults, proved().survivors) == ((), ())


def test_slips_that_change_nothing_or_that_the_author_cannot_see_are_not_listed(write):
    write({"solution.py": "for i in range(int(input())):\n    print(i % 3 == 0)"})
    assert proved().survivors == ()


def test_each_rung_is_proved_and_can_be_chosen(write):
    write(subtasks=["first"])
    write(name="ticket/subtasks/first", hidden_tests=[])
    assert [(task.id, bool(task.faults)) for task in prove(find_course()).tasks] == [
        ("ticket", False),
        ("ticket/first", True),
    ]
    assert [task.id for task in prove(find_course(), ["ticket/first"]).tasks] == ["ticket/first"]


def test_a_solution_pasted_into_a_hint_is_found(write):
    write({"statement.md": f"# Ticket\n## Hint\n```python\n{SOLUTION}```"})
    assert "can be read in the site's tasks/ticket/" in causes("secrets")


def test_a_secret_is_found_wherever_it_starts_and_only_when_whole():
    secret = "print(total * 12 + count) if total > 100 else print(0)"
    for start in range(40):
        site = Site([("page.html", f"{'x' * start}{secret} and so on".encode())])
        assert (site.file_with(secret), site.file_with(f"{secret}1")) == ("page.html", None)


def test_a_broken_task_does_not_stop_the_search_in_the_others(write):
    write(hidden_tests=[11, 12, 30])
    write({"solution.py": "if"}, name="broken")
    assert causes("secrets").startswith("The hidden test on '30'")
    assert prove(find_course()).warnings[0].cause.endswith("not searched for them: broken.")


def test_a_hidden_test_that_is_also_public_is_found(write):
    write(hidden_tests=[11, 12, 30])
    assert causes("secrets").startswith("The hidden test on '30'")


def test_a_hidden_call_that_is_also_public_is_found(write):
    public = {"kind": "function", "function": "twice", "tests": [{"arguments": [1]}, {"arguments": [2]}]}
    files = {"solution.py": "def twice(x):\n    return x * 2"}
    for argument, leaked in ((3, False), (2, True)):
        hidden = public | {"hidden": True, "tests": [{"arguments": [argument]}]}
        write(files, examples=[], hidden_tests=[], checks=[public, hidden])
        assert bool(causes("secrets")) == leaked


def test_a_builder_that_published_whole_tasks_would_be_caught(write, monkeypatch):
    write()
    monkeypatch.setattr(task_pages, "practice_task", lambda task: task)
    assert "This program can be read" in causes("secrets")
    assert "The hidden test on '12'" in causes("secrets")


def test_a_file_left_in_the_built_folder_is_found(write):
    write()
    Path("_site").mkdir()
    Path("_site/notes.json").write_text(
        task_to_json(load_task(find_course(), "ticket").task), encoding="utf-8"
    )
    assert "notes.json" in causes("secrets")


def test_an_exam_shown_by_another_task_is_found(write):
    question = "A ticket costs less for anyone who is under twelve years old."
    write({"statement.md": f"# Exam\n{question}"}, exam=True)
    assert causes("secrets") == ""
    write({"statement.md": f"# Practice\n{question}"}, name="practice")
    assert "exam's statement" in causes("secrets")


def test_the_command_lists_survivors_by_line_and_still_succeeds(write):
    write(hidden_tests=[11, 13])
    result = CliRunner().invoke(main, ["check"])
    assert result.exit_code == 0
    assert f"survives {Path('tasks/ticket/solution.py')}:2: < became ≤ in `if age < 12:`" in result.output


def test_the_command_reports_every_fault_of_every_task_in_one_run(write):
    write()
    write({"task.yml": "format: 1\nlevel: 9"}, name="unreadable")
    write(name="weak", level=1, hidden_tests=[])
    result = CliRunner().invoke(main, ["check", "--json"])
    found = json.loads(result.stdout)
    assert (result.exit_code, found["passed"], found["faults"]) == (1, False, [])
    assert {task["id"]: {flaw["proof"] for flaw in task["faults"]} for task in found["tasks"]} == {
        "ticket": set(),
        "unreadable": {"files"},
        "weak": {"level", "cheats"},
    }
    assert CliRunner().invoke(main, ["check", "ticket"]).exit_code == 0


def test_an_unknown_task_is_refused_with_the_nearest(write):
    write()
    assert "Did you mean ticket?" in CliRunner().invoke(main, ["check", "tiket"]).stderr
