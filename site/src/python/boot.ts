/** Starts Python with the judge in it: from a snapshot if this device has one, else afresh. */

import { instantiate } from "./emscripten";
import { type Handler, handlerIn, start } from "./interpreter";
import { bytesAt, fetchArchives } from "./parts";
import { keepSnapshot, recallSnapshot, restore, snapshotAfter } from "./snapshot";

/** The judge imports the checks on first use. In the snapshot, they cost later pages nothing. */
const FIRST_LINES = "import py_judge.page, py_judge.checks.io, py_judge.checks.later";

/**
 * Proves a snapshot sound. And since a browser compiles WebAssembly as it is first called, this compiles most
 * of what a first Check needs while the editor is still being drawn.
 */
const REHEARSAL = JSON.stringify({
  op: "run",
  input: "7",
  program: JSON.stringify({
    blocks: {
      blocks: [
        {
          type: "controls_repeat_ext",
          inputs: {
            TIMES: { block: { type: "text_prompt_ext", fields: { TYPE: "NUMBER" } } },
            DO: { block: { type: "text_print", inputs: { TEXT: { block: { type: "math_number" } } } } },
          },
        },
      ],
    },
  }),
});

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
      handle(REHEARSAL);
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
