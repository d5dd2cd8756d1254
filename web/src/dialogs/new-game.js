// New game: the mode, the opponent or the names, and whose dice.

import { find, onClick, setText } from "../dom.js";
import { notify } from "../hud/notices.js";
import { dialogNamed, whenOpened } from "./dialog.js";
import { readInputs, writeForm } from "./form.js";

/** @import { Render, Send, View } from "../view.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpNewGame(send) {
  const dialog = dialogNamed("new-game");
  /** @type {View | null} */
  let view = null;

  const showChoices = () => view && writeForm(dialog, { ...view.settings, mode: view.game.mode });
  whenOpened("new-game", showChoices);
  onClick("#start", async () => {
    const { mode, ...settings } = readInputs(dialog.querySelectorAll("input"));
    dialog.close();
    const drop = view?.game.isUnderWay ?? false; // The dialog has said so.
    const { error } = await send({ type: "new_game", mode, settings, drop });
    if (error) notify(error);
  });

  return (next) => {
    const isFirst = !view;
    view = next;
    if (isFirst) showChoices();
    const start = find("#start", HTMLButtonElement);
    start.disabled = false;
    setText(start, view.game.isUnderWay ? "Drop it and start" : "Start");
    find("#drop-warning").hidden = !view.game.isUnderWay;
  };
}
