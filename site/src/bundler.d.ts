/** What esbuild adds to the language. */

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs" {
  export default function create(settings: object): Promise<import("./python/emscripten").Emscripten>;
}

/** Where Python's files are, from the worker's own address. Each name changes with its content. */
declare const PYTHON_FILES: { wasm: string; library: string; judge: string; typed: string };
