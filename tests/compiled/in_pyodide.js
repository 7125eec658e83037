// node in_pyodide.js MODULE.wasm PROGRAM.py: runs a program under Pyodide, with the kernel attached.
// The repository is at /repository, and the program's folder is the current one.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { loadKernel } from "../../src/fournests/offline/browser/kernel.js";

const [module, program] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/repository/src:/repository" } });
pyodide.mountNodeFS("/repository", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/folder", dirname(program));
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("fournests.compiled").use_webassembly(await loadKernel(readFileSync(module)));
  pyodide.runPython(readFileSync(program, "utf8"));
} catch (error) {
  console.error(error.message); // Node itself would quote all of Pyodide's one line
  process.exitCode = 1;
}
