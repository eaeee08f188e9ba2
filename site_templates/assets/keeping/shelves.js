// Versioned records in the browser, each under a key of its own so that saving one cannot touch another.
import { KEY, newId, stored, storedKeys, write } from "./storage.js";
import { isSame, Timeline } from "./undo.js";

const DAMAGED =
  "This save is damaged, so it cannot be opened.\nIt has been left as it is. Download it to mend it by hand.";
const NEWER =
  "This save was made by a newer version of the site.\nReload the page, and tap Update if it is offered. The save has been left as it is.";

/** What to tell the user, by the value of `unsaved`. */
export const UNSAVED = {
  full: "This is not saved: the browser's storage is full or turned off.\nIt stays here until you close this page. Save it as a file, or make room and try again.",
  conflict:
    "This was changed or deleted in another tab, so your latest change is not saved.\nNothing has been overwritten. Choose which version to go on with.",
};

/**
 * Every record that this page has met, by key. Those that could not be stored live on here.
 * @type {Map<string, Kept<any>>}
 */
const met = new Map();

export const unsaved = () => [...met.values()].filter((kept) => kept.unsaved);

addEventListener("beforeunload", (event) => unsaved().length > 0 && event.preventDefault());

/**
 * All the records of one kind. Each is stored as `{format, saved, [kind]: data}`.
 * @template {object} Data
 */
export class Shelf {
  /**
   * @param {string} kind In lower case, such as "character".
   * @param {number} format The one that is written. A record in a later one is never opened or altered.
   * @param {(record: any) => Data} upgrade Today's data from a record in this format or an earlier one.
   *   It throws on a damaged record.
   */
  constructor(kind, format, upgrade = (record) => record[kind]) {
    this.kind = kind;
    this.format = format;
    this.upgrade = upgrade;
  }

  /**
   * @param {string} text A record as it is stored or downloaded.
   * @returns {{ data?: Data, saved?: Date, unreadable?: string }}
   */
  parse(text) {
    try {
      const record = JSON.parse(text);
      if (record.format > this.format) return { unreadable: NEWER };
      const isWhole = Number.isInteger(record.format) && record.format > 0 && record[this.kind];
      const saved = Date.parse(record.saved) ? new Date(record.saved) : undefined;
      if (isWhole?.constructor === Object) return { data: this.upgrade(record), saved };
    } catch {
      // Told below, like any other damage.
    }
    return { unreadable: DAMAGED };
  }

  /**
   * The record with this id as it now stands.
   * @param {string} id
   * @returns {Kept<Data> | undefined}
   */
  find(id) {
    const fresh = new Kept(this, id);
    const kept = met.get(fresh.key) ?? fresh;
    if (kept.unsaved) return kept;
    if (stored(kept.key) === null) return kept === fresh || kept.text !== null ? undefined : kept;
    met.set(kept.key, kept);
    return kept.isStale ? kept.load() : kept;
  }

  /** Oldest first. */
  all() {
    const keys = [...new Set([...storedKeys(), ...unsaved().map(({ key }) => key)])].sort();
    return keys.flatMap((key) => {
      const [, kind, id] = key.match(KEY) ?? [];
      return (kind === this.kind && this.find(id)) || [];
    });
  }

  /**
   * A new record. An empty one is neither stored nor listed until it changes.
   * @param {Data} data
   */
  add(data, id = newId()) {
    const kept = new Kept(this, id, data);
    met.set(kept.key, kept);
    kept.store();
    return kept;
  }
}

/**
 * Calls `listener` when another tab may have changed what is stored. It should call `catchUp` on what it shows.
 * @param {() => void} listener
 */
export function onOtherTab(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/**
 * One record, with its undo.
 * @template {object} Data
 */
export class Kept {
  /**
   * Why it cannot be opened, if it cannot. Such a record is never written.
   * @type {string | undefined}
   */
  unreadable;
  /**
   * Why the latest change is in memory alone.
   * @type {keyof typeof UNSAVED | undefined}
   */
  unsaved;
  /**
   * When it was last stored.
   * @type {Date | undefined}
   */
  saved;
  /**
   * The stored text as this tab last saw it.
   * @type {string | null}
   */
  text = null;

  /**
   * @param {Shelf<Data>} shelf
   * @param {string} id
   */
  constructor(shelf, id, data = /** @type {Data} */ ({})) {
    this.shelf = shelf;
    this.id = id;
    this.key = `compendium-${shelf.kind}:${id}`;
    this.timeline = new Timeline(data);
  }

  get data() {
    return this.timeline.now;
  }

  get isStale() {
    return stored(this.key) !== this.text;
  }

  /** Takes what is stored. The undo starts afresh, or it would take back another tab's work. */
  load() {
    this.text = stored(this.key);
    const { data, saved, unreadable } = this.shelf.parse(this.text ?? "");
    return Object.assign(this, { timeline: new Timeline(data ?? {}), saved, unreadable, unsaved: undefined });
  }

  /** Takes another tab's newer version, and says so, unless that would lose what this tab holds. */
  catchUp() {
    if (!this.isStale) return false;
    if (this.unsaved || stored(this.key) === null) this.unsaved = "conflict";
    else this.load();
    return !this.unsaved;
  }

  toText(saved = new Date()) {
    return JSON.stringify({ format: this.shelf.format, saved, [this.shelf.kind]: this.data });
  }

  store() {
    if (this.unreadable) return;
    const saved = new Date();
    const text = isSame(this.data, {}) ? null : this.toText(saved);
    if (this.isStale) this.unsaved = "conflict";
    else if (text !== this.text && !write(this.key, text)) this.unsaved = "full";
    else Object.assign(this, { text, saved, unsaved: undefined });
  }

  /** @type {Timeline<Data>["change"]} */
  change(data, label, run) {
    if (isSame(data, this.data)) return;
    this.timeline.change(data, label, run);
    this.store();
  }

  /**
   * Gives the label of the change, if there was one.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    const label = this.timeline[way]();
    if (label !== undefined) this.store();
    return label;
  }

  /** Drops this tab's unsaved changes, and leaves what is stored. */
  forget() {
    met.delete(this.key);
  }

  erase() {
    this.forget();
    write(this.key, null);
  }
}
