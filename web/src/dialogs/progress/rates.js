// The error rate over time, and where the equity goes.

import { t } from "../../language.js";
import { button, fill, find, make, setText } from "../../ui/dom.js";
import { notifyOfError } from "../../ui/notices.js";
import { drawChart } from "./chart.js";

/** @import { ErrorRates, KindRow, Overview, RateLine, Saves, Send } from "../../types.js" */

const RECENT = 100; // matches

/**
 * @param {Send} send
 * @param {Saves["library"]} library
 */
export function setUpRates(send, library) {
  const span = find("#rate-span");
  const parts = find("#rate-parts");
  const isRecent = () => span.querySelector("[value=recent]:checked") !== null;
  /** @type {ErrorRates | undefined} */
  let shown;
  let part = "all";
  let latestRequest = 0;
  /** @type {Pick<Overview, "game" | "tag">} */
  let subject = { game: "backgammon", tag: "" };

  async function show({ game, tag } = subject) {
    subject = { game, tag };
    latestRequest += 1;
    const request = latestRequest;
    const limit = isRecent() ? RECENT + 1 : null;
    const found = await library.summaries({ tag, words: [], skip: 0, limit });
    const ratings = found
      .slice(0, limit ? RECENT : undefined)
      .flatMap(({ rating }) => (rating ? [rating] : []));
    const { answer } = await send({ type: "error_rates", ratings, game });
    if (!answer || request !== latestRequest) return;
    shown = answer;
    span.hidden = found.length <= RECENT;
    find("#progress-dialog").toggleAttribute("data-rated", answer.lines.length > 0);
    setText("#costliest", answer.costliest);
    fill(find("#position-losses"), answer.positions, kindItem);
    fill(find("#cube-losses ul"), answer.cubeErrors, kindItem);
    find("#cube-losses").hidden = answer.cubeErrors.length === 0;
    fill(parts, answer.lines, tile);
    showLine();
  }

  function showLine() {
    const line = shown?.lines.find((each) => each.part === part) ?? shown?.lines[0];
    if (!(shown && line)) return;
    for (const input of parts.querySelectorAll("input")) input.checked = input.value === line.part;
    setText("#rate-words", line.words);
    drawChart(line, shown);
  }

  /** @param {KindRow} row */
  function kindItem({ kind, name, share, length, errors }) {
    const { game } = subject;
    const train = async () => notifyOfError(await send({ type: "train", kind, game }));
    const label = t("Train: {kind}", { kind: name });
    const bar = make("span", { class: "loss-bar" });
    bar.style.setProperty("--length", String(length));
    return make(
      "li",
      {},
      make("span", {}, name, " ", make("small", { class: "errors" }, errors)),
      make("b", {}, share),
      bar,
      button({ class: "button small", "aria-label": label, "data-close": true }, train, t("Train")),
    );
  }

  span.addEventListener("change", async () => {
    span.setAttribute("aria-busy", "true");
    await show();
    span.removeAttribute("aria-busy");
  });
  parts.addEventListener("change", () => {
    part = find("input:checked", HTMLInputElement, parts).value;
    showLine();
  });
  return { show, isRecent };
}

/** @param {RateLine} line */
function tile({ part, name, rate, margin, standard }) {
  return make(
    "label",
    {},
    make("input", { type: "radio", name: "rate-part", value: part }),
    make("span", { class: "part" }, name),
    " ",
    make("span", { class: "figure" }, make("b", {}, rate), " ", make("small", {}, `±${margin}`)),
    " ",
    make("span", { class: "standard" }, standard),
  );
}
