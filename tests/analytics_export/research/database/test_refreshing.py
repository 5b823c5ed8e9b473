import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from unittest.mock import Mock

import pytest

from analytics_export.research.database import deriving, refreshing
from analytics_export.research.database.codebook import TABLES
from analytics_export.research.database.refreshing import refresh, refreshing_in_background
from analytics_export.research.process import records
from analytics_export.store import catalogue, privacy, regrading, students
from analytics_export.store.catalogue import PublishedTask
from analytics_export.store.grader import Grader
from analytics_export.store.refusals import Refusal
from tests.analytics_export.research.logs import check, edit, run, send
from tests.analytics_export.research.studying import agree, name_of, rows
from tests.analytics_export.store.school import PRACTICE_ONLY, RIGHT, WRONG, doubling
from tests.analytics_export.store.visiting import open_site

LOG = [
    edit("print(1)", "open"),
    edit("print(2)"),
    run("5"),
    check("x"),
    edit("print(3)"),
    ("hint", {}),
    check(),
]


def contents(school):
    return {table: sorted(rows(school, f"SELECT * FROM {table}"), key=repr) for table in TABLES}


def test_events_in_any_order_and_refreshed_at_any_time_give_what_building_afresh_gives(school):
    agree(school.ada, school.bo)
    random = Random(0)
    arrivals = [(pupil, seq) for pupil in (school.ada, school.bo) for seq in range(len(LOG))]
    for pupil, seq in random.sample(arrivals, len(arrivals)):
        send(pupil, "one", LOG[seq], first=seq)
        if random.random() < 0.3:
            pupil.hands_in(random.choice([RIGHT, PRACTICE_ONLY]))
        refresh(school.store)
    for concepts in (False, True):
        school.grade(concepts)
        refresh(school.store)
    gradual = contents(school)
    assert gradual["mastery"] and gradual["items"]
    (school.store.folder / "research.db").unlink()
    refresh(school.store)
    assert contents(school) == gradual


def test_a_refresh_takes_in_only_the_work_that_changed(school):
    agree(school.ada, school.bo)
    for pupil in (school.ada, school.bo):
        send(pupil, "one", *LOG)
        send(pupil, "exam", *LOG, task="exam")
    assert [refresh(school.store), refresh(school.store)] == [4, 0]
    send(school.ada, "one", run("6"), first=len(LOG) + 2)
    assert refresh(school.store) == 1
    sql = "SELECT w.events, runs, checks, hints, first_try, solved, missing FROM work w JOIN sittings USING (student, task)"  # noqa: E501
    assert rows(school, f"{sql} WHERE student = ? AND task = 'double'", name_of(school.ada)) == [
        (8, 2, 2, 1, 0, 0, 2)
    ]


def test_a_long_refresh_can_be_watched(school, monkeypatch):
    monkeypatch.setattr(refreshing, "_BATCH", 1)
    for pupil in (school.ada, school.bo):
        send(pupil, "one", *LOG)
        send(pupil, "exam", *LOG, task="exam")
    agree(school.ada, school.bo)
    watch = Mock(side_effect=refreshing.unwatched)
    assert refresh(school.store, watch) == 4 and watch.call_args.args[1] == 3


def test_a_regrade_reaches_it(school):
    agree(school.ada)
    school.ada.hands_in(RIGHT)
    school.grade()
    refresh(school.store)
    assert rows(school, "SELECT solved, best_score FROM work") == [(1, 1)]
    school.publish(doubling(hidden_output="0"))
    regrade = school.store.write(regrading.start, "double", None)
    with ThreadPoolExecutor(1) as executor:
        list(Grader(school.store, executor).regrade(regrade))
    school.store.write(regrading.apply, regrade, "Teacher", never_lower=False)
    refresh(school.store)
    assert rows(school, "SELECT solved, best_score FROM work") == [(0, 0.25)]
    assert rows(school, "SELECT DISTINCT difficulty FROM items") == [(0,)]


def test_a_subtask_taken_out_of_its_ladder_is_no_rung_to_climb_and_a_deleted_task_keeps_its_order(school):
    def publish(*tasks):
        school.store.write(catalogue.publish, [PublishedTask(doubling(task), task) for task in tasks])

    agree(school.ada)
    publish("double", "double/z", "double/gone", "double/a")
    publish("double", "double/z", "double/a")
    for name, task in enumerate(("double/z", "double/a", "double")):
        send(school.ada, str(name), *LOG, task=task)
    climbed = "SELECT value FROM indicators WHERE indicator = 'subtasks_in_order'"
    refresh(school.store)
    assert rows(school, climbed) == [(1,)]
    publish()
    ladder = school.store.read(records.ladder, "double")
    assert [task.id for task in ladder.tasks] == ["double", "double/z", "double/gone", "double/a"]


def test_a_school_id_that_is_recorded_later_is_replaced_in_earlier_work(school):
    agree(school.ada)
    send(school.ada, "one", run("48213"))
    typed = "SELECT count(*) FROM events WHERE data LIKE '%48213%'"
    refresh(school.store)
    assert rows(school, typed) == [(1,)]
    school.store.write(students.update_student, school.ada.id, "Ada", "48213", None)
    refresh(school.store)
    assert rows(school, typed) == [(0,)]


def test_our_fault_with_one_piece_of_work_is_told_and_holds_up_no_other(school, monkeypatch):
    agree(school.ada, school.bo)
    send(school.ada, "one", *LOG, task="exam")
    send(school.bo, "one", *LOG)
    real = deriving.rows_of
    with monkeypatch.context() as patch, pytest.raises(Refusal, match=r"fault of ours.*exam"):
        patch.setattr(
            deriving, "rows_of", lambda work, veil: 1 / (work.task.id != "exam") and real(work, veil)
        )
        refresh(school.store)
    assert rows(school, "SELECT task FROM work") == [("double",)]
    assert refresh(school.store) == 1


def test_a_file_of_another_version_is_built_afresh_and_a_damaged_one_stops_no_lesson(school):
    agree(school.ada)
    send(school.ada, "one", *LOG)
    refresh(school.store)
    rows(school, "PRAGMA user_version = 1")
    assert refresh(school.store) == 1
    (school.store.folder / "research.db").write_text("damaged" * 99)
    with open_site(school) as site:
        assert site.owner().get("/teacher").status_code == 200
    with pytest.raises(Refusal, match="may still hold"):
        privacy.erase(school.store, school.ada.id)


def test_a_served_store_keeps_it_current(school):
    agree(school.ada)
    refresh(school.store)
    with refreshing_in_background(school.store, every=0.05):
        send(school.ada, "one", *LOG)
        deadline = time.monotonic() + 120
        while not rows(school, "SELECT * FROM items"):
            assert time.monotonic() < deadline
            time.sleep(0.05)
    assert rows(school, "SELECT events FROM work") == [(len(LOG),)]


def test_failed_hand_ins_are_told_apart_by_their_mistake(school):
    agree(school.ada)
    for text in (WRONG, PRACTICE_ONLY, WRONG, RIGHT):
        school.ada.hands_in(text)
    school.grade()
    refresh(school.store)
    wrong, other, again, right = rows(school, "SELECT mistake FROM attempts ORDER BY step")
    assert wrong == again != other and right == (None,)
