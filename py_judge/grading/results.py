"""Here alone does a run become a test's result."""

from py_judge.checks.test import Test
from py_judge.compare import Comparison
from py_judge.report import TestResult
from py_judge.running import Run

_LONGEST_SHOWN = 10_000


def printed_result(test: Test, run: Run, comparison: Comparison, *, explained: bool = True) -> TestResult:
    """The result of a test that expects one output. Advice that nobody will read is not worth its time."""
    if run.verdict != "ok":
        return result(test, run)
    expected, actual = test.output or "", "\n".join(run.output)
    if run.world:
        found = result(test, run, actual=actual)
        # Where only the world is judged, a child may print whatever helps them to find a bug.
        if not (found.passed and expected):
            return found
    elif actual == expected:
        return TestResult(test.input, expected, actual, True, test.seed)
    else:
        found = TestResult(test.input, expected, _shortened(actual, test), True, test.seed)
    found.difference = comparison.difference(expected, actual)
    found.passed = found.difference is None
    if found.difference and explained:
        from py_judge.compare.advice import explain

        advice = explain(test.input, expected, actual, found.difference, comparison)
        found.advice, found.cause = advice, advice.key
    return found


def result(
    test: Test, run: Run, complaint: str = "", *, actual: str | None = None, given: str = "", setup: str = ""
) -> TestResult:
    """Passed if the run ended well and the check has no complaint. `actual` stands in for the output."""
    actual = _shortened("\n".join(run.output) if actual is None else actual, test)
    if run.verdict != "ok":
        advice, block, cause = run.message, run.block, run.cause
    else:
        advice = complaint or (run.world and run.world.shortfall(test.target)) or ""
        block, cause = None, getattr(advice, "key", None)
    passed = run.verdict == "ok" and not advice
    found = TestResult(
        test.input, test.output, actual, passed, test.seed, advice, block, cause, None, given, setup
    )
    if run.world:
        found.world, found.target = run.world.name, test.target
        # A run that is cut short could have been anywhere.
        found.picture = "" if (passed and test.target) or run.verdict == "limit" else run.world.picture()
    return found


def _shortened(actual: str, test: Test) -> str:
    longest = _LONGEST_SHOWN + len(test.output or "")
    return actual if len(actual) <= longest else f"{actual[:longest]}…"
