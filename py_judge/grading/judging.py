"""Runs a task's checks on a program and adds up the points."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from py_judge.checks.base import Check, Finding, Ruling
from py_judge.checks.test import Test
from py_judge.grading.attempt import Attempt
from py_judge.grading.hard_coding import hard_coding
from py_judge.grading.mistakes import known_advice, signature
from py_judge.grading.plan import Step, plan, prepared
from py_judge.languages import NotBlocks
from py_judge.messages import Message
from py_judge.program.model import InvalidProgram, Program
from py_judge.report import CheckResult, Note, Report, Status
from py_judge.task import Task

FaultHandler = Callable[[str, Exception], None]


def judge(
    task: Task,
    program: str | Program,
    *,
    secret: str = "",
    own_tests: Sequence[Test] = (),
    on_fault: FaultHandler | None = None,
    rulings: Mapping[str, Ruling] | None = None,
) -> Report:
    """Grade a program.

    `rulings` are by question. A check whose question has none waits, and earns nothing yet.

    A fault of ours may quote a hidden test, so the report only says that there was one. `on_fault` is
    given the check's name and the exception, to log or to raise.
    """
    steps = plan(task)
    try:
        attempt = Attempt.of(task, program, own_tests)
    except InvalidProgram as error:
        return _nothing_run(steps, "not_run", error.message, error.block)
    except Exception as error:
        if on_fault:
            on_fault(Message("checks.name_complete"), error)
        return _nothing_run(steps, "fault", Message("checks.fault"), None)

    results: list[CheckResult] = []
    findings: dict[int, Finding] = {}
    for position, step in enumerate(steps):
        if status := _reason_not_to_run(step, steps, results, attempt):
            results.append(_unrun(step, status))
            continue
        if question := step.check.question:
            findings[position], result = _ruled(step, (rulings or {}).get(question))
            results.append(result)
            continue
        try:
            finding = findings[position] = _assessed(prepared(task, position, secret), attempt)
            hint = known_advice(task, position, finding, secret) if finding.share < 1 else None
            results.append(_scored(step, finding, hint))
        except Exception as error:  # Whatever went wrong, it must not pass for a wrong answer.
            if on_fault:
                on_fault(step.name, error)
            results.append(_unrun(step, "fault"))
        if step.check.optional:
            # Its limit may be lower than the task's, and the store would still pass the program.
            attempt.hit_limit = False
    return _report(attempt, tuple(results), findings, secret)


def _ruled(step: Step, ruling: Ruling | None) -> tuple[Finding, CheckResult]:
    if ruling is None:
        return Finding(0), replace(_unrun(step, "later"), advice=Message("rubric.waiting"))
    finding = Finding(int(ruling.passed), Message("rubric.not_met"), safe=True)
    return finding, _scored(step, finding, ruling.explanation)


def _assessed(check: Check, attempt: Attempt) -> Finding:
    try:
        return check.assess(attempt)
    except NotBlocks as lacking:
        return Finding(0, lacking.message, lacking.block, safe=True)


def _nothing_run(steps: Sequence[Step], status: Status, why: Message, block: str | None) -> Report:
    results = tuple(_unrun(step, "later" if step.check.kind == "later" else status) for step in steps)
    return Report(
        False, 0, _total(results, True)[1], results, Note(why, block), (), why.key, status == "fault"
    )


def _reason_not_to_run(
    step: Step, steps: Sequence[Step], earlier: Sequence[CheckResult], attempt: Attempt
) -> Status | None:
    if step.check.kind == "later":
        return "later"
    for position, result in enumerate(earlier):
        if result.status == "passed":
            continue
        gate = steps[position].check.gate
        if result.status == "later":
            # The page cannot know how a hidden check will go, and practice is of use either way.
            continue
        if gate or position == step.needs:
            return "fault" if result.status == "fault" else "not_run"
    if attempt.hit_limit and attempt.task.practice and step.check.runs_program:
        return "not_run"
    return None


def _unrun(step: Step, status: Status) -> CheckResult:
    advice = Message(f"checks.{status}")
    return CheckResult(
        step.name, step.kind, status, 0, max(0, _tidy(step.check.points)), None, step.check.hidden, advice
    )


def _scored(step: Step, finding: Finding, hint: str | None) -> CheckResult:
    check, share = step.check, finding.share
    if not 0 <= share <= 1:
        raise ValueError(f"a share must be from 0 to 1, not {share}")
    most = _tidy(max(0, check.points))
    tests = () if check.hidden else finding.tests
    if share == 1:
        return CheckResult(step.name, step.kind, "passed", most, most, 1, check.hidden, "", None, tests)
    earned = share if check.credit == "partial" else 0
    points = _tidy(check.points * (earned if check.points > 0 else 1 - earned))
    if check.hidden and not finding.safe:
        advice, block = hint or check.advice or Message("checks.hidden_failed"), None
        share = earned
    else:
        # What was found on one block says more than advice written for the whole check.
        pointed = finding.advice if finding.block and finding.tests else ""
        advice = hint or pointed or check.advice or finding.advice or Message("checks.failed")
        block = finding.block
    return CheckResult(
        step.name, step.kind, "failed", points, most, share, check.hidden, advice, block, tests
    )


def _report(
    attempt: Attempt, results: tuple[CheckResult, ...], findings: dict[int, Finding], secret: str
) -> Report:
    task, steps = attempt.task, plan(attempt.task)
    points, most = _total(results, task.practice)
    warnings = _warnings(attempt, results) if task.practice else ()
    unmet = [
        position
        for position, result in enumerate(results)
        if result.status != "passed"
        and not (result.status == "later" and (task.practice or steps[position].check.optional))
    ]
    if not unmet:
        return Report(True, points, most, results, None, warnings)

    fault = any(result.status == "fault" for result in results)
    passed = not fault and all(steps[position].check.optional for position in unmet)
    failed = [position for position in unmet if results[position].status == "failed"]
    if not failed:
        why = Message("checks.fault" if fault else "rubric.waiting")
        return Report(passed, points, most, results, Note(why), warnings, "", fault)
    # A failure that the student can look into teaches more than a hidden one, and right comes before neat.
    first = min(failed, key=lambda at: (steps[at].check.optional, _rank(steps[at])))
    mark = "" if passed else signature(steps[first], findings[first], results[first].advice, secret)
    return Report(passed, points, most, results, _next(results[first], first), warnings, mark, fault)


def _warnings(attempt: Attempt, results: Sequence[CheckResult]) -> tuple[Note, ...]:
    """Reasons to expect less from the store than practice seems to promise."""
    checks = attempt.task.checks
    if not any(check.runs_program for check in checks) and any(check.kind == "later" for check in checks):
        return (Note(Message("checks.nothing_checked")),)
    if not attempt.task.warns_of_hard_coding:
        return ()
    try:
        return hard_coding(attempt.program, [test for result in results for test in result.tests])
    except NotBlocks:
        return ()


def _rank(step: Step) -> int:
    if step.check.gate or step.kind == "complete":
        return 0
    if step.check.judges_behaviour:
        return 2 if step.check.hidden else 1
    return 3


def _next(result: CheckResult, position: int) -> Note:
    test = next((at for at, test in enumerate(result.tests) if not test.passed), None)
    return Note(result.advice, result.block, position, test)


def _total(results: Sequence[CheckResult], practice: bool) -> tuple[float, float]:
    left_out = ("later", "fault") if practice else ("fault",)
    counted = [result for result in results if result.status not in left_out]
    return max(0, _tidy(sum(r.points for r in counted))), _tidy(sum(r.max_points for r in counted))


def _tidy(points: float) -> float:
    return int(points) if points == int(points) else round(points, 2)
