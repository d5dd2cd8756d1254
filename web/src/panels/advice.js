// The coach's panel for the turn on the board: a hint, the tutor's warning or a puzzle's verdict.

import { find, onClick, setText } from "../dom.js";
import { announce } from "../hud/status.js";
import { showPlays } from "./plays.js";

/** @import { Mover } from "../board/mover.js" */
/** @import { PlayRow, Render } from "../view.js" */

/**
 * @param {Mover} mover
 * @returns {Render}
 */
export function setUpAdvice(mover) {
  const panel = find("#advice");
  /** @type {PlayRow | undefined} */
  let shown;
  let lastSaid = "";

  for (const button of panel.querySelectorAll("button[data-act]")) {
    const type = button.getAttribute("data-act") ?? "";
    button.addEventListener("click", () => mover.act({ type }));
  }
  onClick("#play-hint", () => mover.act({ type: "play", result: shown?.result }));

  return ({ advice }) => {
    const hadNoPlays = !shown;
    shown = advice?.rows.find((row) => row.isShown);
    panel.hidden = !advice;
    panel.dataset.kind = advice?.kind ?? "";
    panel.setAttribute("aria-busy", String(advice?.isThinking ?? false));
    showPlays(find("#advice-plays"), advice?.rows ?? [], mover.send);
    setText(find("#advice-title"), advice?.title ?? "Hint");
    setText(find("#advice-reason"), advice?.reason ?? "");
    const play = find("#play-hint", HTMLButtonElement);
    play.disabled = !shown;
    setText(play, shown?.takesBack ? "Play instead" : "Play it");

    if (shown && hadNoPlays && advice?.kind === "hint" && document.hasFocus()) play.focus();
    // Only the deep answer is read out, so that the quick one is not cut off by it.
    const words = advice && !advice.isThinking ? [shown?.spoken, advice.reason] : [];
    const said = words.filter(Boolean).join(". ");
    if (said && said !== lastSaid) announce(said);
    lastSaid = said;
  };
}
