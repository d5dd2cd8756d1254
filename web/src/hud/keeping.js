// Tells the player whether the game is being kept: in storage, offline, and as an app.

import { openDialog } from "../dialogs/dialog.js";
import { find, onClick, setText } from "../dom.js";
import { watchInstall } from "../platform/install.js";
import { keepOffline } from "../platform/offline.js";
import { notify } from "./notices.js";

/** @import { Outcome } from "../client/store.js" */
/** @import { InstallOffer } from "../platform/install.js" */

const WARNINGS = {
  kept: "",
  crowded: "Storage is full, so the oldest past games have made way for this one.",
  full: "Storage is full: you can play on, but this game will not be kept.",
  blocked: "Storage is blocked: you can play, but this game will not be kept.",
};

/** @param {Outcome} outcome */
export function showSaved(outcome) {
  const [line, warning] = [find("#storage-warning"), WARNINGS[outcome]];
  if (warning && line.textContent !== warning) notify(warning, { lasting: true });
  setText(line, warning);
}

export function offerOffline() {
  keepOffline({
    onReady({ firstTime }) {
      find("#offline-ready").hidden = false;
      if (firstTime) notify("Ready to play offline.");
    },
  });
}

export function offerInstall() {
  /** @type {InstallOffer} */
  let offer = null;
  watchInstall((latest) => {
    offer = latest;
    find("#install").hidden = !offer;
  });
  onClick("#install", () => (offer?.kind === "prompt" ? offer.install() : openDialog("ios")));
}
