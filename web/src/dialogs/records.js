// The dialogs that look back: past games, statistics and the proof of the dice.

import { fill, find, make, onClick, setText, tableRow, unseen } from "../dom.js";
import { notify } from "../hud/notices.js";
import { closeDialogs, confirmFirst, whenOpened } from "./dialog.js";
import { download } from "./hand-over.js";

/** @import { Reply, Send, Side } from "../view.js" */
/** @typedef {{ number: number, date: string, winner: Side, title: string, detail: string }} PastGame */
/** @typedef {{ number: number, date: string, games: PastGame[] }} PastSession */
/** @typedef {{ hash: string, seed: string | null, rolls: string } | null} Proof */

/** @param {Send} send */
export function setUpRecords(send) {
  whenOpened("history", async () => showHistory(await send({ type: "history" }), send));
  whenOpened("statistics", async () => showStatistics(await send({ type: "statistics" })));
  whenOpened("proof", async () => showProofs(await send({ type: "dice_proof" })));
  onClick("#clear", async () => {
    const text = "Any save that was set aside goes too. Your game and settings stay.";
    if (await confirmFirst({ title: "Clear scores and history?", text, action: "Clear" })) {
      send({ type: "clear" });
    }
  });
}

/**
 * @param {Reply<{ most: number, sessions: PastSession[] }>} reply
 * @param {Send} send
 */
function showHistory({ answer }, send) {
  if (!answer) return;
  setText(find("#history-most"), String(answer.most));
  find("#history-empty").hidden = answer.sessions.length > 0;

  /** @param {PastGame} game */
  function gameEntry({ number, date, winner, title, detail }) {
    const disc = make("span", { class: `disc ${winner}` });
    const words = make(
      "span",
      {},
      unseen("Review: "),
      make("b", {}, title),
      make("small", {}, `${day(date)} · ${detail}`),
    );
    const button = make("button", { type: "button", class: "entry" }, disc, words);
    button.addEventListener("click", async () => {
      closeDialogs();
      const { error } = await send({ type: "review", number });
      if (error) notify(error);
    });
    return button;
  }

  fill(find("#sessions"), answer.sessions, ({ number, date, games }) => {
    const save = make("button", { type: "button", class: "link" }, "Export session");
    save.addEventListener("click", async () =>
      download(await send({ type: "export", session: number })),
    );
    const heading = make("div", { class: "spread" }, make("h3", {}, `Since ${day(date)}`), save);
    return make("div", {}, heading, ...games.map(gameEntry));
  });
}

/** @param {string} date */
function day(date) {
  return new Date(`${date}T12:00`).toLocaleDateString("en", { dateStyle: "medium" });
}

/** @param {Reply<{ total: number, levels: string[][], dice: string[][] }>} reply */
function showStatistics({ answer }) {
  if (!answer) return;
  setText(find("#statistics-total"), String(answer.total));
  fill(find("#level-records"), answer.levels, tableRow);
  fill(find("#dice-records"), answer.dice, tableRow);
}

/** @param {Reply<Record<"reviewed" | "current" | "previous", Proof>>} reply */
function showProofs({ answer }) {
  if (!answer) return;
  find("#proof-real-dice").hidden = answer.current !== null;
  for (const [game, proof] of Object.entries(answer)) {
    const section = find(`#proof-${game}`);
    const part = (/** @type {string} */ name) => find(`.${name}`, HTMLElement, section);
    section.hidden = !proof;
    setText(part("hash"), proof?.hash ?? "");
    setText(part("seed"), proof?.seed ?? "Secret until this game ends or is dropped");
    setText(part("rolls"), proof?.rolls ?? "");
  }
}
