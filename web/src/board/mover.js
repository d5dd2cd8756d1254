// The one path that taps, drags, keys and the die buttons share. It holds the selection, and
// offers only what the view says is legal.

import { chooseRoute } from "../dialogs/route.js";
import { explain } from "../hud/status.js";
import { spotNumber } from "./geometry.js";

/** @import { Message, Send, View } from "../view.js" */

export class Mover {
  #send;
  #onChange;
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} */
  selected = null;
  /** For one-tap moves: whether the lower die goes first. */
  isSwapped = false;
  #unanswered = 0;

  /**
   * @param {Send} send
   * @param {() => void} onChange
   */
  constructor(send, onChange) {
    this.#send = send;
    this.#onChange = onChange;
  }

  /** @param {View} view */
  take(view) {
    if (view.position !== this.#view?.position) this.isSwapped = false;
    const isSameBoard = view.stamp === this.#view?.stamp;
    if (!isSameBoard || !view.spots[this.selected ?? ""]?.targets) this.selected = null;
    this.#view = view;
  }

  /** True from an action until its answer, so that nothing is done to a board that is not seen. */
  get isWaiting() {
    return this.#unanswered > 0;
  }

  get movable() {
    const spots = Object.entries(this.isWaiting ? {} : (this.#view?.spots ?? {}));
    return spots.filter(([, spot]) => spot.targets).map(([name]) => name);
  }

  get targets() {
    return Object.keys((!this.isWaiting && this.selectedSpot?.targets) || {});
  }

  get selectedSpot() {
    return this.#view?.spots[this.selected ?? ""];
  }

  /** @param {string | null} name */
  select(name) {
    this.selected = name;
    explain(null);
    this.#onChange();
  }

  /**
   * @param {string} name
   * @param {{ isSecondTap: boolean }} how
   */
  async tap(name, { isSecondTap }) {
    const view = this.#view;
    const spot = view?.spots[name];
    if (!view || !spot || this.isWaiting || view.phase !== "moving") return;
    if (this.targets.includes(name)) {
      if (!isSecondTap) await this.moveTo(name);
    } else if (spot.dice && view.settings.one_tap) {
      const dice = Object.keys(spot.dice).map(Number);
      const die = this.isSwapped ? Math.min(...dice) : Math.max(...dice);
      if (!isSecondTap) await this.act({ type: "step", from: spotNumber(name), die });
    } else if (spot.targets) {
      this.select(name === this.selected ? null : name);
    } else if (this.selected) {
      await this.moveTo(name); // Python will say why not.
    } else if (spot.stuck) {
      explain(spot.stuck);
    } else if (view.advice?.kind === "hint" && this.movable.length === 0) {
      await this.act({ type: "close_hint" });
    }
  }

  /** @param {string} name */
  async moveTo(name) {
    const [view, origin] = [this.#view, this.selected];
    if (!view || !origin) return;
    const routes = this.selectedSpot?.targets?.[name] ?? [];
    const route = routes.length > 1 ? await chooseRoute(routes) : 0;
    if (route === null) return;
    const { stamp } = view;
    await this.act({ type: "move", stamp, from: spotNumber(origin), to: spotNumber(name), route });
  }

  /** @param {number} die */
  async pressDie(die) {
    if (this.isWaiting || this.#view?.phase !== "moving") return;
    if (this.selected) {
      await this.act({ type: "step", from: spotNumber(this.selected), die });
    } else if (this.#view.settings.one_tap) {
      this.isSwapped = !this.isSwapped;
      this.#onChange();
    } else {
      explain("Choose a checker first, then a die");
    }
  }

  /**
   * Sends an action on the board as it is shown, and takes no other until it is answered.
   * @param {Message} message
   */
  async act(message) {
    if (this.isWaiting || !this.#view) return;
    const { error } = await this.send({ stamp: this.#view.stamp, ...message });
    if (error) explain(error);
  }

  /**
   * For whatever the player does, anywhere on the page: the board waits for its answer.
   * @type {Send}
   */
  send = async (message) => {
    this.#unanswered += 1;
    this.#onChange();
    try {
      return await this.#send(message);
    } finally {
      this.#unanswered -= 1;
      this.#onChange();
    }
  };
}
