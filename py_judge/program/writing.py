"""Write a program as Blockly JSON that the editor can open."""

import json
from collections.abc import Iterator

from py_judge.blocks import form_of, refuse_unknown_blocks
from py_judge.program.model import Block, Field, Program, walk
from py_judge.program.names import variable_id

_MARGIN = 24
_ROW_HEIGHT = 56


def write_program(program: Program) -> str:
    refuse_unknown_blocks(program.blocks())
    names: dict[str, None] = {}
    for block in program.blocks():
        names.update(dict.fromkeys(block.params))
        if "VAR" in block.fields:
            names[str(block.fields["VAR"])] = None
    stacks = []
    y = _MARGIN
    for stack in filter(None, program.stacks):
        stacks.append("".join(_write_stack(stack, {"x": _MARGIN, "y": y})))
        y += _MARGIN + _ROW_HEIGHT * max(1, sum(_rows(block) for block in walk(stack)))
    variables = _dump([{"name": name, "id": variable_id(name)} for name in names])
    return f'{{"blocks":{{"languageVersion":0,"blocks":[{",".join(stacks)}]}},"variables":{variables}}}'


def _rows(block: Block) -> int:
    form = form_of(block)
    return block.slots // 2 + len(block.params) + (0 if form.is_value else 1 + len(form.bodies(block)))


_dump = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _field(name: str, value: Field) -> object:
    if name == "VAR":
        return {"id": variable_id(str(value))}
    return str(value).replace("inf", "Infinity") if value in (float("inf"), float("-inf")) else value


def _write_stack(stack: list[Block], place: dict[str, int]) -> Iterator[str]:
    """Joined by hand, since `json` would recurse once for each statement of a stack."""
    # Nothing can be joined below "break out", and what stood there could never run.
    ends = [place + 1 for place, block in enumerate(stack) if block.type == "controls_flow_statements"]
    stack = stack[: min(ends, default=None)]
    for position, block in enumerate(stack):
        form = form_of(block)
        fields = {
            name: _field(name, value)
            for name, value in block.fields.items()
            if not (name == "NAME" and block.type.startswith("procedures_call"))
        }
        optional = {"data": block.data, "extraState": form.saved_state(block), "fields": fields}
        head: dict[str, object] = {"type": block.type, "id": block.id, **({} if position else place)}
        head.update({key: value for key, value in optional.items() if value})
        yield (',"next":{"block":' if position else "") + _dump(head)[:-1]
        sockets = [_write_socket(name, inner) for name, inner in block.inputs.items() if inner]
        if sockets:
            yield f',"inputs":{{{",".join(sockets)}}}'
    yield "}" * (2 * len(stack) - 1)


def _write_socket(name: str, stack: list[Block]) -> str:
    key = "shadow" if stack[0].shadow else "block"
    return f'{_dump(name)}:{{"{key}":{"".join(_write_stack(stack, {}))}}}'
