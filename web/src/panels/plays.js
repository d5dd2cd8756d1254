// A short list of plays with their chances. Pressing one draws it on the board.

import { fill, make } from "../dom.js";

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
        "aria-label": `${row.text}, ${row.gradeName}: ${row.spoken}. Wins ${row.win}, gammons ${row.gammon}.`,
      },
      make("span", { class: "play" }, row.text),
      make("span", { class: "grade", "data-grade": row.grade }, row.gradeName),
      make("span", { class: "chance" }, row.win, make("small", {}, " win")),
      make("span", { class: "chance" }, row.gammon, make("small", {}, " gam.")),
    );
    button.addEventListener("click", () => send({ type: "preview", result: row.result }));
    return button;
  });
}
