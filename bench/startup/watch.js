// Runs before the page's own scripts. Notes when things first happen, and counts what is drawn.

window.watched = { first: {}, draws: 0 };

function note(name) {
  if (name in watched.first) return;
  watched.first[name] = performance.now();
  console.debug(name);
}

new MutationObserver(() => note(document.documentElement.dataset.phase)).observe(document, {
  subtree: true,
  attributeFilter: ["data-phase"],
});

for (const method of ["clearRect", "drawImage", "fill", "fillRect"]) {
  const draw = CanvasRenderingContext2D.prototype[method];
  CanvasRenderingContext2D.prototype[method] = function (...args) {
    if (this.canvas.isConnected && watched.draws++ === 0) {
      // The task after the next frame: by then the drawing is on the screen.
      requestAnimationFrame(() => setTimeout(() => note("painted")));
    }
    return draw.apply(this, args);
  };
}
