// A calculation as the part of an address after "#". docs/formats.md describes the format.

// The second adds a table's rules and comparisons, which a site that knows only the first would pass over.
const FORMATS = ["1", "2"];
const DAMAGED = "This link is damaged, so it was not opened.\nAsk for it to be copied again, whole.";

export function writeLink({ procedure, given, versus, rolled = [], table = "" }) {
  const fields = new URLSearchParams({ format: FORMATS[table || versus ? 1 : 0], run: procedure });
  for (const [key, value] of Object.entries(given)) {
    if (typeof value === "string") fields.set(`in.${key}`, value);
    else fields.set(`json.${key}`, JSON.stringify(value));
  }
  if (versus) fields.set("versus", JSON.stringify(versus));
  if (table) fields.set("table", table);
  // Last, and closed by a word, so that a link cut short is noticed.
  fields.set("rolled", [...rolled, "end"].join("-"));
  return `#${fields}`;
}

function readValue(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(DAMAGED);
  }
}

/** Null for an address that holds no calculation. Throws, with a message for the reader, on a bad one. */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.has("format")) return null;
  if (!FORMATS.includes(fields.get("format"))) {
    throw new Error("This link is in a format that this site does not know.\nReload the page, in case the site has been updated.");
  }
  if (!fields.has("run") || !/^(\d{1,3}-)*end$/.test(fields.get("rolled"))) throw new Error(DAMAGED);
  const given = [...fields].flatMap(([name, text]) => {
    if (name.startsWith("in.")) return [[name.slice(3), text]];
    return name.startsWith("json.") ? [[name.slice(5), readValue(text)]] : [];
  });
  const rolled = fields.get("rolled").split("-").slice(0, -1).map(Number);
  const versus = fields.has("versus") ? readValue(fields.get("versus")) : undefined;
  if (versus !== undefined && versus?.constructor !== Object) throw new Error(DAMAGED);
  return { procedure: fields.get("run"), given: Object.fromEntries(given), versus, rolled, table: fields.get("table") };
}
