/** Starts Python with the judge in it: from a snapshot if this device has one, else afresh. */

import { instantiate } from "./emscripten";
import { execute, type Handler, handlerIn, start } from "./interpreter";
import { bytesAt, fetchArchives } from "./parts";
import { keepSnapshot, recallSnapshot, restore, snapshotAfter } from "./snapshot";

/** The judge imports the checks on first use. In the snapshot, they cost later pages nothing. */
const FIRST_LINES = "import py_judge.page, py_judge.checks.io, py_judge.checks.later";

/**
 * Proves a snapshot sound. And since a browser compiles WebAssembly as it is first called, this has Python's
 * compiler ready by the first Check. It is only defined: running a few lines of Python would make Chromium
 * optimise the interpreter at once, on a core that drawing the editor needs.
 */
const REHEARSAL = `
def rehearsal(m, s):
    try:
        v = w = m.read("", 1)
        for n in range(2, v + 1) if 0 <= (t := v * 2) < 9 else t[:1]:
            if (s := s - 1) < 0 and not v % n == 0: break
            else: m.write(str(v))
        return [None]
    finally: m.steps = s`;

/** Storing a snapshot can wait until a Check that was waiting on Python has its answer. */
const KEEP_AFTER_MS = 300;

export async function boot(): Promise<Handler> {
  const compiled = bytesAt(PYTHON_FILES.wasm).then((bytes) => WebAssembly.compile(bytes));
  const kept = recallSnapshot();
  const files = kept.then((snapshot) => snapshot?.archives ?? fetchArchives());
  const [wasm, snapshot, archives] = await Promise.all([compiled, kept, files]);
  if (snapshot) {
    try {
      const python = await instantiate(wasm, archives);
      restore(python, snapshot);
      const handle = handlerIn(python, "py_judge.page");
      execute(python, REHEARSAL);
      performance.mark("python-from-snapshot");
      return handle;
    } catch (error) {
      console.warn("Python's snapshot did not load, so it starts afresh.", error);
    }
  }
  const fresh = snapshot ? await fetchArchives() : archives;
  const python = await instantiate(wasm, fresh);
  const taken = snapshotAfter(() => start(python, FIRST_LINES), python, fresh);
  setTimeout(keepSnapshot, KEEP_AFTER_MS, taken);
  return handlerIn(python, "py_judge.page");
}
