// The menu's own actions. Its other entries only open dialogs.

import { find, onClick, setText } from "../dom.js";
import { notify } from "../hud/notices.js";
import { closeDialogs, confirmFirst } from "./dialog.js";

/** @import { Render, Send, View } from "../view.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpMenu(send) {
  /** @type {View["game"]["resign"]} */
  let resign = null;

  onClick("#open-practice", () => {
    closeDialogs();
    send({ type: "practice" });
  });
  onClick("#resign", async () => {
    if (!resign) return;
    const { cost, points } = resign;
    if (await confirmFirst({ title: "Resign this game?", text: cost, action: "Resign" })) {
      const { error } = await send({ type: "resign", points });
      if (error) notify(error);
    }
  });

  return ({ game }) => {
    resign = game.resign;
    find("#resign", HTMLButtonElement).disabled = !resign;
    setText(find("#menu-total"), String(game.total));
  };
}
