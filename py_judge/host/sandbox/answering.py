"""What the guest does with a request. This runs inside the sandbox only."""

import json
import marshal
import sys
from binascii import a2b_base64, b2a_base64
from importlib import import_module
from io import StringIO
from typing import Any

from py_judge import helpers
from py_judge.messages import Message
from py_judge.program.model import InvalidProgram
from py_judge.running import Call, Setup
from py_judge.typed.executing import execute
from py_judge.typed.library import STANDARD, Library
from py_judge.typed.recording import record
from py_judge.typed.studying import code_of, study
from py_judge.typed.wire import message_data
from py_judge.worlds import WORLDS

# The guest has no files, so what the standard library imports only when needed must be here by now.
_NEEDED_LATE = """
    _ast_unparse _pylong _strptime annotationlib encodings.ascii encodings.latin_1 encodings.unicode_escape
    unicodedata weakref"""
_USUAL = "n = int(input())\nfor i in range(n + 1):\n    if n % 2 == i:\n        n += i\nprint(n * i)"

for _name in (*STANDARD, *_NEEDED_LATE.split()):
    import_module(_name)


class Answerer:
    """Good for one request, as an instance is. What can be made before the request comes is made here."""

    def __init__(self) -> None:
        self._library = Library()
        self._decode, self._encode = json.JSONDecoder().raw_decode, json.JSONEncoder().encode
        self._nowhere = StringIO()

    def answer(self, request: str) -> str:
        sys.stdout = sys.stderr = self._nowhere
        # A list asks for a run, and a mapping for what can be learnt without one.
        asked, _ = self._decode(request)
        return self._encode(self._run(*asked) if type(asked) is list else _read(**asked))

    def _run(self, code: str, watched: bool, call: Any, given: list[Any]) -> dict[str, Any]:
        text, seed, variables, max_steps, world = given
        program = marshal.loads(a2b_base64(code))
        setup = Setup(text, seed, variables, call and Call(*call), max_steps, world)
        run, moments = record(program, setup) if watched else (execute(program, setup, self._library), [])
        return {
            "verdict": run.verdict,
            "output": "\n".join([*run.output, ""]),
            "line": run.block,
            "message": message_data(run.message) if isinstance(run.message, Message) else None,
            "steps": run.steps,
            "variables": run.variables,
            "returned": run.returned,
            "actions": run.world.actions if run.world else [],
            "action_moments": run.world.moments if run.world else [],
            "moments": moments,
        }


def _read(source: str, topic: str, watched: bool = False, knock_out: Any = None) -> Any:
    if topic != "code":
        return study(source, topic)
    try:
        code = code_of(source, watched, knock_out)
    except InvalidProgram as invalid:
        return {"message": message_data(invalid.message), "line": invalid.block}
    return {"code": b2a_base64(marshal.dumps(code)).decode()}


def warm_up() -> None:
    """Patterns are compiled and code is specialised in use, which every run would otherwise pay for."""
    Message.load("run", "read", "python", "typed", "worlds")
    for world in WORLDS:
        helpers.of_world(world)
    study("print(input())", "blocks")
    for source in (_USUAL, "x = 1 +", "print(''.mistake)", "mistake") * 3 + (_USUAL,) * 100:
        compiled = json.loads(Answerer().answer(json.dumps({"source": source, "topic": "code"})))
        if "code" in compiled:
            Answerer().answer(json.dumps([compiled["code"], False, None, ["3", 0, None, 10_000, None]]))
