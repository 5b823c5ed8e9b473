"""Damaged workspaces and Python, taken through all that reads them."""

import json
from functools import cache
from random import Random
from xml.etree.ElementTree import Element, SubElement, tostring

from py_judge.analysis.concepts import concepts
from py_judge.checks.io import InputOutput
from py_judge.checks.style import Style
from py_judge.checks.test import Test
from py_judge.compiler.notes import notes
from py_judge.grading import judge
from py_judge.languages import run_text
from py_judge.metrics.blocks import outline
from py_judge.metrics.measuring import measure
from py_judge.plain import plain
from py_judge.program.reading import read_program
from py_judge.program.writing import write_program
from py_judge.python.parsing import from_python
from py_judge.python.showing import to_python
from py_judge.running import Setup
from py_judge.task import Task
from tests.blockladder.courses import ROOT
from tests.fuzzing.mutating import mutated_json, mutated_text, mutated_xml

_STEPS = 20_000
_CHECKS = (InputOutput(tests=(Test("3\n4 5\n6", "7"),)), Style())
_TASK = Task(id="fuzzed", checks=_CHECKS, max_steps=_STEPS)


@cache
def solutions() -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("tasks/*/solution.py"))]


@cache
def _workspace(source: str):
    return json.loads(write_program(from_python(source)))


def workspace_json(chance: Random, _folder) -> None:
    saved, other = map(_workspace, chance.sample(solutions(), 2))
    for _ in range(chance.randint(1, 3)):
        saved = mutated_json(chance, saved, other)
    text = json.dumps(saved)
    _use(mutated_text(chance, text) if chance.random() < 0.1 else text)


def workspace_xml(chance: Random, _folder) -> None:
    root = Element("xml")
    for stack in from_python(chance.choice(solutions())).stacks:
        _add_stack(root, stack)
    _use(mutated_xml(chance, tostring(root, encoding="unicode")))


def python_to_blocks(chance: Random, _folder) -> None:
    source, other = chance.sample(solutions(), 2)
    _use(write_program(from_python(mutated_text(chance, source, other))))


def _add_stack(parent: Element, stack) -> None:
    for block in stack:
        element = SubElement(parent, "block", type=block.type, id=block.id, x="0", y="0")
        slots = {"elseif": str(block.slots - 1)} if "_if" in block.type else {"items": str(block.slots)}
        mutation = SubElement(element, "mutation", slots if block.slots else {})
        for name in block.params:
            SubElement(mutation, "arg", name=name)
        for name, value in block.fields.items():
            SubElement(element, "field", name=name).text = str(value)
        for name, inner in block.inputs.items():
            _add_stack(SubElement(element, "value", name=name), inner)
        parent = SubElement(element, "next")


def reraise(_check: str, error: Exception) -> None:
    raise error


def _use(text: str) -> None:
    """A run and a report come of any text, and can be sent as JSON. The rest may refuse it."""
    run = run_text(text, Setup("3\n4 5\n6", max_steps=_STEPS))
    assert run.verdict == "ok" or (run.cause and run.message)
    report = judge(_TASK, text, on_fault=reraise)
    json.dumps([run.output, run.message, plain(report)], ensure_ascii=False, allow_nan=False).encode()
    concepts(_TASK, text)
    program = read_program(text)
    measure(outline(program))
    notes(program)
    shown = to_python(program)
    if run.verdict != "invalid":
        compile(shown, "<shown>", "exec")
