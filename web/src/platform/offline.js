// Asks the service worker to keep the whole game on this device.

import { isFramed } from "./embedding.js";

/**
 * Call it once the game is playable, so that it takes nothing from the start.
 * @param {{ onReady: (state: { firstTime: boolean }) => void }} options `onReady` is called, on
 *   every visit, once the game would work with the server gone.
 */
export async function keepOffline({ onReady }) {
  // A frame is gone when its host is, so a copy would only take up the player's storage.
  if (isFramed) return;
  try {
    const workers = navigator.serviceWorker;
    const known = await workers.getRegistration();
    const firstTime = !known?.active || known.scope !== new URL(".", location.href).href;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const worker = registration.active ?? registration.installing ?? registration.waiting;
    if (!worker || !(await becomesActive(worker))) return;

    const release = document.querySelector('meta[name="release"]')?.getAttribute("content");
    if (await isComplete(worker, release)) onReady({ firstTime });
  } catch {
    // Plain HTTP and some private windows have no service workers. The game plays on without.
  }
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} False if its download failed. The next visit tries again.
 */
function becomesActive(worker) {
  return new Promise((resolve) => {
    const check = () => {
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

/**
 * Tells the worker which release this page runs, and asks whether every file is stored.
 * @param {ServiceWorker} worker
 * @param {string | null | undefined} release
 * @returns {Promise<boolean>}
 */
function isComplete(worker, release) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(release, [port2]);
  });
}
