// When the focused control goes away, focus moves on to what the player will want next.

// The first of these that can take focus does.
const HEIRS = [
  "#result",
  "#advice [data-focus]",
  "#review-turn",
  "#roll-entry input",
  "[data-spot][data-movable]",
  "#done",
  "#board",
];

/** @type {EventTarget | null} */
let holder = null;
let lastStamp = 0;

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && !target.closest("dialog")) holder = target;
});

/** @param {Element} element */
function isUsable(element) {
  return element.getClientRects().length > 0 && !element.matches(":disabled");
}

/** @param {number} [stamp] Changes when the board does. */
export function keepFocus(stamp = lastStamp) {
  const hasChanged = stamp !== lastStamp;
  lastStamp = stamp;
  // Focus is never taken from a host page, nor from a dialog.
  if (!(holder instanceof HTMLElement) || !document.hasFocus()) return;
  if (document.querySelector("dialog[open]")) return;
  const isSpent = holder.matches('#board, .die, [data-spot][tabindex="-1"]');
  const isWorthKeeping = isUsable(holder) && !(isSpent && (hasChanged || holder.id === "board"));
  const heirs = HEIRS.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const next = isWorthKeeping ? holder : heirs.find(isUsable);
  if (next instanceof HTMLElement && next !== document.activeElement) {
    next.focus({ preventScroll: true });
  }
}
