"""A course's store, opened for a command."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from blockladder.course.folder import Course
from blockladder.faults import Refusal

if TYPE_CHECKING:
    from analytics_export.store.opening import Store
    from blockladder.course.task import CourseTask
    from blockladder.site.task_pages import CompiledTask, Data


@contextmanager
def open_course_store(course: Course, *, publish: bool = True) -> Iterator["Store"]:
    """With `publish`, the tasks as they now are on disk become the store's current ones."""
    from analytics_export.store import refusals
    from analytics_export.store.opening import open_store

    try:
        with open_store(course.private, course.settings.id, course.settings.time_zone) as store:
            if publish:
                from blockladder.site.compiling import Compiler

                publish_tasks(store, Compiler().compile(course).tasks)
            yield store
    except refusals.Refusal as refusal:
        raise Refusal(str(refusal)) from refusal


def publish_tasks(store: "Store", tasks: Iterable["CompiledTask"]) -> None:
    from analytics_export.store.catalogue import PublishedTask, publish

    published = [
        PublishedTask(rung.task, page["title"], rung.exam, page, _texts_of(task, rung), rung.version)
        for task in tasks
        for rung, page in zip(task.source.with_subtasks, (task.page, *task.page["subtasks"]), strict=True)
    ]
    store.write(publish, published)


def _texts_of(task: "CompiledTask", rung: "CourseTask") -> Mapping[str, "Data"]:
    """A subtask of an exam can be assigned alone, and must not bring the rest of the exam with it."""
    return {
        language: {part.id: words[part.id] for part in rung.with_subtasks}
        for language, words in task.texts.items()
    }
