import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from blockladder.faults import Refusal
from py_judge.grading import judge
from tests.blockladder.courses import ASK, DOUBLE, HEAD, TESTS

ECHO = "print(input())\n"


def test_an_output_left_out_is_the_solutions(draft):
    practice, hidden = draft.load().task.checks
    assert [(test.input, test.output) for test in practice.tests] == [("2", "4"), ("3", "6")]
    assert [(test.input, test.output) for test in hidden.tests] == [("731906", "1463812")]
    assert (practice.hidden, hidden.hidden) == (False, True)


@pytest.mark.parametrize(
    "text", ["007", "1.50", "no", "1:30", "null", "true", "1e3", "0x1F", "2027-01-02", "~"]
)
def test_yaml_never_changes_test_data(draft, text):
    tests = f"examples:\n  - input: {text}\n    output: {text}\n  - [{text}, 2]\n  - {text}\n"
    draft.task(fields=f"{tests}checks:\n  - kind: io\n    tests:\n      - input: {text}\n", solution=ECHO)
    task = draft.load().task
    assert [test.input for test in task.examples] == [text, f"{text}\n2", text]
    assert task.examples[0].output == task.checks[0].tests[0].input == text


def test_lines_can_be_a_list_a_block_or_quoted_text(draft):
    draft.task(fields='examples:\n  - input: [1, 2]\n  - input: |\n      1\n      2\n  - "1\\n2"\n')
    assert {test.input for test in draft.load().task.examples} == {"1\n2"}


def test_values_in_a_check_are_numbers_only_when_written_as_numbers(draft):
    test = '{arguments: [7, 1.5, "7", 007, no, true, [1]]}'
    draft.task(fields=f"checks:\n  - kind: function\n    function: f\n    tests: [{test}]\n")
    assert draft.load().task.checks[0].tests[0].arguments == (7, 1.5, "7", "007", "no", True, [1])


@pytest.mark.parametrize(
    ("fields", "line", "cause"),
    [
        ("examples:\n  - input:\n      3\n      4\n", 5, "join these lines"),
        (TESTS + "hidden_test: [1]\n", 7, "Did you mean `hidden_tests`?"),
        (TESTS + "level: 2\n", 7, "already given on line 2"),
        (TESTS + "concepts:\n  - loops\n  - magic\n", 9, "'sequences'"),
        (TESTS + "block_limit: many\n", 7, "whole number"),
        (TESTS + "kind: fix\n", 7, "needs a starter"),
        (TESTS + "subtasks: [first]\n", 7, "There are: none"),
        (TESTS + "support_blocks: [teleport]\n", 7, "no block of the type teleport"),
        (TESTS + "wrong:\n  gone: {advice: Oops}\n", 8, "no program wrong/gone.py"),
        (TESTS + "checks:\n  - kind: telepathy\n", 8, "no check of the kind"),
        (TESTS + "checks:\n  - kind: complete\n    points: lots\n", 9, "`points`"),
        (TESTS + "checks:\n  - use: absent\n", 8, "name a file in checks/"),
        (
            TESTS + "checks:\n  - {kind: validator, program: ../../course.yml, tests: [1]}\n",
            8,
            "not in the task's",
        ),
        ("examples: &all [1]\npractice_tests: *all\n", 3, "starts with &"),
        ("examples:\n  - {input: 2, output: }\n  - { input: Año, más }\n", 5, "`más` is not `name: value`"),
        ("examples:\n  - input:5\n", 4, "with a plain colon and a space"),
        ("examples:\n\t- 1\n", 4, "indented with a tab"),
        ("block_limit:\xa03\n" + TESTS, 3, "non-breaking space"),
        ('examples: ["1]\nblock_limit: 3\n', 3, "not valid YAML"),
        ("examples: " + "[" * 30 + "]" * 30, 3, "nested more than"),
        ("examples:\n  - 1\n  - three\n", 5, "solution.py:2 stops on this test"),
        ("examples:\n  - 1\nhidden_tests:\n  - 5\n  - {input: 6, output: 13}\n", 7, "solution.py fails"),
        ("", 1, "A task needs `examples`"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_is_reported_with_file_line_and_cause(draft, fields, line, cause):
    draft.task(fields=fields)
    (fault,) = draft.faults()
    assert fault.startswith(f"tasks/double/task.yml:{line}: ")
    assert cause in fault


def test_one_run_reports_the_faults_of_every_file(draft):
    draft.task(fields="colour: red\ncredit: some\n", solution="print(1)\nimport os\n", statement="No title\n")
    draft.task("Bad Name")
    draft.write("tasks/later/task.yml", "format: 2\nlevel: 1\n")
    draft.append("course.yml", "units:\n  - {id: one, title: One, tasks: [lost]}\n")
    assert sorted(fault.split(": ")[0] for fault in draft.faults()) == [
        "course.yml:5",
        "tasks/Bad Name",
        "tasks/double/solution.py:2",
        "tasks/double/statement.md:1",
        "tasks/double/task.yml:3",
        "tasks/double/task.yml:4",
        "tasks/later",
        "tasks/later/statement.md",
        "tasks/later/task.yml:1",
    ]


_WORDS = ["examples", "hidden_tests", "checks", "wrong", "kind", "use", "input", "output", "tests", "io", "1"]
_TREES = st.recursive(
    st.sampled_from([*_WORDS, "", None, 1, -1.5, True]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_WORDS), inner, max_size=3),
)


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from(_WORDS[:4]), _TREES))
def test_any_task_file_is_read_or_refused_with_a_line(draft, fields):
    draft.write("tasks/double/task.yml", json.dumps({"format": 1, "level": 1, **fields}, indent=1))
    try:
        assert draft.load().task.checks
    except Refusal as refusal:
        assert all(fault.file and fault.line for fault in refusal.faults)


def test_the_version_follows_the_content_and_not_how_it_was_saved(draft):
    version = draft.load().version
    draft.write("tasks/double/task.yml", ("\ufeff# A note\n" + HEAD + TESTS).replace("\n", "\r\n"))
    assert draft.load().version == version
    draft.task(fields=TESTS.replace("731906", "5"))
    changed_test = draft.load().version
    draft.task(statement="# Twice\n")
    assert len({version, changed_test, draft.load().version}) == 3


def test_text_in_another_encoding_is_refused_by_name(draft):
    draft.write("tasks/double/statement.md", "# Año".encode("utf-16"))
    assert draft.faults() == ["tasks/double/statement.md: This is not UTF-8 text. Save it again as UTF-8."]


def test_a_shared_check_takes_the_tasks_own_fields_and_reports_its_own_faults(draft):
    draft.write("checks/tidy.yml", "format: 1\nkind: complete\nname: Tidy\npoints: 2\n")
    draft.task(fields=TESTS + "checks:\n  - {use: tidy, points: 5, needs: hidden}\n")
    check = draft.load().task.checks[-1]
    assert (check.kind, check.name, check.points, check.needs) == ("complete", "Tidy", 5, "Hidden tests")
    draft.append("checks/tidy.yml", "credit: most\n")
    assert draft.faults()[0].startswith("checks/tidy.yml:5: `credit`")


def test_a_gate_is_checked_before_the_tests(draft):
    draft.task(fields=TESTS + "checks:\n  - {kind: complete, gate: true}\n")
    assert [check.kind for check in draft.load().task.checks] == ["complete", "io", "io"]


def test_a_wrong_solution_lends_its_advice(draft):
    draft.task(fields=TESTS + "wrong:\n  adds:\n    fails: practice\n    advice: Times, not plus.\n")
    draft.write("tasks/double/wrong/adds.py", f"{ASK}print(ask_number() + 2)\n")
    task = draft.load().task
    assert task.wrong[0].fails == ("Practice tests",)
    assert judge(task, task.wrong[0].program).next.message == "Times, not plus."


def test_every_further_solution_must_pass_too(draft):
    draft.write("tasks/double/solutions/square.py", f"{ASK}print(ask_number() ** 2)\n")
    (fault,) = draft.faults()
    assert fault.startswith("tasks/double/task.yml:5: solutions/square.py fails")


def test_a_solution_can_be_saved_blocks(draft):
    draft.write("tasks/double/solution.json", draft.load().task.solutions[0])
    assert "Keep one of the two" in draft.faults()[0]
    (draft.folder / "tasks/double/solution.py").unlink()
    assert draft.load().task.checks[0].tests[1].output == "6"


def test_a_subtask_takes_its_level_and_secrecy_from_its_task(draft):
    draft.task(fields=TESTS + "exam: true\nsubtasks: [first]\n")
    draft.task("double/subtasks/first")
    draft.write("tasks/double/subtasks/first/task.yml", "format: 1\n" + TESTS)
    subtask = draft.load("double/first")
    assert (subtask.id, subtask.level, subtask.exam) == ("double/first", 1, True)


def test_a_task_cannot_link_to_a_file_outside_its_folder(draft):
    try:
        (draft.folder / "tasks/double/starter.py").symlink_to(draft.write("private.py", DOUBLE))
    except OSError:
        pytest.skip("this account may not make symbolic links")
    assert "outside the task's folder" in draft.faults()[0]


@pytest.mark.parametrize(
    "line", ["time_zone: Mars/Olympus", "store: ftp://x", "store: https://a;b", "languages: [../x]"]
)
def test_a_fault_in_the_settings_names_its_line(draft, line):
    draft.append("course.yml", line)
    assert draft.faults()[0].startswith(f"course.yml:4: `{line.partition(':')[0]}`")
