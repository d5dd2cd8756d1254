// The choice between routes to one spot that differ in what they hit.

import { find, make } from "../dom.js";
import { openDialog } from "./dialog.js";

/**
 * @param {string[]} routes
 * @returns {Promise<number | null>} Null if the player thinks better of the move.
 */
export function chooseRoute(routes) {
  return new Promise((resolve) => {
    const buttons = routes.map((route, index) => {
      const button = make("button", { type: "button", class: "button", "data-close": true }, route);
      button.addEventListener("click", () => resolve(index));
      return button;
    });
    find("#routes").replaceChildren(...buttons);
    openDialog("route").addEventListener("close", () => resolve(null), { once: true });
  });
}
