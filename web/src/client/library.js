// Carries matches and cards between Python and the database. Python decides what each becomes,
// and this fetches what it asks for and writes what it answers.

import { Database, storeOf } from "./database.js";
import { batchesOf } from "./store.js";

/** @import { Filed, Needs, Query, Send } from "../types.js" */
/** @import { Kind } from "./database.js" */
/** @import { Batch, Outcome, Records, Store } from "./store.js" */

const RESTORED_AT_ONCE = { card: 500, match: 25 };

/** It sends the event "matches" or "cards" when it has written some, with any summaries. */
export class Library extends EventTarget {
  #database = new Database();
  #store;
  #send;
  #onSaved;
  /** @type {Promise<unknown>} The filing that is under way, and all that waits for it. */
  #filing = Promise.resolve();
  /** @type {Map<string, Batch>} Those that Python has read, but the database has not taken yet. */
  #unsettled = new Map();

  /**
   * @param {Store} store
   * @param {Send} send
   * @param {(outcome: Outcome) => void} onSaved
   */
  constructor(store, send, onSaved) {
    super();
    this.#store = store;
    this.#send = send;
    this.#onSaved = onSaved;
  }

  /** Writes Python's changes, and moves the games that wait in localStorage to the database. */
  file() {
    return this.#inTurn(async () => {
      const batches = this.#store.isReadOnly ? [] : this.#store.waiting;
      const fresh = batches.filter((batch) => !this.#unsettled.has(JSON.stringify(batch)));
      for (const batch of fresh) await this.#file(batch.records, batch);
      if (fresh.length === 0) await this.#file({});
      // Firefox asks the player, so this waits until they have finished a game.
      if (fresh.some(({ records }) => /^finished/.test(Object.keys(records)[0] ?? ""))) {
        navigator.storage?.persist?.().catch(() => {});
      }
    });
  }

  /** @param {Needs} needs */
  async fetch({ ids, queries }) {
    await this.file();
    const found = await Promise.all(queries.map((query) => this.#database.find(query)));
    return {
      matches: await this.#database.read(ids),
      found: queries.map((query, i) => ({
        query,
        ids: found[i]?.map(({ id }) => id) ?? [],
        summaries: summariesIn(found[i] ?? []),
      })),
    };
  }

  /** @param {Query} query */
  async summaries(query) {
    await this.file();
    return summariesIn(await this.#database.find(query));
  }

  /** The XGID of every card, or null where its game has none, in the order of their list. */
  async xgids() {
    await this.file();
    const entries = await this.#database.find({ tag: "card", words: [], skip: 0, limit: null });
    return entries.map((entry) => ("xgid" in entry ? entry.xgid : null));
  }

  /** @param {string[]} ids */
  async remove(ids) {
    await this.#inTurn(() => this.#database.remove(ids));
    await this.#send({ type: "removed", ids });
    await this.#inTurn(() => this.#write({}, {})); // What did not fit may do so now.
  }

  count() {
    return this.#database.count();
  }

  /** @param {Kind} kind */
  async *everything(kind) {
    await this.file();
    yield* this.#database.everything(kind);
  }

  /**
   * Adds the cards and matches of a backup, and stops where storage does.
   * @param {Records} records Those of an older format.
   * @param {Record<Kind, string[]>} texts
   * @param {(share: number) => void} onProgress
   * @returns {Promise<boolean>} Whether all are kept.
   */
  async add(records, { cards, matches }, onProgress) {
    // The cards come first, so that a match never makes one again that was removed.
    const batches = [...named("card", cards), ...batchesOf(records), ...named("match", matches)];
    for (const [index, batch] of batches.entries()) {
      onProgress(index / batches.length);
      if (!(await this.#inTurn(() => this.#file(batch)))) return false;
    }
    return true;
  }

  /**
   * @param {Records} records For Python to add to the changes that it has.
   * @param {Batch} [source] Where they lie. They leave it only once the database has committed.
   * @returns {Promise<boolean>} Whether everything is kept.
   */
  async #file(records, source) {
    const { answer: ids } = await this.#send({ type: "take_in", records });
    if (!ids) return false;
    if (ids.length === 0 && Object.keys(records).length === 0) return true;
    for (;;) {
      const stored = await this.#database.read(ids);
      const { answer } = await this.#send({ type: "file", stored });
      if (!answer) return false; // The worker has died. The source is still there.
      ids.push(...answer.missing);
      if (answer.missing.length > 0) continue;
      if (source) {
        const read = Object.fromEntries(answer.read.map((name) => [name, records[name] ?? ""]));
        this.#unsettled.set(JSON.stringify(source), { ...source, records: read });
      }
      const outcome = await this.#write(answer.filed, stored);
      if (outcome === "overtaken") continue;
      const stores = new Set(Object.keys(answer.filed).map(storeOf));
      const detail = summariesIn(Object.values(answer.filed).flatMap((f) => f?.entry ?? []));
      for (const store of stores) this.dispatchEvent(new CustomEvent(store, { detail }));
      return outcome === "kept";
    }
  }

  /** @param {Parameters<Database["write"]>} changes */
  async #write(...changes) {
    const outcome = await this.#database.write(...changes);
    if (outcome === "kept") for (const batch of this.#unsettled.values()) this.#store.remove(batch);
    if (outcome === "kept" || outcome === "overtaken") this.#unsettled.clear();
    if (outcome !== "overtaken") this.#onSaved(outcome);
    return outcome;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    const done = this.#filing.then(task);
    this.#filing = done.catch(() => {});
    return done;
  }
}

/** @param {Filed["entry"][]} entries */
function summariesIn(entries) {
  return entries.flatMap((entry) => ("summary" in entry ? entry.summary : []));
}

/**
 * A backup's texts as records, in the portions in which Python reads them.
 * @param {keyof typeof RESTORED_AT_ONCE} name
 * @param {string[]} texts
 */
function* named(name, texts) {
  for (let start = 0; start < texts.length; start += RESTORED_AT_ONCE[name]) {
    const portion = texts.slice(start, start + RESTORED_AT_ONCE[name]);
    yield Object.fromEntries(portion.map((text, i) => [`${name}:${start + i + 1}`, text]));
  }
}
