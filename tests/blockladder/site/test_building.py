import json
import re
import shutil
import subprocess
import sys

import pytest

from blockladder.course.folder import find_course
from blockladder.site.building import build_site
from tests.blockladder.courses import ASK, KINDS, ROOT, TESTS, Draft, files_of


def page_data(html: bytes):
    return json.loads(re.search(rb'id="page-data">(.*?)</script>', html, re.DOTALL)[1])


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    out = tmp_path_factory.mktemp("kinds")
    build_site(find_course(KINDS), out)
    return files_of(out)


def test_no_file_of_the_site_holds_a_hidden_test_a_solution_or_an_exam(draft):
    draft.task(
        fields=TESTS
        + "wrong:\n  off: {advice: Look again.}\nchecks:\n  - {kind: io, hidden: true, tests: [864297]}\n",
        solution=f"{ASK}solutions_own_name = ask_number()\nprint(solutions_own_name * 2)\n",
    )
    draft.write("tasks/double/wrong/off.py", f"{ASK}wrongs_own_name = ask_number()\nprint(wrongs_own_name)\n")
    draft.write("tasks/double/notes.txt", "teachers_own_notes")
    draft.task("winter-exam", TESTS + "exam: true\n", statement="# Exams own title\n")
    draft.append("course.yml", "units:\n  - {id: tests, title: Exams own unit, tasks: [winter-exam]}\n")
    assert draft.json("build")["exams"] == ["winter-exam"]
    site = files_of(draft.folder / "_site")
    assert {"index.html", "sw.js", "titles.en.json", "tasks/double/index.html"} <= site.keys()
    everything = b"\n".join([*site.values(), *map(str.encode, site)])
    assert b"Look again." in everything
    secrets = ["731906", "1463812", "864297", "_own_name", "teachers_own_notes", "winter-exam", "Exams own"]
    assert [secret for secret in secrets if secret.encode() in everything] == []


def test_pages_name_only_files_of_the_site_by_relative_addresses(kinds):
    for name in ("index.html", "tasks/shout/index.html", "units/puzzles/index.html", "exam/index.html"):
        root = page_data(kinds[name])["root"]
        assert root == "../" * name.count("/")
        addresses = re.findall(r'(?:src|href)="([^"]*)"', kinds[name].decode())
        assert len(addresses) > 3
        assert {address.removeprefix(root) for address in addresses} - {"", "./"} <= kinds.keys()


def test_a_units_last_task_leads_to_the_next_units_lesson(tmp_path):
    course = tmp_path / "course"
    shutil.copytree(KINDS, course)
    settings = course / "course.yml"
    first = "units:\n  - {id: start, title: Start, tasks: [shout]}\n"
    settings.write_text(settings.read_text("utf-8").replace("units:\n", first), "utf-8")

    build_site(find_course(course), tmp_path / "site")

    page = (tmp_path / "site/tasks/shout/index.html").read_bytes()
    assert page_data(page)["next"] == {"folder": "units", "id": "puzzles", "title": "Puzzles"}


def test_units_order_the_tasks_and_lead_from_one_to_the_next(kinds):
    units = page_data(kinds["index.html"])["units"]
    assert [[task["id"] for task in unit["tasks"]] for unit in units] == [
        ["two-orders", "locked-total", "fix-countdown"],
        ["few-blocks", "shout"],
    ]
    assert page_data(kinds["units/puzzles/index.html"])["next"]["id"] == "two-orders"
    assert page_data(kinds["tasks/fix-countdown/index.html"])["next"]["id"] == "few-blocks"
    assert page_data(kinds["tasks/shout/index.html"])["next"] is None
    assert json.loads(kinds["titles.es.json"])["units"] == {"puzzles": "Acertijos"}
    assert "dados" in json.loads(kinds["units/puzzles/text.es.json"])["content"]


def test_an_authors_text_stays_text_in_the_page(draft):
    title = "</script><script>alert(1)</script>"
    draft.task(fields=f'examples: ["{title}"]\n', solution="print(input())", statement=f"# {title}\n")
    draft.write("course.yml", f"format: 1\nid: trial\ntitle: {title}\nunits: [{{id: a, title: A}}]\n")
    draft.write("lessons/a.md", f"# {title}\n")
    draft.run("build")
    site = files_of(draft.folder / "_site")
    assert page_data(site["tasks/double/index.html"])["task"]["title"] == title
    assert not [name for name, text in site.items() if name.endswith(".html") and b"<script>alert" in text]


def test_mkdocs_builds_the_same_folder(tmp_path, kinds):
    course = shutil.copytree(KINDS, tmp_path / "course")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=course, check=True)
    assert files_of(course / "_site") == kinds


def test_a_folder_that_is_not_a_built_site_is_left_alone(draft):
    essay = draft.write("essays/mine.txt", "My essay")
    assert "not a built site" in draft.run("build", "--out", "essays").stderr
    for out in (".", "..", "tasks/site"):
        assert "course's own files" in draft.run("build", "--out", out).stderr
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", essay.parent]
    assert b"not a built site" in subprocess.run(command, cwd=draft.folder, capture_output=True).stderr
    assert files_of(essay.parent) == {"mine.txt": b"My essay"}


def test_building_again_removes_what_is_no_longer_public_and_keeps_what_was_added(draft):
    draft.run("build")
    draft.write("_site/CNAME", "blocks.school.example")
    draft.append("tasks/double/task.yml", "exam: true\n")
    draft.run("build")
    assert not (draft.folder / "_site/tasks").exists()
    assert (draft.folder / "_site/CNAME").exists()


def test_a_task_whose_solution_fails_is_refused_and_nothing_is_written(draft):
    draft.task(fields="examples:\n  - {input: 2, output: 5}\n")
    result = draft.run("build", "--json")
    (error,) = json.loads(result.stdout)["errors"]
    assert (result.exit_code, error["line"]) == (1, 4)
    assert "solution.py fails" in error["cause"]
    assert not (draft.folder / "_site").exists()


def test_a_new_course_has_the_shipped_tasks_and_keeps_students_data_out_of_git(draft, tmp_path):
    title = 'Año 5: "blocks" \\1'
    Draft(tmp_path / "Year 5").write("desktop.ini", "")
    assert draft.run("init", tmp_path / "Year 5", "--title", title).exit_code == 0
    new = Draft(tmp_path / "Year 5")
    assert files_of(new.folder / "tasks") == files_of(ROOT / "tasks")
    assert new.load("swap").title
    settings = find_course(new.folder).settings
    assert (settings.title, settings.id[:7]) == (title, "year-5-")
    assert {".blockladder/", "*.zip"} <= set((new.folder / ".gitignore").read_text().splitlines())
    assert "is not empty" in draft.run("init", new.folder).stderr


def test_a_site_carries_the_texts_of_the_licences_of_what_it_bundles(kinds):
    text = kinds["assets/licences.txt"].decode()
    titles = "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "Apache License"
    assert [title for title in titles if title not in text] == []
