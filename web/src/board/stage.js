// The canvas. It is painted at most once a frame, and only when something has changed.

import { newBrush } from "./brush.js";
import { Geometry } from "./geometry.js";
import { Marks } from "./paint-marks.js";
import { Pieces } from "./paint-pieces.js";
import { paintTable } from "./paint-table.js";
import { PALETTES } from "./palette.js";

/** @import { Checkers, Scene, Side, Slide } from "../view.js" */
/** @import { Place } from "./geometry.js" */
/** @import { Choices } from "./paint-marks.js" */
/** @import { Palette } from "./palette.js" */

/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Choices} choices
 * @property {Side | null} numberedFor
 * @property {Side} person
 * @property {Place | null} hand Where the selected checker has been dragged to.
 * @property {"light" | "dark"} theme
 * @property {boolean} isMirrored
 */

/**
 * @typedef {object} Glide
 * @property {Checkers} checkers Without the one that is in the air.
 * @property {Slide} slide
 * @property {Place | null} from Set when a dragged checker was let go.
 * @property {number} progress
 */

/**
 * What is worked out once for each size and theme.
 * @typedef {object} Layout
 * @property {string} key
 * @property {CanvasRenderingContext2D} brush
 * @property {Geometry} geometry
 * @property {Palette} palette
 * @property {HTMLCanvasElement} table
 * @property {Pieces} pieces
 */

const NO_MARKS = { arrows: [], trail: null, thrown: null, shots: {}, showsWayHome: false };
const SMALLEST_ROOM = 60;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  #room;
  #canvas;
  #onLayout;
  /** @type {Picture} */
  #picture = {
    scene: { ...NO_MARKS, checkers: { white: [], black: [] } },
    choices: { side: "white", movable: [], selected: null, targets: [] },
    numberedFor: null,
    person: "white",
    hand: null,
    theme: "light",
    isMirrored: false,
  };
  /** @type {Layout | null} */
  #layout = null;
  /** @type {Glide | null} */
  #glide = null;
  #glides = 0;
  #frame = 0;

  /**
   * @param {HTMLElement} room The space that the board may fill.
   * @param {HTMLCanvasElement} canvas
   * @param {(geometry: Geometry) => void} onLayout
   */
  constructor(room, canvas, onLayout) {
    this.#room = room;
    this.#canvas = canvas;
    this.#onLayout = onLayout;
    new ResizeObserver(() => this.paint()).observe(room);
    this.#followDensity();
    canvas.addEventListener("contextrestored", () => {
      this.#layout = null;
      this.paint();
    });
  }

  /** @param {Partial<Picture>} changes */
  show(changes) {
    const { scene } = changes;
    const before = this.#picture.scene.checkers;
    if (scene && JSON.stringify(scene.checkers) !== JSON.stringify(before)) this.#stopGliding();
    Object.assign(this.#picture, changes);
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  /** @param {Checkers} checkers */
  showPlain(checkers) {
    this.show({ scene: { ...NO_MARKS, checkers } });
  }

  /**
   * Shows the slides that led to `checkers`, one after another. A newer picture cuts them short.
   * @param {Checkers} checkers
   * @param {Slide[]} slides
   * @param {number} milliseconds For each.
   * @param {(slide: Slide) => void} onLanding
   */
  async glide(checkers, slides, milliseconds, onLanding) {
    let from = this.#picture.hand;
    this.show({ scene: { ...this.#picture.scene, checkers }, hand: null });
    this.#stopGliding();
    const mine = this.#glides;
    const counts = structuredClone(checkers);
    for (const { side, origin, target } of slides) shift(counts[side], target, origin);

    for (const [i, slide] of slides.entries()) {
      shift(counts[slide.side], slide.origin, null);
      const glide = { checkers: counts, slide, from, progress: 0 };
      this.#glide = glide;
      // A dragged checker is already there, and need not walk its route again.
      const isPassed = from && slides.slice(i + 1).some((later) => later.side === slide.side);
      const start = performance.now();
      while (!isPassed && glide.progress < 1) {
        await nextFrame();
        if (this.#glides !== mine) return;
        glide.progress = Math.min(1, (performance.now() - start) / milliseconds);
        this.paint();
      }
      if (!isPassed) from = null;
      shift(counts[slide.side], null, slide.target);
      onLanding(slide);
    }
    this.#glide = null;
    this.paint();
  }

  paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { clientWidth: width, clientHeight: height } = this.#room;
    if (Math.min(width, height) < SMALLEST_ROOM) return;
    const { scene, choices, numberedFor, person, hand, theme, isMirrored } = this.#picture;
    const key = [width, height, devicePixelRatio, theme, isMirrored].join();
    if (this.#layout?.key !== key) this.#layout = this.#layOut(key, width, height);
    const { brush, geometry, palette, table, pieces } = this.#layout;

    const checkers = structuredClone(this.#glide?.checkers ?? scene.checkers);
    if (hand && choices.selected !== null) shift(checkers[choices.side], choices.selected, null);
    const marks = new Marks(brush, geometry, palette, checkers);
    brush.clearRect(0, 0, geometry.width + 1, geometry.height + 1);
    brush.drawImage(table, 0, 0, table.width / devicePixelRatio, table.height / devicePixelRatio);
    if (numberedFor) marks.numbers(numberedFor);
    marks.litTargets(choices);
    if (scene.showsWayHome) marks.wayHome(person);
    pieces.paintAll(brush, checkers);
    if (scene.thrown) pieces.paintDice(brush, scene.thrown);
    if (scene.trail && scene.arrows.length === 0) marks.trail(scene.trail);
    if (this.#glide) {
      const { side } = this.#glide.slide;
      pieces.paintChecker(brush, side, ...flightOf(this.#glide, geometry));
    } else {
      marks.choices(choices, hand !== null);
      marks.shots(person, scene.shots);
      marks.arrows(scene.arrows);
    }
    if (hand) pieces.paintChecker(brush, choices.side, hand, 1);
  }

  /**
   * @param {string} key
   * @param {number} width
   * @param {number} height
   * @returns {Layout}
   */
  #layOut(key, width, height) {
    const { theme, isMirrored } = this.#picture;
    const isUpright = getComputedStyle(this.#room).getPropertyValue("--upright") !== "";
    const geometry = new Geometry({ width, height }, { isUpright, isMirrored });
    const palette = PALETTES[theme];
    const density = devicePixelRatio;
    const brush = newBrush(geometry.width, geometry.height, density, this.#canvas);
    this.#onLayout(geometry);
    const table = paintTable(geometry, palette, density);
    return { key, brush, geometry, palette, table, pieces: new Pieces(geometry, palette, density) };
  }

  #stopGliding() {
    this.#glides += 1;
    this.#glide = null;
  }

  /** A window that moves to another screen keeps its size and changes its density. */
  #followDensity() {
    const repaint = () => {
      this.paint();
      this.#followDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", repaint, {
      once: true,
    });
  }
}

/**
 * @param {number[]} counts
 * @param {number | null} from
 * @param {number | null} to
 */
function shift(counts, from, to) {
  if (from !== null) counts[from] = (counts[from] ?? 0) - 1;
  if (to !== null) counts[to] = (counts[to] ?? 0) + 1;
}

/**
 * @param {Glide} glide
 * @param {Geometry} geometry
 * @returns {[Place, number]} Where the checker is, and how high.
 */
function flightOf({ checkers, slide: { side, origin, target }, from, progress }, geometry) {
  const start = from ?? geometry.place(side, origin, checkers[side][origin] ?? 0);
  const end = geometry.place(side, target, checkers[side][target] ?? 0);
  if (lessMotion.matches) return [end, 0];
  const eased = (1 - Math.cos(Math.PI * progress)) / 2;
  const place = { x: start.x + (end.x - start.x) * eased, y: start.y + (end.y - start.y) * eased };
  return [place, from ? 1 - progress : Math.sin(Math.PI * progress)];
}

/** A page that is out of sight gets no frames, and its game must not wait for one. */
function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });
}
