"""What a teacher watches during a lesson: the grid, who is stuck, and shared mistakes."""

import sqlite3
from collections import Counter

from analytics_export.store import clock
from analytics_export.store.standings import Ledger, standings
from analytics_export.store.visits import Visit
from analytics_export.teacher.attempts import overall_standings
from analytics_export.teacher.classroom import SQL
from analytics_export.teacher.grid import cell
from analytics_export.teacher.pages.views import Data, chosen_assignment, class_data, page, path_id
from analytics_export.teacher.progress import Group, class_work, mistake_groups, present
from analytics_export.teacher.scenes import scene_of


@page("live.html")
def live(db: sqlite3.Connection, visit: Visit) -> Data:
    class_id = path_id(visit, "class")
    data = class_data(db, class_id)
    chosen = chosen_assignment(visit, data["assignments"])
    work = class_work(db, class_id)
    here = present(work.values(), clock.now())
    if chosen:
        grades = standings(db, class_id, chosen)
    else:
        grades = overall_standings(Ledger(db, class_id), data["assignments"])
    shown = {task for _, task in [*work, *grades]}
    solved = {key for key, standing in grades.items() if standing.passed}
    columns = [task for task in (chosen.tasks if chosen else data["tasks"]) if task in shown]
    stuck = [
        item for key, item in work.items() if item.stuck and item.task in data["tasks"] and key not in solved
    ]
    stuck.sort(key=lambda item: item.failing_minutes, reverse=True)
    return data | {
        "chosen": chosen,
        "columns": columns,
        "rows": [
            (s, [cell(t, grades.get((s, t)), work.get((s, t))) for t in columns]) for s in data["students"]
        ],
        "solved": Counter(task for _, task in solved),
        "here": here,
        "stuck_now": [item for item in stuck if here.get(item.student) is item],
        "stuck_before": [item for item in stuck if here.get(item.student) is not item],
        "groups": [group for group in mistake_groups(work.values()) if len(group.students) > 1][:3],
    }


@page("mistakes.html")
def mistakes(db: sqlite3.Connection, visit: Visit) -> Data:
    class_id = path_id(visit, "class")
    groups = mistake_groups(class_work(db, class_id).values())
    return class_data(db, class_id) | {
        "shared": [
            (group, _example(db, group), scene_of(db, group)) for group in groups if len(group.students) > 1
        ],
        "single": [group for group in groups if len(group.students) == 1],
    }


def _example(db: sqlite3.Connection, group: Group) -> str | None:
    if group.example.hand_in:
        return str(db.execute(SQL["program"], [group.example.hand_in]).fetchone()["program"])
    drafts = (db.execute(SQL["newest_draft"], [student, group.task]).fetchone() for student in group.students)
    return next((str(draft["program"]) for draft in drafts if draft), None)
