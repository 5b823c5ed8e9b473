import json
import shutil

import pytest

from blockladder.studio import shelf
from py_judge.languages import Source
from tests.blockladder.courses import ASK, DOUBLE, ROOT, files_of
from tests.browser.workbench import blocks_of
from tests.py_judge.host.test_registry import installed  # noqa: F401

TALL = f'{ASK}if ask_number() >= 120:\n    print("yes")\nelse:\n    print("no")\n'
GATHER = """\
from py_judge.helpers import move, on_gem, path_ahead, pick_up
while path_ahead():
    move()
    if on_gem():
        pick_up()
"""


def test_outputs_are_filled_in_and_a_bad_input_spoils_only_its_own(owner):
    asked = {"solution": blocks_of(DOUBLE), "tests": [["21", 0], ["", 0], ["1.5", 0]]}
    runs = owner.call("outputs", **asked, world=None, max_steps=None)["runs"]
    assert [(run["output"], bool(run["problem"])) for run in runs] == [
        ("42", False),
        ("", True),
        ("3", False),
    ]


@pytest.mark.parametrize(
    ("solution", "fields"),
    [(TALL, "examples: [90, 150]\n"), (GATHER, "world: robot\nexamples: ['>**']\n")],
    ids=["numbers", "maps"],
)
def test_each_suggested_edge_case_kills_the_mutants_that_it_names(draft, owner, solution, fields):
    draft.task(fields=fields, solution=solution)
    rung = owner.open()

    def survivors():
        owner.keep()
        return {one["change"] for one in owner.call("findings", draft="double")["mutants"][""]["survivors"]}

    alive = survivors()
    assert alive
    for case in owner.call("edge-cases", draft="double", rung="")["cases"]:
        assert set(case["kills"]) <= alive
        rung["fields"].setdefault("hidden_tests", []).append({"input": case["input"]})
        assert not set(case["kills"]) & (alive := survivors())
    assert not alive


def test_findings_are_those_of_the_check_command_and_labels_are_suggested(draft, owner):
    draft.task(fields="concepts: [loops]\nexamples: [90, 150]\n", solution=TALL)
    owner.open()
    found = owner.call("findings", draft="double")
    [proof] = draft.json("check")["tasks"]
    assert (
        [fault["cause"] for fault in found["faults"]] == [fault["cause"] for fault in proof["faults"]] != []
    )
    assert {fault["file"] for fault in found["faults"]} == {"task.yml"}
    assert found["labels"] == {"": {"concepts": ["conditionals", "operators"], "level": 2}}


def test_a_fault_in_a_check_says_which_check(owner):
    owner.open()["fields"] |= {"checks": [{"kind": "style"}, {"kind": "random"}], "block_limit": 0}
    owner.keep()
    causes = [fault["cause"] for fault in owner.call("findings", draft="double")["faults"]]
    assert sorted(cause.partition(":")[0] for cause in causes) == ["Check 2", "`block_limit`"]


def test_another_packages_check_is_offered_though_one_beside_it_is_broken(owner, installed):  # noqa: F811
    shelf._kinds.cache_clear()
    kinds = owner.call("open", draft="double")["parts"]["kinds"]
    shelf._kinds.cache_clear()
    assert kinds["short_output"]["properties"]["lines"]["type"] == "integer" and "misnamed" not in kinds


def test_a_trial_page_has_the_draft_but_no_store_and_no_hidden_test(owner):
    owner.open()["words"]["statement.md"]["title"] = "Unsaved"
    owner.keep()
    html = owner.browser.get("/studio/try/double").text
    assert "<h1>Unsaved</h1>" in html and '"store":null' in html and "731906" not in html


def test_a_task_that_is_handed_in_as_files_is_saved_though_it_has_no_page(draft, owner):
    shutil.copytree(ROOT / "examples/tasks/car-wash", draft.folder / "tasks/car-wash")
    owner.open("car-wash")["words"]["statement.md"]["title"] = "Suds"
    assert owner.save().status_code == 200 and draft.load("car-wash").title == "Suds"
    assert "no page" in owner.browser.get("/studio/try/car-wash").text


def keep_mistake(owner, program):
    return owner.browser.send("POST", "/studio/mistakes", data={"task": "double", "program": program})


def test_a_students_mistake_is_kept_once_and_with_nothing_of_the_child(draft, owner):
    saved = json.loads(blocks_of(f"{ASK}print(ask_number() + 2)"))
    saved["blocks"]["blocks"][0] |= {
        "id": "Adas-id",
        "data": "Adas-mark",
        "icons": {"comment": {"text": "By Ada"}},
    }
    for program in (json.dumps(saved), Source("python", f"{ASK}print(ask_number() + 2)  # Ada's").as_text()):
        assert keep_mistake(owner, program).json()["location"] == "/store/studio?task=double#mistakes/"
    assert [wrong.name for wrong in draft.load().task.wrong] == ["mistake"]
    files = files_of(draft.folder / "tasks") | files_of(draft.folder / ".blockladder/studio")
    assert not any(b"Ada" in data for data in files.values())


def test_the_words_that_a_child_typed_are_not_kept_with_their_mistake(draft, owner):
    for name in ("Zyxa", "Quorv"):
        keep_mistake(owner, blocks_of(f"{ASK}{name} = ask_number()\nprint('Hi {name}!')\nprint({name} + 2)"))
    [kept] = files_of(draft.folder / "tasks/double/wrong").values()
    assert kept.endswith(b'word1 = ask_number()\nprint("word2 word3!")\nshow(word1 + 2)\n')


def test_a_right_or_unreadable_program_is_no_mistake(draft, owner):
    assert "fails no check" in keep_mistake(owner, blocks_of(DOUBLE)).json()["message"]
    assert "cannot be kept" in keep_mistake(owner, "{").json()["message"]
    assert not draft.load().task.wrong


def test_a_mistake_does_not_publish_other_unsaved_work(draft, owner):
    owner.open()["fields"]["level"] = 2
    owner.keep()
    keep_mistake(owner, blocks_of("print(4)"))
    assert draft.load().level == 1 and "wrong/mistake.py" in owner.open()["programs"]


def test_another_site_cannot_post_with_the_owners_cookie(draft, owner):
    for headers in ({"sec-fetch-site": "cross-site"}, {"origin": "http://elsewhere.test"}):
        assert (
            owner.browser.send("POST", "/studio/calls/start", content="{}", headers=headers).status_code
            == 403
        )
    assert owner.browser.get("/studio/calls/start").status_code == 405
    assert not (draft.folder / ".blockladder/studio").exists()


def test_nothing_of_the_studio_is_in_a_built_site(draft):
    draft.run("build", "--out", draft.folder / "_site")
    site = files_of(draft.folder / "_site")
    assert "sw.js" in site and not any("studio" in name for name in site)
    assert not any(b"Save to the course" in data or b".steps-bar" in data for data in site.values())
