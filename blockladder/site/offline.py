"""The last step of a build: the service worker that keeps a site on a device, and the app's manifest."""

import hashlib
import json
import re
from pathlib import Path
from urllib.parse import quote

from blockladder.files import replace_file
from blockladder.site.pages import Files

LARGEST_KEPT = 20_000_000
"""A lesson's video is left on the server rather than sent to every device."""

_MANIFEST = "manifest.webmanifest"
_TRANSLATED = re.compile(r"(?:assets/locales/|titles\.|(?:tasks|units)/.+/text\.)([^./]+)\.json")
NAMED_BY_CONTENT = ("assets/python/", "assets/app/chunks/")
_NOT_FOR_PAGES = re.compile(r"(.*/)?\..*|sw\.js|404\.html|sitemap\.xml.*|assets/app/service-worker\.js")


def make_offline(site: Path, course_id: str, title: str, files: Files | None = None) -> set[str]:
    """Write the manifest and `sw.js` into a site whose other files are all in place, and name every file.

    Where those `files` are known, the folder need not be read.
    """
    if files is None:
        files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    replace_file(site / _MANIFEST, manifest := json.dumps(_manifest(title)).encode())
    course = json.dumps({"id": course_id, **_lists(files | {_MANIFEST: manifest})})
    script = (site / "assets/app/service-worker.js").read_bytes()
    replace_file(site / "sw.js", f"const COURSE = {course};\n".encode() + script)
    return {*files, _MANIFEST, "sw.js"}


def _lists(files: Files) -> dict[str, object]:
    shared: list[object] = []
    languages: dict[str, list[object]] = {}
    for name, content in sorted(files.items()):
        size = content.stat().st_size if isinstance(content, Path) else len(content)
        if _NOT_FOR_PAGES.fullmatch(name) or size > LARGEST_KEPT:
            continue
        revision = None if name.startswith(NAMED_BY_CONTENT) else _revision(content)
        translated = _TRANSLATED.fullmatch(name)
        entries = languages.setdefault(translated[1], []) if translated else shared
        entries.append({"url": quote(name), "revision": revision})
    return {"shared": shared, "languages": languages}


def _revision(content: bytes | Path) -> str:
    return hashlib.sha256(content.read_bytes() if isinstance(content, Path) else content).hexdigest()[:12]


def _manifest(title: str) -> dict[str, object]:
    # With no id of its own an app is known by its start address, so courses on one host stay apart.
    return {
        "name": title,
        "start_url": "./",
        "display": "standalone",
        "theme_color": "#5440cf",
        "background_color": "#ffffff",
        "icons": [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)],
    }
