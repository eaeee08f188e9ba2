// The drafts of one game, kept in this browser. They are checked together and proposed together.
import { Shelf } from "../keeping/shelves.js";
import { newId } from "../keeping/storage.js";
import { baseOf, call, folderOf, game, isNew, isShipped, nameOf, site } from "./desk.js";

/**
 * @typedef {import("./desk.js").Fields} Fields
 * @typedef {object} Draft
 * @property {string} base The site's text when the draft began.
 * @property {string} text
 * @property {Fields} [fields] What the form holds, which is written over `text`.
 * @typedef {{ game?: string, files?: Record<string, Draft>, why?: string }} Drafts
 */

const FORMAT = 1;

/**
 * Throws on a record that the page could not draw.
 * @param {{ draft: Required<Drafts> }} record
 * @returns {Drafts}
 */
function whole({ draft }) {
  const texts = Object.values(draft.files).flatMap(({ base, text }) => [base, text]);
  const isText = [draft.game, draft.why, ...texts].every((each) => typeof each === "string");
  if (!isText) throw new TypeError("A part is missing.");
  return draft;
}

/** The record in use has its game's id. Any other was set aside, or came from a backup. */
export const shelf = new Shelf("draft", FORMAT, whole);

/** @type {() => import("../keeping/shelves.js").Kept<Drafts>} */
export const kept = () => shelf.find(game) ?? shelf.add({}, game);
const files = () => kept().data.files ?? {};
export const keys = () => Object.keys(files()).filter((key) => isShipped(key) || isNew(key));
export const why = () => kept().data.why ?? "";

/** @type {(key: string) => Draft} */
export const draftOf = (key) => files()[key] ?? { base: baseOf(key), text: baseOf(key) };

/** @type {(key: string) => string} */
export const titleOf = (key) => String(draftOf(key).fields?.name ?? "").trim() || nameOf(key);

/**
 * @param {Record<string, Draft | null>} changes Null discards a draft.
 * @param {object} [run] Changes that share one undo together.
 */
export function put(changes, run) {
  const all = Object.entries({ ...files(), ...structuredClone(changes) }).filter(([, draft]) => draft);
  const data = { game, files: /** @type {Record<string, Draft>} */ (Object.fromEntries(all)), why: why() };
  kept().change(all.length > 0 ? data : {}, "", run);
}

/** @type {(text: string) => void} */
export const explain = (text) => kept().change({ ...kept().data, why: text }, "", explain);

/** The last text that was written for each key, after the draft that it was written from. @type {Map<string, string[]>} */
const written = new Map();

/**
 * The file as the draft leaves it.
 * @param {string} key
 * @returns {Promise<string>}
 */
export async function textOf(key) {
  const { text, fields } = draftOf(key);
  const asked = JSON.stringify([text, fields]);
  const [last, answer = ""] = written.get(key) ?? [];
  if (!fields || asked === last) return fields ? answer : text;
  const made = await call("written", { key, text, fields });
  written.set(key, [asked, made]);
  return made;
}

/**
 * A copy that a form may change. Null if the YAML has to be mended first.
 * @param {string} key
 * @returns {Promise<Fields | null>}
 */
export async function fieldsOf(key) {
  const { text, fields } = draftOf(key);
  return fields ? structuredClone(fields) : call("fields", { key, text });
}

/** Lays each draft over what the site now has, and gives a note for each that this touched. */
export async function catchUp() {
  const notes = [];
  const shipped = new Set(Object.values(site.files).map((file) => file.text));
  for (const [key, { base }] of Object.entries(files())) {
    if (!Object.hasOwn(site.forms, folderOf(key))) continue;
    const [text, title] = [await textOf(key), titleOf(key)];
    if (text === base) put({ [key]: null });
    else if (shipped.has(text)) {
      put({ [key]: null });
      notes.push(`The site now has your draft of ${title}, so the draft is closed.`);
    } else if (isShipped(key) && base !== baseOf(key)) {
      const merged = await call("caught_up", { key, text, base }).catch(() => null);
      if (merged !== null)
        put({ [key]: merged === baseOf(key) ? null : { base: baseOf(key), text: merged } });
      const mend =
        merged === null
          ? "Mend the draft's YAML and reload the page, or it would undo that change."
          : "The fields that you changed stay as you wrote them, and the rest follow the site.";
      notes.push(`The site's ${title} has changed since you began your draft.\n${mend}`);
    } else if (!isShipped(key) && !isNew(key)) {
      const fresh = `${folderOf(key)}/+${newId()}`;
      put({ [key]: null, [fresh]: { base: baseOf(fresh), text } });
      notes.push(`The site no longer has the file ${key}.yaml, so your draft of it is now a new entry.`);
    }
  }
  return notes;
}
