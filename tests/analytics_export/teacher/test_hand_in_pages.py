import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from analytics_export.store.client import new_uid
from analytics_export.store.grader import Grader
from py_judge.languages import Source
from tests.analytics_export.store.school import HIDDEN_INPUT, PRACTICE_ONLY, RIGHT, doubling, program
from tests.analytics_export.store.sending import signed_file
from tests.analytics_export.teacher.reading_pages import programs, refusal, submit, words

MARKUP = 'x"><img src=x onerror=alert(1)>'


def test_a_late_hand_in_shows_both_times_and_counts_once_accepted(school, site):
    owner = site.owner()
    assignment = school.assign(due_at="2001-01-02T00:00:00.000Z")
    school.ada.hands_in(RIGHT, at=978_350_400_000, support={"hints": 2, "toolbox": True, "subtasks": False})
    school.grade(concepts=True)
    page = words(owner.get("/teacher/hand-ins/1"))
    assert "It arrived after the due time" in page and "Device’s time Mon 1 Jan 2001, 12:00" in page
    assert "Support used 2 hints Smaller toolbox Own tests" in page and "None yet in Quiz" in page
    assert "1 late, held or extra hand-in" in words(owner.get("/teacher/classes/1/grades"))
    assert "4 of 4 in Quiz" in words(submit(owner, "/hand-ins/1/accept", sure="yes"))
    assert school.standing(school.ada, assignment).points == 4


def test_a_comment_and_an_override_reach_the_student(school, site):
    owner = site.owner()
    school.ada.hands_in(PRACTICE_ONLY)
    school.grade()
    submit(owner, "/hand-ins/1/comment", text="Try it with 5.")
    for points in ("5", "-1", "nan", "x"):
        assert "from 0 to 4" in refusal(owner, "/students/1/override", task="double", points=points)[1]
    page = submit(owner, "/students/1/override", task="double", points="2.5", hand_in="1")
    assert "2.5 of 4 Set by a teacher" in words(page)
    status = school.ada.status()
    assert status["tasks"]["double"]["points"] == 2.5
    assert status["hand_ins"][0]["comments"][0]["text"] == "Try it with 5."
    assert "1 of 4" in words(submit(owner, "/students/1/override", task="double", lift="yes"))


def test_marks_are_evidence_and_likeness_is_not(school, site):
    [cy] = school.enrol("7B", "Cy")
    school.ada.hands_in(program("MULTIPLY", 2, school.ada.mark))
    school.bo.hands_in(program("MULTIPLY", 2, school.ada.mark))
    cy.hands_in(program("MULTIPLY", 2, cy.mark))
    pages = [words(site.owner().get(f"/teacher/hand-ins/{number}")) for number in (1, 2, 3)]
    assert ["2 of its 2 marked blocks were made while Ada" in page for page in pages] == [False, True, False]


def test_signed_files_are_taken_each_on_its_own_merits(school, site):
    sealed = [pupil.seal_hand_in("double", school.version(), RIGHT) for pupil in (school.ada, school.bo)]
    contents = [signed_file(sealed[0]), signed_file(sealed[1].replace(b"MULTIPLY", b"ADD")), b"a photo"]
    files = [("files", (f"{number}.json", content)) for number, content in enumerate(contents)]
    page = words(submit(site.owner(), "/classes/1/upload", files))
    assert "1 of 3 files taken" in page and "0.json Taken Ada 1.json Not taken" in page
    assert school.rows("SELECT student, route FROM hand_ins") == [(school.ada.id, "file")]


def test_a_regrade_is_previewed_and_need_not_lower_anyone(school, site):
    owner = site.owner()
    school.publish(doubling(hidden_output=str(int(HIDDEN_INPUT) + 2)))
    school.ada.hands_in(RIGHT)
    school.bo.hands_in(PRACTICE_ONLY)
    school.grade()
    school.publish()
    assert "Preview a regrade" in words(owner.get("/teacher/classes/1/grades"))
    assert "again: 0 of 2" in words(submit(owner, "/classes/1/regrade", task="double"))
    with ThreadPoolExecutor(1) as executor:
        Grader(school.store, executor).regrade_all()
    assert "Ada 1/4 4/4 Higher Bo 4/4 1/4 Lower" in words(owner.get("/teacher/regrades/1"))
    assert school.standing(school.ada).points == 1
    page = words(submit(owner, "/regrades/1/apply", never_lower="on"))
    assert "Ada 4 Bo 4" in page and "Preview a regrade" not in page
    history = words(owner.get("/teacher/hand-ins/2")).partition("History of grades")[2]
    assert "1/4 regraded by Course owner" in history and "4/4 first grade Stands" in history


def test_a_program_that_would_hang_the_browser_is_not_drawn(school, site):
    huge = {"type": "lists_create_with", "extraState": {"itemCount": 10**8}}
    school.ada.hands_in(json.dumps({"blocks": {"blocks": [huge]}}))
    page = site.owner().get("/teacher/hand-ins/1")
    assert "cannot be drawn. There are too many slots" in words(page) and programs(page) == []


def test_a_typed_program_is_shown_as_its_text(school, site):
    school.ada.save_draft("double", Source("python", "print(1 < 2)").as_text())
    page = site.owner().get("/teacher/students/1/work?task=double")
    assert "print(1 < 2)" in words(page) and programs(page) == []


def test_the_typed_line_that_the_advice_is_about_is_marked(school, site):
    school.publish(replace(doubling(), accepts=("blocks", "python")))
    school.ada.hands_in(Source("python", "n = input()\nif n:\n    print(n < 2)").as_text())
    school.grade()
    page = site.owner().get("/teacher/hand-ins/1")
    assert "<pre>n = input()\nif n:\n<mark>    print(n &lt; 2)</mark></pre>" in page.text


def test_whatever_a_child_or_a_list_says_stays_text_on_every_page(school, site):
    owner = site.owner()
    pupils = school.enrol(MARKUP, MARKUP, MARKUP)
    text = {"type": "text", "fields": {"TEXT": MARKUP}}
    printing = {"type": "text_print", "id": MARKUP, "inputs": {"TEXT": {"block": text}}}
    hostile = json.dumps({"blocks": {"blocks": [printing]}})
    check = {"passed": False, "signature": MARKUP, "advice": MARKUP}
    for pupil in pupils:
        pupil.hands_in(hostile, support={MARKUP: True})
        pupil.hand_in(MARKUP, MARKUP, MARKUP)
        pupil.save_draft("double", hostile)
        pupil.send_events(new_uid(), 0, [{"type": "check", "task": t, "data": check} for t in [MARKUP] * 3])
    school.grade()
    submit(owner, "/classes/2/assign", title=MARKUP, task="double")
    submit(owner, "/hand-ins/1/comment", text=MARKUP)
    tabs = ("", "/mistakes", "/hand-ins", "/assignments", "/grades", "/students", "/cards")
    others = ("", "/school", "/hand-ins/1", "/hand-ins/2", "/assignments/1", "/students/3")
    for path in [*(f"/classes/2{tab}" for tab in tabs), *others, "/students/3/work?task=double"]:
        page = owner.get(f"/teacher{path}")
        assert MARKUP in words(page) and "<img src=x" not in page.text, path
    assert programs(owner.get("/teacher/hand-ins/1")) == [hostile]
