// The shelf of characters, which the builder writes and a fight draws its heroes from.
import { Shelf } from "./shelves.js";

/**
 * @param {number} format
 * @param {(id: string) => string | undefined} nameOf An entry's name, where the page knows it.
 * @returns {Shelf<Record<string, any>>}
 */
export const characterShelf = (format, nameOf = () => undefined) =>
  // Format 1 held the goals beside the character, as ids. An id ends in its entry's name, which follows a rename.
  new Shelf("character", format, ({ character, goals = [] }) => {
    const names = goals.map((/** @type {string} */ id) => nameOf(id) ?? id.split("/").pop());
    return names.length > 0 ? { ...character, goals: names } : character;
  });
