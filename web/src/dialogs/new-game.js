// New game: the mode, the opponent or the names, what is played for, and whose dice.

import { dropWarning } from "../game/drop-warning.js";
import { inEveryLanguage, number, t } from "../language.js";
import { dialogNamed, openDialog, whenOpened } from "../ui/dialog.js";
import { find, onClick, setText } from "../ui/dom.js";
import { readInputs, writeForm } from "../ui/form.js";
import { notifyOfError } from "../ui/notices.js";

/** @import { OwnGame, Render, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpNewGame(send) {
  const dialog = dialogNamed("new-game");
  const start = find("#start", HTMLButtonElement);
  /** @type {View | null} */
  let view = null;
  /** @type {number | null} The stamp of the view on which the dialog asked to drop the game. */
  let askedAt = null;

  function showQuestion() {
    askedAt = view?.game.isUnderWay ? (askedAt ?? view.stamp) : null;
    start.disabled = !view;
    setText(start, askedAt === null ? t("Start") : t("Drop it and start"));
    setText("#drop-warning", view && dropWarning(view.game));
    find("#drop-warning").hidden = askedAt === null;
  }

  function showChoices() {
    if (view) writeForm(dialog, { ...view.settings, mode: view.game.mode });
    askedAt = null;
    showQuestion();
  }

  inEveryLanguage(() => {
    for (const input of find("#match-lengths").querySelectorAll("input")) {
      input.nextSibling?.replaceWith(number(Number(input.value)));
    }
  });
  whenOpened("new-game", showChoices);
  onClick("#start", async () => {
    const choices = readInputs(dialog.querySelectorAll("input"));
    const { mode, ...given } = /** @type {{ mode: OwnGame["mode"] }} */ (choices);
    const settings = { ...given, match_length: Number(choices.match_length) };
    const stamp = askedAt ?? view?.stamp ?? 0;
    dialog.close();
    const reply = await send({ type: "new_game", stamp, mode, settings });
    if (reply.error) writeForm(openDialog("new-game"), choices);
    notifyOfError(reply);
  });

  return (next) => {
    const isFirst = !view;
    view = next;
    if (isFirst) showChoices();
    else showQuestion();
  };
}
