/** Runs `bytecode.py` in Pyodide: `node bytecode.mjs PYODIDE_FOLDER PACKAGE_FOLDER EDITION`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, source, edition] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.mountNodeFS("/source/fournests", source);
try {
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  pyodide.globals.get("write_archives")(edition);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
