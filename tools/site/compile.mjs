// Runs a Python script inside the shipped Pyodide, the only Python whose bytecode the page can load.
// Usage: node compile.mjs PYODIDE_DIR WORK_DIR SCRIPT [STDLIB_ZIP]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideDir, workDir, script, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideDir, "pyodide.mjs")));
const pyodide = await loadPyodide({
  ...(stdLibURL && { stdLibURL }),
  // Without the columns of each instruction, tracebacks keep their lines and the archives shrink.
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.FS.mkdir("/work");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: workDir }, "/work");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
