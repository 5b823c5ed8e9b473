"""Damaged courses, rosters, task zips, Kattis packages and backups."""

import io
import zipfile
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from analytics_export.store.backup import restore
from analytics_export.teacher.roster.reading import read_roster
from blockladder.course.folder import read_course
from blockladder.editing.storing import unpack
from blockladder.sharing import trial
from blockladder.sharing.archives import write_archive
from blockladder.sharing.importing import import_shared
from blockladder.sharing.kattis import importing as kattis
from blockladder.sharing.manifest import MANIFEST
from tests.blockladder.courses import KINDS, ROOT, Draft, files_of
from tests.fuzzing.mutating import mutated_bytes, mutated_files, mutated_text

_ROSTER = (
    "Year 7\nSurname,First name,ID,Email,Class,Consent\n"
    + '"Ng, Jr",Zoë,007,z@school.example,7B,yes\n李,明,8,,7B,no\n'
)
_KATTIS = {
    "problem.yaml": b"name: Add\nauthor: A\nlicense: cc0\nkeywords: [sum]\nlimits:\n  memory: 9\n"
    b"validation: default\nvalidator_flags: float_tolerance 1e-6 case_sensitive\n",
    "problem_statement/problem.en.tex": b"\\problemname{Add}\nAdd $a$ and \\emph{b}.\n\\section*{Input}\n"
    b"\\begin{itemize}\n\\item $1 \\le a^{2}$\n\\end{itemize}\n\\includegraphics{a.png}\n",
    "data/sample/1.in": b"1 2\n",
    "data/sample/1.ans": b"3\n",
    "data/secret/1.in": b"5 6\n",
    "data/secret/1.ans": b"11\n",
    "submissions/accepted/add.py": b"a, b = map(int, input().split())\nprint(a + b)\n",
}
_KATTIS_FIELDS = (
    "problem_format_version: 2025-09\nname: {en: Add}\ntype: pass-fail\ncredits: {authors: [A]}\n"
)


@cache
def _tasks() -> list[dict[str, bytes]]:
    """Each as the files of a course. Typed Python is left out, as its sandbox takes seconds to start."""
    folders = [*sorted(KINDS.glob("tasks/*")), *sorted(ROOT.glob("tasks/*"))]
    return [
        {f"tasks/one/{name}": data for name, data in files.items()}
        | {f"checks/{name}": data for name, data in files_of(folder.parents[1] / "checks").items()}
        for folder in folders
        if b"accepts" not in (files := files_of(folder)).get("task.yml", b"accepts")
        and not any(name.startswith("subtasks") for name in files)
    ]


def _task(chance: Random) -> tuple[dict[str, bytes], str]:
    task, other = chance.sample(_tasks(), 2)
    return task, other["tasks/one/task.yml"].decode()


def course(chance: Random, folder: Path) -> None:
    task, other = _task(chance)
    settings = (
        b"format: 1\nid: trial\ntitle: Trial\nlanguages: [en, es]\ntime_zone: Europe/London\n"
        b"store: https://school.example/store/\nunits:\n  - id: first\n    title: First\n    tasks: [one]\n"
    )
    with TemporaryDirectory(dir=folder) as scratch:
        unpack(mutated_files(chance, task | {"course.yml": settings}, other), Path(scratch))
        Draft(Path(scratch)).compile()


def roster(chance: Random, _folder: Path) -> None:
    if chance.random() < 0.3:
        data = _zipped(chance, mutated_files(chance, _workbook()))
    else:
        text = mutated_text(chance, _ROSTER.replace(",", chance.choice(",;\t")))
        data = text.encode(chance.choice(["utf-8-sig", "utf-16", "cp1252"]), errors="replace")
        data = mutated_bytes(chance, data) if chance.random() < 0.3 else data
    assert all(student.name.strip() for student in read_roster(data, "7B").values())


@cache
def _workbook() -> dict[str, bytes]:
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    for row in (["Name", "ID"], ["Zoë Ng", 7], ["Bo", 8.5]):
        book.active.append(row)
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name).replace(b"><", b">\n<") for name in archive.namelist()}


def task_zip(chance: Random, folder: Path) -> None:
    task, other = _task(chance)
    manifest = b"format: 1\nlanguage: en\ntasks: [one]\nunit:\n  id: first\n  title: First\n"
    path = folder / "shared.zip"
    path.write_bytes(_zipped(chance, mutated_files(chance, task | {MANIFEST: manifest}, other)))
    _import(folder, lambda course: import_shared(course, path))


def kattis_package(chance: Random, folder: Path) -> None:
    data = _zipped(chance, mutated_files(chance, _KATTIS, _KATTIS_FIELDS))
    _import(folder, lambda course: kattis.import_kattis(course, data, "add"))


def backup(chance: Random, folder: Path) -> None:
    data = (ROOT / "tests/formats/samples/backup-1.zip").read_bytes()
    # A zip's own tables are at its end.
    cut = chance.choice([0, len(data) - 200])
    with TemporaryDirectory(dir=folder) as scratch:
        Path(scratch, "backup.zip").write_bytes(data[:cut] + mutated_bytes(chance, data[cut:]))
        restore(Path(scratch, "backup.zip"), Path(scratch, "store"))


def _zipped(chance: Random, files: dict[str, bytes]) -> bytes:
    data = write_archive(files)
    return mutated_bytes(chance, data) if chance.random() < 0.2 else data


def _here(work, *arguments):
    return work(*arguments)


def _import(folder: Path, importing) -> None:
    """Without the importer's own worker, which would report a crash as a refusal."""
    with (
        TemporaryDirectory(dir=folder) as scratch,
        patch.object(trial, "guarded", _here),
        patch.object(kattis, "guarded", _here),
    ):
        importing(read_course(Draft.new(Path(scratch)).folder))
