// Start-up: its progress, its failure, and a start that had to be made again.

import { inEveryLanguage, t } from "../language.js";
import { find, onClick, setText } from "../ui/dom.js";
import { notify } from "../ui/notices.js";

/** @param {number} fraction */
export function showProgress(fraction) {
  document.documentElement.dataset.phase = "loading";
  find("#loading progress", HTMLProgressElement).value = fraction;
}

/** @param {Error} error */
export function showFailure(error) {
  document.documentElement.dataset.phase = "error";
  inEveryLanguage(() => setText("#failure-text", error.message));
  find("#failure").hidden = false;
  onClick("#retry", () => location.reload());
}

export function tellOfLoss() {
  const sentence = () =>
    t(
      "The game had to restart. Your own game is safe, but the moves or the rollout on this board are lost.",
    );
  notify(sentence, { lasting: true });
}

/** @param {Promise<unknown>} arrival The notice goes when the file has come after all. */
export function tellOfFailedDownload(arrival) {
  const words = () =>
    t(
      "In plakoto, fevga and long nardy, the coach and the stronger levels need a download. Check your connection.",
    );
  arrival.then(notify(words, { lasting: true }));
}
