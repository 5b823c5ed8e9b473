"""The shipped course and a simulated class, any number of times over, and files to give its commands.

python -m benchmarks.rigs.large_course FOLDER TIMES
"""

import json
import shutil
import sys
from pathlib import Path

import yaml

from analytics_export.research.database.refreshing import refresh
from analytics_export.research.exports import single_file
from analytics_export.store import teachers
from analytics_export.teacher.demo import lesson
from benchmarks.rigs import primes
from blockladder.course.creating import create_course
from blockladder.course.folder import read_course
from blockladder.course.store import open_course_store
from blockladder.sharing.exporting import export_unit
from tests.blockladder.courses import Draft

CLASS_SIZE = 30


def write_course(folder: Path, times: int) -> None:
    create_course(folder, "Large")
    settings = yaml.safe_load((folder / "course.yml").read_text("utf-8"))
    shipped = list(settings["units"])
    for copy in range(1, times):
        for unit in shipped:
            names = [f"{name}-{copy}" for name in unit["tasks"]]
            settings["units"].append(unit | {"id": f"{unit['id']}-{copy}", "tasks": names})
            for old, new in zip(unit["tasks"], names, strict=True):
                task = shutil.copytree(folder / "tasks" / old, folder / "tasks" / new)
                # A block's id comes from its line, so no cache of programs can stand in for the work.
                for path in task.rglob("*.py"):
                    path.write_bytes(b"\n" * copy + path.read_bytes())
    (folder / "course.yml").write_text(json.dumps(settings, ensure_ascii=False, indent=1), "utf-8")


def fill_store(folder: Path, classes: int, files: Draft) -> None:
    """Each class has had a lesson, and the first task has been changed since."""
    with open_course_store(read_course(folder)) as store:
        for number in range(1, classes + 1):
            store.write(_keep, lesson.simulate(store), f"Class{number}")
        store.write(teachers.add_teacher, "Colleague", [1], False)
        refresh(store)
        single_file.export(store, files.folder / "research.db", False)
    Draft(folder).append("tasks/sum-of-two-numbers/task.yml", "hidden_points: 7\n")


def _keep(db, class_id: int, name: str) -> None:
    """Otherwise the next simulated class would replace this one."""
    db.execute("UPDATE classes SET simulated = 0, name = ? WHERE id = ?", [name, class_id])


def write_files(files: Draft, times: int) -> None:
    ids = range(1001, 1001 + CLASS_SIZE * times)
    files.write("class.csv", "Name,Student ID\n" + "".join(f"Simulated {id_},{id_}\n" for id_ in ids))
    for id_ in ids:
        program = primes.PROGRAM.format(k=id_, last=int(id_ % 3 > 0))
        files.write(f"handed-in/{id_}.json", primes.as_blocks(program))
    padding = "".join(f"step_{line} = {line} * 2\n" for line in range(20 * times))
    files.write("program.py", source := padding + primes.PROGRAM.format(k="", last=1))
    files.write("program.json", primes.as_blocks(source))

    files.write("kattis/problem.yaml", "name: Add\n")
    files.write("kattis/statement/problem.en.tex", "\\problemname{Add}\nPrint $a + b$.\n")
    files.write("kattis/submissions/accepted/add.py", "a, b = map(int, input().split())\nprint(a + b)\n")
    for number in range(10 * times):
        name = f"kattis/data/{'secret' if number else 'sample'}/{number}"
        files.write(f"{name}.in", f"{number} 7\n")
        files.write(f"{name}.ans", f"{number + 7}\n")

    other = Draft.new(files.folder / "other-course")
    names = [f"shared-{number}" for number in range(5 * times)]
    other.append("course.yml", f"units: [{{id: shared, title: Shared, tasks: {names}}}]\n")
    for name in names:
        other.task(name)
    files.write("unit.zip", export_unit(read_course(other.folder), "shared"))


if __name__ == "__main__":
    place, times = Path(sys.argv[1]).resolve(), int(sys.argv[2])
    write_course(place / "course", times)
    write_files(Draft(place / "files"), times)
    fill_store(place / "course", times, Draft(place / "files"))
