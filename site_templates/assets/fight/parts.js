// The small pieces that the fight's screens are drawn from.
import { el, fromRoot } from "../dom.js";
import { tableOf } from "../table/rules.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("../dom.js").Child} Child */

/** @type {Record<string, string>} */
const GLYPHS = { "1/4": "¼", "1/2": "½", "3/4": "¾" };
const MOST_HEARTS_DRAWN = 10;

/** @type {(value: string | number) => number[]} */
const partsOf = (value) => [...String(value).split("/").map(Number), 1];

/**
 * An amount from the engine as players write it: "5/4" is 1¼.
 * @param {string | number} value
 */
export function amount(value) {
  const [top, bottom] = partsOf(value);
  const part = `${top % bottom}/${bottom}`;
  return top % bottom ? `${Math.floor(top / bottom) || ""}${GLYPHS[part] ?? ` ${part}`}`.trim() : String(top);
}

/** @param {Fields} fighter */
export function drawHearts({ hearts, most_hearts }) {
  const [left, most] = [hearts, most_hearts].map(partsOf).map(([top, bottom]) => top / bottom);
  /** @type {(share: number) => HTMLElement} */
  const heart = (share) =>
    el("span", { class: "heart", style: `--fill: ${100 * Math.min(Math.max(share, 0), 1)}%` });
  const drawn =
    most > MOST_HEARTS_DRAWN
      ? [heart(left / most)]
      : Array.from({ length: Math.ceil(most) }, (_, place) => heart(left - place));
  return el(
    "span",
    { class: "heart-row", style: `--share: ${(100 * left) / most}%`, "aria-hidden": "true" },
    drawn,
  );
}

/** @type {(count: number, one: string) => string} */
export const counted = (count, one) => `${count} ${one}${count === 1 ? "" : "s"}`;

/** @type {(...parts: unknown[]) => string} */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * Its key among the table's own entries, if it is one of them.
 * @param {string} id
 */
export function ownKey(id) {
  const [game, ...path] = id.split("/");
  return tableOf(game).rules.entries?.[path.join("/")]?.name ? path.join("/") : "";
}

/**
 * The table's own entries have no page.
 * @type {(id: string, name: string) => Child}
 */
export const link = (id, name) => (id && !ownKey(id) ? el("a", { href: fromRoot(`${id}/`) }, name) : name);

/**
 * A button for one of the tasks in controls.js.
 * @param {Child | Child[]} label
 * @param {string} task
 */
export const button = (label, task, details = {}, attributes = {}) =>
  el(
    "button",
    { type: "button", class: "button", "data-do": task, "data-with": JSON.stringify(details), ...attributes },
    label,
  );

export const PRIMARY = { class: "button primary" };

/** @type {(label: string, isOn: boolean, task: string, details: Fields, more?: Fields) => HTMLElement} */
export const chip = (label, isOn, task, details, more = {}) =>
  button(label, task, details, {
    class: "chip",
    "aria-pressed": String(isOn),
    "data-repeats": true,
    ...more,
  });

/**
 * The attributes of a box or a list whose value goes to a task when it changes.
 * @type {(task: string, details: Fields) => Fields}
 */
export const onChange = (task, details) => ({
  "data-change": task,
  "data-with": JSON.stringify(details),
  autocomplete: "off",
});

/** @type {(label: string, ...controls: Child[]) => HTMLElement} */
export const field = (label, ...controls) => el("label", { class: "field" }, label, controls);

/**
 * @param {(string | string[])[]} options Each is a word, or a value and its label.
 * @param {string} chosen
 * @param {Fields} attributes
 */
export function select(options, chosen, attributes) {
  const pairs = options.map((each) => (Array.isArray(each) ? each : [each, each]));
  return el(
    "select",
    attributes,
    pairs.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );
}

/** @type {(key: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const row = (key, ...children) => el("div", { class: "row", "data-key": key }, ...children);

/** @type {(title: string, ...children: (Child | Child[])[]) => HTMLElement} */
export const fold = (title, ...children) =>
  el(
    "details",
    { class: "fold", "data-key": title },
    el("summary", {}, el("b", {}, title)),
    el("div", {}, ...children),
  );

/** @type {(key: string, title: Child | Child[], detail: Child | Child[], ...controls: Child[]) => HTMLElement} */
export const item = (key, title, detail, ...controls) =>
  el(
    "li",
    { "data-key": key },
    el("div", {}, el("div", { class: "item-title" }, title), el("div", { class: "item-detail" }, detail)),
    el("div", { class: "item-controls" }, controls),
  );

/** @type {(key: string, list: HTMLElement[]) => Child} */
export const items = (key, list) => list.length > 0 && el("ul", { class: "items", "data-key": key }, list);

/**
 * What a fighter is under, in a few words.
 * @param {Fields} mark
 * @param {Fields} fighters
 */
export function markName({ kind, name, guard, against, mp }, fighters) {
  if (kind === "guard") return `${guard} against ${against ? fighters[against]?.name : "all"}`;
  return kind === "upkeep" ? `sustains ${name}, ${mp} MP` : name;
}
