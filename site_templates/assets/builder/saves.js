// The characters kept in this browser, and as links.
import { pack, unpack } from "../keeping/links.js";
import { Shelf } from "../keeping/shelves.js";
import { catalog } from "./engine.js";

// Format 1 held the goals beside the character, as ids. An id ends in its entry's name, which follows a rename.
function upgrade({ character, goals = [] }) {
  const names = goals.map((id) => catalog.entries[id]?.name ?? id.split("/").pop());
  return names.length ? { ...character, goals: names } : character;
}

export const saves = new Shelf("character", catalog.schema.properties.format.default, upgrade);

export const toLink = async (fields) => `${location.origin}${location.pathname}#share=${await pack(fields, saves.format)}`;
export const fromLink = async (share) => (await unpack(share, saves.format, catalog.most_bytes)).data;
