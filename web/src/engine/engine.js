// The page's end of the one crossing to Python, which runs in a worker.

import { Watchdog } from "./watchdog.js";

/** @import { Files, FromWorker, ToWorker } from "./protocol.js" */

/**
 * @typedef {object} Engine
 * @property {(message: object) => Promise<any>} send Resolves to Python's reply. Once it has
 *   rejected, the engine is dead and a new one must be started.
 * @property {() => void} stop
 */

// Every chunk that arrives counts as a sign of life, so a slow link is not taken for a dead one.
const START_SILENCE_SECONDS = 45;
const REPLY_SILENCE_SECONDS = 20;

/**
 * Starts Python. Rejects with an error that tells a player what failed.
 * @param {{ onProgress?: (fraction: number) => void }} [options]
 * @returns {Promise<Engine>}
 */
export async function startEngine({ onProgress = () => {} } = {}) {
  const { obstacle } = document.documentElement.dataset; // Set by platform/guard.js.
  if (obstacle) throw new Error(obstacle);

  const files = listedFiles();
  // Only a worker that starts from a blob inherits the page's Content Security Policy.
  const script = `import ${JSON.stringify(files.worker.url)};`;
  const scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    const connection = new Connection(new Worker(scriptUrl, { type: "module" }), onProgress);
    await connection.ask({ type: "start", files, maxTouchPoints: navigator.maxTouchPoints });
    return {
      send: async (message) =>
        JSON.parse(await connection.ask({ type: "message", text: JSON.stringify(message) })),
      stop: () => connection.close("The game was stopped."),
    };
  } finally {
    URL.revokeObjectURL(scriptUrl);
  }
}

/** @returns {Files} The engine's files, with absolute URLs: a blob has no folder of its own. */
function listedFiles() {
  const list = document.getElementById("engine-files")?.textContent ?? "";
  return JSON.parse(list, (key, value) =>
    key === "url" ? new URL(value, document.baseURI).href : value,
  );
}

/** Pairs each request with its answer, and fails them all when the worker does. */
class Connection {
  #worker;
  #onProgress;
  #watchdog = new Watchdog();
  #started = false;
  /** @type {{ resolve: (text: string) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** @type {Error | null} */
  #failure = null;

  /**
   * @param {Worker} worker
   * @param {(fraction: number) => void} onProgress
   */
  constructor(worker, onProgress) {
    this.#worker = worker;
    this.#onProgress = onProgress;
    worker.onmessage = (event) => this.#receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.close(
        event.message
          ? `The game's engine crashed: ${event.message}`
          : "The game's engine could not be downloaded. Check your connection.",
      );
    };
  }

  /**
   * @param {ToWorker} request
   * @returns {Promise<string>}
   */
  ask(request) {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(request);
      if (this.#waiting.length === 1) this.#watch();
    });
  }

  /** @param {string} reason */
  close(reason) {
    this.#failure ??= new Error(reason);
    this.#watchdog.rest();
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }

  /** @param {FromWorker} answer */
  #receive(answer) {
    switch (answer.type) {
      case "progress":
        this.#onProgress(answer.fraction);
        break;
      case "ready":
        this.#started = true;
        if (answer.lifeline) {
          navigator.locks.request(answer.lifeline, () => this.close("The game's engine died."));
        }
        this.#waiting.shift()?.resolve("");
        break;
      case "reply":
        this.#waiting.shift()?.resolve(answer.text);
        break;
      case "failure":
        this.close(answer.reason);
        break;
    }
    this.#watch();
  }

  /** Keeps a timer only while an answer is owed, so that an idle page runs nothing. */
  #watch() {
    if (this.#waiting.length === 0) {
      this.#watchdog.rest();
    } else if (this.#started) {
      this.#watchdog.watch(REPLY_SILENCE_SECONDS, () =>
        this.close("The game's engine stopped answering."),
      );
    } else {
      this.#watchdog.watch(START_SILENCE_SECONDS, () =>
        this.close("Loading has stalled. Check your connection."),
      );
    }
  }
}
