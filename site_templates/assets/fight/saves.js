// The fights and the characters kept in this browser.
import { characterShelf } from "../keeping/characters.js";
import { Shelf } from "../keeping/shelves.js";
import { catalog } from "./engine.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {{ state: Fields, log: Fields[] }} Fight */

const FORMAT = 1;

/** @type {Fight} */
export const EMPTY = { state: { round: 0, turn: "", serial: 0, order: [], fighters: {} }, log: [] };

/**
 * Throws on a record that the page could not draw.
 * @param {{ fight: Fight }} record
 */
function whole({ fight }) {
  const { order, fighters, turn } = fight.state;
  const lists = [
    ...[...order, ...(turn ? [turn] : [])].map((id) => fighters[id].who && fighters[id].marks),
    ...fight.log.flatMap(({ command, was, lines, steps, reminders }) => [
      command && was && lines,
      steps,
      reminders,
    ]),
  ];
  if (!lists.every(Array.isArray)) throw new TypeError("A part is missing.");
  return fight;
}

export const fights = new Shelf("fight", FORMAT, whole);
export const characters = characterShelf(catalog.character.properties.format.default);

/** The one that was last changed or opened. */
export const latestFight = () =>
  fights
    .all()
    .filter((kept) => !kept.unreadable)
    .sort((one, other) => Number(one.saved) - Number(other.saved))
    .pop();
