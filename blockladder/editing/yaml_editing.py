"""Changes a YAML file's values and leaves the rest of it as its author wrote it."""

import difflib
import io
import json
import re
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from blockladder.course.assembly import TEST_LISTS
from blockladder.course.typed import LINES, LITERAL
from blockladder.course.yaml_tree import parse_yaml

Data = Mapping[str, Any]

_SHORT_LINE = re.compile(r"-?\w[\w .-]{0,19}")
_NEEDS_QUOTES = re.compile(r"[^\S \n]|[\x00-\x09\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]|^[\s?:]|\s$")
_LONGEST_IN_BRACKETS = 90


class _AllText(VersionedResolver):
    """As when a task is read, `007` and `no` are not YAML's to convert."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value:
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def revised(text: str, old: Data, new: Data) -> str:
    """`old` is what the text holds. The lines of a field that has not changed are kept to the letter."""
    if old == new:
        return text
    lines = (text if text.endswith("\n") or not text else f"{text}\n").split("\n")[:-1]
    starts = {name: line - 1 for name, line in parse_yaml(text, Path()).key_lines.items()}
    # YAML counts a few more characters as line ends, such as those pasted from a word processor.
    if not all(start < len(lines) and lines[start].startswith(name) for name, start in starts.items()):
        return _rewritten(text, old, new)
    ends = [*list(starts.values())[1:], len(lines)]
    parts = [_joined(lines[: min(starts.values(), default=len(lines))])]
    for (name, start), end in zip(starts.items(), ends, strict=False):
        # Comments and blank lines above the next field are not this one's.
        last = end
        while not lines[last - 1].strip() or lines[last - 1].startswith(("#", "...")):
            last -= 1
        own, before, after = _joined(lines[start:last]), _only(name, old), _only(name, new)
        parts += [own if before == after else _rewritten(own, before, after), _joined(lines[last:end])]
    for name in new:
        if name not in starts:
            added = _rewritten("", {}, _only(name, new))
            parts.append(f"\n{added}" if added.count("\n") > 1 else added)
    return "".join(parts).lstrip("\n")


def _only(name: str, data: Data) -> Data:
    return {name: data[name]} if name in data else {}


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _rewritten(text: str, old: Data, new: Data) -> str:
    trip = YAML()
    trip.Resolver = _AllText
    trip.preserve_quotes, trip.width = True, 10_000
    dash = re.search(r"^( *)- ", text, re.MULTILINE)
    offset = min(len(dash[1]), 4) if dash else 2
    trip.indent(mapping=2, sequence=offset + 2, offset=offset)
    out = io.StringIO()
    if new:
        trip.dump(_updated(trip.load(text) or CommentedMap(), old, new, ""), out)
    # ruamel ties a comment to the value before it, and would drop the two together.
    kept = _comments(out.getvalue())
    return _joined([comment for comment in _comments(text) if comment not in kept]) + out.getvalue()


def _comments(text: str) -> list[str]:
    letters = list(text)
    for token in yaml.scan(text):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start, end = token.start_mark.index, token.end_mark.index
            start = text.index("\n", start) if token.style in ("|", ">") else start
            letters[start:end] = "\n" * (end - start)
    return [comment.rstrip() for comment in re.findall("#.*", "".join(letters))]


def _updated(node: Any, old: Any, new: Any, key: str) -> Any:
    if old == new and type(old) is type(new) and not isinstance(new, dict | list):
        return node
    if isinstance(node, CommentedMap) and isinstance(old, dict) and isinstance(new, dict):
        for name in old.keys() - new.keys():
            del node[name]
        for name, value in new.items():
            if name not in old:
                node[name] = _written(value, name)
            elif old[name] != value:
                node[name] = _updated(node[name], old[name], value, name)
        return node
    lists = isinstance(node, CommentedSeq) and isinstance(old, list) and isinstance(new, list)
    if not (lists and 0 < len(node) == len(old) and new):
        return _written(new, key)
    before, after = ([json.dumps(item, sort_keys=True) for item in items] for items in (old, new))
    for tag, start, end, first, last in difflib.SequenceMatcher(None, before, after).get_opcodes()[::-1]:
        paired = min(end - start, last - first)
        for step in range(paired if tag == "replace" else 0):
            at, value = start + step, new[first + step]
            is_map = isinstance(node[at], CommentedMap)
            node[at] = _updated(node[at], old[at], value, "") if is_map else _item(value, key)
        for at in reversed(range(start + paired, end)):
            del node[at]
        for step in range(paired, last - first):
            node.insert(start + step, _item(new[first + step], key))
    return node


def _item(value: Any, key: str) -> Any:
    if key in TEST_LISTS and isinstance(value, dict) and value.keys() == {"input"}:
        return _written(value["input"], "input")
    return _written(value, "")


def _written(value: Any, key: str) -> Any:
    """A value in the form that a person would give it."""
    if isinstance(value, dict):
        fields = CommentedMap((name, _written(item, name)) for name, item in value.items())
        if key == "" and "kind" not in value and "title" not in value and _is_short(list(fields.values())):
            fields.fa.set_flow_style()
        return fields
    if isinstance(value, list):
        items = CommentedSeq(_item(item, key) for item in value)
        if key != "examples" and _is_short(items):
            items.fa.set_flow_style()
        return items
    if not isinstance(value, str):
        # A task's file takes 1e-07 for text.
        return f"{Decimal(repr(value)):f}" if isinstance(value, float) else json.dumps(value)
    lines = value.split("\n")
    if key in LINES and len(lines) > 1 and all(_SHORT_LINE.fullmatch(line) for line in lines):
        short = CommentedSeq(lines)
        short.fa.set_flow_style()
        return short
    if not value or _NEEDS_QUOTES.search(value) or (key not in LINES and LITERAL.fullmatch(value)):
        # A test's last line break is dropped when it is read.
        return DoubleQuotedScalarString(f"{value}\n" if key in LINES and value.endswith("\n") else value)
    if len(lines) > 1:
        return LiteralScalarString(f"{value}\n" if key in LINES else value)
    return value


def _is_short(items: list[Any]) -> bool:
    def in_line(item: Any) -> bool:
        is_bracketed = isinstance(item, CommentedSeq) and bool(item.fa.flow_style())
        return is_bracketed or (isinstance(item, str) and "\n" not in item)

    return all(map(in_line, items)) and len(json.dumps(items)) <= _LONGEST_IN_BRACKETS
