"""What the studio works with while a course is served."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from typing import ParamSpec, TypeVar

from blockladder.course.folder import Course, read_course
from blockladder.editing.trying import tried_in
from blockladder.editing.undoing import is_cut_short, take_back
from py_judge.host.pool import JudgePool

P = ParamSpec("P")
T = TypeVar("T")

# One for a proof that takes its time, and one for the answers that typing waits for.
_WORKERS = 2
_SECONDS = 120


@dataclass(frozen=True)
class Workshop:
    started_with: Course
    changing: Callable[[], AbstractContextManager[None]]
    """Entered while the course's files are written. The site is rebuilt on leaving."""
    pool: JudgePool
    drafting: threading.RLock = field(default_factory=threading.RLock)
    """Held while a draft is read or changed."""

    def course(self) -> Course:
        return read_course(self.started_with.folder)

    def warm_up(self) -> None:
        """Start the workers while the teacher is still choosing a title."""
        for _ in range(_WORKERS):
            self.pool.submit(_load)

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In another process, so that an author's endless loop does not hold up a class."""
        return tried_in(self.pool, work, *args, **kwargs)


def _load() -> None:
    import_module("blockladder.studio.reviewing")


@contextmanager
def open_workshop(course: Course, changing: Callable[[], AbstractContextManager[None]]) -> Iterator[Workshop]:
    if is_cut_short(course):
        # The draft that was being saved is still there.
        with changing():
            take_back(course)
    pool = JudgePool(_WORKERS, _SECONDS)
    try:
        yield Workshop(course, changing, pool)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
