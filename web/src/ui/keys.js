// Shortcuts on any keyboard layout.

/**
 * The key in lower case. On a Greek, Russian or Persian keyboard, it is the Latin letter in its
 * place.
 * @param {KeyboardEvent} event
 */
export function latinKey({ key, code }) {
  const isLatin = /^[\x20-\x7e]/.test(key);
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}
