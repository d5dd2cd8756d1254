// Each side's name, pip count and session score.

import { find, setText } from "../dom.js";

/** @import { View } from "../view.js" */

/** @param {Pick<View, "players">} view */
export function showPlayers({ players }) {
  for (const side of /** @type {const} */ (["white", "black"])) {
    const { name, level, pips, score, isOnRoll } = players[side];
    const card = find(`#${side}`);
    const part = (/** @type {string} */ selector) => find(selector, HTMLElement, card);
    card.classList.toggle("on-roll", isOnRoll);
    setText(part(".name"), name);
    setText(part(".level"), level ?? "");
    setText(part(".pips"), String(pips));
    setText(part(".score b"), String(score ?? ""));
    part(".score").hidden = score === null;
  }
}
