// From the first result on, the menu's button shows that something waits in Train.

import { number, onLanguageChange, t } from "../language.js";
import { find, onClick, setAttributes, setText } from "../ui/dom.js";

/** @import { Client } from "../client/client.js" */
/** @import { Render } from "../types.js" */

const CALM_MS = 1000; // It is in no hurry, and lets the start or a result go first.

/**
 * @param {Client} client Asked directly, so that the board never waits for the answer.
 * @returns {Render}
 */
export function setUpWaiting({ send, library }) {
  let hasResult = false;
  let seen = "";
  let timer = 0;
  let count = 0;

  async function show() {
    const { answer } = hasResult ? await send({ type: "train_waiting" }) : { answer: 0 };
    count = answer ?? 0;
    write();
  }

  function write() {
    const words = count ? t("Waiting in Train: {count}", { count }) : null;
    const mark = { "data-waiting": Boolean(count), "aria-description": words };
    for (const way of ['[data-open="menu"]', "#open-train"]) setAttributes(find(way), mark);
    setText("#train-count", count ? number(count) : "");
  }

  function showSoon() {
    clearTimeout(timer);
    if (!document.hidden) timer = window.setTimeout(show, CALM_MS);
  }

  library.addEventListener("cards", showSoon);
  onLanguageChange(write);
  document.addEventListener("visibilitychange", showSoon); // It may be another day by now.
  onClick('[data-open="menu"]', show);
  return ({ game, settings }) => {
    const state = JSON.stringify([game.hasResult, settings.daily_answer]);
    if (state !== seen && (hasResult || game.hasResult)) showSoon();
    [hasResult, seen] = [game.hasResult, state];
  };
}
