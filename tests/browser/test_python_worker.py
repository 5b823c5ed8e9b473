"""Python in the page: its start, its snapshot, and what happens when it is blocked, stopped or crashes."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import hosting
from tests.browser.workbench import Workbench

SUM = "print(int(input()) + int(input()))\n"
FAILED = "Run and Check could not start"

IN_SNAPSHOT_STORE = """async (action) => {
  const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const name = (await indexedDB.databases()).map((one) => one.name).find((one) => one.endsWith(":python"));
  const db = await wait(indexedDB.open(name));
  const store = db.transaction("snapshot", "readwrite").objectStore("snapshot");
  const keys = await wait(store.getAllKeys());
  if (action === "spoil") await wait(store.put({ archives: {}, memory: {} }, keys[0]));
  const pieces = (await wait(store.getAll())).map((snapshot) => Object.keys(snapshot.memory).length);
  db.close();
  return pieces;
}"""


@pytest.fixture
def host(site_folder):
    with hosting({"/": site_folder}) as host:
        yield host


def solve(page, site):
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    bench.load(SUM)
    bench.check()
    return bench


def wait_for_snapshot(page):
    for _ in range(600):
        if any(page.evaluate(IN_SNAPSHOT_STORE)):
            return
        page.wait_for_timeout(100)
    pytest.fail("no snapshot was kept")


def test_on_plain_http_the_next_task_starts_from_a_snapshot_and_a_spoilt_one_is_replaced(page, host):
    site = host.origin.replace("127.0.0.1", "school.test") + "/"
    warnings = []
    page.on("console", lambda message: "snapshot" in message.text and warnings.append(message.text))
    solve(page, site)
    assert not page.evaluate("isSecureContext")
    wait_for_snapshot(page)

    with page.expect_worker() as started:
        bench = Workbench.open(page, site, "swap")
    bench.load(SUM)
    bench.run("2\n3")
    expect(bench.output).to_have_text("5")
    assert started.value.evaluate("performance.getEntriesByName('python-from-snapshot').length") == 1
    assert not warnings

    assert page.evaluate(IN_SNAPSHOT_STORE, "spoil") == [0]
    solve(page, site)
    assert len(warnings) == 1
    wait_for_snapshot(page)


@pytest.mark.parametrize("blocked", ["python-worker.js", ".wasm"])
def test_a_blocked_file_gives_a_plain_error_and_a_retry(page, host, blocked):
    host.blocked = (blocked,)
    bench = Workbench.open(page, f"{host.origin}/", "sum-of-two-numbers")
    expect(page.get_by_text(FAILED)).to_be_visible()

    bench.load(SUM)
    page.reload()
    expect(bench.blocks("text_print")).to_have_count(1)
    bench.press("Check")
    expect(page.get_by_text(FAILED)).to_be_visible()
    expect(bench.button("Stop")).to_be_hidden()

    host.blocked = ()
    bench.press("Try again")
    bench.check()
    expect(page.get_by_text(FAILED)).to_be_hidden()


def test_hand_in_works_without_python(page, school, students):
    page.route("**/python-worker.js", lambda route: route.abort())
    page.goto(f"{school.url}#card={students[0]['code']}")
    expect(page.locator("#tools")).to_contain_text(students[0]["name"].split()[0])
    bench = Workbench.open(page, school.url, "sum-of-two-numbers")
    expect(page.get_by_text(FAILED)).to_be_visible()
    bench.load(SUM)

    bench.hand_in()

    expect(bench.status).to_contain_text("Your grade, with the hidden tests: 10 of 10")


def test_a_worker_that_hangs_or_crashes_is_replaced(page, site):
    page.clock.install()
    bench = solve(page, site)

    def replace_answering(script):
        bench.run("1\n1")
        expect(bench.output).to_have_text("2")
        page.workers[-1].evaluate(f"void (self.onmessage = {script})")
        bench.press("Check")

    def expect_new_worker():
        bench.run("2\n3")
        expect(bench.output).to_have_text("5")

    replace_answering("() => {}")
    bench.press("Stop")
    expect_new_worker()

    replace_answering("() => {}")
    expect(bench.button("Stop")).to_be_visible()
    page.clock.fast_forward("03:00")
    expect(bench.button("Stop")).to_be_hidden()
    expect_new_worker()

    replace_answering("({ data }) => postMessage({ id: data.id, json: null })")
    expect(bench.button("Stop")).to_be_hidden()
    expect_new_worker()
    assert len(page.workers) == 1


def test_a_program_that_would_fill_a_tablets_memory_costs_only_its_worker(page, site):
    names = ", ".join("abcdefgh")
    longer = ", ".join(f'f"{{{name}}}!"' for name in "abcdefgh")
    bench = Workbench.open(page, site, "sum-of-two-numbers")
    bench.load(
        f"def hold({names}):\n    hold({longer})\n"
        't = "abc"\nfor _ in range(15):\n    t += t\nhold(t, t, t, t, t, t, t, t)\n'
    )

    bench.run()

    expect(bench.status).to_contain_text("Something went wrong on our side")
    bench.load(SUM)
    bench.check()


def test_an_old_browser_gets_a_plain_message(page, site):
    page.add_init_script("delete window.DecompressionStream")

    page.goto(site)

    expect(page.get_by_text("This browser is too old")).to_be_visible()
