/**
 * Barks after a stretch of silence. It counts ticks and does not read the clock, so that the time
 * a device spends asleep is not taken for silence.
 */
export class Watchdog {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /**
   * Starts the count again.
   * @param {number} seconds
   * @param {() => void} bark
   */
  watch(seconds, bark) {
    this.rest();
    let silence = 0;
    this.#timer = setInterval(() => {
      silence += 1;
      if (silence < seconds) return;
      this.rest();
      bark();
    }, 1000);
  }

  rest() {
    clearInterval(this.#timer);
  }
}
