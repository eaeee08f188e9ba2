// What the forms take from the browser's storage: the inputs last used in each, and the builder's characters.
import { characterShelf } from "../keeping/characters.js";
import { stored, write } from "../keeping/storage.js";
import { isSame } from "../keeping/undo.js";

/** @typedef {Record<string, unknown>} Given */
/** @typedef {{ given: Given, versus?: Given }} Inputs */
/** @typedef {{ format: number, fields: string[] }} Saves */
/** @typedef {{ name: string, saves?: Saves }} Procedure */

const FORMAT = 1;

/**
 * What this page has remembered, for when the storage is full or turned off.
 * @type {Map<string, string | null>}
 */
const unstored = new Map();

/**
 * Each with only the fields that a calculation needs.
 * @param {Saves | undefined} saves
 */
export function savedCharacters(saves) {
  if (!saves) return [];
  return characterShelf(saves.format)
    .all()
    .filter(({ unreadable }) => !unreadable)
    .map(({ id, data }) => {
      const fields = Object.entries(data).filter(([key]) => saves.fields.includes(key));
      return { id, fields: { ...Object.fromEntries(fields), name: data.name || "Unnamed character" } };
    });
}

/** @type {(game: string, procedure: Procedure) => string} */
const keyOf = (game, { name }) => `calculator-inputs:${game}/${name}`;

/**
 * @param {string} key
 * @param {Parameters<typeof JSON.parse>[1]} [reviver]
 */
function recordAt(key, reviver) {
  try {
    return JSON.parse((unstored.has(key) ? unstored.get(key) : stored(key)) ?? "null", reviver);
  } catch {
    return null;
  }
}

/**
 * A saved character is remembered by its id, so that the form follows what the builder does to it.
 * @param {string} game
 * @param {Procedure} procedure
 * @param {Inputs | undefined} inputs Nothing, to forget them.
 */
export function remember(game, procedure, inputs) {
  const key = keyOf(game, procedure);
  const characters = savedCharacters(procedure.saves);
  /** @type {(key: string, value: unknown) => unknown} */
  const byId = (_, value) => {
    const character = characters.find(({ fields }) => isSame(fields, value));
    return character ? { saved_character: character.id } : value;
  };
  const text = inputs ? JSON.stringify({ format: FORMAT, ...inputs }, byId) : null;
  const isLater = unstored.has(key) || recordAt(key)?.format > FORMAT;
  if (isLater || !write(key, text)) unstored.set(key, text);
}

/**
 * Nothing, if the record is missing, damaged or of a later format.
 * @param {string} game
 * @param {Procedure & { inputs: { key: string }[] }} procedure
 * @returns {Inputs | undefined}
 */
export function recall(game, procedure) {
  const characters = savedCharacters(procedure.saves);
  const record = recordAt(keyOf(game, procedure), (_, value) =>
    value?.saved_character ? characters.find(({ id }) => id === value.saved_character)?.fields : value,
  );
  if (record?.format !== FORMAT || record.given?.constructor !== Object) return undefined;
  /** @param {Given} given */
  const known = (given) =>
    Object.fromEntries(
      Object.entries(given).filter(([key]) => procedure.inputs.some((input) => input.key === key)),
    );
  return { given: known(record.given), versus: record.versus ? known(record.versus) : undefined };
}
