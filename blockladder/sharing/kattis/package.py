"""A package's settings and tests, in the current format and the legacy one."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from blockladder.course.typed import to_data
from blockladder.course.yaml_tree import parse_yaml
from blockladder.editing.storing import Files
from blockladder.faults import Refusal
from blockladder.files import MAX_BYTES
from blockladder.sharing.archives import Archive
from blockladder.sharing.importing import listed, text_of
from py_judge.checks.test import Test

SETTINGS = "problem.yaml"
MAX_TEST_BYTES = 20_000
MAX_TESTS = 100

_IMPOSSIBLE = "interactive", "multi-pass", "submit-answer"
_TOLERANCES = "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"
_STRICT = "case_sensitive", "space_change_sensitive"
_NO_USE = {
    "input_validators/": "input validators",
    "input_format_validators/": "input validators",
    "generators/": "generators",
    "graders/": "graders",
    "static_validator/": "the static validator",
    "include/": "included code",
    "attachments/": "attachments",
    "solution/": "the written solution",
    "input_visualizer/": "visualizers",
    "output_visualizer/": "visualizers",
}


@dataclass(frozen=True, slots=True)
class Package:
    files: Files
    settings: dict[str, Any]
    tests: dict[str, Test]
    """By their names under data/."""
    comparison: dict[str, Any]
    """As fields of task.yml."""
    has_validator: bool


def most_bytes(name: str) -> int:
    return MAX_TEST_BYTES if name.startswith("data/") else MAX_BYTES


def read_package(archive: Archive, notes: list[str]) -> Package:
    files = archive.files
    settings = _fields(files, SETTINGS)
    kinds = _words(settings.get("type")) + _words(settings.get("validation"))
    if impossible := [kind for kind in kinds if kind in _IMPOSSIBLE]:
        raise Refusal(f"This problem is {impossible[0]}, and a task can only read its input and print.")
    for why in dict.fromkeys(archive.skipped.values()):
        notes.append(
            f"Left out ({why}): {listed(n for n, cause in archive.skipped.items() if cause == why)}."
        )
    if "scoring" in kinds or "score" in kinds:
        notes.append("Its scores for groups of tests are not carried over: every hidden test counts alike.")
    if settings.get("limits") or any(name.endswith("timelimit") for name in files):
        notes.append("Its time and memory limits are not carried over: a run is limited by counted steps.")
    if settings.get("constants"):
        notes.append("Its constants are not filled in: look for {{…}} in the statement.")
    if unused := {what for folder, what in _NO_USE.items() if any(n.startswith(folder) for n in files)}:
        notes.append(f"Not carried over: {', '.join(sorted(unused))}.")
    tests = _tests(archive, notes)
    has_validator = "custom" in kinds or any(name.startswith("output_validator/") for name in files)
    flags = Counter(tuple(_flags(files, settings, name)) for name in tests)
    if len(flags) > 1:
        notes.append("Its tests are not all compared in the same way. The commonest way is used for all.")
    comparison = {} if has_validator else _comparison(list(flags.most_common(1)[0][0]), notes)
    return Package(files, settings, tests, comparison, has_validator)


def _tests(archive: Archive, notes: list[str]) -> dict[str, Test]:
    tests, unusable = {}, []
    for name in archive.files:
        if found := re.fullmatch(r"data/((?:sample|secret)/.+)\.in", name):
            answer = f"data/{found[1]}.ans"
            try:
                given, wanted = (text_of(archive.files, file).removesuffix("\n") for file in (name, answer))
                tests[found[1]] = Test(given, wanted)
            except (KeyError, Refusal):
                unusable += [found[1]] * (answer not in archive.skipped)
    if unusable:
        notes.append(f"Tests that have no .ans or are not UTF-8 text are left out: {listed(unusable)}.")
    if not tests:
        raise Refusal(
            f"There is no .in and .ans of up to {MAX_TEST_BYTES // 1000} kB in data/sample or data/secret."
        )
    # Groups repeat each other's tests, and a hidden test that is also an example hides nothing.
    first = {test: name for name, test in reversed(tests.items())}
    names = sorted(first.values())
    if len(names) > MAX_TESTS:
        notes.append(f"Of its {len(names)} different tests, the samples and an even spread are kept.")
        samples = [name for name in names if name.startswith("sample/")][:MAX_TESTS]
        names = sorted({*samples, *names[:: math.ceil(len(names) / MAX_TESTS)]})
    return {name: tests[name] for name in names}


def _flags(files: Files, settings: dict[str, Any], test: str) -> list[str]:
    """The package's own, and then those of the test or of the nearest group that gives any."""
    path = PurePosixPath("data", test)
    groups = (f"{group}/{name}" for group in path.parents for name in ("test_group.yaml", "testdata.yaml"))
    for name in (f"{path}.yaml", *groups):
        fields = _fields(files, name) if name in files else {}
        for key in ("output_validator_args", "output_validator_flags"):
            if key in fields:
                return _words(settings.get("validator_flags")) + _words(fields[key])
    return _words(settings.get("validator_flags"))


def _comparison(flags: list[str], notes: list[str]) -> dict[str, Any]:
    tolerances = {}
    for flag in (rest := iter(flags)):
        if flag in _TOLERANCES:
            tolerances[flag] = _tolerance(flag, next(rest, ""))
        elif flag not in _STRICT:
            notes.append(f"The validator's option {flag!r} is not known, and is left out.")
    strict = [flag for flag in _STRICT if flag in flags]
    if strict and not tolerances:
        if len(strict) == 1:
            notes.append(f"{strict[0]} becomes `compare: exact`, in which both case and spaces count.")
        return {"compare": "exact"}
    notes.append("Output is compared line by line, with numbers by value. Kattis also ignores line breaks.")
    if strict:
        notes.append(f"With a tolerance, {' and '.join(strict)} cannot be kept.")
    if tolerances.keys() - {"float_absolute_tolerance"}:
        notes.append("Its relative tolerance becomes an absolute one, which is stricter for large answers.")
    return {"compare": "tolerant", "tolerance": max(tolerances.values())} if tolerances else {}


def _tolerance(flag: str, text: str) -> float:
    try:
        if 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise Refusal(f"This package's {flag} should be followed by a number, not {text!r}.")


def _fields(files: Files, name: str) -> dict[str, Any]:
    fields = to_data(parse_yaml(text_of(files, name), Path(name)), {}, Path(name))
    if not isinstance(fields, dict):
        raise Refusal(f"{name} should be a set of `name: value` fields.")
    return fields


def _words(value: object) -> list[str]:
    return [
        word
        for item in (value if isinstance(value, list) else [value])
        for word in str(item).split()
        if item is not None
    ]
