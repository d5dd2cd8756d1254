// Whether, and how, the game can be installed as an app.

import { isFramed } from "./embedding.js";

/** @typedef {{ kind: "prompt", install(): Promise<void> } | { kind: "ios" } | null} InstallOffer */
/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPromptEvent */

/**
 * Reports the offer now, and again whenever it changes. Call it as the page loads, since the
 * browser makes its offer only once.
 * @param {(offer: InstallOffer) => void} callback
 */
export function watchInstall(callback) {
  if (isFramed || matchMedia("(display-mode: standalone)").matches) {
    callback(null);
    return;
  }
  callback(isIos() ? { kind: "ios" } : null);

  window.addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The browser's own banner would cover the board.
    callback({
      kind: "prompt",
      async install() {
        callback(null); // An offer can be used once.
        await /** @type {InstallPromptEvent} */ (event).prompt();
      },
    });
  });
  window.addEventListener("appinstalled", () => callback(null));
}

function isIos() {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}
