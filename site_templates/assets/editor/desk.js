// The editor's calls on Python, and the game's files and schemas as the site was built with them.
import { fromRoot } from "../dom.js";
import { runtimeFor } from "../runtime/client.js";
import { tableNotice } from "../table/notice.js";

/**
 * What Python gives and takes. `editing/desk.py` is the other end.
 * @typedef {Record<string, any>} Fields
 * @typedef {(string | number)[]} Path
 */

export const OWN_FILE = "ruleset";
export const root = /** @type {HTMLElement} */ (document.getElementById("editor"));
export const { game = "", repository = "" } = root.dataset;
export const runtime = runtimeFor(game);

/** The data of `editing/storing.py`, once `download` has resolved. @type {Fields} */
export const site = {};

// A draft is checked against the site's rules, so the notice of a table's own is given no place.
tableNotice(game);

export async function download() {
  const response = await fetch(fromRoot(`${game}/edit/rules.json`)).catch(() => null);
  if (!response?.ok)
    throw new Error("The editor could not be loaded.\nCheck your connection, and reload the page.");
  Object.assign(site, await response.json());
}

/** @type {Promise<unknown> | null} */
let begun = null;

/**
 * @param {string} name A function of `editing/desk.py`.
 * @param {Fields} given
 * @returns {Promise<any>}
 */
export async function call(name, given = {}) {
  /** @type {(name: string, given: Fields) => Promise<any>} */
  const ask = (name, given) => runtime.call(`compendium.editing.desk.${name}`, given, null);
  begun ??= runtime.load("editor").then(() => ask("begin", { data: site }));
  await begun?.catch((error) => {
    begun = null;
    throw error;
  });
  return ask(name, given);
}

/** @type {Map<number, any>} */
const schemas = new Map();

/**
 * In the table of schemas, a list of one number stands for the object or list at that place.
 * @param {number} at
 * @returns {any}
 */
function schemaAt(at) {
  if (!schemas.has(at)) {
    const part = site.schemas[at];
    const pairs = Object.entries(part).map(([key, each]) => [
      key,
      Array.isArray(each) ? schemaAt(each[0]) : each,
    ]);
    schemas.set(at, Array.isArray(part) ? pairs.map(([, each]) => each) : Object.fromEntries(pairs));
  }
  return schemas.get(at);
}

/** @type {(key: string) => string} */
export const folderOf = (key) => key.split("/")[0];
/** @type {(key: string) => Fields} */
export const formOf = (key) => schemaAt(site.forms[folderOf(key)]);
/** @type {(key: string) => boolean} */
export const isShipped = (key) => Object.hasOwn(site.files, key);
/** A new entry's key is its folder, a plus sign and an id. @type {(key: string) => boolean} */
export const isNew = (key) => /^[\w-]+\/\+[\w-]+$/.test(key) && Object.hasOwn(site.kinds, folderOf(key));
/** @type {(key: string) => string} */
export const addressOf = (key) => `#entry=${encodeURI(key)}`;

/** The text that a draft starts from. @type {(key: string) => string} */
export const baseOf = (key) =>
  isShipped(key)
    ? site.files[key].text
    : `# yaml-language-server: $schema=../../../schemas/${game}/${folderOf(key)}.json\nname:\n`;

/** @param {string} key */
export function nameOf(key) {
  const { name, title } = isShipped(key) ? site.files[key].fields : { name: "", title: "" };
  return name || title || `New ${formOf(key)["x-kind"]}`;
}
