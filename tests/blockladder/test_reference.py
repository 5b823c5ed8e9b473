import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from benchmarks import every_command
from blockladder.reference import pages
from tests.blockladder.courses import KINDS, ROOT


def test_the_reference_pages_are_current():
    for path, text in pages().items():
        assert (ROOT / path).read_text(encoding="utf-8") == text, "Run: python -m blockladder.reference"


@pytest.mark.parametrize(
    ("name", "pattern"), [("course", "course.yml"), ("task", "tasks/**/task.yml"), ("check", "checks/*.yml")]
)
def test_an_editor_accepts_our_own_files_and_marks_a_misspelt_field(draft, name, pattern):
    draft.run("schema")
    editor = Draft202012Validator(json.loads((draft.folder / f"schemas/{name}.json").read_bytes()))
    files = [*ROOT.glob(pattern), *KINDS.glob(pattern)]
    assert files
    for path in files:
        data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        editor.validate(data)
        assert not editor.is_valid(data | {"levle": 1})


def test_the_benchmark_of_commands_times_every_one(monkeypatch):
    assert every_command.uncovered() == []
    monkeypatch.setattr(every_command, "COMMANDS", set(every_command.COMMANDS) - {"roster list"})
    assert every_command.uncovered() == ["roster list"]
