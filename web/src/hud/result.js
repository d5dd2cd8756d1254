// The end of a game.

import { find, onClick, setText } from "../dom.js";
import { isSecondTap } from "../double-tap.js";
import { keepFocus } from "./focus.js";

/** @import { Render, Send } from "../view.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpResult(send) {
  const card = find("#result");
  let stamp = 0;
  let isOver = false;
  onClick("#see-board", () => {
    card.hidden = true;
    keepFocus();
  });
  onClick("#board", (tap) => {
    if (isOver && !isSecondTap(tap)) card.hidden = false;
  });
  onClick("#next-game", () => send({ type: "new_game", stamp }));
  onClick("#open-review", () => send({ type: "review" }));

  return (view) => {
    const { result, players, game } = view;
    stamp = view.stamp;
    isOver = result !== null;
    card.hidden = !result;
    if (!result) return;
    find("#result-disc").className = `disc ${result.winner}`;
    setText(find("#result-title"), result.title);
    setText(find("#result-kind"), result.kind);
    setText(find("#result-points"), result.points);
    setText(find("#result-white"), players.white.name);
    setText(find("#result-score"), `${players.white.score} – ${players.black.score}`);
    setText(find("#result-black"), players.black.name);
    setText(find("#result-total b"), String(game.total));
    find("#result-total").hidden = game.mode !== "computer";
  };
}
