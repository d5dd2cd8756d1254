// The free mode, for setting up a position: any number of checkers can be put on any spot.

import { BAR, distanceTo, OFF, spotNumber, TALLEST_ON_BAR, TALLEST_STACK } from "./geometry.js";
import { DRAG_PIXELS } from "./pointer.js";
import { nameOf } from "./spots.js";

/** @import { Checkers, Side } from "../types.js" */
/** @import { Geometry, Place } from "./geometry.js" */
/** @import { Spots } from "./spots.js" */

/** @typedef {{ side: Side, spot: number }} Stack A spot, as that side counts it. */
/** @typedef {Stack & { place: Place }} Carried A checker that has been lifted from a stack. */

/**
 * @typedef {object} FreeMode
 * @property {Side} side Whose checkers are put down. With Shift or the right button, the other's.
 * @property {(stack: Stack, height: number, isTop: boolean, click: MouseEvent) => void} onTap The
 *   rim is at height 0. `isTop` says that no checker is ever drawn higher.
 * @property {(stack: Stack, count: number) => void} onCount A digit, or Delete.
 * @property {(stack: Stack, isRemoval: boolean) => void} onNudge A key for one more, or one fewer.
 * @property {(stack: Stack, target: number) => Promise<unknown>} onCarry The checker stays where it
 *   was let go until this resolves. Beside the board, the target is the tray.
 */

/** @type {Side[]} */
const SIDES = ["white", "black"];

export class Free {
  #spots;
  #checkers;
  #showCarried;
  /** @type {{ id: number, stack: Stack, start: Place, isDrag: boolean } | null} */
  #press = null;
  #endedInDrag = false;
  /** @type {FreeMode | null} */
  mode = null;

  /**
   * @param {HTMLElement} board
   * @param {Spots} spots
   * @param {() => Checkers} checkers
   * @param {(carried: Carried | null) => void} showCarried
   */
  constructor(board, spots, checkers, showCarried) {
    this.#spots = spots;
    this.#checkers = checkers;
    this.#showCarried = showCarried;
    /**
     * In the free mode nothing else on the board hears the pointer.
     * @template {keyof HTMLElementEventMap} Type
     * @param {Type} type
     * @param {(event: HTMLElementEventMap[Type], mode: FreeMode, geometry: Geometry) => void} hear
     */
    const on = (type, hear) => {
      const listener = (/** @type {HTMLElementEventMap[Type]} */ event) => {
        if (!this.mode || !spots.geometry) return;
        if (type !== "keydown") event.stopImmediatePropagation();
        hear(event, this.mode, spots.geometry);
      };
      board.addEventListener(type, listener, { capture: true });
    };
    on("click", (...given) => this.#tap(...given));
    on("contextmenu", (event, mode, geometry) => {
      event.preventDefault();
      if (event.button === 2) this.#tap(event, mode, geometry);
    });
    on("keydown", (event, mode) => this.#type(event, mode));
    on("pointerdown", (event, _, geometry) => this.#begin(event, geometry));
    on("pointermove", (event) => this.#drag(event, board));
    on("pointerup", (...given) => this.#drop(...given));
    on("pointercancel", () => {
      this.#press = null;
      showCarried(null);
    });
  }

  /**
   * @param {MouseEvent} click
   * @param {FreeMode} mode
   * @param {Geometry} geometry
   */
  #tap(click, mode, geometry) {
    const isOther = click.shiftKey || click.button === 2;
    const side = isOther ? otherThan(mode.side) : mode.side;
    if (click.type === "click" && click.detail === 0) {
      const stack = this.#focused(click, side); // A key or a screen reader has no height.
      if (stack) mode.onNudge(stack, false);
      return;
    }
    const place = this.#spots.placeOf(click);
    const spot = spotAt(geometry, side, place);
    if (this.#endedInDrag || spot === OFF) return;
    const height = heightAt(geometry, { side, spot }, place);
    mode.onTap({ side, spot }, height, height === tallest(spot), click);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {FreeMode} mode
   */
  #type(event, mode) {
    const [stack, { key }] = [this.#focused(event, mode.side), event];
    if (!stack || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(key)) mode.onCount(stack, Number(key));
    // A Persian keyboard types its own digits, from the same keys.
    else if (/^\p{Nd}$/u.test(key)) mode.onCount(stack, Number(event.code.slice(-1)));
    else if (key === "Delete" || key === "Backspace") mode.onCount(stack, 0);
    else if (["+", "=", "-"].includes(key)) mode.onNudge(stack, key === "-");
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {Event} event
   * @param {Side} side
   * @returns {Stack | null}
   */
  #focused({ target }, side) {
    const spot = spotNumber(nameOf(target) ?? "off");
    if (spot === OFF) return null;
    return { side, spot: spot === BAR || side === this.#spots.offer.side ? spot : BAR - spot };
  }

  /**
   * @param {PointerEvent} event
   * @param {Geometry} geometry
   */
  #begin(event, geometry) {
    if (!event.isPrimary) return;
    this.#endedInDrag = false;
    const start = this.#spots.placeOf(event);
    // Both sides may have checkers on the bar, and each has a tray.
    const stacks = SIDES.map((side) => ({ side, spot: spotAt(geometry, side, start) }));
    const stack = least(
      stacks.filter(({ side, spot }) => this.#checkers()[side][spot]),
      ({ side, spot }) => apart(start, geometry.place(side, spot, 0)),
    );
    const isHeld = stack && event.button === 0;
    this.#press = isHeld ? { id: event.pointerId, stack, start, isDrag: false } : null;
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} board
   */
  #drag(event, board) {
    const press = this.#press;
    if (press?.id !== event.pointerId || event.buttons === 0) return;
    const place = this.#spots.placeOf(event);
    if (!press.isDrag && apart(place, press.start) < DRAG_PIXELS) return;
    if (!press.isDrag) board.setPointerCapture(event.pointerId);
    press.isDrag = true;
    this.#showCarried({ ...press.stack, place });
  }

  /**
   * @param {PointerEvent} event
   * @param {FreeMode} mode
   * @param {Geometry} geometry
   */
  async #drop(event, mode, geometry) {
    if (this.#press?.id !== event.pointerId) return;
    const { stack, isDrag } = this.#press;
    this.#press = null;
    if (!isDrag) return;
    this.#endedInDrag = true;
    const place = this.#spots.placeOf(event);
    const { width, height } = geometry;
    const isBeside = distanceTo(place, { x: 0, y: 0, width, height }) > 0;
    const target = isBeside ? OFF : spotAt(geometry, stack.side, place);
    if (target !== stack.spot) await mode.onCarry(stack, target);
    this.#showCarried(null);
  }
}

/**
 * @param {Geometry} geometry
 * @param {Side} side
 * @param {Place} place Either tray counts as this side's.
 */
function spotAt(geometry, side, place) {
  const areas = Array.from({ length: BAR + 1 }, (_, spot) => geometry.area(side, spot));
  areas.push(geometry.area(otherThan(side), OFF));
  const nearest = least([...areas.entries()], ([, area]) => distanceTo(place, area));
  return (nearest?.[0] ?? OFF) % (BAR + 1);
}

/**
 * @param {Geometry} geometry
 * @param {Stack} stack
 * @param {Place} place On the bar, either half will do.
 */
function heightAt(geometry, { side, spot }, place) {
  const rungs = (spot === BAR ? SIDES : [side]).flatMap((owner) =>
    Array.from({ length: tallest(spot) }, (_, index) => ({
      height: index + 1,
      middle: geometry.place(owner, spot, index),
    })),
  );
  const rim = { height: 0, middle: geometry.onPoint(side, spot, -0.6 * geometry.checker) };
  const nearest = least(spot === BAR ? rungs : [rim, ...rungs], (r) => apart(place, r.middle));
  return nearest?.height ?? 0;
}

/** @param {number} spot */
function tallest(spot) {
  return spot === BAR ? TALLEST_ON_BAR : TALLEST_STACK;
}

/** @param {Side} side */
function otherThan(side) {
  return side === "white" ? "black" : "white";
}

/**
 * @param {Place} one
 * @param {Place} other
 */
function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
function least(items, measure) {
  return [...items].sort((a, b) => measure(a) - measure(b))[0];
}
