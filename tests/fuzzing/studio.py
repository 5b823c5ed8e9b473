"""Damaged requests to the studio, and damaged files opened in it. The zips that it takes are in files.py."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from analytics_export.store.opening import open_store
from blockladder.course.folder import read_course
from blockladder.editing.storing import unpack
from blockladder.faults import Refusal
from blockladder.studio import calls, mistakes, sharing
from blockladder.studio.routes import refusing
from blockladder.studio.workshop import Workshop
from tests.blockladder.courses import Draft
from tests.fuzzing.files import _task as some_task
from tests.fuzzing.mutating import mutated_bytes, mutated_files, mutated_json, mutated_text


@contextmanager
def _studio(folder: Path, files: dict[str, bytes]):
    """Without the studio's own workers, which would report a crash as a refusal."""
    with (
        TemporaryDirectory(dir=folder) as scratch,
        ThreadPoolExecutor(1) as pool,
        open_store(folder / "studio-store", "trial") as store,
    ):
        draft = Draft.new(Path(scratch).resolve())
        unpack(files, draft.folder)
        workshop = Workshop(read_course(draft.folder), nullcontext, pool)

        def call(answer, body):
            with refusing():
                return answer(calls.Call(workshop, store, json.dumps(body).encode()))

        yield draft, call


def _save(draft: Draft, call, revision: str, document) -> None:
    """Whatever is saved must build and open again, and a refusal must leave a draft that opens."""
    named = {"draft": "one"}
    kept = call(calls.keep, named | {"revision": revision, "document": document})
    try:
        call(calls.save, named | {"revision": kept["revision"]})
    except Refusal:
        assert call(calls.open_task, named)["revision"] == kept["revision"]
        raise
    try:
        draft.compile()
        call(calls.open_task, named)
    except Refusal as refusal:
        raise AssertionError(f"saved, but {refusal}") from None


def studio_form(chance: Random, folder: Path) -> None:
    with _studio(folder, some_task(chance)[0]) as (draft, call):
        opened = call(calls.open_task, {"draft": "one"})
        document = opened["document"]
        rung = document["rungs"][""]
        match chance.randrange(6):
            case 0:
                document = mutated_json(chance, document)
            case 1:
                name = chance.choice(sorted(rung["programs"]))
                rung["programs"][name] = json.dumps(mutated_json(chance, json.loads(rung["programs"][name])))
            case 2:
                rung["words"] = mutated_json(chance, rung["words"])
            case _:
                rung["fields"] = mutated_json(chance, rung["fields"])
        _save(draft, call, opened["revision"], document)


def studio_files(chance: Random, folder: Path) -> None:
    with _studio(folder, mutated_files(chance, *some_task(chance))) as (draft, call):
        call(calls.tasks, {})
        opened = call(calls.open_task, {"draft": "one"})
        rung = opened["document"]["rungs"][""]
        rung["fields"] |= {"level": 3, "hidden_points": 7}
        rung["words"]["statement.md"]["title"] = "Changed"
        _save(draft, call, opened["revision"], opened["document"])


def studio_request(chance: Random, folder: Path) -> None:
    with _studio(folder, some_task(chance)[0]) as (draft, call):
        rung = call(calls.open_task, named := {"draft": "one"})["document"]["rungs"][""]
        program = chance.choice(list(rung["programs"].values()))
        data = base64.b64encode(mutated_bytes(chance, chance.choice([b"GIF89a", b"PK\3\4"]))).decode()
        text = mutated_text(chance, rung["words"]["statement.md"]["body"], "\n![a](a.png)")
        runs = {"tests": [["1 2", 0]], "world": rung["fields"].get("world"), "max_steps": 1000}
        requests = [
            (calls.start, {"world": "robot", "copy_of": "one"}),
            (calls.add_picture, named | {"name": "My cat.gif", "data": data}),
            (calls.preview, named | {"rung": "", "text": text}),
            (calls.outputs, runs | {"solution": program}),
            (calls.copy_module, {"check": {"kind": "style"}, "programs": {"a.py": program}}),
            (calls.delete, {"task": "one"}),
            (sharing.export, {"id": "one", "is_unit": False}),
        ]
        if chance.random() < 0.2:
            damaged = json.dumps(mutated_json(chance, json.loads(program)))
            mistakes.as_wrong_solution(read_course(draft.folder), "one", damaged)
            return
        answer, body = chance.choice(requests)
        with suppress(Refusal):
            call(answer, body)
        call(answer, mutated_json(chance, body))
