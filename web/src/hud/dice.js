// The die buttons under the board.

import { PIPS } from "../board/paint-pieces.js";
import { fill, find, make, setAttributes, setText } from "../dom.js";
import { isSecondTap } from "../double-tap.js";

/** @import { Mover } from "../board/mover.js" */
/** @import { Render, Side } from "../view.js" */

const STATES = { ready: "", used: "played", blocked: "cannot be played" };

/**
 * @param {number} value
 * @param {Side} side
 */
export function dieFace(value, side) {
  const cells = Array.from({ length: 9 }, (_, cell) =>
    make("i", { class: PIPS[value]?.includes(cell) && "pip" }),
  );
  return make("span", { class: `face ${side}`, "aria-hidden": "true" }, ...cells);
}

/**
 * @param {Mover} mover
 * @returns {Render}
 */
export function setUpDice(mover) {
  const tray = find("#dice");
  return (view) => {
    const dice = mover.isSwapped ? [...view.dice].reverse() : view.dice;
    // The turn is part of the item, so that the same numbers tumble in again for a new roll.
    const faces = dice.map(({ value, side }) => ({ value, side, turn: view.position }));
    fill(tray, faces, ({ value, side }) => {
      const caption = make("span", { class: "caption" });
      const button = make(
        "button",
        { type: "button", class: "die" },
        dieFace(value, side),
        caption,
      );
      button.addEventListener("click", (event) => isSecondTap(event) || mover.pressDie(value));
      return button;
    });
    dice.forEach(({ value, state }, i) => {
      const button = /** @type {HTMLElement} */ (tray.children[i]);
      const action = state === "ready" ? mover.selectedSpot?.dice?.[value] : undefined;
      const isReady = state === "ready" && mover.movable.length > 0;
      const isNoUse = isReady && mover.selected !== null && dice.length === 2;
      const caption = action?.caption ?? (isNoUse ? "no move" : "");
      const label = [`Die ${value}`, caption, action?.label, STATES[state]];
      setText(find(".caption", HTMLElement, button), caption);
      setAttributes(button, {
        "aria-label": label.filter(Boolean).join(", "),
        "data-state": state,
        disabled: !isReady,
        tabindex: action || view.settings.one_tap ? 0 : -1,
      });
    });
  };
}
