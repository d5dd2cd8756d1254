// The real buttons that lie over the canvas: the way in for keys, screen readers and pointers.

import { make, setAttributes } from "../dom.js";
import { distanceTo, spotNumber } from "./geometry.js";

/** @import { Side, Spot } from "../view.js" */
/** @import { Geometry, Place } from "./geometry.js" */

// In the order in which a checker passes them, which is also the order of the Tab key.
const NAMES = ["bar", ...Array.from({ length: 24 }, (_, i) => String(24 - i)), "off"];
const STRIDES = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Spots {
  #board;
  #buttons = new Map(
    NAMES.map((name) => [name, make("button", { type: "button", "data-spot": name })]),
  );
  /** @type {Geometry | null} */
  #geometry = null;
  /** @type {Side} */
  #side = "white";

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
    board.addEventListener("keydown", (event) => this.#explore(event));
  }

  /** @param {Geometry} geometry */
  layOut(geometry) {
    this.#geometry = geometry;
    this.#board.style.width = `${geometry.width}px`;
    this.#board.style.height = `${geometry.height}px`;
    this.#board.style.borderRadius = `${geometry.rim * 0.6}px`;
    for (const [name, button] of this.#buttons) {
      const { x, y, width, height } = geometry.area(this.#side, spotNumber(name));
      Object.assign(button.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    }
  }

  /**
   * @param {Side} side
   * @param {Record<string, Spot>} spots
   * @param {{ movable: string[], selected: string | null, targets: string[] }} choices
   */
  show(side, spots, { movable, selected, targets }) {
    if (side !== this.#side) {
      this.#side = side;
      if (this.#geometry) this.layOut(this.#geometry);
    }
    for (const [name, button] of this.#buttons) {
      const [isMovable, isTarget] = [movable.includes(name), targets.includes(name)];
      const offer = isTarget ? ", move here" : isMovable ? ", can move" : "";
      setAttributes(button, {
        "aria-label": `${spots[name]?.label}${offer}`,
        "aria-pressed": String(name === selected),
        "data-movable": isMovable,
        "data-target": isTarget,
        tabindex: isMovable || isTarget ? 0 : -1,
      });
      if (!button.isConnected) this.#board.append(button);
    }
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.#board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /**
   * The spot that a finger means. One that is `wanted` wins from a little way off.
   * @param {Place} place
   * @param {string[]} wanted
   */
  nearest(place, wanted) {
    const geometry = this.#geometry;
    if (!geometry) return null;
    const pull = geometry.pointWidth * 0.4;
    let [best, least] = [/** @type {string | null} */ (null), geometry.pointWidth];
    for (const name of NAMES) {
      const distance = distanceTo(place, geometry.area(this.#side, spotNumber(name)));
      const score = distance - (wanted.includes(name) ? pull : 0);
      if (score < least) [best, least] = [name, score];
    }
    return best;
  }

  /**
   * The arrow keys visit every spot, so that a blind player can read the whole board.
   * @param {KeyboardEvent} event
   */
  #explore(event) {
    const stride = STRIDES[/** @type {keyof typeof STRIDES} */ (event.key)];
    if (!stride || event.altKey || event.metaKey) return;
    event.preventDefault();
    const here = NAMES.indexOf(nameOf(event.target) ?? "");
    this.#buttons.get(NAMES.at((here + stride) % NAMES.length) ?? "")?.focus();
  }
}

/** @param {EventTarget | null} target */
export function nameOf(target) {
  return target instanceof HTMLElement ? (target.dataset.spot ?? null) : null;
}
