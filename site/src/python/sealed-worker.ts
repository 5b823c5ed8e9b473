/** Typed Python's own thread. It is given its files and a port, and has nothing else. */

import { answerOn } from "./answering";
import { instantiate } from "./emscripten";
import { type Handler, handlerIn, start } from "./interpreter";
import type { SealedParts } from "./sealed";

/** As on a host. */
const MOST_MEMORY = 256 * 2 ** 20;

async function boot({ wasm, archives }: SealedParts): Promise<Handler> {
  const python = await instantiate(await WebAssembly.compile(wasm), archives, MOST_MEMORY);
  start(python, "import py_judge; py_judge.__path__.append('/typed.zip/py_judge')");
  return handlerIn(python, "py_judge.typed.page");
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<SealedParts>) => {
  if (port) void answerOn(port, boot(data));
};
