"""Whether a task page's memory stays flat: what it holds after the last run over that after run 50."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.courses import copy_course, serving
from tests.browser.memory import Exercise, watch_workers, weigh
from tests.browser.workbench import Workbench

WARM = 50
WORK = {
    "blocks": ("prime-or-composite", False),
    "world": ("woodland-walk", False),
    "typed": ("prime-or-composite", True),
}


def growth(page: Page, site: str, code: str, work: str, runs: int) -> dict[str, float]:
    task, typed = WORK[work]
    watch_workers(page)
    page.goto(f"{site}tasks/{task}/#card={code}")
    bench = Workbench(page)
    bench.press("Carry on")
    exercise = Exercise(bench, task, typed)
    exercise.run_until(WARM)
    before = weigh(page)
    exercise.run_until(runs)
    after = weigh(page)
    for name in before:
        print(f"  {work}, {name}: {before[name]:,} at run {WARM}, {after[name]:,} at run {runs}")
    return {f"memory_{work}_{name}": after[name] / before[name] for name in before}


def measure(size: int = 500) -> dict[str, float]:
    ratios = {}
    with tempfile.TemporaryDirectory() as scratch:
        course = copy_course(Path(scratch), sorted({task for task, _ in WORK.values()}))
        with serving(course) as school, sync_playwright() as playwright:
            browser = playwright.chromium.launch(**launch_options(playwright.chromium))
            for work, student in zip(WORK, school.enrol("Memory"), strict=True):
                with browser.new_context(locale="en-GB", service_workers="block") as device:
                    ratios |= growth(device.new_page(), school.url, student["code"], work, size)
    return ratios
