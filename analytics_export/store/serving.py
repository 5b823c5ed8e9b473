"""The store as a web application: Datasette behind the gate, with grading in the background."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from datasette import Request, Response, handle_exception
from datasette.app import Datasette

from analytics_export.plugin import ATTRIBUTE
from analytics_export.research.database.files import RESEARCH_FILE
from analytics_export.research.database.membership import reconciled
from analytics_export.research.database.refreshing import refreshing_in_background
from analytics_export.research.pages.serving import create_research_datasette
from analytics_export.store import privacy
from analytics_export.store.gate import OWNER, App, Gate, notice
from analytics_export.store.grader import grading_in_background
from analytics_export.store.opening import Store
from analytics_export.store.refusals import Refusal
from analytics_export.store.visits import Visit
from analytics_export.teacher.routes import ROUTES

# Nobody may write through Datasette, not even the owner: hand-ins and events are only appended.
_OWNER_MAY = "view-instance", "view-database", "view-table", "view-query", "execute-sql"
_MAX_FORM_BYTES = 50_000_000

Route = tuple[str, Callable[[Visit], Awaitable[Response]]]


class Mount:
    """What the plugin adds to a Datasette that serves a store."""

    home = "/teacher", "Teacher’s pages"

    def __init__(
        self, store: Store, base_url: str, assets: Path | None, site_url: str, more: Sequence[Route]
    ) -> None:
        self._routes = [*ROUTES, *more]
        self._store = store
        self._base_url = base_url
        self._assets = assets
        self._site_url = site_url
        self.research = create_research_datasette(
            store.folder / RESEARCH_FILE, f"{base_url}research/", assets
        )

    def guard(self, app: App) -> App:
        return Gate(app, self.research.app(), self._store, self._base_url)

    def routes(self) -> list[tuple[str, Callable[[Request, Datasette], Awaitable[Response]]]]:
        return [(pattern, self._visited(view)) for pattern, view in self._routes]

    def _visited(
        self, view: Callable[[Visit], Awaitable[Response]]
    ) -> Callable[[Request, Datasette], Awaitable[Response]]:
        async def handle(request: Request, datasette: Datasette) -> Response:
            visit = Visit(
                request, datasette, self._store, request.scope["teacher"], self._assets, self._site_url
            )
            try:
                await visit.require_all_in_address()
                return await view(visit)
            except Refusal as refusal:
                return notice(str(refusal), refusal.status)

        return handle


class _WithResearch(Datasette):  # type: ignore[misc]  # Datasette has no types
    def close(self) -> None:
        getattr(self, ATTRIBUTE).research.close()
        super().close()


def create_datasette(
    store: Store,
    base_url: str = "/store/",
    assets: Path | None = None,
    site_url: str = "/",
    more: Sequence[Route] = (),
) -> Datasette:
    """`more` are another package's routes. Outside /teacher, the gate keeps them for the owner."""
    # Given rich, Datasette prints every 404 with its local variables, sign-in cookies among them, or crashes.
    handle_exception.rich = None
    try:
        with reconciled(store):
            pass
    except Refusal as refusal:  # The lesson must go on without it.
        logging.getLogger(__name__).error("%s", refusal)
    datasette = _WithResearch(
        [str(store.path)],
        default_deny=True,
        config={"permissions": dict.fromkeys(_OWNER_MAY, OWNER)},
        metadata={"title": f"Blockladder: {store.course_id}"},
        settings={
            "base_url": base_url,
            "allow_download": False,
            "allow_signed_tokens": False,
            "max_post_body_bytes": _MAX_FORM_BYTES,
            # A query over a school's hand-ins can take over a second while the file is still on the disk.
            "sql_time_limit_ms": 10_000,
            "suggest_facets": False,
            "truncate_cells_html": 200,
        },
    )
    setattr(datasette, ATTRIBUTE, Mount(store, base_url, assets, site_url, more))
    return datasette


@contextmanager
def serving(
    store: Store,
    base_url: str = "/store/",
    assets: Path | None = None,
    site_url: str = "/",
    more: Sequence[Route] = (),
) -> Iterator[App]:
    """An ASGI application for paths that start with `base_url`. It needs no lifespan messages."""
    try:
        privacy.scrub(store)
    except Refusal as refusal:
        logging.getLogger(__name__).error("%s", refusal)
    with (
        closing(create_datasette(store, base_url, assets, site_url, more)) as datasette,
        grading_in_background(store),
        refreshing_in_background(store),
    ):
        yield datasette.app()
