"""One file, opened: the program in it, whose it is, and what the teacher should know of it."""

import re
from collections import Counter
from dataclasses import dataclass, field

from analytics_export.store import fingerprints, refusals
from analytics_export.store.envelopes import unseal
from analytics_export.store.payloads import HandIn, parse
from analytics_export.store.signed_files import envelope_in
from analytics_export.teacher.classroom import Pupil
from blockladder.batch.gathering import Saved
from blockladder.batch.naming import Named, Names, name_for, plain_name
from blockladder.batch.people import People
from blockladder.course.programs import own_tests_in, program_in
from blockladder.course.task import CourseTask
from py_judge.checks.test import Test
from py_judge.grading.student_tests import own_tests_from
from py_judge.host.readers import language_named
from py_judge.languages import source_of
from py_judge.program.model import InvalidProgram

_SIGNED = re.compile(rb'"format"\s*:\s*"blockladder-hand-in/')


@dataclass(frozen=True, slots=True)
class Penalty:
    name: str
    points: float
    reason: str


@dataclass(slots=True)
class Paper:
    file: str
    program: str | None = None
    own_tests: tuple[Test, ...] = ()
    unloadable: str | None = None
    """Why there is no program. Unlike `errors`, it names nobody, so the student may read it."""
    fault: str | None = None
    """Why the file could not be read. It then has no grade, rather than 0."""
    owner: Pupil | None = None
    found_by: str | None = None
    in_doubt: bool = False
    """It may not be its owner's own, so any other file of theirs counts before it."""
    held: bool = False
    errors: list[str] = field(default_factory=list)
    penalties: list[Penalty] = field(default_factory=list)


class Opener:
    def __init__(self, course_id: str, task: CourseTask, people: People) -> None:
        self._course_id, self._task, self._people = course_id, task, people
        self._names = Names(people.pupils, task.file_rules.name)
        self._language = None if task.has_page else language_named(task.task.accepts[0], task.task.toolchain)

    def open(self, saved: Saved) -> Paper:
        paper = Paper(saved.name, unloadable=saved.problem, fault=saved.fault)
        try:
            if not saved.problem and not saved.fault:
                self._load(saved, paper)
        except (InvalidProgram, refusals.Refusal, ValueError) as error:
            paper.unloadable = str(error)
        named, marks = self._names.read(saved.name), self._marks(paper.program)
        self._find_owner(paper, named.pupils, marks)
        if paper.program is not None:
            self._check_fingerprint(paper, marks)
            self._check_name(paper, named)
        return paper

    def _load(self, saved: Saved, paper: Paper) -> None:
        suffix = saved.path.suffix.lower()
        if _SIGNED.search(saved.content[:200]):
            self._load_signed(saved, paper)
            return
        blocks_or_python = (
            (".json", ".xml", ".py") if "python" in self._task.task.accepts else (".json", ".xml")
        )
        if suffix not in (suffixes := self._language.suffixes if self._language else blocks_or_python):
            raise ValueError(f"This task takes only files that end in {' or '.join(suffixes)}.")
        program = program_in(suffix, saved.content, self._task.task)
        paper.own_tests, paper.program = own_tests_in(program), program

    def _load_signed(self, saved: Saved, paper: Paper) -> None:
        envelope = unseal(envelope_in(saved.content), self._course_id, "hand-in")
        paper.owner, paper.held = self._people.signer(envelope.public_key)
        if paper.owner:
            paper.found_by = "signature"
        else:
            paper.errors.append("It is signed with a card that is not known as one of this class's.")
        if paper.held:
            paper.errors.append("It is signed with a card that has been replaced, so it does not count.")
        hand_in = parse(HandIn, envelope.payload)
        if hand_in.task != self._task.id:
            raise ValueError(f"This is a hand-in for another task: {hand_in.task!r}.")
        paper.own_tests, paper.program = own_tests_from(hand_in.own_tests), hand_in.program

    def _marks(self, program: str | None) -> Counter[str]:
        if program and self._language and self._language.marks and (source := source_of(program)):
            return self._language.marks(source.source)
        return fingerprints.marks_in(program or "")

    def _marked(self, marks: Counter[str]) -> list[Pupil]:
        return [self._people.marks[mark] for mark, _ in marks.most_common() if mark in self._people.marks]

    def _find_owner(self, paper: Paper, named: list[Pupil], marks: Counter[str]) -> None:
        marked = [] if paper.held else self._marked(marks)
        if not paper.owner and marked:
            # Borrowed blocks may outnumber a student's own, and the file is still theirs.
            paper.owner = next((pupil for pupil in marked if pupil in named), marked[0])
            paper.found_by = "fingerprint"
        if not paper.owner and len(named) == 1:
            paper.owner, paper.found_by = named[0], "file name"
        if not paper.owner:
            if named:
                paper.errors.append(f"Its name fits more than one student: {_listed(named)}.")
            elif self._people.pupils:
                paper.errors.append("Nothing in it or in its name says whose it is.")
            return
        if named and paper.owner not in named:
            paper.in_doubt = True
            whose = f"its {paper.found_by} is that of {paper.owner.label}"
            paper.errors.append(f"It is named for {_listed(named)}, but {whose}.")
        if others := [pupil for pupil in marked if pupil != paper.owner]:
            paper.errors.append(f"It also holds the fingerprint of {_listed(others)}.")

    def _check_fingerprint(self, paper: Paper, marks: Counter[str]) -> None:
        if not (self._language and self._language.marks and self._people.pupils):
            return
        points = self._task.file_rules.fingerprint_penalty
        if self._people.store is None:
            paper.errors.append("Its fingerprint was not checked, since no models were handed out from here.")
        elif paper.in_doubt or len(marks) != 1 or not self._marked(marks):
            if not self._marked(marks) or len(self._marked(marks)) < len(marks):
                paper.errors.append("It has no fingerprint, or one that is nobody's in this class.")
            if points:
                reason = (
                    "This file was not made from the model that was handed out to you, or not from it alone."
                )
                paper.penalties.append(Penalty("Fingerprint", points, reason))

    def _check_name(self, paper: Paper, named: Named) -> None:
        rules = self._task.file_rules
        # The page, not the student, names a signed file.
        if not paper.owner or paper.found_by == "signature" or not (rules.name or rules.name_penalty):
            return
        if rules.name:
            wanted = name_for(rules.name, paper.owner)
            if plain_name(wanted) in named.own_names:
                return
            reason = f"The file should be called {wanted}."
        elif paper.owner in named.pupils:
            return
        else:
            reason = "The file's name should hold your name or student id."
        paper.penalties.append(Penalty("File name", rules.name_penalty, reason))


def _listed(pupils: list[Pupil]) -> str:
    return " and ".join(pupil.label for pupil in pupils[:5])
