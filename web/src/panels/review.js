// The review of a past game.

import { download } from "../dialogs/hand-over.js";
import { fill, find, make, onClick, setText, tableRow } from "../dom.js";
import { turnParts } from "../hud/moves.js";
import { drawChances, drawRates } from "./charts.js";
import { showPlays } from "./plays.js";

/** @import { Render, Review, Send } from "../view.js" */

/**
 * @param {Send} send
 * @returns {Render}
 */
export function setUpReview(send) {
  const slider = find("#review-turn", HTMLInputElement);
  let unanswered = 0;
  let isRunning = false;

  /** @param {number} turn */
  async function goTo(turn) {
    slider.valueAsNumber = turn; // It keeps to its own limits.
    unanswered += 1;
    await send({ type: "review_turn", turn: slider.valueAsNumber });
    unanswered -= 1;
  }

  /**
   * @param {number} turn
   * @param {string} kind
   * @param {...(Node | string)} content
   */
  function linkTo(turn, kind, ...content) {
    const button = make("button", { type: "button", class: kind }, ...content);
    button.addEventListener("click", () => goTo(turn));
    return make("li", {}, button);
  }

  /** @param {Review} review */
  function showLists({ mistakes, turns, turn, progress }) {
    find("#no-mistakes").hidden = mistakes.length > 0 || progress !== null;
    fill(find("#review-mistakes"), mistakes, ({ turn, title, grade, cost, reason }) => {
      const badge = make("span", { class: "grade", "data-grade": grade }, cost);
      return linkTo(turn, "mistake", make("b", {}, title), badge, make("span", {}, reason));
    });
    const entries = turns.map((entry, i) => ({ ...entry, isCurrent: i === turn }));
    fill(find("#review-turns"), entries, ({ side, roll, text, grade, gradeName, isCurrent }, i) => {
      const badge = make("span", { class: "grade", "data-grade": grade }, gradeName);
      const item = linkTo(i, "turn", ...turnParts(side, roll, text), badge);
      item.firstElementChild?.setAttribute("aria-current", String(isCurrent));
      return item;
    });
  }

  /** @param {Review} review */
  function showCurrent({ current, turns, turn }) {
    const badge = find("#review-grade");
    badge.dataset.grade = turns[turn]?.grade ?? "";
    setText(badge, turns[turn]?.gradeName ?? "");
    setText(find("#review-count"), turns[turn] ? `Turn ${turn + 1} of ${turns.length}` : "The end");
    showPlays(find("#review-plays"), current?.rows ?? [], send);
    setText(find("#review-reason"), current?.reason ?? "");
    setText(find("#review-facts"), current?.facts ?? "");
    find("#review-every-play").hidden = !current?.hasPlays;
  }

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  onClick("#review-back", () => goTo(slider.valueAsNumber - 1));
  onClick("#review-on", () => goTo(slider.valueAsNumber + 1));
  onClick("#review-pause", () => send({ type: "review_running", running: !isRunning }));
  onClick("#export-game", async () => download(await send({ type: "export" })));

  return ({ review, status }) => {
    find("#review").hidden = !review;
    if (!review) return;
    const { turns, turn, graph, progress } = review;
    slider.max = String(turns.length);
    if (unanswered <= 1) slider.valueAsNumber = turn;
    slider.setAttribute("aria-valuetext", `${status}. ${turns[turn]?.gradeName ?? ""}`);
    drawChances(find("#review-graph", SVGSVGElement), review);

    isRunning = progress?.isRunning ?? false;
    find("#review-progress").hidden = !progress;
    find("#review-progress progress", HTMLProgressElement).value = graph.length / turns.length || 0;
    setText(find("#review-progress span"), progress?.text ?? "");
    setText(find("#review-pause"), isRunning ? "Cancel" : "Go on");

    showCurrent(review);
    showLists(review);
    showSummary(review);
  };
}

/** @param {Review} review */
function showSummary({ summary, rates }) {
  find("#review-summary").hidden = !summary;
  setText(find("#review-words"), summary?.words ?? "");
  fill(find("#review-summary tbody"), summary?.sides ?? [], ({ name, luck, mistakes, rate }) =>
    tableRow([name, luck, mistakes, rate]),
  );
  find("#review-rates").hidden = rates.length === 0;
  drawRates(find("#review-rates svg", SVGSVGElement), rates);
  const latest = rates.slice(-8).map(({ rate }) => rate.toFixed(1));
  setText(find("#review-rates b"), latest.join(", "));
}
