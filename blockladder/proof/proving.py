"""Runs every proof on a course's tasks, on all cores."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from blockladder.course.folder import Course
from blockladder.course.loading import load_folder, load_task, task_folders
from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.faults import Fault, Faults, Refusal
from blockladder.files import fault_in
from blockladder.proof import cheats, mutation, solutions
from blockladder.proof.leaks import Site, leaks
from blockladder.proof.results import CourseProof, Flaw, Proof, Survivor, TaskProof
from blockladder.site.compiling import Compiler
from blockladder.site.pages import Renderer
from blockladder.terminal import progress
from py_judge.host.pool import cores

_BUILT_SITE = "_site"
_MOST_WORKERS = 61  # Windows allows no more.


def prove(course: Course, ids: Sequence[str] = ()) -> CourseProof:
    """Prove the tasks or subtasks with these ids, or else all. A task's subtasks are proved with it."""
    faults = Faults()
    folders = _chosen(course, ids) if ids else task_folders(course, faults)
    with ProcessPoolExecutor(min(len(folders) or 1, cores(), _MOST_WORKERS)) as pool:
        # Starting processes takes longer than proving a task or two, and an unused pool starts none.
        work = partial(_prove_folder, course)
        coming = pool.map(work, folders) if len(folders) > 2 else map(work, folders)
        leaked = _search_site(course, folders, faults)
        proofs = [proof for found in progress(coming, "Proving tasks", len(folders)) for proof in found]

    tasks = tuple(
        replace(proof, faults=proof.faults + leaked.get(proof.id, ()))
        for proof in proofs
        if not ids or any(_is_within(proof.id, id_) for id_ in ids)
    )
    told = {str(flaw) for proof in tasks for flaw in proof.faults}
    others = tuple(Flaw.of("files", fault) for fault in dict.fromkeys(faults.found) if str(fault) not in told)
    skipped = ", ".join(proof.id for proof in tasks if proof.id not in leaked)
    warning = Flaw("secrets", f"These cannot be built, so the site was not searched for them: {skipped}.")
    passed = not others and not any(proof.faults for proof in tasks)
    return CourseProof(passed, tasks, others, (warning,) if skipped else ())


def prove_task(task: CourseTask) -> TaskProof:
    """Every proof that needs no site, for one task or subtask."""

    def flaws(proof: Proof, find: Callable[[CourseTask], Iterable[Fault]]) -> tuple[Flaw, ...]:
        found: list[Fault] = []
        try:
            found += find(task)
        except Exception as error:  # Another package's check may raise anything; the other proofs go on.
            found.append(fault_in(task.folder / TASK_FILE, f"A check cannot be run: {error}"))
        return tuple(Flaw.of(proof, fault) for fault in found)

    tried: int | None = None
    left: tuple[Survivor, ...] = ()

    def weak_tests(_: CourseTask) -> Iterable[Fault]:
        nonlocal tried, left
        tried, left = mutation.try_mutants(task)
        return mutation.too_many_survivors(task, tried, len(left))

    faults = flaws("solutions", solutions.short_of_full_marks)
    if not task.has_page:
        return TaskProof(task.id, faults or flaws("wrong", solutions.mislabelled))
    # What a broken solution's mutants and concepts do would only be noise.
    if not faults:
        faults += flaws("mutants", weak_tests) + flaws("level", solutions.unfit_labels)
    faults += flaws("support", solutions.outside_the_toolbox) + flaws("wrong", solutions.mislabelled)
    cheated = flaws("cheats", cheats.cheats_that_pass)
    warnings = () if cheated else flaws("cheats", cheats.passes_by_heart)
    once = {str(flaw): flaw for flaw in reversed(faults + cheated)}
    return TaskProof(task.id, tuple(reversed(once.values())), warnings, tried, left)


def _prove_folder(course: Course, folder: Path) -> list[TaskProof]:
    try:
        return [prove_task(rung) for rung in load_folder(course, folder).with_subtasks]
    except Refusal as refusal:
        return [TaskProof(folder.name, tuple(Flaw.of("files", fault) for fault in refusal.faults))]


def _chosen(course: Course, ids: Sequence[str]) -> list[Path]:
    folders = task_folders(course, Faults())
    names = {folder.name for folder in folders}
    for id_ in ids:
        if id_ not in names:
            load_task(course, id_)  # It refuses an unknown id, and suggests the nearest.
    return [folder for folder in folders if any(_is_within(id_, folder.name) for id_ in ids)]


def _is_within(inner: str, outer: str) -> bool:
    return f"{inner}/".startswith(f"{outer}/")


def _search_site(course: Course, folders: list[Path], faults: Faults) -> dict[str, tuple[Flaw, ...]]:
    """What leaks from a site of these tasks, for each that can be built."""
    compiled, found_faults = Compiler().compile_sound(course, folders)
    faults.found += found_faults
    at_fault = {
        folder for fault in found_faults if fault.file for folder in Path(fault.file).absolute().parents
    }
    with faults.gathering():
        fresh = Renderer().render(compiled, course.settings.store)
        # A path stands for one of our own assets, which know nothing of any course.
        made = ((name, data) for name, data in fresh.items() if isinstance(data, bytes))
        site = Site(chain(made, _left_on_disk(course.folder / _BUILT_SITE, fresh)))
        rungs = (rung for task in compiled.tasks for rung in task.source.with_subtasks)
        found = {rung.id: tuple(Flaw.of("secrets", fault) for fault in leaks(rung, site)) for rung in rungs}
        # Nothing is published of a task that has no page.
        return {folder.name: () for folder in folders if folder not in at_fault} | found
    return {}


def _left_on_disk(built: Path, fresh: dict[str, bytes | Path]) -> Iterable[tuple[str, bytes]]:
    """What an earlier build, or somebody's hand, has put in the folder that gets published."""
    for path in sorted(built.rglob("*")):
        new = fresh.get(name := path.relative_to(built).as_posix())
        if path.is_file() and not isinstance(new, Path) and (content := path.read_bytes()) != new:
            yield f"{name} (as it now is in {_BUILT_SITE})", content
