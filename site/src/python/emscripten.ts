/**
 * Pyodide's build of CPython, loaded as the Emscripten program that it is, with no Python started yet.
 *
 * `loadPyodide` would also prepare for packages and set up a bridge between Python and JavaScript, which is
 * most of its start. The judge only takes and gives text, so CPython's own C functions are enough.
 */

import runtime from "pyodide/pyodide.asm.mjs";

type Pointer = number;
type Imports = { env: { emscripten_resize_heap(bytes: number): boolean } };

/** `scripts/runtime.mjs` must keep each of these. */
export interface Emscripten {
  ENV: Record<string, string>;
  FS: { writeFile(path: string, bytes: Uint8Array, options: { canOwn: true }): void };
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(text: Pointer): string;
  stringToNewUTF8(text: string): Pointer;
  _emscripten_stack_get_base(): Pointer;
  _emscripten_stack_get_end(): Pointer;
  _free(memory: Pointer): void;
  _sbrk(more: number): Pointer;
  _Py_DecRef(object: Pointer): void;
  _Py_InitializeEx(signalHandlers: 0): void;
  _PyErr_Print(): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyRun_SimpleString(code: Pointer): number;
  _PyUnicode_AsUTF8(object: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

/** By their paths in Python's file system, in the order that it looks for modules in them. */
export type Archives = Record<string, Uint8Array<ArrayBuffer>>;

/** Past `mostMemory` bytes Python raises a MemoryError, where a tablet would lose the whole page. */
export function instantiate(
  wasm: WebAssembly.Module,
  archives: Archives,
  mostMemory = 2 ** 29,
): Promise<Emscripten> {
  return new Promise((resolve, reject) => {
    async function link(imports: Imports, done: (instance: object, module: object) => void) {
      const grow = imports.env.emscripten_resize_heap;
      imports.env.emscripten_resize_heap = (bytes) => bytes >>> 0 <= mostMemory && grow(bytes);
      done(await WebAssembly.instantiate(wasm, imports), wasm);
    }

    function prepare({ ENV, FS }: Emscripten) {
      Object.assign(ENV, { LANG: "C.UTF-8", PYTHONHOME: "/", PYTHONPATH: Object.keys(archives).join(":") });
      for (const [path, bytes] of Object.entries(archives)) FS.writeFile(path, bytes, { canOwn: true });
    }

    runtime({
      API: {},
      noInitialRun: true,
      preRun: [prepare],
      // Emscripten would wait for ever for an instance that has failed.
      instantiateWasm: (...given: Parameters<typeof link>) => link(...given).catch(reject),
    }).then(resolve, reject);
  });
}
