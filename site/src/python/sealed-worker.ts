/** Typed Python's own thread. It is given its files and a port, and has nothing else. */

import { answerOn } from "./answering";
import { instantiate } from "./emscripten";
import { type Handler, handlerIn, start } from "./interpreter";
import type { SealedParts } from "./sealed";

/** As on a host. Past it Python raises a MemoryError, where a tablet would lose the whole page. */
const MOST_MEMORY = 256 * 2 ** 20;
const PAGE = 2 ** 16;

function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

async function boot({ wasm, archives }: SealedParts): Promise<Handler> {
  capMemory();
  const python = await instantiate(await WebAssembly.compile(wasm), archives);
  start(python, "import py_judge; py_judge.__path__.append('/typed.zip/py_judge')");
  return handlerIn(python, "py_judge.typed.page");
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<SealedParts>) => {
  if (port) void answerOn(port, boot(data));
};
