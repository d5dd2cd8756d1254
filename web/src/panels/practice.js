// A puzzle's question. Its verdict is in the advice panel.

import { find, onClick, setText } from "../dom.js";

/** @import { Render, Send } from "../view.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpPractice(send) {
  onClick("#skip-puzzle", () => send({ type: "next_puzzle" }));
  return ({ practice, advice }) => {
    find("#practice").hidden = !practice;
    if (!practice) return;
    const progress = find("#practice progress", HTMLProgressElement);
    progress.hidden = practice.progress === null;
    progress.value = practice.progress ?? 0;
    setText(find("#practice-count"), practice.count ?? "");
    setText(find("#practice-prompt"), advice ? "" : practice.prompt);
    find("#skip-puzzle").hidden = !practice.count || advice !== null;
  };
}
