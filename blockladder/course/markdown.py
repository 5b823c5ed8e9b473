"""Markdown as HTML that is safe whoever wrote it: no raw HTML, no script, nothing fetched from elsewhere."""

import base64
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from blockladder.faults import Faults, Refusal
from blockladder.files import entries, fault_in

MAX_PICTURE_BYTES = 1_000_000
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_SPACED_PICTURE = re.compile(
    rf"!\[[^][]*\]\(([^()]{{1,200}}(?i:{'|'.join(map(re.escape, PICTURE_TYPES))}))\)"
)


class _SafeMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        scheme, colon, _ = url.strip().lower().partition(":")
        return not colon or scheme in ("http", "https", "mailto")


_MARKDOWN = _SafeMarkdown("js-default", {"html": False})


def parse_markdown(text: str) -> list[Token]:
    return _MARKDOWN.parse(text)


def render_markdown(tokens: Sequence[Token], path: Path, also_in: Path | None = None) -> str:
    """Pictures are found beside `path`, or else in the folder `also_in`."""
    faults = Faults()
    for token in tokens:
        line = token.map[0] + 1 if token.map else None
        # A table's alignment is an inline style, which the pages' security policy blocks.
        token.attrs.pop("style", None)
        for inner in token.children or ():
            if inner.type == "link_open":
                inner.attrSet("rel", "noopener noreferrer")
            elif inner.type == "image":
                with faults.gathering():
                    inner.attrSet("src", _picture(inner, path, line, also_in))
            elif inner.type == "text" and (spaced := _SPACED_PICTURE.search(inner.content)):
                cause = f"A picture's name that has a space goes between < and >: ![…](<{spaced[1]}>)."
                faults.add(fault_in(path, cause, line))
    faults.refuse_if_any()
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html


def _picture(image: Token, path: Path, line: int | None, also_in: Path | None) -> str:
    """The picture as a data address.

    So it travels with its statement, offline and to an exam, and an SVG file's script can never run under
    the site's origin, where students' keys are.
    """
    name = unquote(str(image.attrs["src"])).replace("\0", "").replace("\\", "/")
    folder = (also_in if also_in and also_in / name in entries(also_in) else path.parent).resolve()
    file = (folder / name).resolve()
    if name.startswith("//") or urlsplit(name.partition("/")[0]).scheme or not file.is_relative_to(folder):
        cause = (
            f"The picture {name} is not in this folder. Save a copy here: pages fetch nothing from elsewhere."
        )
    elif file.suffix.lower() not in PICTURE_TYPES:
        cause = f"The picture {name} must be one of: {', '.join(PICTURE_TYPES)}."
    elif not file.is_file():
        cause = f"The picture {name} is missing."
    elif file.stat().st_size > MAX_PICTURE_BYTES:
        cause = f"The picture {name} is larger than {MAX_PICTURE_BYTES // 1_000_000} MB. Make it smaller."
    elif not image.content.strip():
        cause = f"Describe the picture for students who cannot see it: ![what it shows]({name})."
    else:
        data = base64.b64encode(file.read_bytes()).decode()
        return f"data:{PICTURE_TYPES[file.suffix.lower()]};base64,{data}"
    raise Refusal(fault_in(path, cause, line))
