// Starts the page's Python on the archives in a folder, and prints why each named module cannot be imported.

import fs from "node:fs";
import { registerHooks } from "node:module";
import { runtime } from "../../site/scripts/runtime.mjs";

const { wasm, script } = await runtime();
registerHooks({
  load: (url, context, next) =>
    url.endsWith("pyodide.asm.mjs") ? { ...next(url, context), source: script } : next(url, context),
});
const { instantiate } = await import("../../site/src/python/emscripten.ts");
const { start } = await import("../../site/src/python/interpreter.ts");

const [folder, ...names] = process.argv.slice(2);
const archives = fs.readdirSync(folder).map((name) => [`/${name}`, fs.readFileSync(`${folder}/${name}`)]);
start(
  await instantiate(await WebAssembly.compile(wasm.content), Object.fromEntries(archives)),
  `
import py_judge
py_judge.__path__.append("/typed.zip/py_judge")
for name in ${JSON.stringify(names)}:
    try:
        __import__(name)
    except ImportError as error:
        print(f"{name}: {error}")
print("done", flush=True)
`,
);
