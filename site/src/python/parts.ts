/** Fetches Python's files, and unpacks each archive as it arrives. */

import type { Archives } from "./emscripten";

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

/** By way of a blob: Chromium copies a large body piece by piece otherwise, even for `compileStreaming`. */
export async function bytesAt(address: string): Promise<ArrayBuffer> {
  return (await (await download(address)).blob()).arrayBuffer();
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
