"""A package's submissions as blocks. They are read and judged as blocks, and never run as Python."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from blockladder.editing.storing import Files, free_name
from blockladder.faults import Refusal
from blockladder.sharing.importing import listed, text_of
from blockladder.sharing.kattis.idioms import reworded
from blockladder.sharing.kattis.package import Package
from py_judge.checks.test import Test
from py_judge.compare import Comparison
from py_judge.compiler.runner import BlockRunner
from py_judge.grading.results import printed_result
from py_judge.program.model import InvalidProgram, Program
from py_judge.program.reading import read_program
from py_judge.python.parsing import from_python
from py_judge.running import Setup

_MOST_TRIED = 10


@dataclass(frozen=True, slots=True)
class Solved:
    program: Program | None
    files: Files
    tests: dict[str, Test]
    """Those that the solution can finish."""


def solve(package: Package, own: Files, notes: list[str]) -> Solved:
    """`own` is the teacher's solution, if they gave one."""
    submitted = {
        name: data
        for name, data in package.files.items()
        if name.startswith("submissions/") and name.count("/") > 1
    }
    found, reasons = Solved(None, {}, package.tests), []
    for name, data in (own or _in_python(submitted, "accepted")).items():
        try:
            program, tests = _right(package, name, data)
        except Refusal as refusal:
            if own:
                raise
            reasons.append(str(refusal))
            continue
        found = Solved(program, {f"solution{PurePosixPath(name).suffix.lower()}": data}, tests)
        submitted.pop(name, None)
        break
    else:
        notes += reasons
    if slow := package.tests.keys() - found.tests.keys():
        notes.append(f"Tests that take blocks too many steps are left out: {listed(sorted(slow))}.")
    for name, data in _in_python(submitted, "wrong_answer").items() if found.program else ():
        if _is_wrong(package, found.tests, name, data):
            taken = [PurePosixPath(file).stem for file in found.files]
            found.files[f"wrong/{free_name(PurePosixPath(name).stem, taken, 'wrong')}.py"] = data
            del submitted[name]
    if submitted:
        notes.append(
            f"Submissions not carried over: {listed(n.removeprefix('submissions/') for n in submitted)}."
        )
    return found


def _in_python(submitted: Files, verdict: str) -> Files:
    names = [
        name for name in submitted if name.startswith(f"submissions/{verdict}/") and name.endswith(".py")
    ]
    # A byte that is not UTF-8 is all but always in a comment, and the tests will tell if not.
    sources = {name: submitted[name].decode("utf-8-sig", "replace") for name in names[:_MOST_TRIED]}
    return {name: reworded(source.replace("\r\n", "\n")).encode() for name, source in sources.items()}


def _blocks(name: str, data: bytes) -> tuple[Program, BlockRunner]:
    text = text_of({name: data}, name)
    try:
        program = from_python(text) if name.lower().endswith(".py") else read_program(text)
        return program, BlockRunner(program)
    except InvalidProgram as error:
        raise Refusal(f"{name} cannot be made into blocks. {error}") from None


def _right(package: Package, name: str, data: bytes) -> tuple[Program, dict[str, Test]]:
    program, runner = _blocks(name, data)
    finished = {}
    for label, test in package.tests.items():
        run = runner.run(Setup(test.input))
        if run.verdict == "limit" and not label.startswith("sample/"):
            continue
        result = printed_result(test, run, Comparison(**package.comparison))
        # Where many answers are right, the package's own is only one of them.
        if not result.passed and not (package.has_validator and run.verdict == "ok"):
            raise Refusal(f"As blocks, {name} fails the test {label}. {result.advice}")
        finished[label] = test
    if not finished:
        raise Refusal(f"As blocks, {name} takes too many steps on every test.")
    return program, finished


def _is_wrong(package: Package, tests: dict[str, Test], name: str, data: bytes) -> bool:
    try:
        _, runner = _blocks(name, data)
    except Refusal:
        return False
    comparison = Comparison(**package.comparison)
    return not all(
        printed_result(test, runner.run(Setup(test.input)), comparison, explained=False).passed
        for test in tests.values()
    )
