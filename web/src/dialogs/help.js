// Help begins with the rules of the game that is being played, if it is one of the others.

import { whenOpened } from "../ui/dialog.js";
import { find } from "../ui/dom.js";

/** @import { Render } from "../types.js" */

/** @returns {Render} */
export function setUpHelp() {
  const games = find("#help-games");
  const usualPlace = games.nextElementSibling;
  /** @type {(string | undefined)[]} */
  let played = [];

  whenOpened("help", () => {
    const rules = [...games.querySelectorAll("details")];
    for (const each of rules) each.open = played.includes(each.dataset.game);
    if (rules.some(({ open }) => open)) games.parentElement?.prepend(games);
    else usualPlace?.before(games);
  });
  return ({ game }) => {
    played = [game.name, game.variant];
  };
}
