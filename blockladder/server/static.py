"""Serves a built site: compressed once, and cacheable."""

import asyncio
import gzip
import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from analytics_export.store.gate import Message, Send
from blockladder.site.offline import NAMED_BY_CONTENT

# Not `mimetypes`, which on Windows trusts a registry that may call JavaScript plain text.
_COMPRESSIBLE = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = _COMPRESSIBLE | {
    ".png": "image/png",
    ".gif": "image/gif",
    ".cur": "image/x-icon",
    ".mp3": "audio/mpeg",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@dataclass(frozen=True, slots=True)
class _Body:
    plain: bytes
    gzipped: bytes | None
    tag: str


class StaticSite:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._bodies: dict[str, tuple[tuple[int, int], asyncio.Future[_Body]]] = {}
        self.names: Collection[str] = ()
        """The site's files. Only these are served, so no address can lead out of the folder."""

    async def respond(self, scope: Message, send: Send) -> None:
        name = scope["path"].removeprefix("/")
        if scope["method"] not in ("GET", "HEAD"):
            return await reply(send, 405, {"allow": "GET, HEAD"})
        if f"{name}/index.html" in self.names:
            query = b"?" + scope["query_string"] if scope["query_string"] else b""
            return await reply(send, 307, {"location": quote(f"/{name}/") + query.decode("latin-1")})
        if not name or name.endswith("/"):
            name += "index.html"
        status, name = (200, name) if name in self.names else (404, "404.html")
        try:
            body = await self._body(name)
        except FileNotFoundError:
            return await reply(send, 404, {})
        asked = {key.decode("latin-1"): value.decode("latin-1") for key, value in scope["headers"]}
        lasting = name.startswith(NAMED_BY_CONTENT)
        headers = {
            "content-type": _TYPES.get(Path(name).suffix, "application/octet-stream"),
            "cache-control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "etag": body.tag,
            "vary": "accept-encoding",
            "x-content-type-options": "nosniff",
        }
        if status == 200 and body.tag in asked.get("if-none-match", ""):
            return await reply(send, 304, headers)
        if body.gzipped and "gzip" in asked.get("accept-encoding", ""):
            return await reply(send, status, headers | {"content-encoding": "gzip"}, body.gzipped)
        return await reply(send, status, headers, body.plain)

    async def _body(self, name: str) -> _Body:
        """A whole class asks for the same file at once, and they all wait for one compression."""
        path = self._folder / name
        status = path.stat()
        state = status.st_mtime_ns, status.st_size
        known = self._bodies.get(name)
        if known is None or known[0] != state or (known[1].done() and known[1].exception()):
            known = self._bodies[name] = state, asyncio.ensure_future(asyncio.to_thread(_read, path))
        return await asyncio.shield(known[1])


def _read(path: Path) -> _Body:
    plain = path.read_bytes()
    gzipped = gzip.compress(plain, 6, mtime=0) if path.suffix in _COMPRESSIBLE else None
    return _Body(plain, gzipped, f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')


async def reply(send: Send, status: int, headers: dict[str, str], body: bytes = b"") -> None:
    if status != 304:
        headers = headers | {"content-length": str(len(body))}
    pairs = [(name.encode(), value.encode("latin-1")) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": pairs})
    await send({"type": "http.response.body", "body": body})
