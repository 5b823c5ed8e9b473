"""YAML as a tree of text with line numbers.

No value is converted here. YAML's own rules would turn `007` into 7, `1.50` into 1.5, `no` into false and
`1:30` into 90, and so change a test without a word.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from blockladder.faults import Fault, Refusal
from blockladder.files import fault_in

MAX_DEPTH = 20

_NOT_YAML = "This is not valid YAML: {}. Check the indenting, and quote text that holds ': '."
_COLON = re.compile(r"\s*:")
_UNSEEN = {
    r"^ *\t": "This line is indented with a tab. YAML takes only spaces.",
    r"^[ -]*([\w-]+:)?\xa0": "This line has a non-breaking space, as copied from a web page. Type it again.",
    r"^```": "Remove the ``` lines, which belong to the page that this was copied from.",
}


@dataclass(frozen=True, slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    bare: bool = False
    """Text written without quotes, which may stand for a number or for true or false."""
    folded: bool = False
    """Bare text over several lines, which YAML has joined with spaces."""
    key_lines: dict[str, int] = field(default_factory=dict)

    @property
    def fields(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def items_of(self, name: str) -> "list[Node]":
        """The items of a field that holds a list, or one value in place of a list."""
        node = self.fields.get(name)
        items = [] if node is None else node.value if isinstance(node.value, list) else [node]
        return [item for item in items if not item.blank]

    @property
    def blank(self) -> bool:
        return self.bare and self.value == ""

    def line_of(self, *steps: str | int) -> int:
        """The line of the deepest place that these keys and positions lead to, skipping unknown steps."""
        node, line = self, self.line
        for step in steps:
            if isinstance(node.value, dict) and isinstance(step, str) and step in node.value:
                node, line = node.value[step], node.key_lines[step]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.line
        return line


def parse_yaml(text: str, path: Path) -> Node:
    try:
        events = iter(yaml.parse(text, Loader=yaml.CBaseLoader))
        documents = [
            _node(event, events, text, path, 0) for event in events if isinstance(event, yaml.NodeEvent)
        ]
    except yaml.MarkedYAMLError as error:
        # An open quote or bracket is noticed far below the line where it has to be mended.
        opened = error.context and any(word in error.context for word in ("quoted", "flow", "simple key"))
        mark = error.context_mark if opened else error.problem_mark
        line = mark.line + 1 if mark else None
        raise Refusal(
            _pasted_in(text, path) or fault_in(path, _NOT_YAML.format(error.problem), line)
        ) from None
    except yaml.YAMLError:
        raise Refusal(fault_in(path, "This file holds a control character, which YAML forbids.")) from None
    documents = [document for document in documents if document.value != ""]
    if len(documents) > 1:
        raise Refusal(fault_in(path, "A second document starts here. Remove the `---`.", documents[1].line))
    return documents[0] if documents else Node({}, 1)


def _pasted_in(text: str, path: Path) -> Fault | None:
    """The slips that are hard to see, and that YAML's own message does not name."""
    for number, line in enumerate(text.split("\n"), 1):
        for pattern, cause in _UNSEEN.items():
            if re.match(pattern, line):
                return fault_in(path, cause, number)
    return None


def _node(event: yaml.Event, events: Iterator[yaml.Event], text: str, path: Path, depth: int) -> Node:
    assert event.start_mark and event.end_mark
    line = event.start_mark.line + 1
    if depth > MAX_DEPTH:
        raise Refusal(fault_in(path, f"This is nested more than {MAX_DEPTH} deep.", line))
    if getattr(event, "anchor", None) or getattr(event, "tag", None):
        raise Refusal(fault_in(path, "Put quotes around text that starts with &, * or !.", line))
    if isinstance(event, yaml.ScalarEvent):
        bare = not event.style
        return Node(event.value, line, bare, folded=bare and event.end_mark.line + 1 > line)
    children: list[Node] = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        is_name = isinstance(event, yaml.MappingStartEvent) and event.flow_style and len(children) % 2 == 0
        if is_name and isinstance(inner, yaml.ScalarEvent):
            _refuse_without_colon(inner, text, path)
        children.append(_node(inner, events, text, path, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(children, line)
    values: dict[str, Node] = {}
    key_lines: dict[str, int] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise Refusal(fault_in(path, "A field's name must be plain text.", key.line))
        if key.value in values:
            cause = f"`{key.value}` is already given on line {key_lines[key.value]}."
            raise Refusal(fault_in(path, cause, key.line))
        values[key.value], key_lines[key.value] = value, key.line
    return Node(values, line, key_lines=key_lines)


def _refuse_without_colon(name: yaml.ScalarEvent, text: str, path: Path) -> None:
    """YAML takes `{input: Hello, world}` for the input `Hello` and an empty field called `world`."""
    assert name.end_mark
    if not _COLON.match(text, name.end_mark.index):
        cause = f"`{name.value}` is not `name: value`. Inside {{ }}, put quotes around text that has a comma."
        raise Refusal(fault_in(path, cause, name.end_mark.line + 1))
