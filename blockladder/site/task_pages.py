"""What a page is told about its task. Only what is named here can reach a student."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from blockladder.course.task import TASK_FILE, CourseTask
from blockladder.course.verifying import failing_solutions, task_faults
from blockladder.faults import Fault, Refusal
from blockladder.files import fault_in
from py_judge.checks.io import InputOutput
from py_judge.checks.test import Test
from py_judge.grading import practice_task
from py_judge.task import Task, task_to_json

Data = Mapping[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class CompiledTask:
    source: CourseTask
    page: Data
    texts: Mapping[str, Data]
    """For each language, the words of the task and its subtasks by id."""


def compile_task(task: CourseTask, languages: tuple[str, ...]) -> CompiledTask | None:
    """None for a task that has no page."""
    if not task.has_page:
        return None
    rungs = task.with_subtasks
    faults = [
        fault for rung in rungs for fault in (*failing_solutions(rung), *_unused_words(rung, languages))
    ]
    if faults:
        raise Refusal(*faults)
    texts = {
        language: {rung.id: _words(rung, language) for rung in rungs}
        for language in languages
        if any(language in rung.texts for rung in rungs)
    }
    return CompiledTask(task, _page(task, languages[0], list(texts)), texts)


def _page(task: CourseTask, language: str, languages: list[str]) -> Data:
    with task_faults(task):
        practice = practice_task(task.task)
    return {
        "id": task.id,
        "version": task.version,
        **_words(task, language),
        "level": task.level,
        "kind": task.kind,
        "concepts": task.concepts,
        "practices": task.practices,
        "examples": [
            {"input": test.input, "output": test.output, "target": test.target} for test in task.task.examples
        ],
        "world": task.task.world,
        "public_tests": _public_tests(task.task.examples, practice) if practice.world else [],
        "own_tests": not practice.world or any(check.kind == "own_tests" for check in task.task.checks),
        "starter": task.task.starter,
        "support_blocks": task.support_blocks,
        "accepts": task.task.accepts,
        "block_limit": task.task.block_limit,
        "practice": task_to_json(practice),
        "subtasks": [_page(subtask, language, languages) for subtask in task.subtasks],
        "languages": languages,
    }


def _public_tests(examples: tuple[Test, ...], practice: Task) -> list[Data]:
    """Each input once. Only what practice already publishes is read."""
    listed = [test for check in practice.checks if isinstance(check, InputOutput) for test in check.tests]
    tests = {test.input: test for test in (*examples, *listed)}
    return [
        {"input": test.input, "output": test.output, "target": test.target, "seed": test.seed}
        for test in tests.values()
    ]


def _words(task: CourseTask, language: str) -> Data:
    text = task.text_in(language)
    original = _advice(task)
    advice = {original[name]: words for name, words in text.advice.items()}
    return {"title": text.title, "statement": text.body, "hints": text.hints, "advice": advice}


def _advice(task: CourseTask) -> dict[str, str]:
    """The author's advice, by the name of the wrong solution or check that gives it."""
    named = [(check.name or check.kind, check.advice) for check in task.task.checks]
    return {name: words for name, words in named + [(w.name, w.advice) for w in task.task.wrong] if words}


def _unused_words(task: CourseTask, languages: tuple[str, ...]) -> Iterator[Fault]:
    """Translations that were meant to be shown, and would not be."""
    for code, text in task.texts.items():
        for language in (each for each in languages if each != code and each.lower() == code.lower()):
            yield fault_in(text.path, f"The course calls this language {language}. Spell the two alike.")
        for name in sorted(text.advice.keys() - _advice(task).keys()):
            yield fault_in(text.path, f"`Advice for {name}`: {TASK_FILE} gives no advice under that name.")
