"""A package's statements, in LaTeX or Markdown, as a task's."""

import re
from pathlib import PurePosixPath
from typing import Any

from blockladder.course.markdown import MAX_PICTURE_BYTES, PICTURE_TYPES
from blockladder.course.settings import LANGUAGE
from blockladder.editing.storing import Files
from blockladder.faults import Refusal
from blockladder.sharing.importing import text_of
from blockladder.sharing.kattis import latex
from blockladder.sharing.kattis.package import Package

_STATEMENT = re.compile(rf"(?:problem_)?statement/problem(?:\.(?P<language>{LANGUAGE}))?\.(?P<form>md|tex)")
_IN_MARKDOWN = re.compile(
    r"```.*?```|`[^`\n]*`|\\\$|\$\$?(?P<formula>[^$]+)\$\$?|!\[(?P<caption>[^\]]*)\]\((?P<file>[^)\s]+)[^)]*\)"
    r"|(?P<samples>\{\{(?:nextsample|remainingsamples)\}\})",
    re.DOTALL,
)
# Under these headings, a task's text is hidden until it is asked for.
_SPECIAL_HEADING = re.compile(r"(?im)^(#+) *(?:hints?\b.*|advice for .*)$")
_CREDITS = {
    "Author": "author",
    "Credits": "credits",
    "Source": "source",
    "Rights": "rights_owner",
    "Licence": "license",
}


def statements(package: Package, name: str, preferred: str, notes: list[str]) -> tuple[str, Files]:
    """The language of statement.md, and the statements with their pictures."""
    found = {m["language"] or "en": m for file in package.files if (m := _STATEMENT.fullmatch(file))}
    if not found:
        raise Refusal("This package has no statement in LaTeX or Markdown, such as statement/problem.en.tex.")
    first = next(language for language in (preferred, "en", *found) if language in found)
    files: Files = {}
    for language, match in found.items():
        text = _markdown(package, match[0], files, notes)
        heading = re.search(r"(?m)^# (.+)$", text) if match["form"] == "tex" else re.match(r"# (.+)", text)
        titles = package.settings.get("name")
        title = heading[1] if heading else titles.get(language) if isinstance(titles, dict) else titles
        body = _SPECIAL_HEADING.sub(r"\1 Note", text.replace(heading[0], "", 1) if heading else text)
        parts = f"# {_plain(title) or name}", body.strip(), _credits(package.settings)
        file = "statement.md" if language == first else f"statement.{language}.md"
        files[file] = ("\n\n".join(filter(None, parts)) + "\n").encode()
    notes.append(
        "Read the statement through: formulas are now plain text, and tables or HTML may need mending."
    )
    return first, files


def _markdown(package: Package, file: str, files: Files, notes: list[str]) -> str:
    def picture(name: str, caption: str) -> str:
        stem = f"{PurePosixPath(file).parent}/{name.strip().removeprefix('./')}"
        for path in (stem + ending for ending in ("", *PICTURE_TYPES)):
            suffix, data = PurePosixPath(path).suffix.lower(), package.files.get(path)
            if data and suffix in PICTURE_TYPES and len(data) <= MAX_PICTURE_BYTES:
                new = next((n for n in files if files[n] == data), f"picture-{len(files) + 1}{suffix}")
                files[new] = data
                if not caption.strip():
                    notes.append(f"Describe {new} in the statement, for students who cannot see it.")
                return f"![{re.sub(r'[][]', '', _plain(caption)) or 'A picture'}]({new})"
        notes.append(
            f"The picture {name!r} is left out: it is missing, too large, or of a kind that pages lack."
        )
        return ""

    def replaced(found: re.Match[str]) -> str:
        if found["formula"]:
            return latex.formula(found["formula"])
        return (
            picture(found["file"], found["caption"])
            if found["file"]
            else ""
            if found["samples"]
            else found[0]
        )

    text = text_of(package.files, file)
    return (
        latex.to_markdown(text, picture)
        if file.endswith(".tex")
        else _IN_MARKDOWN.sub(replaced, text).strip()
    )


def _credits(settings: dict[str, Any]) -> str:
    return " ".join(
        f"{label}: {_plain(settings[key])}." for label, key in _CREDITS.items() if settings.get(key)
    )


def _plain(value: object) -> str:
    if isinstance(value, dict | list):
        return ", ".join(map(_plain, value.values() if isinstance(value, dict) else value))
    # Credits may give addresses, which have no place on a child's page.
    return " ".join(re.sub(r"<?\S+@\S+", "", str(value or "")).split())
