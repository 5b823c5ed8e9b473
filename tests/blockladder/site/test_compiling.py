import os
import shutil

import pytest

from blockladder.course.folder import find_course
from blockladder.site import compiling, keeping
from blockladder.site.compiling import Compiler
from blockladder.site.pages import Renderer
from tests.blockladder.courses import KINDS, ROOT, TESTS, Draft


@pytest.fixture
def read(draft, monkeypatch):
    """The names of the folders that are read, once a course with a store has been compiled."""
    draft.task("other", TESTS + "checks: [{use: tidy}]\n")
    draft.write("checks/tidy.yml", "format: 1\nkind: complete\npoints: 1\n")
    (draft.folder / ".blockladder").mkdir()
    draft.compile()
    names, load = [], compiling.load_folder
    monkeypatch.setattr(compiling, "load_folder", lambda *given: names.append(given[1].name) or load(*given))
    return names


def test_a_kept_task_is_the_same_as_a_fresh_one(tmp_path, monkeypatch):
    course = Draft(shutil.copytree(KINDS, tmp_path / "course"))
    for name in ("piggy-bank", "gold-star", "pizza-price"):
        shutil.copytree(ROOT / "tasks" / name, course.folder / "tasks" / name)
    shutil.copytree(ROOT / "checks", course.folder / "checks", dirs_exist_ok=True)
    (course.folder / ".blockladder").mkdir()
    fresh = course.compile()
    monkeypatch.delattr(compiling, "load_folder")

    kept = course.compile()

    assert [task.source for task in kept.tasks] == [task.source for task in fresh.tasks]
    assert Renderer().render(kept, None) == Renderer().render(fresh, None)


def test_only_a_changed_task_is_read_again_even_with_its_old_size_and_time(draft, read):
    file = draft.folder / "tasks/double/task.yml"
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(b"731906", b"731907"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    assert draft.compile().tasks[0].source.task.checks[1].tests[0].input == "731907"
    assert read == ["double"]
    assert len(list(draft.folder.glob(".blockladder/compiled/double/*"))) == 1


def test_a_changed_shared_check_language_or_blockladder_has_every_task_read_again(draft, read, monkeypatch):
    draft.write("checks/tidy.yml", "format: 1\nkind: complete\npoints: 2\n")
    assert draft.compile().tasks[1].source.task.checks[-1].points == 2
    draft.append("course.yml", "languages: [es]\n")
    assert draft.compile().tasks[0].page["languages"] == ["es"]
    monkeypatch.setattr(keeping, "_software", lambda: "newer")
    draft.compile()
    assert read == ["double", "other"] * 3


def test_a_damaged_copy_is_passed_over(draft, read):
    (file,) = draft.folder.glob(".blockladder/compiled/double/*")
    file.write_bytes(file.read_bytes()[:100])
    assert len(draft.compile().tasks) == 2
    assert read == ["double"]


def test_a_task_saved_while_it_is_compiled_is_not_kept_under_its_old_content(draft, monkeypatch):
    (draft.folder / ".blockladder").mkdir()
    load = compiling.load_folder
    with monkeypatch.context() as patch:
        patch.setattr(compiling, "load_folder", lambda *given: draft.task(statement="# New") or load(*given))
        draft.compile()
    draft.task()
    assert draft.compile().tasks[0].source.title == "Double"


def test_a_course_with_no_store_is_left_without_one(draft):
    draft.compile()
    assert not (draft.folder / ".blockladder").exists()


def test_a_faulty_task_stays_as_it_last_was_or_is_left_out(draft):
    compiler, course = Compiler(), find_course(draft.folder)
    (before,) = compiler.compile(course).tasks
    draft.task(solution="print(")
    draft.task("never-sound", solution="print(")
    draft.task("sound")

    for _ in range(2):
        compiled, faults = compiler.compile_sound(course)
        assert [task.source.id for task in compiled.tasks] == ["double", "sound"]
        assert (compiled.tasks[0], len(faults)) == (before, 2)
