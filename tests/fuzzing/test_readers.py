from unittest.mock import Mock

import pytest

from blockladder.faults import Refusal
from tests.fuzzing.campaign import READERS, case, open_campaign
from tests.py_judge.host.compiled.tools import needs

_FEWER_CASES = {
    **dict.fromkeys(("course", "task_zip", "kattis_package", "backup"), 5),
    **dict.fromkeys(("studio_form", "studio_files", "studio_request", "source_to_compile"), 2),
}
_MARKS = {"source_to_compile": needs("javac", "gm2")}


@pytest.fixture(scope="module")
def campaign():
    with open_campaign() as opened:
        yield opened


@pytest.mark.parametrize("reader", [pytest.param(name, marks=_MARKS.get(name, ())) for name in READERS])
def test_damaged_input_is_read_or_refused_with_a_cause(campaign, reader):
    assert campaign.run(reader, range(_FEWER_CASES.get(reader, 20))).findings == {}


@pytest.mark.parametrize("error", [KeyError("type"), Refusal("")])
def test_a_crash_or_a_refusal_with_no_cause_is_a_finding(monkeypatch, tmp_path, error):
    monkeypatch.setitem(READERS, "broken", Mock(side_effect=error))
    assert type(error).__name__ in case("broken", 0, tmp_path)[0]
