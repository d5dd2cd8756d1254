// Paints pictures of the board on a canvas of one size and look. A preview needs nothing else.

import { newBrush, setDigits } from "./brush.js";
import { Geometry } from "./geometry.js";
import { paintCube } from "./paint-cube.js";
import { Marks } from "./paint-marks.js";
import { Pieces } from "./paint-pieces.js";
import { paintTable } from "./paint-table.js";
import { PALETTES } from "./palette.js";

/** @import { Checkers, Scene, Side } from "../types.js" */
/** @import { Place } from "./geometry.js" */
/** @import { BoardName } from "./palette.js" */
/** @import { Choices } from "./paint-marks.js" */

/**
 * @typedef {object} Look
 * @property {BoardName} board
 * @property {"light" | "dark"} theme
 * @property {boolean} isMirrored
 * @property {boolean} isUpright
 */

/**
 * Only the checkers are needed. The shots and the way home are those of `person`.
 * @typedef {Partial<Scene> & {
 *   checkers: Checkers,
 *   person?: Side,
 *   homeLabel?: string,
 *   digits?: string,
 * }} Picture
 */

/**
 * What changes while a picture is on show. A checker in the air is not among the picture's.
 * @typedef {object} Motion
 * @property {Choices | null} [choices]
 * @property {Place | null} [dragged] Where the selected checker has been dragged to.
 * @property {{ side: Side, place: Place, height: number } | null} [sliding]
 */

export class Painter {
  #brush;
  #palette;
  #density;
  #table;
  #pieces;

  /**
   * Gives the canvas the largest board that fits.
   * @param {HTMLCanvasElement} canvas
   * @param {{ width: number, height: number }} room
   * @param {Look} look
   * @param {number} [density]
   */
  constructor(canvas, room, look, density = devicePixelRatio) {
    this.#density = density;
    this.geometry = new Geometry(room, look);
    this.#palette = PALETTES[look.board][look.theme];
    this.#brush = newBrush(this.geometry.width, this.geometry.height, this.#density, canvas);
    this.#table = paintTable(this.geometry, this.#palette, this.#density);
    this.#pieces = new Pieces(this.geometry, this.#palette, this.#density);
  }

  /**
   * @param {Picture} picture
   * @param {Motion} [motion]
   */
  paint(picture, { choices, dragged, sliding } = {}) {
    const { checkers, person = "white", arrows = [], shots = {} } = picture;
    const [brush, table, pieces] = [this.#brush, this.#table, this.#pieces];
    const marks = new Marks(brush, this.geometry, this.#palette, checkers);
    setDigits(brush, picture.digits);
    brush.clearRect(0, 0, this.geometry.width + 1, this.geometry.height + 1);
    brush.drawImage(table, 0, 0, table.width / this.#density, table.height / this.#density);
    if (picture.hasNumbers) marks.numbers(person);
    if (choices) marks.litTargets(choices);
    if (picture.showsWayHome) marks.wayHome(person, picture.homeLabel ?? "");
    pieces.paintAll(brush, checkers);
    if (picture.cube) paintCube(brush, this.geometry, this.#palette, picture.cube);
    if (picture.thrown) pieces.paintDice(brush, picture.thrown);
    if (picture.trail && arrows.length === 0) marks.trail(picture.trail);
    if (sliding) {
      pieces.paintChecker(brush, sliding.side, sliding.place, sliding.height);
    } else {
      // Rings would compete with the arrows.
      const movable = arrows.length > 0 ? [] : (choices?.movable ?? []);
      if (choices) marks.choices({ ...choices, movable }, Boolean(dragged));
      marks.shots(person, shots);
      marks.arrows(arrows);
    }
    if (choices && dragged) pieces.paintChecker(brush, choices.side, dragged, 1);
  }
}
