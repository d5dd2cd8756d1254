// The picture that is painted before Python has started: the last one seen, or else the start.

/** @import { Checkers, Player, Settings, Side, View } from "../view.js" */

/**
 * @typedef {object} Poster
 * @property {Checkers} checkers
 * @property {Side} person
 * @property {Record<Side, Player>} players
 * @property {Pick<Settings, "theme" | "home" | "numbers">} settings
 */

const START = [0, 0, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0];
const NEWCOMER = { level: null, pips: 167, score: 0, isOnRoll: false };

/** @type {Poster} */
const FIRST_VISIT = {
  checkers: { white: START, black: START },
  person: "white",
  players: { white: { ...NEWCOMER, name: "White" }, black: { ...NEWCOMER, name: "Black" } },
  settings: { theme: "auto", home: "right", numbers: true },
};

/** @param {View} view */
export function writePoster({ board, person, players, settings: { theme, home, numbers } }) {
  const { checkers } = board;
  return JSON.stringify({ checkers, person, players, settings: { theme, home, numbers } });
}

/**
 * @param {string | null} text
 * @returns {Poster}
 */
export function readPoster(text) {
  try {
    /** @type {Poster} */
    const poster = JSON.parse(text ?? "");
    const isSound = /** @type {Side[]} */ (["white", "black"]).every(
      (side) =>
        poster.checkers[side].length === START.length &&
        poster.checkers[side].every((count) => Number.isInteger(count) && count <= 15) &&
        typeof poster.players[side].name === "string",
    );
    if (isSound && ["auto", "light", "dark"].includes(poster.settings.theme)) return poster;
  } catch {
    // Missing, damaged or from another release. Python will send the real thing in a moment.
  }
  return FIRST_VISIT;
}
