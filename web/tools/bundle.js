// Bundles the page's scripts and styles.
// Usage: node bundle.js WEB_FOLDER OUTPUT_FOLDER NAME=ENTRY...

import { build } from "esbuild";

const [webFolder, outdir, ...entries] = process.argv.slice(2);

try {
  await build({
    absWorkingDir: webFolder,
    entryPoints: entries.map((entry) => entry.split("=")).map(([out, path]) => ({ out, in: path })),
    outdir,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome112", "firefox115", "safari16.4"],
    loader: { ".svg": "dataurl" },
    logLevel: "warning",
  });
} catch {
  process.exitCode = 1; // esbuild has printed the cause.
}
