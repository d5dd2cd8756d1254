// The seeds, hashes and rolls by which a player can check the dice.

import { t } from "../language.js";
import { keepFilled } from "../ui/dialog.js";
import { find, make } from "../ui/dom.js";

/** @import { Proof, Send } from "../types.js" */

/** @param {Send} send */
export function setUpDiceCheck(send) {
  keepFilled("proof", async () => {
    const { answer } = await send({ type: "dice_proof" });
    if (!answer) return;
    find("#proof-real-dice").hidden = answer.current !== null;
    for (const [game, proof] of Object.entries(answer)) {
      find(`#proof-${game}`).hidden = !proof;
      if (proof) find(`#proof-${game} dl`).replaceChildren(...entriesOf(proof));
    }
  });
}

/** @param {Proof} proof */
function entriesOf({ hash, seed, rolls, verdict }) {
  return [
    make("dt", {}, t("Hash of the seed")),
    make("dd", { class: "hash" }, hash),
    make("dt", {}, t("Seed")),
    make(
      "dd",
      { class: seed ? "seed" : "seed secret" },
      seed ?? t("Secret until this game ends or is dropped"),
    ),
    make("dt", {}, t("Rolls")),
    make("dd", { class: "rolls" }, rolls),
    ...(verdict ? [make("dt", {}, t("Check")), make("dd", { class: "verdict" }, verdict)] : []),
  ];
}
