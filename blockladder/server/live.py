"""Keeps the served site and the store's tasks in step with the course's files."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from analytics_export.store import refusals
from analytics_export.store.opening import Store
from analytics_export.store.rubrics.records import Model
from blockladder.course.folder import SETTINGS_FILE, Course, read_course
from blockladder.course.store import publish_tasks
from blockladder.faults import Fault, Refusal
from blockladder.server.static import StaticSite
from blockladder.site.changes import Stamp, stamp
from blockladder.site.compiling import Compiler
from blockladder.site.pages import Files, Renderer
from blockladder.site.task_pages import CompiledTask
from blockladder.site.writing import write_site
from py_judge.host.sandbox.ahead import build_ahead

STORE_PATH = "/store/"

_LOOK_EVERY = 0.5
_IDLE_FOR_EACH_SECOND_OF_LOOKING = 20


class LiveSite:
    def __init__(self, course: Course, store: Store) -> None:
        self._course = course
        self._store = store
        self._folder = course.private / "site"
        self._compiler = Compiler()
        self._renderer = Renderer()
        self._written: Files | None = None
        self._tasks: tuple[CompiledTask, ...] = ()
        self._seen: Stamp = frozenset()
        self._building = threading.Lock()
        self.static = StaticSite(self._folder)
        self.model: Model | None = None
        self.faults: list[Fault] = []

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For writing several files: no build sees some without the others, and all are served on leaving."""
        with self._building:
            yield
            before = self.faults
            try:
                self.rebuild()
                if new := [fault for fault in self.faults if fault not in before]:
                    raise Refusal(*new)
            except (Refusal, refusals.Refusal) as refusal:
                raise Refusal(
                    f"It is saved, but students will not get it until this is mended. {refusal}"
                ) from None

    def rebuild(self) -> list[str]:
        """The ids of the tasks that were built anew. After a Refusal, all is served as before.

        A faulty task or lesson is no reason to refuse, since a class may be waiting. It goes into `faults`.
        """
        self._seen = self._stamp()
        course = read_course(self._course.folder)
        # Before anything can be refused: a teacher who takes the model out means it at once.
        rubrics = course.settings.rubrics
        self.model = Model(rubrics.model, rubrics.confirm, rubrics.seconds) if rubrics else None
        fixed = ("id", "time_zone", "site")
        if any(getattr(course.settings, name) != getattr(self._course.settings, name) for name in fixed):
            raise Refusal("Start `blockladder serve` again to use the course's new id, time zone or site.")
        compiled, self.faults = self._compiler.compile_sound(course)
        files = self._renderer.render(compiled, STORE_PATH)
        # The store first, so that no page names a version that it does not know.
        if compiled.tasks != self._tasks or self._written is None:
            publish_tasks(self._store, compiled.tasks)
        self.static.names = write_site(course, files, self._folder, self._written)
        rungs = (rung for task in compiled.tasks for rung in (task.source, *task.source.subtasks))
        if any("python" in rung.task.accepts for rung in rungs):
            build_ahead()
        before = set(self._tasks)
        self._written, self._tasks = files, compiled.tasks
        return [task.source.id for task in compiled.tasks if task not in before]

    def trouble(self) -> str | None:
        if not self.faults:
            return None
        return (
            f"{Refusal(*self.faults)}\nThe rest of the course is served. Until you mend it, "
            "what has a fault is left out, or stays as it was when it last had none."
        )

    @contextmanager
    def watching(self, say: Callable[[str], None]) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._watch, args=(stop, say), name="watcher")
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _watch(self, stop: threading.Event, say: Callable[[str], None]) -> None:
        # Polling, because a school's network drive gives no notice of changes.
        pause = _LOOK_EVERY
        while not stop.wait(pause):
            try:
                started = time.thread_time()
                changed = self._stamp() != self._seen
                pause = max(_LOOK_EVERY, (time.thread_time() - started) * _IDLE_FOR_EACH_SECOND_OF_LOOKING)
                if changed:
                    with self._building:
                        rebuilt = f"Rebuilt {', '.join(self.rebuild()) or 'the site'}."
                        say("\n".join(filter(None, [rebuilt, self.trouble()])))
            except (Refusal, refusals.Refusal, OSError) as error:
                say(f"{error}\nThe last good version is still served.")
            except Exception:
                logging.getLogger(__name__).exception(
                    "The rebuild failed. The last good version is still served."
                )

    def _stamp(self) -> Stamp:
        course = self._course
        return stamp(course.folder / SETTINGS_FILE, course.tasks, course.checks, course.lessons)
