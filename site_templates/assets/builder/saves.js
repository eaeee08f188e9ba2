// The characters kept in this browser, and as links.
import { characterShelf } from "../keeping/characters.js";
import { pack, unpack } from "../keeping/links.js";
import { catalog } from "./engine.js";

export const saves = characterShelf(catalog.schema.properties.format.default, (id) => catalog.entries[id]?.name);

export const toLink = async (fields) => `${location.origin}${location.pathname}#share=${await pack(fields, saves.format)}`;
export const fromLink = async (share) => (await unpack(share, saves.format, catalog.most_bytes)).data;
