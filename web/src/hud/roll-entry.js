// The pad on which players enter the roll of their own dice.

import { fill, find, make } from "../dom.js";
import { dieFace } from "./dice.js";

/** @import { Mover } from "../board/mover.js" */
/** @import { Render } from "../view.js" */

/**
 * @param {Mover} mover
 * @returns {Render}
 */
export function setUpRollEntry(mover) {
  const form = find("#roll-entry", HTMLFormElement);
  const enter = find("#enter-roll", HTMLButtonElement);
  form.addEventListener("input", () => {
    enter.disabled = !form.checkValidity();
  });
  // Not a submit event, which a sandboxed frame may forbid.
  enter.addEventListener("click", (event) => {
    event.preventDefault();
    const dice = [...new FormData(form).values()].map(Number);
    form.reset();
    enter.disabled = true;
    mover.act({ type: "roll", dice });
  });

  const undo = find("#undo-roll", HTMLButtonElement);
  undo.addEventListener("click", () => mover.act({ type: "undo" }));

  return ({ rollEntry, can }) => {
    undo.disabled = !can.undo;
    form.hidden = !rollEntry;
    fill(find("#roll-entry-dice"), rollEntry?.dice ?? [], ({ side, label }, i) => {
      const faces = [1, 2, 3, 4, 5, 6].map((value) => {
        const attributes = { type: "radio", name: `die-${i}`, value, required: true };
        const input = make("input", { ...attributes, "aria-label": value });
        return make("label", {}, input, dieFace(value, side));
      });
      return make("fieldset", {}, make("legend", { class: "unseen" }, label), ...faces);
    });
  };
}
