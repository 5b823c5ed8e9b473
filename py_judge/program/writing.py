"""Write a program as Blockly JSON that the editor can open.

The text is joined by hand, since `json` would recurse once for each statement of a stack.
"""

import json
from json.encoder import encode_basestring as _quoted

from py_judge.blocks import form_of, refuse_unknown_blocks
from py_judge.program.model import Block, Field, Program, walk
from py_judge.program.names import variable_id

_MARGIN = 24
_ROW_HEIGHT = 56
_INFINITIES: dict[Field, str] = {float("inf"): '"Infinity"', float("-inf"): '"-Infinity"'}
_dump = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write_program(program: Program) -> str:
    blocks = list(program.blocks())
    refuse_unknown_blocks(blocks)
    names: list[str] = []
    for block in blocks:
        names += block.params
        if "VAR" in block.fields:
            names.append(str(block.fields["VAR"]))
    stacks, y = [], _MARGIN
    above: list[Block] = []
    for stack in filter(None, program.stacks):
        if above:
            y += _MARGIN + _ROW_HEIGHT * max(1, sum(map(_rows, walk(above))))
        stacks.append(_write_stack(stack, f',"x":{_MARGIN},"y":{y}'))
        above = stack
    variables = _dump([{"name": name, "id": variable_id(name)} for name in dict.fromkeys(names)])
    return f'{{"blocks":{{"languageVersion":0,"blocks":[{",".join(stacks)}]}},"variables":{variables}}}'


def _rows(block: Block) -> int:
    form = form_of(block)
    return block.slots // 2 + len(block.params) + (0 if form.is_value else 1 + len(form.bodies(block)))


def _write_stack(stack: list[Block], place: str = "") -> str:
    written: list[str] = []
    for block in stack:
        written.append(_open_block(block, "" if written else place))
        # Nothing can be joined below "break out", and what stood there could never run.
        if block.type == "controls_flow_statements":
            break
    return ',"next":{"block":'.join(written) + "}" * (2 * len(written) - 1)


def _open_block(block: Block, place: str) -> str:
    """All but its closing brace, since the next block goes inside it."""
    text = f'{{"type":{_quoted(block.type)},"id":{_quoted(block.id)}{place}'
    if block.data:
        text += f',"data":{_quoted(block.data)}'
    if state := form_of(block).saved_state(block):
        text += f',"extraState":{_dump(state)}'
    in_state = "NAME" if block.type.startswith("procedures_call") else None
    if fields := [_write_field(name, value) for name, value in block.fields.items() if name != in_state]:
        text += f',"fields":{{{",".join(fields)}}}'
    if sockets := [_write_socket(name, inner) for name, inner in block.inputs.items() if inner]:
        text += f',"inputs":{{{",".join(sockets)}}}'
    return text


def _write_field(name: str, value: Field) -> str:
    if name == "VAR":
        return f'"VAR":{{"id":{_quoted(variable_id(str(value)))}}}'
    return f"{_quoted(name)}:{_INFINITIES.get(value) or _dump(value)}"


def _write_socket(name: str, stack: list[Block]) -> str:
    key = "shadow" if stack[0].shadow else "block"
    return f'{_quoted(name)}:{{"{key}":{_write_stack(stack)}}}'
