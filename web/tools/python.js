// Runs a script in Pyodide under Node, for what only the page's own Python can do.
// Usage: node python.js FOLDER. The folder holds main.py and, to replace the published
// standard library, stdlib.zip. It is the script's working directory.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const library = join(folder, "stdlib.zip");

try {
  const pyodide = await loadPyodide({
    stdLibURL: existsSync(library) ? library : undefined,
    // Column numbers in tracebacks would make the bytecode a third larger.
    env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" },
  });
  pyodide.mountNodeFS("/job", folder);
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(join(folder, "main.py"), "utf8"));
  await pyodide.runPythonAsync("await main()");
} catch (error) {
  // Left uncaught, it would come with a megabyte of Pyodide's source.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
