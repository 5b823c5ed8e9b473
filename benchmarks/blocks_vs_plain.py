"""Block programs with every limit on, against the floor: the same programs as plain Python."""

from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean
from time import process_time

import py_judge
from benchmarks.rigs.timing import ratio
from py_judge.program.writing import write_program
from py_judge.python.parsing import from_python


def _plain(source: str) -> list[str]:
    lines: list[str] = []
    exec(source, {"print": lambda value: lines.append(str(value))})
    return lines


def _compare(path: Path) -> float:
    source = path.read_text("utf-8")
    blocks, expected = write_program(from_python(source)), _plain(source)

    def seconds(run: Callable[[], list[str]]) -> float:
        start = process_time()
        if (output := run()) != expected:
            raise RuntimeError(f"{path.name} printed {output}, not {expected}")
        return process_time() - start

    return ratio(
        path.stem,
        lambda: seconds(lambda: py_judge.run(blocks, "").output),
        lambda: seconds(lambda: _plain(source)),
        rounds=21,
    )


def measure() -> dict[str, float]:
    paths = sorted(Path(__file__).with_name("programs").rglob("*.py"))
    ratios = {f"blocks_vs_plain_{path.stem}": _compare(path) for path in paths}
    return {"blocks_vs_plain": geometric_mean(ratios.values()), **ratios}
