// Runs compile.py under Pyodide, since only the Python that will read bytecode can write it.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, engineFolder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/engine", engineFolder);
try {
  pyodide.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error.message); // Node would also print all of Pyodide, which is one line of source.
  process.exit(1);
}
