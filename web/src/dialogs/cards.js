// The list of the player's cards, their export, and the buttons that add one.

import { Painter } from "../board/painter.js";
import { editCard } from "../game/card.js";
import { chosenBoard } from "../game/theme.js";
import { t } from "../language.js";
import { withDays } from "../ui/dates.js";
import { keepFilled, openDialog } from "../ui/dialog.js";
import { button, fill, find, make, onClick, unseen } from "../ui/dom.js";
import { notifyOfError } from "../ui/notices.js";
import { download } from "../ui/share.js";

/** @import { ListedCard, Render, Saves, Send, Settings } from "../types.js" */

const ROOM = { width: 400, height: 300 }; // A board that is laid out any smaller is mostly rim.
const PICTURE = { width: 200, height: 150 };

/**
 * @param {Send} send
 * @param {Saves} saves
 * @returns {Render}
 */
export function setUpCards(send, { library }) {
  const list = find("#card-list");
  /** @type {ListedCard[]} */
  let shown = [];
  /** @type {{ place: number, count: number } | null} Where the list stood before an edit. */
  let resumed = null;
  /** @type {Settings | undefined} */
  let settings;

  /**
   * @param {ListedCard} card
   * @param {number} place
   * @param {HTMLElement} picture
   */
  function row({ id, title, detail, note }, place, picture) {
    const open = async () => notifyOfError(await send({ type: "open_card", id }));
    const edit = async () => {
      await editCard(send, id);
      if (document.querySelector("dialog[open]")) return;
      resumed = { place, count: shown.length };
      openDialog("cards");
    };
    const words = [make("b", {}, title), make("small", {}, withDays(detail))];
    if (note) words.push(make("small", { class: "note", dir: "auto" }, note));
    return make(
      "li",
      {},
      button({ class: "entry", "data-close": true }, open, picture, make("span", {}, ...words)),
      button({ class: "link" }, edit, t("Edit"), unseen(` ${title}`)),
    );
  }

  /**
   * @param {ListedCard[]} kept The rows that stay.
   * @param {number} [count] It reads on until it has as many.
   * @param {number} [focused] The place of a row that takes focus.
   */
  async function fillList(kept, count = 0, focused = undefined) {
    const { answer } = await send({ type: "card_list", skip: kept.length });
    if (!answer) return;
    const cards = [...kept, ...answer.cards];
    if (answer.hasMore && cards.length < count) {
      await fillList(cards, count, focused);
      return;
    }
    shown = cards;
    const draw = pictures(settings);
    fill(list, shown, (card, place) => row(card, place, draw(card)));
    find("#no-cards").hidden = shown.length > 0;
    find("#more-cards").hidden = !answer.hasMore;
    find("#export-cards").toggleAttribute(
      "disabled",
      !(answer.hasMore || shown.some((card) => card.hasId)),
    );
    list.children[Math.min(focused ?? -1, shown.length - 1)]?.querySelector("button")?.focus();
  }

  keepFilled("cards", async () => {
    const { count, place } = resumed ?? {};
    resumed = null;
    await fillList([], count, place);
  });
  onClick("#more-cards", () => fillList(shown, 0, shown.length));
  onClick("#export-cards", async () => {
    const xgids = await library.xgids();
    const text = `${xgids.filter(Boolean).join("\n")}\n`;
    const note = xgids.includes(null)
      ? t("Plakoto, fevga and long nardy have no XGIDs. A backup holds their cards.")
      : null;
    download({ name: "backgammon-cards.txt", text, base64: null, note });
  });
  const showAdding = setUpAdding(send);
  return (view) => {
    settings = view.settings;
    showAdding(view);
  };
}

/**
 * Makes small pictures of cards. They share one board, whose table is painted only once.
 * @param {Settings | undefined} settings
 */
function pictures(settings) {
  const board = make("canvas");
  const look = {
    board: chosenBoard(settings?.board ?? null),
    isMirrored: settings?.home === "left",
  };
  const painter = new Painter(board, ROOM, { ...look, theme: "light", isUpright: false }, 1);
  return (/** @type {ListedCard} */ card) => {
    const picture = make("canvas", { ...PICTURE, "aria-hidden": "true" });
    painter.paint(card.board);
    picture.getContext("2d")?.drawImage(board, 0, 0, PICTURE.width, PICTURE.height);
    return picture;
  };
}

/**
 * From the first result on, a button with `data-add-card` makes a card of what is on the board.
 * @param {Send} send
 * @returns {Render}
 */
function setUpAdding(send) {
  const buttons = document.querySelectorAll("[data-add-card]");
  for (const adder of buttons) {
    adder.addEventListener("click", async () => {
      const { answer, ...reply } = await send({ type: "add_card" });
      if (answer) editCard(send, answer);
      else notifyOfError(reply);
    });
  }
  return ({ game }) => {
    for (const adder of buttons) adder.toggleAttribute("hidden", !game.hasResult);
  };
}
