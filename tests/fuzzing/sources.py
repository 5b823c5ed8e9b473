"""Damaged Python, Java, Modula-2 and CPN models, taken through all that reads them."""

import json
from functools import cache
from random import Random
from xml.etree import ElementTree

from blockladder.course.programs import program_in
from py_judge.analysis.concepts import concepts
from py_judge.checks.bands import Band, Bands
from py_judge.checks.blocks import Blocks
from py_judge.checks.complete import Complete
from py_judge.checks.io import InputOutput
from py_judge.checks.style import Style
from py_judge.checks.test import Test
from py_judge.grading import judge
from py_judge.host.cpn import files
from py_judge.host.cpn.checks import Declarations, Fixed
from py_judge.host.metrics import formats
from py_judge.host.metrics.languages import outline
from py_judge.languages import Source, read, source_of
from py_judge.plain import plain
from py_judge.task import Task
from tests.blockladder.courses import ROOT
from tests.fuzzing.mutating import mutated_bytes, mutated_text, mutated_xml
from tests.fuzzing.programs import reraise, solutions
from tests.py_judge.host.metrics import samples
from tests.py_judge.typed.cases import GIVEN, PRINTS, STOPS

_ANY_LANGUAGE = (
    InputOutput(tests=(Test(GIVEN, "3"),)),
    Bands(metric="nesting", bands=(Band(up_to=2, points=1),)),
)
_READS_BLOCKS = (Complete(), Style(), Blocks(required=("loops",), forbidden=("lists_sort",)))
_TYPED = Task(id="typed", checks=_ANY_LANGUAGE + _READS_BLOCKS, accepts=("python",), max_steps=20_000)
_COMPILED = {
    "java": ("balanced/solution.java", samples.JAVA),
    "modula-2": ("triples/solution.mod", samples.MODULA_2),
}


@cache
def _example(name: str) -> bytes:
    return (ROOT / "examples/tasks" / name).read_bytes()


def _judged(task: Task, program: str) -> None:
    """A report comes of any text, and can be sent as JSON. Reading alone may refuse it."""
    json.dumps(plain(judge(task, program, on_fault=reraise)), ensure_ascii=False, allow_nan=False).encode()
    read(program)


def _damaged(chance: Random, source: str, others: str) -> bytes:
    for _ in range(chance.randint(1, 2)):
        source = mutated_text(chance, source, others)
    return mutated_bytes(chance, source.encode()) if chance.random() < 0.1 else source.encode()


def typed_python(chance: Random, _folder) -> None:
    sources = [chance.choice(chance.choice([solutions(), [*PRINTS], [*PRINTS], [*STOPS]])) for _ in range(3)]
    program = program_in(".py", _damaged(chance, "\n".join(sources[:2]), f"\n{sources[2]}"), _TYPED)
    _judged(_TYPED, program)
    if chance.random() < 0.1:
        concepts(_TYPED, program)


def source_to_measure(chance: Random, _folder) -> None:
    language, (name, sample) = chance.choice(list(_COMPILED.items()))
    source = _damaged(chance, sample, _example(name).decode()).decode(errors="replace")
    ElementTree.fromstring(formats.as_xml(outline(source, language), language))


def source_to_compile(chance: Random, _folder) -> None:
    """What the compiler takes, the metrics must read too."""
    language, (name, sample) = chance.choice(list(_COMPILED.items()))
    task = Task(id="compiled", checks=_ANY_LANGUAGE, accepts=(language,))
    _judged(
        task, program_in(name[name.index(".") :], _damaged(chance, _example(name).decode(), sample), task)
    )


def cpn_model(chance: Random, _folder) -> None:
    base, solved = (files.decode(_example(f"car-wash/{name}.cpn")) for name in ("starter", "solution"))
    checks = Declarations(), Fixed(pages=("Street",), nodes={"Wash": ("Dirty", "Clean")})
    task = Task(id="cpn", checks=checks, starter=Source("cpn", base).as_text(), accepts=("cpn",))
    if chance.random() < 0.7:
        saved = mutated_xml(chance, solved).encode()
    else:
        saved = _damaged(chance, _example("car-wash/solution.cpn").decode(), "")
    _judged(task, program := program_in(".cpn", saved, task))
    assert files.marks(files.decode(files.fingerprinted(source_of(program).source, "0123456789ab")))
