"""The research database with 5 million events: canned queries, pages, and a refresh.

One simulated class is sent through the real upload path and measured for real. Its students are then copied
in SQL, in the store and in the research database, until there are enough events. The results are Datasette's
time limit over the slowest query's time, and a refresh's time with one class over its time at full size.
`--size` sets another number of events. research_commands.py times the first build and the exports.
"""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from analytics_export.research.database import refreshing
from analytics_export.research.database.codebook import CODEBOOK, TABLES
from analytics_export.research.database.describing import QUESTIONS
from analytics_export.research.database.files import RESEARCH_FILE, open_file
from analytics_export.research.database.membership import pseudonym
from analytics_export.research.pages.serving import create_research_datasette
from analytics_export.store import students
from analytics_export.store.client import Client, in_process, new_uid
from analytics_export.store.opening import open_store
from analytics_export.teacher.demo import lesson
from benchmarks.rigs.picture_pages import picture_seconds
from blockladder.course.folder import find_course
from blockladder.course.store import publish_tasks
from blockladder.site.compiling import Compiler

TASK = "sum-of-two-numbers"
APART = 1_000_000
"""Copy n of a student or a stream has the original's id plus n times this."""


def copy_in_store(db, copies: int) -> None:
    script = (Path(__file__).parent / "rigs" / "copy_students.sql").read_text(encoding="utf-8")
    for copy in range(1, copies + 1):
        for statement in script.split(";")[:-1]:
            db.execute(statement, {"shift": copy * APART, "apart": APART})


def copy_in_research(store, originals: list[int], copies: int) -> None:
    names = [
        (pseudonym(store.keys, "student", one + copy * APART), pseudonym(store.keys, "student", one))
        for one in originals
        for copy in range(1, copies + 1)
    ]
    with open_file(store.folder / RESEARCH_FILE) as db:
        for setting in (
            "cache_size = -500000",
            "journal_mode = OFF",
            "synchronous = OFF",
            "foreign_keys = OFF",
        ):
            db.execute(f"PRAGMA {setting}")
        db.execute("BEGIN")
        db.execute("CREATE TEMP TABLE names (copy TEXT PRIMARY KEY, original TEXT) WITHOUT ROWID")
        db.executemany("INSERT INTO names VALUES (?, ?)", names)
        for table in TABLES:
            key, *rest = CODEBOOK[table][1]
            if key == "student" or table == "students":
                source = f"names CROSS JOIN {table} ON {key} = original"
                db.execute(f"INSERT INTO {table} SELECT copy, {', '.join(rest)} FROM {source}")
        db.execute("UPDATE reliability SET is_current = 0")
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")


def refresh_seconds(store, devices: list[Client]) -> float:
    """The median time to take in ten more events from each device."""
    times = []
    for _ in range(5):
        for device in devices:
            device.send_events(new_uid(), 0, [{"type": "hint", "task": TASK}] * 10)
        start = time.perf_counter()
        assert refreshing.refresh(store) == len(devices)
        times.append(time.perf_counter() - start)
    return median(times)


async def page_seconds(store, student: str) -> tuple[dict[str, float], float]:
    given = {"task": TASK, "student": student, "concept": "variables"}
    times = {}
    with closing(create_research_datasette(store.folder / RESEARCH_FILE, "/")) as datasette:
        for name in QUESTIONS:
            rounds = []
            for _ in range(3):
                start = time.perf_counter()
                answer = await datasette.client.get(f"/data/{name}.json", params=given, actor={"id": "x"})
                rounds.append(time.perf_counter() - start)
                assert answer.status_code == 200 and answer.json()["rows"], f"{name} failed, or took too long"
            times[name] = median(rounds)
            print(f"  {name}: {times[name] * 1000:.0f} ms")
        return times, datasette.setting("sql_time_limit_ms") / 1000


def timed(label: str, step, *arguments) -> None:
    start = time.perf_counter()
    step(*arguments)
    print(f"  {label}: {time.perf_counter() - start:.1f} s")


def measure(size: int = 5_000_000) -> dict[str, float]:
    with TemporaryDirectory() as scratch, open_store(Path(scratch, "store"), "scale") as store:
        publish_tasks(store, Compiler().compile(find_course()).tasks)
        listed = store.read(students.list_students, store.keys, lesson.simulate(store))
        agreed = [one for place, one in enumerate(listed) if place not in lesson.WITHOUT_CONSENT]
        timed("measuring one class", refreshing.refresh, store)
        devices = [Client(one.code, "scale", in_process(store)) for one in agreed[:10]]
        small = refresh_seconds(store, devices)

        def count(table: str) -> int:
            with open_file(store.folder / RESEARCH_FILE) as db:
                return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

        print(f"  {count('events'):,} events")
        copies = size // count("events")
        timed("copying in the store", store.write, copy_in_store, copies)
        timed("copying in the research database", copy_in_research, store, [one.id for one in agreed], copies)
        print(
            "  "
            + ", ".join(f"{count(table):,} {table}" for table in ("students", "work", "events", "states"))
        )
        timed("item analysis", refreshing.analyse_items, store)
        large, more = refresh_seconds(store, devices), refresh_seconds(store, devices[:1])
        print(
            f"  refresh of 10 pieces of work: {small * 1000:.0f} ms with one class, {large * 1000:.0f} ms now"
        )
        print(f"  refresh of 1 piece of work now: {more * 1000:.0f} ms")
        times, limit = asyncio.run(page_seconds(store, pseudonym(store.keys, "student", agreed[0].id)))
        times |= picture_seconds(store, agreed[0].id, TASK)
    return {
        "research_query_headroom": limit / max(times.values()),
        "research_refresh_at_scale": small / large,
    }
