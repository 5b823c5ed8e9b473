// Python for the page: Pyodide's runtime, a trimmed standard library and the judge, both precompiled.

import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { version } from "pyodide";
import { compileWithPyodide, compileWithPyodideBuild } from "./bytecode.mjs";
import { cached, digest, placed, readTree, SITE } from "./files.mjs";
import { FOR_TEACHING, FOR_THE_JUDGE, librarySources } from "./library.mjs";
import { runtime } from "./runtime.mjs";

/**
 * A stored zip inside gzip is smaller than a deflated zip, and the browser unpacks it faster than Python.
 * It is not named .gz, because some hosts would then have the browser unpack it unasked.
 */
async function archive(label, sources, optimize, python) {
  const compiler = python ? "pyodide-build" : "Pyodide";
  const name = `${label}-${digest({ ...sources, version, compiler: `${compiler} -O${optimize}` })}.bin`;
  const content = await cached(name, async () => {
    console.error(`Compiling the ${label} with ${compiler}`);
    const compiled = python
      ? compileWithPyodideBuild(sources, optimize, python)
      : await compileWithPyodide(sources, optimize);
    return gzipSync(zipSync(compiled, { level: 0, mtime: "2000-01-02" }), { level: 9 });
  });
  return { name, content };
}

export async function bundlePython(python) {
  const judgeSources = readTree(`${SITE}/../py_judge`, /^(?!host\/|typed\/|locales\/(?!en\/)).*\.(py|json)$/);
  const { wasm, script } = await runtime();
  const parts = Object.entries({
    wasm,
    library: await archive("library", librarySources(FOR_THE_JUDGE), 2, python),
    // A dataclass without a docstring spends its import making one.
    judge: await archive("judge", placed("py_judge", judgeSources), 0, python),
    // Only the sealed worker gets this, so no other can run what a student has typed.
    typed: await archive(
      "typed",
      {
        ...placed("py_judge/typed", readTree(`${SITE}/../py_judge/typed`, /\.py$/)),
        ...librarySources(FOR_TEACHING),
      },
      0,
      python,
    ),
  });
  return {
    script,
    files: Object.fromEntries(parts.map(([, { name, content }]) => [name, content])),
    addresses: Object.fromEntries(parts.map(([part, { name }]) => [part, `../python/${name}`])),
  };
}
