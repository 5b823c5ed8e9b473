"""Runs seeded cases in a worker that has a clock and a memory cap.

A case may end well, or in a refusal that says something. Anything else is a finding.
"""

import os
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from analytics_export.store import client, refusals
from analytics_export.teacher.problems import Problem
from blockladder.faults import Refusal
from py_judge.host.pool import JudgePool, WorkerFault
from py_judge.host.sandbox.building import built_guest
from py_judge.metrics.tree import UnreadableSource
from py_judge.program.model import InvalidProgram
from tests.blockladder.courses import ROOT
from tests.fuzzing import files, programs, sources, studio, uploads

READERS = {
    reader.__name__: reader
    for reader in (
        *(programs.workspace_json, programs.workspace_xml, programs.python_to_blocks),
        *(sources.typed_python, sources.source_to_measure, sources.source_to_compile, sources.cpn_model),
        *(studio.studio_form, studio.studio_files, studio.studio_request),
        *(uploads.upload, uploads.signed_hand_in),
        *(files.course, files.roster, files.task_zip, files.kattis_package, files.backup),
    )
}
_REFUSALS = (InvalidProgram, UnreadableSource, Refusal, refusals.Refusal, client.Refused, Problem)


@dataclass
class Tally:
    endings: Counter = field(default_factory=Counter)
    findings: dict[str, int] = field(default_factory=dict)
    """The first seed that gave each."""
    seconds: list[float] = field(default_factory=list)


class Campaign:
    def __init__(self, pool: JudgePool, folder: Path) -> None:
        self._pool, self._folder = pool, folder

    def run(self, reader: str, seeds: range, seconds_left: float = float("inf")) -> Tally:
        if READERS[reader] is sources.typed_python:
            built_guest()  # Not on the worker's clock.
        tally = Tally()
        for seed in seeds:
            try:
                ending, seconds = self._pool.submit(case, reader, seed, self._folder).result()
            except WorkerFault as fault:
                ending, seconds = str(fault), 0.0
            if ending in ("read", "refused"):
                tally.endings[ending] += 1
            else:
                tally.findings.setdefault(ending, seed)
            tally.seconds.append(seconds)
            if (seconds_left := seconds_left - seconds) < 0:
                break
        return tally


@contextmanager
def open_campaign() -> Iterator[Campaign]:
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, PYTHONPATH=str(ROOT)),
        JudgePool(1, seconds=120, megabytes=1024) as pool,
    ):
        yield Campaign(pool, Path(folder))


def case(reader: str, seed: int, folder: Path) -> tuple[str, float]:
    """How it ended, and its seconds. The same reader and seed give the same input."""
    started = time.perf_counter()
    try:
        READERS[reader](Random(f"{reader} {seed}"), folder)
        ending = "read"
    except _REFUSALS as refusal:
        ending = "refused" if len(str(refusal).split()) > 2 else f"no cause is named in {refusal!r}"
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [
            frame for frame in frames if "site-packages" not in frame.filename and str(ROOT) in frame.filename
        ]
        places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours[:-4:-1])
        ending = f"{type(error).__name__} at {places}: {str(error)[:80]!r}"
    return ending, time.perf_counter() - started
