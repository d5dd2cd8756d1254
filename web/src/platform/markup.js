// Translates the page's HTML in place. tooling/messages/from_markup.py finds the same messages.
//
// A message is a run of text with the inline elements among it. Those elements are moved and never
// made anew, so that the scripts' references to them hold.

import { currentCatalogue, onLanguageChange, translated } from "../language.js";
import { afterPaint } from "./after-paint.js";

/** @typedef {Record<"page" | "dialogs", (() => void)[]>} Rewrites */

const INLINE = new Set(["a", "b", "code", "em", "i", "kbd", "span", "strong"]);
const SKIPPED = "noscript, script, style, [translate=no]";
const ATTRIBUTES = new Set([
  "alt",
  "aria-label",
  "aria-description",
  "label",
  "placeholder",
  "title",
]);
const WORDY_METAS = "meta[name=description], meta[name=apple-mobile-web-app-title]";
const LETTER = /[A-Za-z]/;
const TOKENS = /(\{\w+\}|<\/?\w+>)/;

/** Keeps the page in the current language. Call it before any script has changed the page. */
export function translateMarkup() {
  /** @type {Rewrites} */
  const rewrites = { page: [], dialogs: [] };
  findRewrites(document.documentElement, false, rewrites);
  const run = (/** @type {(() => void)[]} */ list) => {
    for (const rewrite of list) rewrite();
  };
  if (currentCatalogue()) {
    run(rewrites.page);
    afterPaint(() => run(rewrites.dialogs)); // They have most of the words, and none is open yet.
  }
  onLanguageChange(() => run([...rewrites.page, ...rewrites.dialogs]));
}

/**
 * @param {Element} element
 * @param {boolean} isInMessage
 * @param {Rewrites} all Gathers them.
 * @param {(() => void)[]} rewrites The list for this element, unless it is a dialog.
 */
function findRewrites(element, isInMessage, all, rewrites = all.page) {
  if (element instanceof HTMLDialogElement && rewrites !== all.dialogs) {
    findRewrites(element, isInMessage, all, all.dialogs);
    return;
  }
  const context = element.getAttribute("data-context");
  for (const name of element.getAttributeNames()) {
    if (!ATTRIBUTES.has(name) && !(name === "content" && element.matches(WORDY_METAS))) continue;
    const text = element.getAttribute(name) ?? "";
    if (LETTER.test(text)) rewrites.push(attributeRewrite(element, name, text, context));
  }
  if (element.matches(SKIPPED)) return;
  for (const run of runsIn(element instanceof HTMLTemplateElement ? element.content : element)) {
    const isMessage = run.some((node) => node instanceof Text && hasWords(node));
    if (isMessage && !isInMessage) rewrites.push(runRewrite(run, context));
    for (const node of run) {
      if (node instanceof Element) findRewrites(node, isInMessage || isMessage, all, rewrites);
    }
  }
}

/**
 * @param {ParentNode} parent
 * @returns {ChildNode[][]} Its children, with neighbouring text and inline elements together.
 */
function runsIn(parent) {
  /** @type {ChildNode[][]} */
  const runs = [[]];
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Element && !INLINE.has(node.localName)) runs.push([node], []);
    else if (!(node instanceof Comment)) runs.at(-1)?.push(node);
  }
  return runs;
}

/**
 * @param {Node} node
 * @returns {boolean}
 */
function hasWords(node) {
  if (node instanceof Text) return LETTER.test(node.data);
  return node instanceof Element && !node.matches(SKIPPED) && [...node.childNodes].some(hasWords);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} message
 * @param {string | null} context
 */
function attributeRewrite(element, name, message, context) {
  let shown = element.getAttribute(name);
  return () => {
    if (element.getAttribute(name) !== shown) return; // A script has taken it over.
    shown = translated(tidy(message), context);
    element.setAttribute(name, shown);
  };
}

/**
 * @param {ChildNode[]} run
 * @param {string | null} context
 */
function runRewrite(run, context) {
  /** @type {Map<string, Element[]>} */
  const elements = new Map();
  const text = written(run, elements);
  const [before, after] = [/^\s/.test(text) ? " " : "", /\s$/.test(text) ? " " : ""];
  let shown = run;
  return () => {
    if (shown.some((node) => !node.parentNode)) return; // A script has taken it over.
    const place = new Comment();
    shown[0]?.before(place);
    for (const node of shown) node.remove();
    shown = nodesOf(before + translated(tidy(text), context) + after, elements);
    place.replaceWith(...shown);
  };
}

/**
 * The nodes as translators see them.
 * @param {Iterable<Node>} nodes
 * @param {Map<string, Element[]>} elements Gathers those that each tag or placeholder stands for.
 * @returns {string}
 */
function written(nodes, elements) {
  let text = "";
  for (const node of nodes) {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element)) continue;
    const isTag = hasWords(node);
    const token = isTag ? `<${node.localName}>` : placeholderFor(node, elements);
    elements.set(token, [...(elements.get(token) ?? []), node]);
    text += isTag ? `${token}${written(node.childNodes, elements)}</${node.localName}>` : token;
  }
  return text;
}

/**
 * @param {Element} element
 * @param {Map<string, Element[]>} taken
 */
function placeholderFor(element, taken) {
  const name = (element.id || element.classList[0] || element.localName).replaceAll("-", "_");
  let token = `{${name}}`;
  for (let number = 2; taken.has(token); number++) token = `{${name}${number}}`;
  return token;
}

/**
 * A translation is never parsed as HTML: it can only arrange the elements that the English has.
 * @param {string} translation
 * @param {Map<string, Element[]>} elements
 */
function nodesOf(translation, elements) {
  const unused = new Map([...elements].map(([token, list]) => [token, [...list]]));
  const fragment = new DocumentFragment();
  /** @type {ParentNode[]} */
  const open = [fragment];
  for (const token of translation.split(TOKENS).filter(Boolean)) {
    const element = unused.get(token)?.shift();
    if (token.startsWith("</")) open.pop();
    else open.at(-1)?.append(element ?? token);
    if (element && token.startsWith("<")) {
      element.replaceChildren();
      open.push(element);
    }
  }
  return [...fragment.childNodes];
}

/** @param {string} text */
function tidy(text) {
  return text.replace(/[ \t\n]+/g, " ").replace(/^ | $/g, "");
}
