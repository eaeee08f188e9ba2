// The small pieces that every step of the builder is drawn from.
import { el, fromRoot } from "../dom.js";
import { catalog } from "./engine.js";

/** A character is stored at its first change, so until then its address says that it is new. */
export const addressOf = (save, step) => `#${new URLSearchParams({ character: save.id, step })}${save.text === null && !save.unsaved ? "&new" : ""}`;
export const nameOf = (id) => catalog.entries[id]?.name ?? id;
export const summaryOf = (id) => catalog.entries[id]?.summary ?? "";
export const link = (id, name = nameOf(id)) => (id ? el("a", { href: fromRoot(`${id}/`) }, name) : name);
export const section = (title, ...children) => el("section", { "data-key": title }, el("h2", {}, title), ...children);
export const badge = (text, tone = "") => el("span", { class: `badge ${tone}` }, text);

/** A button for one of main.js's commands. */
export const button = (label, command, details = {}, attributes = {}) =>
  el("button", { type: "button", class: "button", "data-do": command, "data-with": JSON.stringify(details), ...attributes }, label);

/** A button for one of the engine's edits. */
export const editButton = (label, action, details, attributes) => button(label, "edit", { action, details }, attributes);

export const removeButton = (field, text, name = text) =>
  editButton("×", "remove", { field, text }, { class: "button quiet", "aria-label": `Remove ${name}` });

/** A box for a number. The engine reads it when it changes, as the `value` of an edit. */
export const numberField = (label, value, action, details, inputmode = "numeric") =>
  el("label", { class: "field" }, label,
    el("input", { inputmode, value: value ?? "", autocomplete: "off", "data-change": JSON.stringify({ action, details }) }));

export const amountField = (fields, field, inputmode) =>
  numberField(catalog.schema.properties[field].title, fields[field] ?? 0, "set_amount", { field }, inputmode);

/** One line of a list: words on the left, and controls on the right. */
export const item = (key, title, detail, ...controls) =>
  el("li", { "data-key": key },
    el("div", {}, el("div", { class: "item-title" }, title), detail && el("div", { class: "item-detail" }, detail)),
    el("div", { class: "item-controls" }, ...controls));

export const items = (list, ifEmpty) => (list.length ? el("ul", { class: "items" }, list) : el("p", { class: "muted" }, ifEmpty));

/** A message whose first line is the cause and whose others are the mend. */
export function note(message, tone, ...controls) {
  const [cause, ...mend] = message.split("\n");
  return el("div", { class: `note ${tone}` }, el("p", {}, el("strong", {}, cause)), mend.map((line) => el("p", {}, line)),
    controls.some(Boolean) && el("div", { class: "row" }, controls));
}

export const problemNote = ({ message, field, text }) =>
  note(message, "bad", text !== undefined && editButton(`Remove ${text}`, "remove", { field, text }));

export const drawHearts = (fills) =>
  el("span", { class: "heart-row", "aria-hidden": "true" }, fills.map((fill) => el("span", { class: "heart", style: `--fill: ${fill}%` })));

export const drawPips = (rank) =>
  el("span", { class: "pips", "aria-hidden": "true" },
    Array.from({ length: catalog.max_rank }, (_, place) => el("span", { class: place < rank ? "on" : null })));

/** Each name once, with a count if it is listed more often. */
export function merged(listing) {
  const counts = new Map();
  for (const { id, name } of listing) counts.set(name, { id, count: (counts.get(name)?.count ?? 0) + 1 });
  return [...counts].map(([name, { id, count }]) => ({ id, name: count > 1 ? `${name} ×${count}` : name }));
}

export function rowFacts({ damage, range, notes }) {
  const increment = damage === null ? "Damage: ask your GM" : damage !== undefined && `${damage} ♥ a success`;
  return [increment, range && `Range ${range}`, ...notes].filter(Boolean).join(" · ");
}
