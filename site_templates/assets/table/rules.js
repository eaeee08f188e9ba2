// The table's rules: one house for each game, in the data form of model/houses.py, kept in this browser.
import { pack, unpack } from "../keeping/links.js";
import { onOtherTab, Shelf } from "../keeping/shelves.js";

/**
 * @typedef {Record<string, any>} Fields
 * @typedef {object} Rules
 * @property {string} [extends]
 * @property {string} [title]
 * @property {Record<string, string>} [readings] Options, by their rulings' names.
 * @property {Fields} [constants]
 * @property {string[]} [remove]
 * @property {Record<string, Fields>} [entries] By `folder/slug`. With a `name` it is a whole entry, and without one a patch.
 */

const FORMAT = 1;
const MOST_BYTES = 1024 * 1024;
const UNTITLED = "My table";

/** @type {(value: any) => boolean} */
const isGroup = (value) => value?.constructor === Object;
/** @type {(value: any) => boolean} */
const isText = (value) => typeof value === "string";

/** @type {Record<string, (value: any) => boolean>} */
const SHAPES = {
  extends: isText,
  title: isText,
  readings: (value) => isGroup(value) && Object.values(value).every(isText),
  constants: isGroup,
  remove: (value) => Array.isArray(value) && value.every(isText),
  entries: (value) =>
    isGroup(value) &&
    Object.entries(value).every(([key, each]) => /^[\w-]+\/[\p{L}\p{N}-]+$/u.test(key) && isGroup(each)),
};

/**
 * @param {any} data
 * @returns {Rules}
 */
function shaped(data) {
  const fits = (/** @type {string} */ key) => Object.hasOwn(SHAPES, key) && SHAPES[key](data[key]);
  if (isGroup(data) && ["extends", ...Object.keys(data)].every(fits)) return data;
  throw new Error("These rules are damaged.\nAsk for the link again. Nothing has been changed.");
}

/** The record in force has its game's id. Any other was set aside, or came from a backup. */
export const shelf = new Shelf("table", FORMAT, (record) => shaped(record.table));

/** @type {(rules: Rules) => string} */
export const titleOf = (rules) => rules.title?.trim() || UNTITLED;

/** @type {(rules: Rules) => boolean} */
export const changesNothing = ({ readings, constants, remove, entries }) =>
  !(readings || constants || remove || entries);

/** @type {(rules: Rules) => Promise<string>} */
export const packRules = (rules) => pack(rules, FORMAT);

/**
 * Throws, with a message for the user, on a link that cannot be used.
 * @param {string} packed
 * @param {string} game
 */
export async function unpackRules(packed, game) {
  const rules = shaped((await unpack(packed, FORMAT, MOST_BYTES)).data);
  if (rules.extends !== game) throw new Error("These rules are for another game.\nNothing has been changed.");
  return rules;
}

/**
 * As much of some rules as a calculation with these inputs can use: the new entries that it never names stay private.
 * @param {Rules} rules
 * @param {unknown} given
 * @returns {Rules}
 */
export function usedBy(rules, given) {
  const { entries = {}, ...rest } = rules;
  const used = Object.entries(entries).filter(([, fields]) => !fields.name);
  /** @type {(value: unknown) => string} */
  const letters = (value) =>
    JSON.stringify(value)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const texts = [letters([given, rest, used])];
  const waiting = new Map(Object.entries(entries).filter(([, fields]) => fields.name));
  for (const text of texts) {
    for (const [key, fields] of waiting) {
      if (![fields.name, fields.aliases ?? []].flat().some((name) => text.includes(letters(name)))) continue;
      waiting.delete(key);
      used.push([key, fields]);
      texts.push(letters(fields));
    }
  }
  return used.length > 0 ? { ...rest, entries: Object.fromEntries(used) } : rest;
}

export class Table {
  #listeners = new Set();
  #told = "";

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.#told = this.#state;
    onOtherTab(() => this.#tell());
  }

  /** The record as it now stands, with its `unreadable`, `unsaved` and undo. */
  get kept() {
    return shelf.find(this.game) ?? shelf.add({}, this.game);
  }

  get rules() {
    return this.kept.data;
  }

  /** What the engine is to follow: null for the site's own rules. */
  get inForce() {
    return changesNothing(this.rules) ? null : { ...this.rules, title: titleOf(this.rules) };
  }

  get #state() {
    const { data, unreadable, unsaved } = this.kept;
    return JSON.stringify([data, unreadable, unsaved]);
  }

  #tell() {
    if (this.#told === this.#state) return;
    this.#told = this.#state;
    for (const listener of this.#listeners) listener();
  }

  /**
   * Hears of every change, made here or in another tab.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listeners.add(listener);
  }

  /**
   * Replaces the rules. Throws if what is stored cannot be read, since that is never written over.
   * @param {Rules} rules
   * @param {string} label Names the change for its undo.
   * @param {object} [run] Changes that share one undo together.
   */
  replace(rules, label, run) {
    const { kept } = this;
    if (kept.unreadable) throw new Error(kept.unreadable);
    const parts = Object.entries(rules).filter(
      ([key, part]) => key !== "extends" && Object.keys(part).length,
    );
    kept.change(
      parts.length > 0 ? shaped({ extends: this.game, ...Object.fromEntries(parts) }) : {},
      label,
      run,
    );
    this.#tell();
  }

  /**
   * Sets one reading, constant or entry. Null takes it out.
   * @param {"readings" | "constants" | "entries"} part
   * @param {string} key
   * @param {unknown} value
   */
  set(part, key, value, label = key) {
    const others = Object.entries(this.rules[part] ?? {}).filter(([each]) => each !== key);
    const all = Object.fromEntries(value === null ? others : [...others, [key, value]]);
    this.replace({ ...this.rules, [part]: all }, label);
  }

  /**
   * @param {string} name An entry's name, or `kind:Name`.
   * @param {boolean} isRemoved
   */
  remove(name, isRemoved = true) {
    const others = (this.rules.remove ?? []).filter((each) => each !== name);
    this.replace({ ...this.rules, remove: isRemoved ? [...others, name] : others }, name);
  }

  /** Gives the label of the change, if there was one. */
  undo() {
    const label = this.kept.travel("undo");
    this.#tell();
    return label;
  }
}

/** @type {Map<string, Table>} */
const tables = new Map();

/**
 * The one table of a game on this page.
 * @param {string} game
 */
export function tableOf(game) {
  const table = tables.get(game) ?? new Table(game);
  tables.set(game, table);
  return table;
}
