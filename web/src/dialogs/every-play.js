// For club players: every play of the roll, with all its figures.

import { gradeBadge } from "../game/plays.js";
import { t } from "../language.js";
import { dialogNamed, keepFilled } from "../ui/dialog.js";
import { button, fill, find, setText, tableRow, unseen } from "../ui/dom.js";

/** @import { FullRow, Render, Send } from "../types.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpEveryPlay(send) {
  const dialog = dialogNamed("plays");
  const body = find("#every-play");
  let isSettled = true;

  /** @param {FullRow} row */
  function draw({ result, text, grade, gradeName, equity, loss, chances, plies }) {
    const preview = () => send({ type: "preview", result });
    const link = button({ class: "link", "data-close": true }, preview, text);
    const badge = gradeBadge(grade, loss, unseen(` ${gradeName}`));
    return tableRow([link, equity, badge, ...chances, plies]);
  }

  async function refresh() {
    const { answer } = await send({ type: "every_play" });
    isSettled = answer?.isDeep ?? true;
    fill(body, answer?.rows ?? [], draw);
    setText("#plays-thinking", isSettled ? "" : t("Looking deeper…"));
  }

  keepFilled("plays", () => {
    body.replaceChildren();
    isSettled = false;
    return refresh();
  });
  return () => {
    if (dialog.open && !isSettled) refresh();
  };
}
