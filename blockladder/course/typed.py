"""From a YAML tree to validated values. A field's schema, not YAML, decides what its text means."""

import difflib
import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from blockladder.course.yaml_tree import Node
from blockladder.faults import Fault, Refusal
from blockladder.files import fault_in

Schema = Mapping[str, Any]
Place = tuple[str | int, ...]

LINES = ("input", "output")
"""Text fields that may also be written as a list, one line an item."""

LITERAL = re.compile(r"-?(0|[1-9][0-9]{0,999})(\.[0-9]+)?|true|false|null")
_MEANT_AS_A_FIELD = re.compile(r"(input|output) *[:：]")
_REASONS = {
    "missing": "this field is needed",
    "tuple_type": "this should be a list",
    "string_type": "this should be text. Put quotes around text that holds ': ' or starts with [ or {",
    "dict_type": "this should be a set of `name: value` fields",
    "model_type": "this should be a set of `name: value` fields",
    "int_parsing": "this should be a whole number",
    "float_parsing": "this should be a number, with a point for decimals",
    "bool_parsing": "this should be true or false",
}


class Fields(BaseModel):
    """The fields of a file, or of a part of one."""

    model_config: ClassVar[ConfigDict] = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Model = TypeVar("Model", bound=Fields)


def validate(model: type[Model], node: Node, path: Path) -> Model:
    schema = schema_of(model)
    try:
        return model.model_validate(to_data(node, schema, path))
    except ValidationError as error:
        faults = [
            fault_at(node, path, found["loc"], _reason(found, schema))
            for found in error.errors(include_url=False)
        ]
        raise Refusal(*sorted(faults, key=lambda fault: fault.line or 0)) from None


def fault_at(node: Node, path: Path, place: Place, reason: str) -> Fault:
    names = [step for step in place if isinstance(step, str) and re.fullmatch(r"[\w -]+", step)]
    cause = f"`{names[-1]}`: {reason}" if names else reason[:1].upper() + reason[1:]
    return fault_in(path, cause if cause.endswith((".", "?")) else f"{cause}.", node.line_of(*place))


def to_data(node: Node, schema: Schema, path: Path) -> Any:
    return _convert(node, [schema], schema.get("$defs", {}), path, "")


def takes_input(schema: Schema) -> bool:
    """Whether this is a test, which may be written as its input alone."""
    return "input" in schema.get("properties", ())


@cache
def schema_of(model: type[Fields]) -> Schema:
    return model.model_json_schema()


def _reason(found: Any, schema: Schema) -> str:
    if found["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        parts = (schema, *schema.get("$defs", {}).values())
        known = {name for part in parts for name in part.get("properties", ())} - {found["loc"][-1]}
        near = difflib.get_close_matches(str(found["loc"][-1]).lower(), known, 1, 0.5)
        return "there is no such field" + (f". Did you mean `{near[0]}`?" if near else "")
    reason = _REASONS.get(found["type"], str(found["msg"]))
    return reason.removeprefix("Value error, ").replace("Input should", "this should")


def _choices(schemas: list[Schema], parts: Schema) -> Iterator[Schema]:
    for schema in schemas:
        if "$ref" in schema:
            yield from _choices([parts[schema["$ref"].rpartition("/")[2]]], parts)
        elif inner := schema.get("anyOf") or schema.get("oneOf"):
            yield from _choices(inner, parts)
        else:
            yield schema


def _convert(node: Node, schemas: list[Schema], parts: Schema, path: Path, key: str) -> Any:
    choices = list(_choices(schemas, parts))
    types = {choice.get("type") for choice in choices} - {"null"}
    value = node.value
    if isinstance(value, dict):
        return {
            name: _convert(item, [_field(choice, name) for choice in choices], parts, path, name)
            for name, item in value.items()
            if not item.blank
        }
    if types == {"object"} and any(map(takes_input, choices)):
        if node.bare and (field := _MEANT_AS_A_FIELD.match(str(value))):
            cause = f"Write `{field[1]}: ` with a plain colon and a space, or put quotes around this input."
            raise Refusal(fault_in(path, cause, node.line))
        return {"input": _convert(node, [{"type": "string"}], parts, path, "input")}
    if types == {"string"} and key in LINES:
        return _lines(node, path)
    if isinstance(value, list) or types == {"array"}:
        items = [choice.get("items", {}) for choice in choices if choice.get("type") in ("array", None)]
        listed = value if isinstance(value, list) else [node]
        return [_convert(item, items, parts, path, "") for item in listed if not item.blank]
    if node.bare and types != {"string"} and LITERAL.fullmatch(value):
        return json.loads(value)
    return value


def _field(schema: Schema, name: str) -> Schema:
    found = schema.get("properties", {}).get(name, schema.get("additionalProperties", {}))
    if "type" in schema and schema["type"] != "object":
        return {"type": "null"}
    return found if isinstance(found, Mapping) else {}


def _lines(node: Node, path: Path) -> str:
    lines = []
    for item in node.value if isinstance(node.value, list) else [node]:
        if not isinstance(item.value, str):
            raise Refusal(fault_in(path, "A line of a test must be text. Put quotes around it.", item.line))
        if item.folded:
            cause = "YAML would join these lines into one. Put `|` before them, or write them as [1, 2]."
            raise Refusal(fault_in(path, cause, item.line))
        lines.append(item.value)
    return "\n".join(lines) if isinstance(node.value, list) else lines[0].removesuffix("\n")
