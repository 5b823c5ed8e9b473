// Builds all that the browser gets into blockladder/assets/, which the wheel carries.
//
//   node build.mjs [--py-compile PYTHON]
//
// PYTHON is a Python 3.14 that has pyodide-build. Without one, Pyodide compiles the same files itself.

import { parseArgs } from "node:util";
import { bundleApp, bundlePictures, bundleStudio } from "./scripts/app.mjs";
import { mirror, placed, readTree, SITE } from "./scripts/files.mjs";
import { licences } from "./scripts/licences.mjs";
import { catalogues } from "./scripts/locales.mjs";
import { bundlePython } from "./scripts/python.mjs";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { values } = parseArgs({ options: { "py-compile": { type: "string" } } });
const python = await bundlePython(values["py-compile"]);
const app = await bundleApp(python);
const pictures = await bundlePictures();

mirror(`${SITE}/../blockladder/assets`, {
  ...placed("theme", readTree(`${SITE}/theme`)),
  "theme/task-scripts.html": app.taskScripts,
  ...placed("studio", await bundleStudio()),
  ...placed("static/app", app.files),
  ...placed("static/pictures", pictures.files),
  ...placed("static/python", python.files),
  ...placed("static/locales", await catalogues()),
  ...placed("static/blockly-media", readTree(`${SITE}/node_modules/blockly/media`)),
  "static/licences.txt": licences([...app.inputs, ...pictures.inputs]),
});
