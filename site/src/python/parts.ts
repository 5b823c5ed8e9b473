/** Fetches Python's files, and compiles or unpacks each as it arrives. */

import type { Archives } from "./emscripten";

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

export async function bytesAt(address: string): Promise<ArrayBuffer> {
  return (await download(address)).arrayBuffer();
}

export async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await download(address);
  // An older web server does not know this type, and streaming insists on it.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export async function unpack(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = (await download(address)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

export async function fetchArchives(address = (file: string) => file): Promise<Archives> {
  const [library, judge] = await Promise.all([
    unpack(address(PYTHON_FILES.library)),
    unpack(address(PYTHON_FILES.judge)),
  ]);
  return { "/library.zip": library, "/judge.zip": judge };
}
