// The judge's worker on Pyodide as it ships, set up as its documentation shows.

import { loadPyodide } from "../python/pyodide.mjs";

async function start() {
  const sources = fetch("../python/judge.zip").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await sources, "zip");
  const { handle } = pyodide.pyimport("py_judge.page");
  postMessage("ready");
  return handle;
}

const started = start();
self.onmessage = async ({ data }) => postMessage({ id: data.id, json: (await started)(data.json) });
