// Characters kept in this browser, each under a key of its own so that saving one cannot touch another.
const PREFIX = "compendium-character:";
const FORMAT = 1;

const DAMAGED = "This save is damaged, so it cannot be opened.\nIt has been left as it is. Download it to mend it by hand.";
const NEWER = "This save was made by a newer version of the builder.\nReload the page. The save has been left as it is.";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function stored(id) {
  try {
    return localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

function storedIds() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function parse(text) {
  try {
    const record = JSON.parse(text);
    if (record.format > FORMAT) return { unreadable: NEWER };
    const { format, character, goals = [] } = record;
    if (format === FORMAT && isObject(character) && goals.every((goal) => typeof goal === "string")) return { fields: goals.length ? { ...character, goals: goals.map((id) => id.split("/").pop()) } : character };
  } catch {
    // Told below, like any other damage.
  }
  return { unreadable: DAMAGED };
}

export class Save {
  fields = {};
  /** Why it cannot be opened, if it cannot. Such a save is never written. */
  unreadable = null;
  /** Why the latest change is in memory alone: "full" or "conflict". */
  unsaved = null;
  /** The stored text as this tab last saw it. */
  text = null;

  constructor(id) {
    this.id = id;
  }

  get isStale() {
    return stored(this.id) !== this.text;
  }

  get isGone() {
    return this.text !== null && stored(this.id) === null;
  }

  load() {
    this.text = stored(this.id);
    return Object.assign(this, { fields: {}, unreadable: null, unsaved: null }, parse(this.text));
  }

  store() {
    if (this.unreadable) return;
    if (this.isStale) {
      this.unsaved = "conflict";
      return;
    }
    const text = JSON.stringify({ format: FORMAT, character: this.fields });
    try {
      localStorage.setItem(PREFIX + this.id, text);
      Object.assign(this, { text, unsaved: null });
    } catch {
      this.unsaved = "full";
    }
  }

  /** A field changed to null is taken out. */
  change(changes) {
    this.fields = Object.fromEntries(Object.entries({ ...this.fields, ...changes }).filter(([, value]) => value !== null));
    this.store();
  }
}

// Those that could not be stored live on here, until the page closes.
const saves = new Map();

/** The save with this id as it now stands, or undefined. */
export function find(id) {
  const save = saves.get(id) ?? new Save(id);
  if (save.unsaved) return save;
  if (stored(id) === null) return undefined;
  saves.set(id, save);
  return save.isStale ? save.load() : save;
}

/** Oldest first. */
export const all = () => [...new Set([...storedIds(), ...saves.keys()])].sort().map(find).filter(Boolean);

export function create(fields) {
  const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  const save = Object.assign(new Save(id), { fields });
  saves.set(id, save);
  save.store();
  return save;
}

/** Drops this tab's unsaved changes, and leaves what is stored. */
export const forget = (save) => saves.delete(save.id);

export function erase(save) {
  forget(save);
  if (stored(save.id) !== null) localStorage.removeItem(PREFIX + save.id);
}

export const anyUnsaved = () => [...saves.values()].some((save) => save.unsaved);
