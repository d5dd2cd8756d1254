// Draws an SVG picture as a square PNG.
// Usage: node rasterize.js PIXELS < picture.svg > picture.png

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const picture = new Resvg(await buffer(process.stdin), {
  fitTo: { mode: "width", value: Number(process.argv[2]) },
});
process.stdout.write(picture.render().asPng());
