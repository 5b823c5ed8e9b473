"""Works a task page for many runs, and weighs the page and its workers."""

import json
from collections import Counter
from collections.abc import Callable
from itertools import count

from playwright.sync_api import Page, Route, expect

from tests.browser.courses import ROOT
from tests.browser.workbench import CANVAS, Workbench
from tests.py_judge.typed import typing_in

ROUND = 5
"""After every so many runs the page is in the same state, and can be compared with itself."""

# The memory's size only ever steps up, and hides a leak until its slack is used. The pages in use do not.
_WASM = """(() => {
  const sum = (size) => [...self.memories].reduce((total, { buffer }) => total + size(buffer), 0);
  return { wasm: sum((buffer) => buffer.byteLength), wasm_in_use: sum((buffer) => {
    const words = new Uint32Array(buffer);
    let used = 0;
    for (let at = 0; at < words.length; at += 1024) if (words.subarray(at, at + 1024).some(Boolean)) used++;
    return used * 4096;
  }) };
})()"""
_NOTE_MEMORIES = """{
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  self.memories = new Set();
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() { self.memories.add(this); return get.call(this); },
  });
}"""

# Playwright's own clicks and waits would take most of the time, and a fault's message may cover the number.
_PRESS = """async (name) => {
  const named = (button) => (button.ariaLabel ?? button.textContent) === name;
  [...document.querySelectorAll("button")].find(named).click();
  const deadline = Date.now() + 60_000;
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(".stop") && Date.now() < deadline);
  await new Promise((drawn) => setTimeout(drawn));
  return document.querySelector(".verdict").textContent;
}"""
_TAP = """(selector) => {
  const [divisor] = [...document.querySelectorAll(selector)].filter((number) => number.textContent != 9999);
  for (const type of ["pointerdown", "pointerup"]) {
    const event = new PointerEvent(type, { bubbles: true, isPrimary: true, pointerType: "mouse" });
    divisor.querySelector(".blocklyInputField").dispatchEvent(event);
  }
}"""


def watch_workers(page: Page) -> None:
    """Call before the page opens. A worker keeps its WebAssembly memory out of reach."""

    def prepend(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=_NOTE_MEMORIES + response.text())

    page.route("**/assets/app/*-worker.js", prepend)


class Exercise:
    """A task's solution below a division, whose divisor is edited before every run."""

    def __init__(self, bench: Workbench, task: str, typed: bool) -> None:
        self.bench, self.typed, self.runs = bench, typed, 0
        source = "share = 9999 / 1\n" + (ROOT / "tasks" / task / "solution.py").read_text("utf-8")
        bench.load(typing_in.typed(source) if typed else source)
        if not bench.page.locator(".stage").count():
            bench.page.get_by_label("My input").fill("12")

    def run_until(self, runs: int) -> None:
        for _ in range((runs - self.runs) // ROUND):
            self._try("Check", "Not yet", divisor=0)
            self._try("Run", "got stuck", divisor=0)
            self._try("Check", "Practice passed")
            self._try("Run", "Check")
            self._edit(self.runs)
            self._press("Watch step by step")
            self._press("Step forward")
            self._press("Close")
            self.runs += 1
            if not self.typed:
                self._press("Restart")
                self._press("Undo")

    def _try(self, button: str, verdict: str, divisor: int | None = None) -> None:
        self.runs += 1
        self._edit(self.runs if divisor is None else divisor)
        status = self._press(button)
        assert verdict in status, status

    def _edit(self, divisor: int) -> None:
        page = self.bench.page
        if self.typed:
            page.locator(".cm-content").press("ControlOrMeta+Home")
            page.keyboard.press("Shift+End")
            page.keyboard.insert_text(f"share = 9999 / {divisor}")
        else:
            page.evaluate(_TAP, f"{CANVAS} .math_arithmetic > .math_number")
            page.keyboard.insert_text(str(divisor))
            page.keyboard.press("Enter")

    def _press(self, name: str) -> str:
        """Gives the status once the page is no longer busy."""
        return self.bench.page.evaluate(_PRESS, name)


def weigh(page: Page) -> dict[str, int]:
    """Bytes and counts after garbage collection. The workers' are summed."""
    # Long enough for what follows an edit or a verdict: its notes and concepts, and the save.
    expect(page.locator(".save-status").first).not_to_contain_text("sending")
    page.wait_for_timeout(500)
    session = page.context.new_cdp_session(page)
    heap = _heap(session.send)
    dom = session.send("Memory.getDOMCounters")
    session.detach()
    found = Counter(page_heap=heap, nodes=dom["nodes"], listeners=dom["jsEventListeners"])
    for send in _workers(page):
        found["worker_heap"] += _heap(send)
        found.update(
            send("Runtime.evaluate", {"expression": _WASM, "returnByValue": True})["result"]["value"]
        )
    assert found["wasm"], "no worker was found"
    return dict(found)


def _heap(send: Callable) -> int:
    # What the DOM holds is let go only by the collection after the one that frees the DOM.
    for _ in range(3):
        send("HeapProfiler.collectGarbage")
    return send("Runtime.getHeapUsage")["usedSize"]


def _workers(page: Page):
    """A way to send DevTools commands to each dedicated worker, for which Playwright has no session."""
    browser = page.context.browser.new_browser_cdp_session()
    answers, numbers = {}, count(1)

    def receive(event: dict) -> None:
        message = json.loads(event["message"])
        answers[message.get("id")] = message

    def send(method: str, params: dict | None = None) -> dict:
        number = next(numbers)
        message = json.dumps({"id": number, "method": method, "params": params or {}})
        browser.send("Target.sendMessageToTarget", {**attached, "message": message})
        for _ in range(6000):
            if number in answers:
                return answers.pop(number)["result"]
            page.wait_for_timeout(10)
        raise TimeoutError(method)

    browser.on("Target.receivedMessageFromTarget", receive)
    for target in browser.send("Target.getTargets", {"filter": [{"type": "worker"}]})["targetInfos"]:
        attached = browser.send("Target.attachToTarget", {"targetId": target["targetId"]})
        yield send
    browser.detach()
