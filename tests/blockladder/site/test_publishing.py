import shutil
import subprocess

import pytest

from blockladder.site.pages import Renderer

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    command = ["git", *identity, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def commit_all(folder):
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "-m", "Save")


@pytest.fixture
def pages(tmp_path):
    git(tmp_path, "init", "--bare", "pages.git")
    return tmp_path / "pages.git"


def test_only_the_site_is_pushed_and_only_when_it_has_changed(draft, pages, monkeypatch):
    # Git would take seconds to compress Python for each push.
    small = {name: path for name, path in Renderer()._assets.items() if path.stat().st_size < 100_000}
    monkeypatch.setattr(Renderer, "_assets", small)
    commit_all(draft.folder)
    draft.append("course.yml", "store: https://school.example/store\n")
    assert [draft.json("publish", "../pages.git")["changed"] for _ in range(2)] == [True, False]
    draft.task("other")
    shutil.rmtree(draft.folder / "tasks/double")
    assert draft.json("publish", pages)["changed"]
    files = git(pages, "ls-tree", "-r", "--name-only", "gh-pages").split()
    assert [name for name in files if name.startswith("tasks/")] == [
        "tasks/other/index.html",
        "tasks/other/text.en.json",
    ]
    assert {".nojekyll", "sw.js"} <= set(files)
    assert '"store":"https://school.example/store/"' in git(pages, "show", "gh-pages:index.html")
    assert git(pages, "log", "--all", "--format=%an").split() == ["Blockladder", "Blockladder"]


def test_a_plain_http_store_is_refused_with_the_choices(draft, pages):
    draft.append("course.yml", "store: http://school.example/store/\n")
    said = draft.run("publish", pages).stderr
    assert all(words in said for words in ("course.yml:4", "https://", "practice only", "--classroom"))
    assert not git(pages, "for-each-ref")


def test_the_courses_own_repository_is_refused_even_while_it_is_empty(draft, pages):
    commit_all(draft.folder)
    git(draft.folder, "remote", "add", "origin", pages)
    for spelling in (pages, f"file://{pages.as_posix()}/", ".", ".git"):
        assert "course's own repository" in draft.run("publish", spelling).stderr
    assert not git(pages, "for-each-ref")


def test_the_courses_own_repository_is_known_under_another_address(draft, monkeypatch):
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    commit_all(draft.folder)
    git(draft.folder, "remote", "add", "origin", "git@forge.invalid:School/course.git")
    assert "course's own repository" in draft.run("publish", "https://forge.invalid/school/course").stderr


def test_a_repository_that_ever_held_tasks_is_refused(draft, pages, tmp_path):
    other = shutil.copytree(draft.folder / "tasks", tmp_path / "other/tasks").parent
    commit_all(other)
    shutil.rmtree(other / "tasks")
    commit_all(other)
    git(other, "push", pages, "HEAD:refs/heads/old")
    assert "holds tasks/double/" in draft.run("publish", pages).stderr
    assert "gh-pages" not in git(pages, "for-each-ref")


def test_another_site_on_the_branch_is_not_replaced(draft, pages):
    other = draft.write("../other/index.html", "The school's home page").parent
    commit_all(other)
    git(other, "push", pages, "HEAD:refs/heads/gh-pages")
    assert "not a built site" in draft.run("publish", pages).stderr
    assert git(pages, "ls-tree", "--name-only", "gh-pages").split() == ["index.html"]
