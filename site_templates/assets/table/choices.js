// What a table can choose in a game, as the build described it.
import { fromRoot } from "../dom.js";
import { tableOf } from "./rules.js";

/**
 * `usual` is the option that the site's pages were made under, and `pages` are the entries that it reaches.
 * @typedef {{ id: string, name: string, former: string[], usual: string, options: Record<string, string>, pages: string[] }} Ruling
 * @typedef {{ rulings: Ruling[], constants: Record<string, string[]> }} Choices
 */

/** @type {Map<string, Promise<Choices>>} */
const asked = new Map();

/**
 * @param {string} game
 * @returns {Promise<Choices>}
 */
async function download(game) {
  /** @type {Choices} */
  const choices = await (await fetch(fromRoot(`${game}/table/choices.json`))).json();
  const table = tableOf(game);
  const today = new Map(choices.rulings.flatMap(({ name, former }) => former.map((old) => [old, name])));
  const readings = Object.entries(table.rules.readings ?? {});
  if (readings.some(([name]) => today.has(name))) {
    const renamed = Object.fromEntries(readings.map(([name, option]) => [today.get(name) ?? name, option]));
    table.replace({ ...table.rules, readings: renamed }, "Follow a ruling's new name");
  }
  return choices;
}

/** @param {string} game */
export function choicesOf(game) {
  const choices = asked.get(game) ?? download(game);
  asked.set(game, choices);
  return choices;
}

/** @type {(game: string, ruling: Ruling) => string} */
export const chosen = (game, { name, usual }) => tableOf(game).rules.readings?.[name] ?? usual;

/**
 * Going back to the usual option leaves no trace.
 * @type {(game: string, ruling: Ruling, option: string) => void}
 */
export const choose = (game, { name, usual }, option) =>
  tableOf(game).set("readings", name, option === usual ? null : option);
