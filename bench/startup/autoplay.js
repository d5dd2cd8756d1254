// Plays whole games through the page's own buttons, with the pauses that are for people cut out.

const plainSetTimeout = setTimeout;
window.setTimeout = (task, milliseconds) =>
  plainSetTimeout(task, milliseconds < 5000 ? 0 : milliseconds);
const plainNow = performance.now.bind(performance);
performance.now = () => plainNow() * 100; // Checkers glide by this clock.

const find = (selector) => document.querySelector(selector);
const phase = () => document.documentElement.dataset.phase;
const moment = () => new Promise((resolve) => plainSetTimeout(resolve, 2));

window.playGame = async () => {
  if (phase() === "over") find("#next-game").click();
  while (phase() === "over") await moment();

  while (phase() !== "over") {
    if (phase() === "error") throw new Error(find("#failure-text").textContent);
    const next = ["dialog[open] button", "[data-target]", "[data-movable]", "#done:enabled"];
    next.map(find).find(Boolean)?.click();
    await moment();
  }
};
