/**
 * Python's memory and files just after its start, before any child's program, kept for the next page.
 * It is in IndexedDB, which unlike Cache Storage also exists on a school's plain-HTTP address.
 */

import { openDB } from "idb";
import type { Archives, Emscripten } from "./emscripten";

export interface Snapshot {
  archives: Archives;
  /** Pieces of memory, by their addresses. */
  memory: Archives;
}

/** Blobs are written and read as they are, where a browser would compress and copy arrays. */
type Kept = Record<keyof Snapshot, Record<string, Blob>>;

const STORE = "snapshot";
const BUILD = JSON.stringify({ format: 2, ...PYTHON_FILES });

/** Memory begins with constants, which any start has, and most of the rest is an empty stack and unused heap. */
export function snapshotAfter(start: () => void, python: Emscripten, archives: Archives): Kept {
  const [stack, heap] = [python._emscripten_stack_get_end(), python._emscripten_stack_get_base()];
  const words = () => new Uint32Array(python.HEAPU8.buffer, 0, stack / 4);
  const before = words().slice();
  start();
  const changed = 4 * words().findIndex((word, at) => word !== before[at]);
  const memory = {
    [changed]: python.HEAPU8.subarray(changed, stack),
    [heap]: python.HEAPU8.subarray(heap, python._sbrk(0)),
  };
  const blobs = (parts: Archives) =>
    Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, new Blob([bytes])]));
  return { archives: blobs(archives), memory: blobs(memory) };
}

export function restore(python: Emscripten, { memory }: Snapshot): void {
  for (const [address, bytes] of Object.entries(memory)) python.HEAPU8.set(bytes, Number(address));
}

async function read(blobs: Record<string, Blob>): Promise<Archives> {
  const one = async ([name, blob]: [string, Blob]) => [name, new Uint8Array(await blob.arrayBuffer())];
  return Object.fromEntries(await Promise.all(Object.entries(blobs).map(one)));
}

/** The worker's name is its course's id. */
function open() {
  return openDB(`blockladder:${self.name}:python`, 1, { upgrade: (db) => void db.createObjectStore(STORE) });
}

export async function recallSnapshot(): Promise<Snapshot | undefined> {
  try {
    const kept: Kept | undefined = await (await open()).get(STORE, BUILD);
    if (!kept) return undefined;
    const [archives, memory] = await Promise.all([read(kept.archives), read(kept.memory)]);
    return { archives, memory };
  } catch {
    return undefined;
  }
}

/** Replaces the snapshot of any other build. */
export async function keepSnapshot(snapshot: Kept): Promise<void> {
  try {
    const { store, done } = (await open()).transaction(STORE, "readwrite");
    await Promise.all([store.clear(), store.put(snapshot, BUILD), done]);
  } catch {
    // Where storage is full or forbidden, each page starts Python afresh.
  }
}
