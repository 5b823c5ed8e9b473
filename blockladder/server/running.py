"""Runs the site and the store on a socket until it is told to stop."""

import signal
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from analytics_export.store.gate import Message, Receive, Send
from analytics_export.store.rubrics.asking import asking_in_background
from analytics_export.store.serving import serving
from analytics_export.store.teachers import owner_link
from blockladder.course.folder import Course
from blockladder.course.store import open_course_store
from blockladder.faults import Refusal
from blockladder.server.live import STORE_PATH, LiveSite
from blockladder.server.static import reply
from blockladder.site.pages import ASSETS
from blockladder.studio.routes import studio_routes
from blockladder.studio.workshop import open_workshop

_OPEN_FILES = 10_240  # the most that every macOS allows


def allow_many_connections() -> None:
    """macOS starts a process with 256 open files, and each browser keeps up to six connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def serve(
    course: Course,
    listener: socket.socket,
    *,
    site_url: str,
    tls: tuple[Path, Path] | None,
    announce: Callable[[str], None],
    say: Callable[[str], None],
) -> None:
    """`announce` is given the path of the teacher's sign-in link, once all is ready."""
    allow_many_connections()
    # uvicorn raises the signal again after stopping, and the store must still be closed then.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), open_course_store(course, publish=False) as store:
        site = LiveSite(course, store)
        site.rebuild()
        with (
            open_workshop(course, site.changing) as workshop,
            serving(store, STORE_PATH, ASSETS / "static", site_url, studio_routes(workshop)) as store_app,
            site.watching(say),
            asking_in_background(store, lambda: site.model),
        ):

            async def app(scope: Message, receive: Receive, send: Send) -> None:
                if scope["path"].startswith(STORE_PATH):
                    await store_app(scope, receive, send)
                elif f"{scope['path']}/" == STORE_PATH:
                    await reply(send, 307, {"location": STORE_PATH})
                else:
                    await site.static.respond(scope, send)

            config = uvicorn.Config(
                app,
                lifespan="off",
                ws="none",
                # The sign-in link is a secret, and would be in the log.
                access_log=False,
                log_level="warning",
                server_header=False,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=5,
                ssl_certfile=tls[0] if tls else None,
                ssl_keyfile=tls[1] if tls else None,
            )
            try:
                config.load()
            except ssl.SSLError as error:
                raise Refusal(
                    f"The certificate and key must be a matching pair of PEM files: {error}"
                ) from None
            announce(STORE_PATH + owner_link(store))
            if trouble := site.trouble():
                say(trouble)
            uvicorn.Server(config).run([listener])
