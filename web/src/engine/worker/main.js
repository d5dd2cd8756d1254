// The worker: starts Python, then passes each message to `backgammon.app.handle`.

import { DownloadError } from "./downloads.js";
import { startPython } from "./python.js";

/** @import { FromWorker, ToWorker } from "../protocol.js" */

/** @type {(text: string) => string} */
let handle;

/** @param {FromWorker} answer */
function tell(answer) {
  self.postMessage(answer);
}

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data: request }) => {
  try {
    if (request.type === "start") {
      // Pyodide avoids a crash on iPads, which it tells from Macs by this. Workers lack it.
      Object.defineProperty(navigator, "maxTouchPoints", { value: request.maxTouchPoints });
      const lifeline = holdLifeline();
      handle = await startPython(request.files, (fraction) => tell({ type: "progress", fraction }));
      tell({ type: "ready", lifeline: await lifeline });
    } else {
      tell({ type: "reply", text: handle(request.text) });
    }
  } catch (error) {
    console.error(error);
    tell({ type: "failure", reason: explain(error, request) });
  }
};

/**
 * No event says that a worker was killed, but the locks that it held are freed.
 * @returns {Promise<string | null>} The lock's name, or null where locks are denied.
 */
async function holdLifeline() {
  try {
    const name = `backgammon engine ${crypto.randomUUID()}`;
    return await new Promise((resolve, reject) => {
      navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
    });
  } catch {
    return null;
  }
}

/**
 * @param {unknown} error
 * @param {ToWorker} request
 */
function explain(error, request) {
  if (error instanceof DownloadError) return error.message;
  const cause = String(error).trim().split("\n").at(-1); // A traceback ends with its cause.
  return request.type === "start"
    ? `Python could not start in this browser (${cause}).`
    : `The game's engine crashed (${cause}).`;
}
