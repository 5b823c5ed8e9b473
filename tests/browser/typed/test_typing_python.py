"""From blocks to Python and back, and the sealed worker that runs it."""

import json
import socket

import pytest
from playwright.sync_api import expect

from py_judge.languages import run_text
from py_judge.running import Setup
from tests.browser.axe import violations
from tests.browser.hosting import hosting
from tests.browser.workbench import Workbench
from tests.py_judge.typed.cases import GIVEN, PRINTS, STOPS
from tests.py_judge.typed.typing_in import typed

TASK = "prime-or-composite"
PRIME = "n = int(input())\nprint('prime' if all(n % d for d in range(2, n)) else 'composite')\n"

ASK_WORKER = """(json) => new Promise((resolve) => {
  const send = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = (answer) => {
    MessagePort.prototype.postMessage = send;
    resolve(answer.json);
  };
  self.port.onmessage({ data: { id: 0, json } });
})"""
KEEP_PORT = """() => {
  const send = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (answer) { self.port = this; send.call(this, answer); };
}"""
REACH_OUT = """async (address) => {
  const tries = {
    fetch: () => fetch(address, { mode: "no-cors" }),
    module: () => import(address),
    socket: () => new Promise((open, fail) =>
      Object.assign(new WebSocket(address.replace("http", "ws")), { onopen: open, onerror: fail })),
    database: () => indexedDB.open("any"),
    cache: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    storage: () => localStorage.length,
  };
  const reached = [];
  for (const [name, reach] of Object.entries(tries))
    await (async () => reach())().then(() => reached.push(name), () => {});
  return { origin: self.origin, reached };
}"""


def switch(bench):
    """Gives the sealed worker."""
    with bench.page.expect_worker(lambda worker: worker.url.startswith("blob:")) as started:
        bench.press("Type Python")
    return started.value


def editor(bench):
    return bench.page.get_by_role("textbox", name="Python editor")


def write(bench, source):
    editor(bench).press("ControlOrMeta+a")
    bench.page.keyboard.insert_text(source)


def test_a_student_goes_to_python_and_back_and_loses_nothing(page, site):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    bench = Workbench.open(page, site, TASK)
    bench.load("total = 6\nprint(total * 7)")
    assert not [url for url in fetched if "sealed" in url or "typed" in url]
    switch(bench)
    expect(editor(bench)).to_contain_text("total = 6")

    write(bench, "# mine\npairs = {1: 2}\nprint(pairs)\nprint(pears)\n")
    bench.run()
    expect(bench.output).to_have_text("{1: 2}")
    expect(page.locator(".cm-line.faulty")).to_have_text("print(pears)")
    assert '"pears" has no value' in page.locator(".cm-line.faulty").get_attribute("data-explanation")
    assert not violations(page)
    editor(bench).press("ControlOrMeta+End")
    for key in ("ArrowLeft", "#"):
        page.keyboard.press(key)
    expect(page.locator(".cm-line").nth(-2)).to_have_text("print(pears)#")

    bench.press("Back to blocks")
    expect(page.get_by_role("dialog")).to_contain_text("Line 2 cannot become blocks")
    bench.press("Close")
    write(bench, "# mine\nprint(1)\nprint(2)\n")
    bench.press("Back to blocks")
    expect(bench.blocks("text_print")).to_have_count(2)
    bench.press("Type Python")
    expect(editor(bench)).to_contain_text("# mine")

    page.reload()
    expect(editor(bench)).to_contain_text("# mine")
    bench.press("My work")
    page.get_by_role("listitem").filter(has_text="Blocks:").last.get_by_role("button").click()
    expect(bench.blocks("variables_set")).to_have_count(1)


def test_python_is_checked_debugged_handed_in_and_graded(page, school, students):
    bench = Workbench.open(page, school.url, TASK)
    switch(bench)
    write(bench, "seen = {'a': True}\nprint(seen)\n")
    bench.run()
    bench.press("Watch step by step")
    bench.press("Step forward")
    expect(page.locator(".cm-line.current")).to_have_text("print(seen)")
    expect(page.locator(".debugger")).to_contain_text("{'a': True}")
    write(bench, "while True:\n    seen = 1\n")
    bench.run()
    expect(bench.status).to_contain_text("too many times")
    bench.press("Watch step by step")
    page.get_by_role("slider").press("End")
    expect(page.locator(".debugger")).to_contain_text("too many times")
    write(bench, PRIME)
    bench.check()
    # Building the sandbox, should this be its first use, is not what the page is waiting for.
    run_text(typed("pass"), Setup())
    bench.hand_in(students[0]["code"])
    expect(bench.status).to_contain_text("10 of 10")


def test_a_task_that_does_not_accept_python_offers_none(page, site):
    expect(Workbench.open(page, site, "swap").button("Type Python")).to_have_count(0)


@pytest.fixture
def context(new_context, browser, request):
    if "reach" not in request.node.name:
        yield new_context(service_workers="allow" if "offline" in request.node.name else "block")
        return
    # The usual device fails a test at the first refusal by a policy, and refusals are the point here.
    with browser.new_context(locale="en-GB", service_workers="block") as unguarded:
        yield unguarded


def test_the_worker_agrees_with_the_host_and_can_reach_neither_storage_nor_network(page, site):
    bench = Workbench.open(page, site, TASK)
    worker = switch(bench)
    worker.evaluate(KEEP_PORT)
    write(bench, "print(1)")
    bench.run()
    expect(bench.output).to_have_text("1", timeout=60_000)
    for source in (*PRINTS, *STOPS):
        request = json.dumps({"op": "run", "program": typed(source), "input": GIVEN})
        seen, hosted = json.loads(worker.evaluate(ASK_WORKER, request)), run_text(typed(source), Setup(GIVEN))
        fields = ("verdict", "output", "block", "message", "steps")
        assert [seen[name] for name in fields] == [getattr(hosted, name) for name in fields], source

    with socket.create_server(("127.0.0.1", 0)) as server:
        for address in (f"http://127.0.0.1:{server.getsockname()[1]}/", site):
            assert worker.evaluate(REACH_OUT, address) == {"origin": "null", "reached": []}
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("stopped_first", [False, True])
def test_a_run_pressed_while_python_starts_is_answered_and_a_stopped_one_is_not_in_its_way(
    page, site, stopped_first
):
    held = []
    page.route("**/sealed-worker.js", lambda route: held.append(route), times=1)
    bench = Workbench.open(page, site, TASK)
    bench.press("Type Python")
    if stopped_first:
        write(bench, "import re\nre.match('(a*)*b', 'a' * 99)")
        bench.press("Run")
        bench.press("Stop")
    write(bench, "print('up')")
    bench.press("Run")
    expect(bench.button("Stop")).to_be_visible()

    held[0].continue_()

    expect(bench.output).to_have_text("up")


def test_python_starts_offline_and_again_after_a_stop(page, site_folder):
    with hosting({"/course/": site_folder}) as host:
        page.goto(f"{host.origin}/course/")
        expect(page.locator("#tools .chip.good")).to_be_attached()
        host.down = True
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        bench = Workbench.open(page, f"{host.origin}/course/", TASK)
        worker = switch(bench)
        write(bench, "print('up')")
        bench.run()
        expect(bench.output).to_have_text("up")
        write(bench, "import re\nre.match('(a*)*b', 'a' * 99)")
        bench.press("Run")
        with worker.expect_event("close"):
            bench.press("Stop")
        write(bench, PRIME)
        bench.check()
