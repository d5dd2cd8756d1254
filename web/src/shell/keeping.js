// Tells the player whether the game is being kept: in storage, offline, and as an app.

import { N_, onLanguageChange, t } from "../language.js";
import { watchInstall } from "../platform/install.js";
import { keepOffline } from "../platform/offline.js";
import { openDialog } from "../ui/dialog.js";
import { find, onClick, setText } from "../ui/dom.js";
import { notify } from "../ui/notices.js";

/** @import { Outcome } from "../client/store.js" */
/** @import { InstallOffer } from "../platform/install.js" */

const WARNINGS = {
  crowded: N_("Storage is full, so the oldest entries in the history have made way."),
  full: N_("Storage is full: you can play on, but this game will not be kept."),
  blocked: N_("Storage is blocked: you can play, but this game will not be kept."),
};

/** @type {Outcome} */
let latest = "kept";
onLanguageChange(showWarning);

/** @param {Outcome} outcome */
export function showSaved(outcome) {
  if (outcome !== "kept" && outcome !== latest) {
    notify(() => t(WARNINGS[outcome]), { lasting: true });
  }
  latest = outcome;
  showWarning();
}

function showWarning() {
  setText("#storage-warning", latest === "kept" ? "" : t(WARNINGS[latest]));
}

export function offerOffline() {
  keepOffline({
    onReady({ firstTime }) {
      find("#offline-ready").hidden = false;
      if (firstTime) notify(t("Ready to play offline."));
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
