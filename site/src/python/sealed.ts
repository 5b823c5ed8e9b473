/**
 * Starts the worker that runs typed Python, inside a frame with an opaque origin and no network.
 * No service worker serves such a frame, so the page fetches everything and passes it in.
 */

import { siteUrl } from "../page";
import type { Archives } from "./emscripten";
import { bytesAt, fetchArchives, unpack } from "./parts";
import type { Spawned } from "./spawn";

export interface SealedParts {
  wasm: ArrayBuffer;
  archives: Archives;
}

// The frame inherits the page's policy as well, so theme/base.html must name this script's hash too.
const SCRIPT =
  "onmessage=({data,ports})=>{onmessage=null;self.worker=new Worker(URL.createObjectURL(new Blob([data.script])));worker.onerror=()=>parent.postMessage(0,'*');worker.postMessage(data.parts,[...ports])}";
const HASH = "sha256-TuFISb+2cKqNenfYVSAh7eEtjbfw60TXnw0hvVGY/M8=";
const POLICY = `default-src 'none'; script-src '${HASH}' 'wasm-unsafe-eval'; worker-src blob:`;

async function fetchAll(): Promise<{ script: ArrayBuffer; parts: SealedParts }> {
  const address = (file: string) => siteUrl(`assets/app/${file}`);
  const bytes = (file: string) => bytesAt(address(file));
  const [script, wasm, archives, typed] = await Promise.all([
    bytes("sealed-worker.js"),
    bytes(PYTHON_FILES.wasm),
    fetchArchives(address),
    unpack(address(PYTHON_FILES.typed)),
  ]);
  return { script, parts: { wasm, archives: { ...archives, "/typed.zip": typed } } };
}

export function spawnSealed(): Spawned {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);

  const { port1, port2 } = new MessageChannel();
  const ended = new AbortController();
  const started = new Promise<boolean>((resolve) => {
    port1.onmessage = (event) => resolve(event.data === "ready");
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(false), ended);
    Promise.all([fetchAll(), loaded]).then(
      ([files]) => frame.contentWindow?.postMessage(files, "*", [port2]),
      () => resolve(false),
    );
  });
  const terminate = () => {
    ended.abort();
    port1.close();
    frame.remove();
  };
  return { worker: Object.assign(port1, { terminate }), started };
}
