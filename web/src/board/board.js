// The board and the controls under it, kept in step with the view and the selection.

import { find, setAttributes } from "../dom.js";
import { setUpControls } from "../hud/controls.js";
import { setUpDice } from "../hud/dice.js";
import { keepFocus } from "../hud/focus.js";
import { followTheme } from "../theme.js";
import { spotNumber } from "./geometry.js";
import { Mover } from "./mover.js";
import { listenToPointer } from "./pointer.js";
import { Spots } from "./spots.js";
import { Stage } from "./stage.js";

/** @import { Poster } from "../client/poster.js" */
/** @import { Send, View } from "../view.js" */

/**
 * Paints the poster at once.
 * @param {Send} send
 * @param {Poster} poster
 */
export function setUpBoard(send, poster) {
  const element = find("#board");
  const spots = new Spots(element);
  const canvas = find("canvas", HTMLCanvasElement, element);
  const stage = new Stage(find("#room"), canvas, (geometry) => spots.layOut(geometry));
  const mover = new Mover(send, showChoices);
  const showDice = setUpDice(mover);
  const showControls = setUpControls(mover);
  const chooseTheme = followTheme((theme) => stage.show({ theme }));
  /** @type {View | null} */
  let view = null;

  /** @param {Pick<Poster, "person" | "settings">} look */
  function showLook({ person, settings }) {
    chooseTheme(settings.theme);
    const numberedFor = settings.numbers ? person : null;
    stage.show({ person, numberedFor, isMirrored: settings.home === "left" });
  }

  function showChoices() {
    if (!view) return;
    const { movable, selected, targets, isWaiting } = mover;
    spots.show(view.side, view.spots, { movable, selected, targets });
    showDice(view);
    showControls(view);
    const { dataset } = document.documentElement;
    if (dataset.phase !== "error") dataset.phase = isWaiting ? "waiting" : view.phase;
    if (isWaiting) return; // The marks stay for the moment that Python takes, or they would blink.
    stage.show({
      choices: {
        side: view.side,
        movable: view.board.arrows.length > 0 ? [] : movable.map(spotNumber),
        selected: selected ? spotNumber(selected) : null,
        targets: targets.map(spotNumber),
      },
    });
    keepFocus(view.stamp);
  }

  listenToPointer(element, { mover, spots, stage });
  showLook(poster);
  stage.showPlain(poster.checkers);
  stage.paint();

  return {
    stage,
    mover,
    /** @param {View} next */
    render(next) {
      view = next;
      mover.take(view);
      setAttributes(element, { "data-position": view.position, "data-dice": view.roll });
      showLook(view);
      stage.show({ scene: view.board });
      showChoices();
    },
  };
}
