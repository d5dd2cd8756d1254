// Modal dialogs: one at a time, closed by their button, the backdrop, Esc or Back.

import { find, make, setText } from "../dom.js";
import { isSecondTap } from "../double-tap.js";
import { closeOnBack } from "./back.js";

/** @type {Map<string, () => unknown>} */
const preparations = new Map();

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.append(make("div", { class: "notices", role: "status" }));
    dialog.addEventListener("close", () => dialog.open || closeOnBack(dialog.id, null));
    dialog.addEventListener(
      "click",
      (event) => {
        // The tap that opened a dialog must not also answer it.
        if (isSecondTap(event) && dialog.matches("[data-guarded]")) event.stopPropagation();
        else if (event.target === dialog && !isSecondTap(event)) dialog.close();
      },
      { capture: true },
    );
  }
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    target.closest("[data-close]")?.closest("dialog")?.close();
    const name = target.closest("[data-open]")?.getAttribute("data-open");
    if (name) openDialog(name);
  });
}

/**
 * @param {string} name
 * @param {() => unknown} prepare Fills the dialog each time that it opens.
 */
export function whenOpened(name, prepare) {
  preparations.set(name, prepare);
}

/** @param {string} name */
export function dialogNamed(name) {
  return find(`#${name}-dialog`, HTMLDialogElement);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} name */
export function openDialog(name) {
  const dialog = dialogNamed(name);
  closeDialogs();
  dialog.showModal();
  closeOnBack(dialog.id, () => dialog.close());
  preparations.get(name)?.();
  return dialog;
}

/**
 * @param {{ title: string, text: string, action: string }} question
 * @returns {Promise<boolean>}
 */
export function confirmFirst({ title, text, action }) {
  setText(find("#confirm-title"), title);
  setText(find("#confirm-text"), text);
  setText(find("#confirm"), action);
  return new Promise((resolve) => {
    find("#confirm").onclick = () => resolve(true);
    openDialog("confirm").addEventListener("close", () => resolve(false), { once: true });
  });
}
