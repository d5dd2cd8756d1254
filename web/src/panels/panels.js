// The panels beside or under the board, and the ways out of them.

import { closeOnBack } from "../dialogs/back.js";
import { setUpAdvice } from "./advice.js";
import { setUpPractice } from "./practice.js";
import { setUpReview } from "./review.js";
import { setUpSideBoard } from "./side-board.js";

/** @import { Mover } from "../board/mover.js" */
/** @import { Render, View } from "../view.js" */

const WAYS_OUT = { hint: "close_hint", tutor: "try_again", verdict: null };

/**
 * @param {View} view
 * @returns {string} What is on the board. The style sheet lays the page out by it.
 */
export function screenOf({ review, practice, sideBoard }) {
  return review ? "review" : practice ? "practice" : sideBoard ? "side-board" : "play";
}

/**
 * @param {Mover} mover
 * @returns {Render}
 */
export function setUpPanels(mover) {
  const { send } = mover;
  const panels = [setUpAdvice(mover), setUpReview(send), setUpPractice(send), setUpSideBoard(send)];
  const leave = () => send({ type: "leave" });
  for (const button of document.querySelectorAll("[data-leave]")) {
    button.addEventListener("click", leave);
  }

  return (view) => {
    const screen = screenOf(view);
    const { dataset } = document.documentElement;
    dataset.screen = screen;
    dataset.panel = String(screen !== "play" || view.advice !== null);
    for (const show of panels) show(view);
    closeOnBack("screen", screen === "play" ? null : leave);
    const type = view.advice && WAYS_OUT[view.advice.kind];
    closeOnBack("advice", type ? () => send({ type }) : null);
  };
}
