/** @param {() => void} task Work that the next frame should not wait for. */
export function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}
