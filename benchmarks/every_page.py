"""Times each of a student's pages and actions on a usual course and on one ten times the size.

Usual is the shipped course of about 60 tasks, all assigned, with drafts and hand-ins on 20 of them, a program
of 30 blocks and 20 versions in its history. The ratios are the large course's time over the usual one's.
Beside each time is how long the page's own thread was busy, which other work on the machine hardly moves.
"""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import randrange
from statistics import median

import yaml
from playwright.sync_api import Browser, Page, expect, sync_playwright

from analytics_export.store.client import Client, in_process
from blockladder.course.folder import find_course
from blockladder.course.store import open_course_store
from py_judge.program.reading import read_program
from tests.browser.chromium import launch_options
from tests.browser.courses import ROOT, School, copy_course, serving
from tests.browser.workbench import CANVAS, Workbench, blocks_of

TASK, EXAM = "prime-or-composite", "exam"
BLOCKS, DRAFTS = 30, 20
ROUNDS = 3
EDITOR_READY = f".bench:has({CANVAS} .text_print) .toolbar button"
PAGES = {
    "home": ("", ".units:has(.assignments li) .rung .chip.warn"),
    "lesson": ("units/first-steps/", "#app .button"),
    "task": (f"tasks/{TASK}/", EDITOR_READY),
    "exam": (f"exam/?task={EXAM}", EDITOR_READY),
}


def write_course(folder: Path, scale: int) -> Path:
    copy_course(folder, [path.name for path in (ROOT / "tasks").iterdir() if path.is_dir()])
    shutil.copytree(ROOT / "lessons", folder / "lessons")
    settings = yaml.safe_load((folder / "course.yml").read_text("utf-8"))
    for unit in list(settings["units"]):
        for copy in range(1, scale):
            names = {task: f"{task}-{copy}" for task in unit["tasks"]}
            for task, name in names.items():
                shutil.copytree(folder / "tasks" / task, folder / "tasks" / name)
            tasks = list(names.values())
            settings["units"].append({"id": f"{unit['id']}-{copy}", "title": unit["title"], "tasks": tasks})
    (folder / "course.yml").write_text(yaml.safe_dump(settings), "utf-8")
    exam = shutil.copytree(ROOT / "tasks" / TASK, folder / "tasks" / EXAM) / "task.yml"
    exam.write_text(f"exam: true\n{exam.read_text('utf-8')}", "utf-8")
    return folder


def program_of(blocks: int) -> str:
    """The task's solution below enough sums to make up the size."""
    source, solution = "total = 0\n", (ROOT / "tasks" / TASK / "solution.py").read_text("utf-8")
    while sum(not block.shadow for block in read_program(blocks_of(source + solution)).blocks()) < blocks:
        source += f"total = total + {len(source)}\n"
    return blocks_of(source + solution)


def busy_student(school: School, scale: int, class_name: str = "Timed") -> str:
    """Gives their card's code."""
    code = school.enrol(class_name)[0]["code"]
    tasks = sorted(path.name for path in (school.folder / "tasks").iterdir())
    school.run("assign", *tasks, "--class", class_name, "--title", "Everything")
    others = [task for task in tasks if task not in (TASK, EXAM)][: DRAFTS * scale]
    programs = dict.fromkeys(others, program_of(BLOCKS)) | dict.fromkeys(
        (TASK, EXAM), program_of(BLOCKS * scale)
    )
    with open_course_store(find_course(school.folder), publish=False) as store:
        for task, program in programs.items():
            # A desk for each task, since one would not take a year's work in a few seconds.
            client = Client(code, "blockladder", in_process(store))
            client.save_draft(task, program)
            if task in others:
                client.hand_in(task, "unknown", program)
    return code


class Stopwatch:
    def __init__(self, page: Page) -> None:
        self.page, self.bench = page, Workbench(page)
        self.times: dict[str, list[tuple[float, float]]] = defaultdict(list)
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable")

    def _busy_ms(self) -> float:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime") * 1000

    def _time(self, name: str, start: Callable[[], object]) -> None:
        before = self._busy_ms()
        start()
        self.times[name].append((self.page.evaluate("took"), self._busy_ms() - before))

    def visit(self, name: str, address: str, selector: str) -> None:
        # Both clocks start again with each page.
        self.page.goto(address, wait_until="commit")
        self.times[name].append((self.page.evaluate("shown", selector), self._busy_ms()))

    def press(self, name: str, button: str, selector: str) -> None:
        found = self.page.get_by_role("button", name=button, exact=True).last.element_handle()
        self.page.evaluate("(selector) => timeNext('click', selector)", selector)
        self._time(name, found.click)

    def act(self) -> None:
        """Does everything once. What a child would not wait for, such as the concepts, is not awaited."""
        bench, page = self.bench, self.page
        bench.press("Find my blocks")
        bench.blocks("math_arithmetic").first.locator(".blocklyInputField").first.click()
        page.keyboard.insert_text(str(randrange(10**6)))
        page.evaluate("timeNext('keydown', '[data-saved]')")
        self._time("save", lambda: page.keyboard.press("Enter"))
        self.press("check", "Check", ".verdict.good")
        self.press("run", "Run", ".panel:not(:has(.stop)) .output")
        self.press("debugger", "Watch step by step", ".debugger")
        bench.press("Close")
        self.press("history", "My work", ".history li")
        bench.press("Close")
        self.press("support", "Support mode", ".ladder")
        bench.press("Support mode")
        bench.press("Hand in")
        self.press("hand_in", "Yes, hand in", "dialog .hand-in-headline.good")
        bench.press("Done")
        self.press("to_python", "Type Python", ".cm-content")
        self.press("to_blocks", "Back to blocks", EDITOR_READY)
        bench.press("Language")
        self.press("language", "Español", f"[lang=es] {EDITOR_READY}")
        bench.press("Idioma")
        bench.press("English")


def milliseconds(
    browser: Browser, site: str, code: str, scale: int, rounds: int = ROUNDS
) -> dict[str, list[float]]:
    with browser.new_context(locale="en-GB", service_workers="block") as device:
        device.add_init_script(path=Path(__file__).parent / "rigs/page-clock.js")
        page = device.new_page()
        watch = Stopwatch(page)
        page.goto(site)
        watch.bench.press("Sign in")
        page.get_by_label("Card code").fill(code)
        watch.press("sign_in", "Sign in", ".who")
        page.evaluate("([task, count]) => padHistory(task, count)", [TASK, DRAFTS * scale - 1])
        for name, (path, selector) in PAGES.items():
            for _ in range(rounds):
                watch.visit(name, site + path, selector)
        Workbench.open(page, site, TASK).run("12")
        expect(watch.bench.output).to_have_text("composite", timeout=60_000)
        for _ in range(rounds):
            watch.act()
    return {name: [median(kind) for kind in zip(*times, strict=True)] for name, times in watch.times.items()}


def measure() -> dict[str, float]:
    found = []
    for scale in (1, 10):
        with (
            tempfile.TemporaryDirectory() as scratch,
            serving(write_course(Path(scratch, "course"), scale)) as school,
        ):
            # The student's client runs an event loop of its own, so it must be done before Playwright starts.
            student = busy_student(school, scale)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(**launch_options(playwright.chromium))
                found.append(milliseconds(browser, school.url, student, scale))
    usual, large = found
    for name in usual:
        print(
            "  {}: {:.0f} ms ({:.0f} busy); ten times: {:.0f} ms ({:.0f})".format(
                name, *usual[name], *large[name]
            )
        )
    return {f"page_{name}": large[name][0] / usual[name][0] for name in usual}
