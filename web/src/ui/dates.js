// Dates, as the page's language writes them.

/** @param {string} date In ISO form. */
export function day(date) {
  const { lang } = document.documentElement;
  return new Date(`${date}T12:00`).toLocaleDateString(lang, { dateStyle: "medium" });
}

/** @param {string} sentence From Python, which has no Intl and leaves its dates in ISO form. */
export function withDays(sentence) {
  return sentence.replace(/\d{4}-\d\d-\d\d/g, day);
}
