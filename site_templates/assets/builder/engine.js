// The builder's calls on the Python engine, and the catalog of names and summaries that it shows.
import { runtimeFor } from "../runtime/client.js";
import { tableOf } from "../table/rules.js";

export const catalog = JSON.parse(document.getElementById("builder-catalog").textContent);
export const runtime = runtimeFor(catalog.game);

// The catalog was made with the site, so it lacks the table's own entries.
const added = Object.entries(tableOf(catalog.game).rules.entries ?? {}).filter(([, { name }]) => name);
for (const [key, { name, group = [] }] of added) catalog.entries[`${catalog.game}/${key}`] = { name, summary: "", groups: group };
const carried = added.filter(([key]) => /^(weapons|armor|items|spells|songs)\//.test(key)).map(([key]) => `${catalog.game}/${key}`);
if (carried.length) catalog.gear.unshift({ title: "Your table's own", ids: carried });

const { schema } = catalog;
// The loader refuses a longer file, and one byte more is enough for it to say so.
const MOST_READ = catalog.most_bytes + 1;

async function call(name, args) {
  await runtime.load("builder");
  return runtime.call(`${catalog.module}.${name}`, args);
}

export const accept = (fields) => call("accept", { fields, schema });
export const view = (fields, step, when) => call("view", { fields, step, when });
export const edit = (fields, action, details) => call("edit", { fields, schema, action, details });
export const write = (fields) => call("write", { fields, schema });
export const roll = (details) => call("roll", details);

/** The fields of a character file. Only this loads the YAML reader. */
export async function read(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
  await runtime.load("builder");
  await runtime.load("builder-files");
  const data = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return runtime.call("compendium.loading.characters.open_upload", { data, file: file.name, schema });
}
