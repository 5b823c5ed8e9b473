"""A short form of benchmarks/page_memory.py."""

from tests.browser.memory import Exercise, watch_workers, weigh
from tests.browser.workbench import Workbench


def test_more_runs_leave_no_more_nodes_or_listeners_and_little_more_memory(page, site):
    watch_workers(page)
    exercise = Exercise(Workbench.open(page, site, "prime-or-composite"), "prime-or-composite", typed=False)
    exercise.run_until(10)
    before = weigh(page)
    exercise.run_until(30)
    grown = {name: size - before[name] for name, size in weigh(page).items()}
    assert (grown["nodes"], grown["listeners"], grown["wasm"]) == (0, 0, 0)
    # The browser is still compiling the page's code, which counts as heap.
    assert grown["page_heap"] < 1_500_000
    assert grown["worker_heap"] + grown["wasm_in_use"] < 500_000
