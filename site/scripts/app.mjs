// The pages' scripts and styles, and the scripts that run outside them.

import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { digest, SITE } from "./files.mjs";

const outdir = `${SITE}/app`;
const common = {
  absWorkingDir: SITE,
  outdir,
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  target: ["chrome111", "firefox121", "safari16.4"],
};

/** Chromium then compiles all of a script on another thread as it arrives, not piece by piece as it starts. */
const EAGER = "//# allFunctionsCalledOnLoad";

const modules = (...entryPoints) => ({
  ...common,
  entryPoints,
  format: "esm",
  splitting: true,
  chunkNames: "chunks/[hash]",
  loader: { ".svg": "dataurl" },
});

/** What the store's pages draw with. Bundled apart, so that a students' site can leave all of it out. */
export async function bundlePictures() {
  return gathered([await build(modules("src/pictures/entries/*"))]);
}

/**
 * Blockly as a classic script of its own. A service worker keeps such a script with its compiled code,
 * which Chromium does not do for a module.
 */
const BLOCKLY = ["node_modules/blockly/blockly_compressed.js", "node_modules/blockly/blocks_compressed.js"];
const blocklyFromItsScript = {
  name: "blockly",
  setup(bundler) {
    // Each file that imported the CommonJS module itself would copy all of its names again.
    const modules = { "blockly/core": 'export * from "global"', global: "module.exports = Blockly" };
    const resolve = ({ path }) => ({ path: path in modules ? path : "blockly/core", namespace: "global" });
    bundler.onResolve({ filter: /^blockly\/|^global$/ }, resolve);
    bundler.onLoad({ filter: /./, namespace: "global" }, ({ path }) => ({ contents: modules[path] }));
  },
};

/** Shares no chunk with the site's scripts, and is not among the files that a site is given. */
export async function bundleStudio() {
  const { outputFiles } = await build({
    ...common,
    entryPoints: { studio: "src/studio/main.tsx" },
    format: "esm",
  });
  return Object.fromEntries(outputFiles.map((file) => [path.basename(file.path), file.contents]));
}

export async function bundleApp(python) {
  const define = { PYTHON_FILES: JSON.stringify(python.addresses) };
  const trimmed = (bundler) =>
    bundler.onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents: python.script }));
  const worker = {
    ...common,
    plugins: [{ name: "pyodide", setup: trimmed }],
    // Emscripten's script names these for Node alone.
    external: ["node:*", "ws"],
    define: { ...define, "import.meta.url": '"file:///"' },
  };
  const results = await Promise.all([
    // On its own, because each chunk shared with another page would be one more request before a first verdict.
    build({
      ...modules("src/entries/task.tsx"),
      banner: { js: EAGER },
      plugins: [blocklyFromItsScript],
      define,
    }),
    build(modules(...["home", "lesson", "missing"].map((name) => `src/entries/${name}.tsx`))),
    build({ ...worker, entryPoints: { "python-worker": "src/python/worker.ts" }, format: "esm" }),
    // A frame with an opaque origin can start only a classic worker.
    build({ ...worker, entryPoints: ["src/python/sealed-worker.ts"], format: "iife" }),
    // This one tells a browser that it is too old, so the oldest must be able to read it.
    build({ ...common, entryPoints: ["src/start.ts"], target: "es2015" }),
    build({
      ...common,
      entryPoints: ["src/offline/service-worker.ts"],
      define: { "process.env.NODE_ENV": '"production"' },
    }),
  ]);
  const { files, inputs } = gathered(results);
  const blockly = [EAGER, ...BLOCKLY.map((file) => fs.readFileSync(`${SITE}/${file}`, "utf8"))].join("\n");
  const script = `chunks/blockly-${digest({ blockly })}.js`;
  return {
    files: { ...files, [script]: blockly },
    inputs: [...inputs, ...BLOCKLY],
    taskScripts: taskScripts(script, results[0].metafile.outputs["app/task.js"]),
  };
}

/** A piece of the theme, so that a page asks for a script's chunks without waiting to read the script. */
function taskScripts(blockly, { imports }) {
  const chunks = imports
    .filter(({ kind }) => kind === "import-statement")
    .map((chunk) => `<link rel="modulepreload" href="{{ root }}assets/${chunk.path}">`);
  return [`<script defer src="{{ root }}assets/app/${blockly}"></script>`, ...chunks].join("\n");
}

function gathered(results) {
  const named = (file) => [path.relative(outdir, file.path).replaceAll(path.sep, "/"), file.contents];
  return {
    files: Object.fromEntries(results.flatMap((result) => result.outputFiles).map(named)),
    inputs: results.flatMap((result) => Object.keys(result.metafile.inputs)),
  };
}
