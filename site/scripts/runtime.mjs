// Pyodide's two files without what is there for packages: linking them, graphics, sound and a bridge to
// JavaScript. That is nine tenths of its script, and the larger part of its start.

import fs from "node:fs";
import { version } from "pyodide";
import { cached, digest, SITE } from "./files.mjs";

const FOR_EMSCRIPTEN = `memory __indirect_function_table __cpp_exception __wasm_call_ctors __trap malloc free sbrk
  strerror fflush emscripten_builtin_memalign emscripten_stack_get_base emscripten_stack_get_end
  emscripten_stack_get_current _emscripten_stack_restore _emscripten_stack_alloc _pyproxy_apply_promising
  _PyRuntime _PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET`;
/** These are what `src/python/emscripten.ts` declares. */
const C_FOR_US = `Py_InitializeEx Py_DecRef PyErr_Print PyImport_ImportModule PyObject_CallOneArg
  PyObject_GetAttrString PyRun_SimpleString PyUnicode_AsUTF8 PyUnicode_FromString`;
const JS_FOR_US = "ENV FS SOCKFS UTF8ToString stringToNewUTF8";

/** Imports that only the bridge, `ctypes` and the loading of packages call. */
const BRIDGE = /^_*(Js|js2python|python2js|pyproxy|pyodide_|ffi_|dlopen|dlsym|emscripten_dlopen)/;

const words = (text) => new Set(text.split(/\s+/));
const EXPORTS = words(`${FOR_EMSCRIPTEN} ${C_FOR_US}`);
const PROPERTIES = words(JS_FOR_US);
/** Only those that Pyodide uses itself, so that trimming asks no more of a browser. */
const FEATURES =
  words(`BulkMemory BulkMemoryOpt CallIndirectOverlong ExceptionHandling Multivalue MutableGlobals
  NontrappingFPToInt ReferenceTypes SignExt`);
const shipped = (name) => fs.readFileSync(`${SITE}/node_modules/pyodide/${name}`);

async function trimmedWasm() {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(shipped("pyodide.asm.wasm"));
  module.setFeatures([...FEATURES].reduce((all, name) => all | binaryen.Features[name], 0));
  const exported = Array.from({ length: module.getNumExports() }, (_, at) => module.getExportByIndex(at));
  for (const { name } of exported.map(binaryen.getExportInfo)) {
    if (!EXPORTS.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  if (!module.validate()) throw new Error(`Pyodide ${version} uses a feature of WebAssembly not listed here`);
  return module.emitBinary();
}

/** Cuts the lists that name every function, so that Rollup can see which are never called. */
async function trimmedScript(wasm) {
  const imported = new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name));
  const given = (entry) => {
    const [name] = entry.split(":");
    return imported.has(name) ? [BRIDGE.test(name) ? `${name}:abort` : entry] : [];
  };
  const cuts = [
    [/(?<=var wasmImports=\{)[^}]+/, (entries) => entries.split(",").flatMap(given).join()],
    [
      /[\w$]+=Module\["[^"]+"\]=wasmExports\["([^"]+)"\](\.value>>>0)?;?/g,
      (all, name) => (EXPORTS.has(name) ? all : ""),
    ],
    [/(?<=[;}])Module\["([\w$]+)"\]=\1;/g, (all, name) => (PROPERTIES.has(name) ? all : "")],
    [/pyodide_js_init\(\);/, () => ""],
    // This would make a JavaScript function for each of the 8,000 in the table, only to avoid repeats in it.
    [/updateTableMap\(0,wasmTable\.length\)/, () => "0"],
  ];
  let code = shipped("pyodide.asm.mjs").toString();
  for (const [pattern, kept] of cuts) {
    if (code.search(pattern) < 0) throw new Error(`Pyodide ${version}'s script no longer has ${pattern}`);
    code = code.replace(pattern, kept);
  }
  const { rollup } = await import("rollup");
  const bundle = await rollup({
    input: "script",
    external: (name) => name !== "script",
    plugins: [{ resolveId: (name) => name, load: () => code }],
    logLevel: "silent",
  });
  return (await bundle.generate({})).output[0].code;
}

export async function runtime() {
  const name = `pyodide-${digest({ version, recipe: fs.readFileSync(import.meta.filename) })}`;
  const wasm = await cached(`${name}.wasm`, () => {
    console.error("Trimming Pyodide");
    return trimmedWasm();
  });
  const script = await cached(`${name}.mjs`, () => trimmedScript(wasm));
  return { wasm: { name: `${name}.wasm`, content: wasm }, script };
}
