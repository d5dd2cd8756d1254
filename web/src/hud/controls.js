// Undo, Done and Hint, by button and by key.

import { closeLayer } from "../dialogs/back.js";
import { find } from "../dom.js";

/** @import { Mover } from "../board/mover.js" */
/** @import { Render } from "../view.js" */

const KEYS = /** @type {const} */ ({ u: "undo", d: "done", h: "hint" });

/**
 * @param {Mover} mover
 * @returns {Render}
 */
export function setUpControls(mover) {
  const actions = Object.values(KEYS);
  const button = (/** @type {string} */ action) => find(`#${action}`, HTMLButtonElement);
  for (const type of actions) button(type).addEventListener("click", () => mover.act({ type }));

  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("select, textarea");
    if (isTyping || document.querySelector("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held down must not run through a whole turn.
    if (event.repeat) {
      if (event.key === "Enter") event.preventDefault();
      return;
    }
    const action = KEYS[/** @type {keyof typeof KEYS} */ (event.key.toLowerCase())];
    // Python explains why a key cannot act, which a disabled button would not.
    if (action && document.documentElement.dataset.phase === "moving") mover.act({ type: action });
    if (event.key === "Escape") {
      if (mover.selected) mover.select(null);
      else closeLayer("advice");
    }
  });

  return ({ can }) => {
    for (const action of actions) button(action).disabled = mover.isWaiting || !can[action];
  };
}
