// For club players: every play of the roll, with all its figures.

import { fill, find, make, setText, tableRow, unseen } from "../dom.js";
import { dialogNamed, whenOpened } from "./dialog.js";

/** @import { Grade, Render, Reply, Send } from "../view.js" */

/**
 * @typedef {object} Row
 * @property {string} result
 * @property {string} text
 * @property {Grade} grade
 * @property {string} gradeName
 * @property {string} equity
 * @property {string} loss
 * @property {string[]} chances
 * @property {number} plies
 */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpEveryPlay(send) {
  const dialog = dialogNamed("plays");
  const body = find("#every-play");
  let isSettled = true;

  /** @param {Row} row */
  function draw({ result, text, grade, gradeName, equity, loss, chances, plies }) {
    const button = make("button", { type: "button", class: "link", "data-close": true }, text);
    button.addEventListener("click", () => send({ type: "preview", result }));
    const badge = make(
      "span",
      { class: "grade", "data-grade": grade },
      loss,
      unseen(` ${gradeName}`),
    );
    return tableRow([button, equity, badge, ...chances, plies]);
  }

  async function refresh() {
    /** @type {Reply<{ rows: Row[], isDeep: boolean }>} */
    const { answer } = await send({ type: "every_play" });
    isSettled = answer?.isDeep ?? true;
    fill(body, answer?.rows ?? [], draw);
    setText(find("#plays-thinking"), isSettled ? "" : "Looking deeper…");
  }

  whenOpened("plays", () => {
    body.replaceChildren();
    isSettled = false;
    refresh();
  });
  return () => {
    if (dialog.open && !isSettled) refresh();
  };
}
