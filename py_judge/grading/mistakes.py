"""Tells when two programs fail in the same way: for hints, and for grouping a class's mistakes."""

from collections.abc import Iterator

from py_judge.checks.base import Finding
from py_judge.compare.tokens import tokens
from py_judge.grading.attempt import authored
from py_judge.grading.plan import Step, plan, prepared
from py_judge.report import TestResult
from py_judge.task import KnownMistake, Task

_LONGEST_COMPARED = 2000


def known_advice(task: Task, position: int, finding: Finding, secret: str) -> str | None:
    """The advice of the wrong solution that fails this check just as the program did."""
    if task.practice:
        known = tuple(mistake for mistake in task.mistakes if mistake.check == position)
    else:
        known = task.derived(("mistakes", position, secret), lambda: tuple(mistakes(task, position, secret)))
    if not known:
        return None
    mark = _fingerprint(finding)
    advice = {mistake.advice for mistake in known if mistake.fingerprint == mark}
    # Where the tests cannot tell two mistakes apart, either hint might mislead.
    return advice.pop() if len(advice) == 1 else None


def mistakes(task: Task, position: int, secret: str) -> Iterator[KnownMistake]:
    """How each wrong solution that has advice fails one check."""
    step = plan(task)[position]
    for wrong in task.wrong:
        # A wrong solution may well be untidy or slow too, and its advice is not about that.
        if wrong.advice and (
            step.check.judges_behaviour or step.name in wrong.fails or step.kind in wrong.fails
        ):
            finding = prepared(task, position, secret).assess(authored(task, wrong.program))
            if finding.share < 1:
                yield KnownMistake(position, _fingerprint(finding), wrong.advice)


def signature(step: Step, finding: Finding, advice: str, secret: str) -> str:
    """Names the mistake behind a failed check.

    A student sees it, so for a hidden check it is keyed and takes in no output: a program that
    echoes its input would otherwise let them test guesses at the input.
    """
    if step.check.hidden and not finding.safe:
        return _digest(secret, step.name, advice, [test.passed for test in finding.tests])
    return _digest(step.name, _fingerprint(finding))


def _fingerprint(finding: Finding) -> str:
    if not finding.tests:
        return _digest(getattr(finding.advice, "key", finding.advice), float(finding.share))
    return _digest(*map(_behaviour, finding.tests))


def _behaviour(test: TestResult) -> object:
    if test.passed:
        return True
    # A run that did its job in the world and printed the wrong thing is known by what it printed.
    if test.picture and (test.block is not None or str(test.cause).startswith("worlds.")):
        return test.cause, test.picture
    if test.block is not None:
        # How much was printed before an error or a limit depends on details that are not the mistake.
        return test.cause
    return test.cause, tokens(test.actual[:_LONGEST_COMPARED])


def _digest(*parts: object) -> str:
    from hashlib import sha256

    return sha256(ascii(parts).encode()).hexdigest()[:16]
