// A short list of plays with their chances. Pressing one draws it on the board.

import { fill, make, unseen } from "../dom.js";

/** @import { PlayRow, Send } from "../view.js" */

/**
 * @param {HTMLElement} list
 * @param {PlayRow[]} rows
 * @param {Send} send
 */
export function showPlays(list, rows, send) {
  fill(list, rows, (row) => {
    const button = make(
      "button",
      {
        type: "button",
        class: "play-row",
        "aria-pressed": String(row.isShown),
        "aria-description": row.spoken,
      },
      make("span", { class: "play" }, ...unbroken(row.text)),
      make("span", { class: "grade", "data-grade": row.grade }, row.gradeName),
      chance(row.win, "win", "to win"),
      chance(row.gammon, "gam.", "for a gammon"),
    );
    button.addEventListener("click", () => send({ type: "preview", result: row.result }));
    return button;
  });
}

/**
 * @param {string} figure
 * @param {string} short
 * @param {string} spoken
 */
function chance(figure, short, spoken) {
  const unit = make("small", { "aria-hidden": "true", title: spoken }, ` ${short}`);
  return make("span", { class: "chance" }, figure, unit, unseen(` ${spoken}`));
}

/** @param {string} play A line may break between its moves, but not inside one. */
function unbroken(play) {
  return play.split(/( )/).map((part) => (part === " " ? part : make("span", {}, part)));
}
