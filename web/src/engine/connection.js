// The page's end of the line to one Python worker.

import { N_ } from "../language.js";
import { Failure } from "./failure.js";
import { Watchdog } from "./watchdog.js";

/** @import { Files, FromWorker, Task, ToWorker } from "./protocol.js" */

// Every report of progress is a sign of life, so a slow link is not taken for a dead one.
const START_SILENCE_SECONDS = 45;
const REPLY_SILENCE_SECONDS = 20;

const NOT_DOWNLOADED = N_("The game's engine could not be downloaded. Check your connection.");

/**
 * Only a worker that starts from a blob inherits the page's Content Security Policy. This script
 * loads the real one, and hands it the first message if that comes early. A static import would do,
 * but for Firefox, which then goes past the service worker and fails offline.
 *
 * The first use of Intl is slow, but only once for the page and its workers. The worker has nothing
 * to do yet, so it takes that on.
 * @param {string} url
 * @param {string | undefined} language
 */
function firstScript(url, language) {
  const failure = JSON.stringify({ type: "failure", sentence: NOT_DOWNLOADED });
  return `const loaded = import(${JSON.stringify(url)}).catch(() => postMessage(${failure}));
onmessage = (start) => loaded.then((module) => module && onmessage(start));
${language ? `new Intl.NumberFormat(${JSON.stringify(language)});` : ""}`;
}

/** @returns {Files} The engine's files, with absolute URLs: a blob has no folder of its own. */
function listedFiles() {
  const list = document.getElementById("engine-files")?.textContent ?? "";
  return JSON.parse(list, (key, value) =>
    key === "url" ? new URL(value, document.baseURI).href : value,
  );
}

/**
 * Python's memory depends on these files, which are named by their hashes, and on which features
 * of WebAssembly the browser has.
 * @param {Files} files
 */
function describeBuild(files) {
  const names = Object.values(files).map(({ url }) => url.split("/").at(-1));
  return [...names, navigator.userAgent, navigator.maxTouchPoints].join(" ");
}

/** Starts a worker, pairs each request with its answer, and fails them all when the worker does. */
export class Connection {
  /** @type {(fraction: number) => void} */
  onProgress = () => {};
  isFromSnapshot = false;
  #files = listedFiles();
  #scriptUrl;
  /** @type {Promise<unknown> | undefined} */
  #started;
  #worker;
  #watchdog = new Watchdog();
  #isReady = false;
  /** @type {{ resolve: (text: string) => void, reject: (error: Error) => void }[]} */
  #waiting = [];
  /** @type {Error | null} */
  #failure = null;

  /** @param {string} [language] The tag of one whose numbers the page is about to write. */
  constructor(language) {
    const script = firstScript(this.#files.worker.url, language);
    this.#scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(this.#scriptUrl, { type: "module" });
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (event.message)
        this.close(N_("The game's engine crashed ({cause})."), { cause: event.message });
      else this.close(N_("The browser refused to run the game's engine."));
    };
  }

  /**
   * Resolves once Python is ready. Only the first call gives the worker its task.
   * @param {Task} task
   * @param {string | null} snapshotCache Null starts Python the ordinary way.
   */
  start(task, snapshotCache) {
    const files = this.#files;
    const place = snapshotCache ? { cache: snapshotCache, build: describeBuild(files) } : null;
    this.#started ??= this.ask({
      type: task,
      files,
      place,
      maxTouchPoints: navigator.maxTouchPoints,
    });
    const release = () => URL.revokeObjectURL(this.#scriptUrl);
    this.#started.then(release, release);
    return this.#started;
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

  /**
   * @param {string} sentence Why, marked with `N_`.
   * @param {Record<string, string>} [values]
   */
  close(sentence, values) {
    this.#failure ??= new Failure(sentence, values);
    this.#watchdog.rest();
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }

  /** @param {FromWorker} answer */
  #receive(answer) {
    switch (answer.type) {
      case "progress":
        this.onProgress(answer.fraction);
        break;
      case "restoring":
        this.isFromSnapshot = true;
        break;
      case "ready":
        this.#isReady = true;
        if (answer.lifeline) {
          navigator.locks.request(answer.lifeline, () => this.close(N_("The game's engine died.")));
        }
        this.#waiting.shift()?.resolve("");
        break;
      case "reply":
        this.#waiting.shift()?.resolve(answer.text);
        break;
      case "failure":
        this.close(answer.sentence, answer.values);
        break;
    }
    this.#watch();
  }

  /** Keeps a timer only while an answer is owed, so that an idle page runs nothing. */
  #watch() {
    if (this.#waiting.length === 0) {
      this.#watchdog.rest();
    } else if (this.#isReady) {
      this.#watchdog.watch(REPLY_SILENCE_SECONDS, () =>
        this.close(N_("The game's engine stopped answering.")),
      );
    } else {
      this.#watchdog.watch(START_SILENCE_SECONDS, () =>
        this.close(N_("Loading has stalled. Check your connection.")),
      );
    }
  }
}
