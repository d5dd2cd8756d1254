// Turns clicks, taps and drags on the board into the mover's words.

import { isSecondTap } from "../double-tap.js";
import { nameOf } from "./spots.js";

/** @import { Place } from "./geometry.js" */
/** @import { Mover } from "./mover.js" */
/** @import { Spots } from "./spots.js" */
/** @import { Stage } from "./stage.js" */

const DRAG_PIXELS = 9;

/**
 * @param {HTMLElement} board
 * @param {{ mover: Mover, spots: Spots, stage: Stage }} parts
 */
export function listenToPointer(board, { mover, spots, stage }) {
  /** @type {{ id: number, origin: string, start: Place, isDrag: boolean } | null} */
  let press = null;
  let endedInDrag = false;

  board.addEventListener("click", (event) => {
    const isPointer = event.detail > 0;
    if (isPointer && endedInDrag) return;
    const wanted = [...mover.movable, ...mover.targets];
    const name = isPointer ? spots.nearest(spots.placeOf(event), wanted) : nameOf(event.target);
    if (name) mover.tap(name, { isSecondTap: isSecondTap(event) });
  });

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    endedInDrag = false;
    const start = spots.placeOf(event);
    const origin = spots.nearest(start, mover.movable);
    const canMove = origin && mover.movable.includes(origin);
    press = canMove ? { id: event.pointerId, origin, start, isDrag: false } : null;
  });

  board.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || event.buttons === 0) return;
    const hand = spots.placeOf(event);
    if (!press.isDrag) {
      if (Math.hypot(hand.x - press.start.x, hand.y - press.start.y) < DRAG_PIXELS) return;
      if (!mover.movable.includes(press.origin)) return;
      press.isDrag = true;
      board.setPointerCapture(event.pointerId);
      mover.select(press.origin);
    }
    stage.show({ hand: mover.selected ? hand : null });
  });

  board.addEventListener("pointerup", async (event) => {
    if (press?.id !== event.pointerId) return;
    const { origin, isDrag } = press;
    press = null;
    if (!isDrag) return;
    endedInDrag = true;
    const name = spots.nearest(spots.placeOf(event), [origin, ...mover.targets]);
    if (name && name !== origin) await mover.moveTo(name);
    stage.show({ hand: null });
  });

  board.addEventListener("pointercancel", () => {
    press = null;
    stage.show({ hand: null });
  });
}
