"""Statements and lessons: a Markdown file for each language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from markdown_it.token import Token

from blockladder.course.markdown import parse_markdown, render_markdown
from blockladder.course.settings import LANGUAGE
from blockladder.faults import Faults, Refusal
from blockladder.files import fault_in, read_text

HINT = re.compile(r"hint\s?#?\d*[:.]?", re.IGNORECASE)
ADVICE = re.compile(r"advice for (.+)", re.IGNORECASE)

# What looks like a heading and is not read as one. A hint under it would be shown with the statement.
_SLIPS = {
    r"#+\xa0": "This heading has a non-breaking space, as copied from a web page. Type it again.",
    r"#+hint\b": "Put a space between ## and Hint.",
    r"#+ +hint\s?#?\d*: *[^\s#]": "A hint's heading is `## Hint` alone. Put its words on the next line.",
    r"#+ +hints *$": "Give each hint a `## Hint` heading of its own, so that they open one at a time.",
}


@dataclass(frozen=True, slots=True)
class Text:
    """The words of a task or a lesson in one language."""

    title: str
    body: str
    """Safe HTML, as is each hint."""
    hints: tuple[str, ...]
    advice: Mapping[str, str]
    """Translated advice, by the name of the wrong solution or the check that gives it."""
    path: Path


def read_texts(folder: Path, stem: str, language: str) -> dict[str, Text]:
    """Read `STEM.md`, which is in the given language and comes first, and each `STEM.LANGUAGE.md`."""
    faults = Faults()
    paths = {language: folder / f"{stem}.md"}
    for path in sorted(folder.glob(f"{stem}.*.md")):
        code = path.stem.removeprefix(f"{stem}.")
        if re.fullmatch(LANGUAGE, code):
            paths[code] = path
        else:
            faults.add(fault_in(path, f"`{code}` is not a language code such as es or zh-Hant."))
    texts = {}
    for code, path in paths.items():
        with faults.gathering():
            texts[code] = _read_one(path)
    if original := texts.get(language):
        for text in texts.values():
            # A result records hints by their number, whichever language they were read in.
            if len(text.hints) != len(original.hints):
                cause = f"This has {len(text.hints)} `## Hint`, but {stem}.md has {len(original.hints)}."
                faults.add(fault_in(text.path, cause))
    faults.refuse_if_any()
    return texts


def _read_one(path: Path) -> Text:
    tokens = parse_markdown(text := read_text(path))
    _refuse_slips(tokens, text.split("\n"), path)
    if not tokens or tokens[0].tag != "h1" or not _words(tokens[1:2]):
        raise Refusal(fault_in(path, "Start with the title, as in `# Sum of two numbers`.", 1))
    body: list[Token] = []
    hints: list[list[Token]] = []
    advice: dict[str, list[Token]] = {}
    section = body
    position = 3
    while position < len(tokens):
        token = tokens[position]
        heading = _words([tokens[position + 1]]) if token.type == "heading_open" and not token.level else ""
        if HINT.fullmatch(heading):
            hints.append(section := [])
        elif named := ADVICE.fullmatch(heading):
            advice[named[1]] = section = []
        else:
            section.append(token)
            position += 1
            continue
        position += 3
    faults = Faults()
    html = []
    for part in (body, *hints):
        with faults.gathering():
            html.append(render_markdown(part, path))
    faults.refuse_if_any()
    said = {name: _words(part) for name, part in advice.items()}
    return Text(_words(tokens[1:2]), html[0], tuple(html[1:]), said, path)


def _refuse_slips(tokens: list[Token], lines: list[str], path: Path) -> None:
    for number in (n for token in tokens if token.type == "inline" and token.map for n in range(*token.map)):
        for pattern, cause in _SLIPS.items():
            if re.match(pattern, lines[number].replace("*", ""), re.IGNORECASE):
                raise Refusal(fault_in(path, cause, number + 1))


def _words(tokens: list[Token]) -> str:
    """The text of some tokens, without their markup."""
    paragraphs = (
        "".join(" " if inner.type == "softbreak" else inner.content for inner in token.children)
        for token in tokens
        if token.children
    )
    return " ".join(paragraphs).strip()
