// Short messages that float over the top of the page.

import { inEveryLanguage, t } from "../language.js";
import { button, find, make, setText } from "./dom.js";
import { keepFocus } from "./focus.js";

const PASSING_MS = 4500;

/**
 * @param {string | (() => string)} words A function lets a lasting notice follow the language.
 * @param {{ lasting?: boolean | undefined }} [options] A lasting notice stays until dismissed.
 */
export function notify(words, { lasting = false } = {}) {
  const text = () => (typeof words === "string" ? words : words());
  // A modal dialog hides everything outside it, from the eye and from screen readers.
  const list = (!lasting && document.querySelector("dialog[open] .notices")) || find("#notices");
  if ([...list.querySelectorAll("p")].some((line) => line.textContent === text())) return;
  const sentence = make("p", {}, text());
  const notice = make("div", { class: "notice" }, sentence);
  if (lasting) {
    const dismiss = button({ class: "close" }, () => {
      notice.remove();
      keepFocus();
    });
    inEveryLanguage(() => {
      setText(sentence, text());
      dismiss.setAttribute("aria-label", t("Dismiss"));
    });
    notice.append(dismiss);
  } else {
    setTimeout(() => notice.remove(), PASSING_MS);
  }
  list.append(notice);
}

/** @param {{ error?: string }} reply */
export function notifyOfError({ error }) {
  if (error) notify(error);
}
