"""Page opened to first verdict on a device that has the course, against the same page on stock Pyodide."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.rigs.timing import ratio
from benchmarks.rigs.visits import build_sites, device, seconds_to_verdict
from tests.browser.hosting import hosting


def measure() -> dict[str, float]:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        hosting(build_sites(Path(folder)), compress=True) as host,
    ):

        def visit(name: str, pages: int = 1) -> float:
            """Starts the browser anew, opens the task so many times and gives the last time."""
            with device(playwright, Path(folder, f"{name}-profile")) as context:
                page = context.pages[0]
                for _ in range(pages):
                    seconds = seconds_to_verdict(page, f"{host.origin}/{name}/")
                    page.get_by_text("Works offline").wait_for(state="attached")
                    page.wait_for_timeout(1000)
            return seconds

        ours, stock, bare = (partial(visit, name) for name in ("ours", "stock", "bare"))
        ours(), stock(), bare()
        return {
            "return_visit": ratio("after a restart of the browser", ours, stock, rounds=15),
            "return_visit_ceiling": ratio("with no Python at all", bare, stock, rounds=5),
            "next_task": ratio("from another task page", partial(ours, 2), partial(stock, 2), rounds=3),
        }
