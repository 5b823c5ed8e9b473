"""The same task page on our Python and on stock Pyodide, and a clock from opening it to its first verdict."""

import json
import os
import shutil
import signal
import threading
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright

from blockladder.site.offline import make_offline
from py_judge.page import handle
from tests.browser.chromium import launch_options
from tests.browser.courses import ROOT, blockladder, copy_course

HERE = Path(__file__).parent
TASK = "prime-or-composite"
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def build_sites(folder: Path) -> dict[str, Path]:
    """Each site, by the path to serve it under. The task opens with its solution in the editor.

    The bare site's worker has no Python, and gives the judge's answer from memory. It shows the floor.
    """
    course = copy_course(folder / "course")
    shutil.copy(course / "tasks" / TASK / "solution.py", course / "tasks" / TASK / "starter.py")
    ours, stock = folder / "ours", folder / "stock"
    blockladder(course, "build", "--out", ours)

    shutil.copytree(ours, stock)
    python = stock / "assets/python"
    shutil.rmtree(python)
    python.mkdir()
    for name in STOCK_FILES:
        shutil.copy(ROOT / "site/node_modules/pyodide" / name, python)
    with zipfile.ZipFile(python / "judge.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in [*ROOT.glob("py_judge/**/*.py"), *ROOT.glob("py_judge/locales/en/*.json")]:
            if not path.is_relative_to(ROOT / "py_judge/host"):
                archive.write(path, path.relative_to(ROOT))
    shutil.copy(HERE / "stock-worker.js", stock / "assets/app/python-worker.js")
    make_offline(stock, "stock", "Stock Pyodide")
    return {"/ours/": ours, "/stock/": stock, "/bare/": _without_python(ours, folder / "bare")}


def _without_python(ours: Path, bare: Path) -> Path:
    shutil.copytree(ours, bare)
    page = (bare / f"tasks/{TASK}/index.html").read_text("utf-8")
    task = json.loads(page.split('id="page-data">')[1].split("</script>")[0])["task"]
    report = handle(json.dumps({"op": "check", "task": task["practice"], "program": task["starter"]}))
    answer = f"JSON.parse(data.json).op === 'check' && postMessage({{ ...data, json: {report!a} }})"
    worker = f"onmessage = ({{ data }}) => {answer}; postMessage('ready');"
    (bare / "assets/app/python-worker.js").write_text(worker, "utf-8")
    make_offline(bare, "bare", "No Python")
    return bare


@contextmanager
def device(playwright: Playwright, profile: Path) -> Iterator[BrowserContext]:
    """A newly started browser, with whatever the profile has kept on disk."""
    chromium = playwright.chromium
    with chromium.launch_persistent_context(profile, locale="en-GB", **launch_options(chromium)) as context:
        context.set_default_timeout(180_000)
        context.add_init_script(path=HERE / "first-verdict.js")
        # The browser's own start-up work would otherwise be timed too.
        time.sleep(1.5)
        yield context


def seconds_to_verdict(page: Page, site: str) -> float:
    page.goto(f"{site}tasks/{TASK}/", wait_until="commit")
    return page.evaluate("window.firstVerdict") / 1000


@contextmanager
def slowed(context: BrowserContext, times: int) -> Iterator[None]:
    """Lets the whole browser run for 5 ms in every `5 * times`. DevTools' throttle would spare workers."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # Playwright makes the browser the leader of a process group of its own.
    (group,) = (process["id"] for process in processes if process["type"] == "browser")
    done = threading.Event()

    def interrupt() -> None:
        while not done.wait(0.005):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.005 * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
