import { Connection } from "./connection.js";

const IDLE_MS = 2000;

/** Has a second worker make a snapshot, once the engine has had nothing to do for a while. */
export class SnapshotMaker {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hasBegun = false;
  #cache;

  /** @param {string} cache */
  constructor(cache) {
    this.#cache = cache;
  }

  postpone() {
    clearTimeout(this.#timer);
  }

  schedule() {
    this.postpone();
    if (!this.#hasBegun) this.#timer = setTimeout(() => this.#make(), IDLE_MS);
  }

  async #make() {
    this.#hasBegun = true;
    const connection = new Connection();
    // If this fails, the next visit starts the ordinary way.
    await connection.start("make_snapshot", this.#cache).catch(() => {});
    connection.close("");
  }
}
