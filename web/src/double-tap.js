// Recognises the second half of a double tap, which lands on whatever the first one brought up.

const SOON_MS = 250;
const NEAR_PIXELS = 14;

/** @type {MouseEvent | null} */
let previous = null;
/** @type {WeakSet<Event>} */
const seconds = new WeakSet();

document.addEventListener(
  "click",
  (click) => {
    if (click.detail === 0) return; // From a key or a screen reader.
    if (previous && click.timeStamp - previous.timeStamp < SOON_MS) {
      const apart = Math.hypot(click.clientX - previous.clientX, click.clientY - previous.clientY);
      if (apart < NEAR_PIXELS) seconds.add(click);
    }
    if (!seconds.has(click)) previous = click;
  },
  { capture: true },
);

/** @param {Event} click */
export function isSecondTap(click) {
  return seconds.has(click);
}
