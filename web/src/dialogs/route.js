// The choice between routes to one spot that differ in what they hit.

import { find, make } from "../dom.js";
import { ask, dialogNamed } from "./dialog.js";

/**
 * @param {string[]} routes
 * @returns {Promise<number | null>} Null if the player thinks better of the move.
 */
export async function chooseRoute(routes) {
  const buttons = routes.map((route, index) => {
    const button = make("button", { type: "button", class: "button" }, route);
    button.addEventListener("click", () => dialogNamed("route").close(String(index)));
    return button;
  });
  find("#routes").replaceChildren(...buttons);
  const answer = await ask("route");
  return answer ? Number(answer) : null;
}
