import json
import re
from dataclasses import replace

import pytest

from analytics_export.research.process.trees import same_program
from analytics_export.research.veiling.events import veiled_advice
from analytics_export.research.veiling.programs import Programs
from analytics_export.research.veiling.words import Words, vocabulary
from py_judge import run
from py_judge.languages import Source
from py_judge.messages import Message
from py_judge.task import Wrong
from tests.analytics_export.store.school import doubling
from tests.py_judge.generated import generated_program
from tests.py_judge.programs import blocks

WORDS = Words(b"key", frozenset({"hello", "prime"}), school_id="0048213")


def plain(text):
    return re.sub(r"w[0-9a-f]{8}", "_", text)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Hello, Mia! 7 is prime", "Hello, _! 7 _ prime"),
        ("-3.5 1,2 1:05 ٣", "-3.5 1,2 1:05 ٣"),
        ("mia.9@school.test 2016-03-14 AB12-3456-7890", "_ _ _"),
        ("美玲 😀 \ud800", "_ _ _"),
        ("48213 and 48214", "_ _ 48214"),
    ],
)
def test_only_numbers_and_the_tasks_words_get_through(typed, kept):
    assert plain(WORDS.text(typed)) == kept


def test_a_word_has_one_stand_in_for_one_student_and_another_for_the_next():
    program = Programs(WORDS).veiled(blocks('mia = "Mia"\nprint(mia + " " + input())'))[1]
    assert run(program, WORDS.text("Lee")).output == [WORDS.text("Mia Lee")]
    assert WORDS.text("Mia") != Words(b"other", frozenset()).text("Mia")


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("mia = int(input())  # by Max max", "_ = int(input())  # _ _ _"),
        ("print(f'max {mia}\\nhello', len(mia.split()))", "print(f'_ {_}\\nhello', len(_.split()))"),
        ("'max \\\nmax' + max", "'_ \\\n_' + max"),
        ('"""Mia\nmax""" + \'half max', '"""_\n_""" + \'_ _'),
    ],
)
def test_typed_python_keeps_its_own_words_outside_strings_and_comments(source, kept):
    language, text = Programs(WORDS).veiled(Source("python", source).as_text())
    assert (language, plain(json.loads(text)["source"])) == ("python", kept)


def test_advice_keeps_the_judges_sentence_and_loses_the_childs_values():
    advice = run(blocks("print(int(input()))"), "Mia").message
    assert isinstance(advice, Message) and "Mia" in advice
    assert plain(veiled_advice(advice, WORDS)) == advice.replace("Mia", "_")
    assert plain(veiled_advice("Mia wrote this", WORDS)) == "_ _ _"


@pytest.mark.parametrize("seed", range(25))
def test_but_for_its_words_a_program_stays_as_it_was(seed):
    text = generated_program(seed)[0]
    assert same_program(Programs(Words(b"", frozenset(), keep_text=True)).veiled(text)[1], text)


def test_a_name_in_a_program_kept_as_a_known_mistake_is_no_word_of_the_task():
    kept = Wrong(name="mistake", program=blocks('mia = "Okafor"\nprint(mia)'), advice="Double first")
    words = Words(b"key", vocabulary(replace(doubling(), wrong=(kept,))))
    assert plain(words.text("Mia Okafor: double first")) == "_ _: double first"
