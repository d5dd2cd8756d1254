// The record against each level and of the dice, and the way to clear it.

import { t } from "../language.js";
import { confirmFirst, keepFilled } from "../ui/dialog.js";
import { fill, find, onClick, setFigure, tableRow } from "../ui/dom.js";

/** @import { Send } from "../types.js" */

/** @param {Send} send */
export function setUpStatistics(send) {
  keepFilled("statistics", async () => {
    const { answer } = await send({ type: "statistics" });
    if (!answer) return;
    const { total, levels, matches, dice } = answer;
    setFigure("#statistics-total", t("Points won in all: {total}", { total }), total);
    fill(find("#level-records"), levels, tableRow);
    find("#match-statistics").hidden = matches.length === 0;
    fill(find("#match-records"), matches, tableRow);
    fill(find("#dice-records"), dice, tableRow);
  });
  onClick("#clear", async () => {
    const isSure = await confirmFirst({
      title: t("Clear scores and history?"),
      text: t("Any save that was set aside goes too. Your game and settings stay."),
      action: t("Clear"),
    });
    if (isSure) send({ type: "clear" });
  });
}
