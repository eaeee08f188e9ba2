// What a form needs to know of a schema. Whether a value is right is for Python to say.

/** @typedef {import("./desk.js").Fields} Fields */

// Most entries that can have these do, so they stand in the form even when they are empty.
const USUAL = ["summary", "modifiers", "effects", "text", "examples", "story", "given"];
const LAST = ["uses", "text", "flavor", "examples"];

/** @type {(value: unknown) => boolean} */
export const isGroup = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(schema: Fields) => boolean} */
const holdsFields = (schema) => "properties" in schema || schema.type === "object";
/** @type {(schema: Fields) => Fields[]} */
export const optionsOf = (schema) => schema.anyOf ?? [schema];

/**
 * That of its items, if a field is always shown as a list. `editing/forms.py` shapes its values to match.
 * @param {Fields} schema
 * @returns {Fields | undefined}
 */
export function itemsOf(schema) {
  if (schema["x-type"] === "requirements" && schema.items) return { ...schema, items: undefined };
  const [lone, list, other] = schema.anyOf ?? [];
  return lone ? (list?.items === lone && !other ? lone : undefined) : schema.items;
}

/** What an empty field holds. @type {(schema: Fields) => Fields | string} */
export const blank = (schema) => (itemsOf(schema) ? [] : holdsFields(schema) ? {} : "");

/** The form of a field that takes a group of fields, if it has one. A monster's differs from a character's.
 * @param {Fields} schema
 * @param {Fields} value
 */
export function groupForm(schema, value) {
  const groups = optionsOf(schema).filter(holdsFields);
  return (
    groups.find((each) => Object.keys(value).every((key) => key in (each.properties ?? {}))) ?? groups[0]
  );
}

/**
 * The fields that a group can have. One of them, such as a modifier's `to`, may settle what the others take.
 * @param {Fields} schema
 * @param {Fields} value
 * @returns {Fields}
 */
export function fieldsIn(schema, value) {
  const { by, cases, "one-of": oneOf = [] } = schema["x-cases"] ?? {};
  const known = { ...schema.properties };
  if (!by) return known;
  const choices = Object.entries(cases).map(([value, { title, description }]) => ({
    value,
    label: title,
    note: description,
  }));
  known[by] = {
    title: known[by].title,
    description: cases[value[by]]?.description ?? known[by].description,
    choices,
  };
  const own = cases[value[by]]?.properties ?? {};
  for (const key of oneOf) if (!(key in own || key in value)) delete known[key];
  for (const key of Object.keys(own))
    known[key] = { title: known[key]?.title, description: known[key]?.description, ...own[key] };
  return known;
}

/**
 * The keys that stand in a group's form, whether or not they are filled in.
 * @param {Fields} schema
 * @param {Fields} value
 * @param {Fields} known
 * @returns {string[]}
 */
export function standingIn(schema, value, known) {
  const amounts = (schema["x-cases"]?.["one-of"] ?? []).filter((/** @type {string} */ key) => key in known);
  const amount = amounts.some((/** @type {string} */ key) => key in value) ? [] : amounts.slice(0, 1);
  const isWhole = schema.required?.length > 0;
  const usual = isWhole ? [...USUAL, ...(schema["x-columns"] ?? []), ...(schema.then?.required ?? [])] : [];
  return [...(schema.required ?? []), ...amount, ...usual, ...(schema["x-usual"] ?? [])].filter(
    (key) => key in known,
  );
}

/**
 * The name and the stat block come first, and the long fields last.
 * @param {string[]} keys
 * @param {Fields} known
 * @param {string[]} columns
 */
export function inOrder(keys, known, columns = []) {
  const order = ["name", ...columns, ...Object.keys(known).filter((key) => !LAST.includes(key)), ...LAST];
  const place = (/** @type {string} */ key) => (key in known ? order.indexOf(key) : order.length);
  return [...new Set(keys)].sort((one, other) => place(one) - place(other));
}

/** The words that a field takes, where the schema itself lists them. @type {(schema: Fields) => string[]} */
export const wordsOf = (schema) =>
  schema["x-type"] === "flag"
    ? ["yes", "no"]
    : optionsOf(schema)
        .flatMap((each) => each.enum ?? [])
        .map(String);

/** The form of a field whose choices Python lists, since they depend on the game. @type {(schema: Fields) => Fields | undefined} */
export const namingForm = (schema) =>
  optionsOf(schema).find(
    (each) => "x-input" in each || ["ref", "word", "requirements"].includes(each["x-type"]),
  );
