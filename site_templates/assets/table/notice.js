// The one notice that a table's rules are in force, for every page that calls the engine.
import { el, fromRoot } from "../dom.js";
import { UNSAVED } from "../keeping/shelves.js";
import { tableOf, titleOf } from "./rules.js";

/** @typedef {import("./rules.js").Rules} Rules */

const MOST_NAMED = 2;

/** @type {(game: string, label: string, hash?: string) => HTMLElement} */
export const tableLink = (game, label, hash = "") =>
  el("a", { href: fromRoot(`${game}/table/${hash}`), "data-no-preview": true }, label);

/**
 * Each thing that some rules do, in a few words, with the part and the key that hold it.
 * @param {Rules} rules
 * @returns {{ part: "readings" | "constants" | "entries" | "remove", key: string, text: string }[]}
 */
export function changesIn({ readings = {}, constants = {}, entries = {}, remove = [] }) {
  /** @type {(value: unknown) => string} */
  const plain = (value) =>
    JSON.stringify(value).replace(/["{}]/g, "").replace(/[:,]/g, "$& ").replaceAll("_", " ");
  /** @type {(key: string) => string} */
  const nameOf = (key) =>
    key
      .replace(/.*\//, "")
      .replaceAll("-", " ")
      .replace(/\b\w/g, (first) => first.toUpperCase());
  /** @type {(part: any, pairs: object, say: (key: string, value: any) => string) => any[]} */
  const told = (part, pairs, say) =>
    Object.entries(pairs).map(([key, value]) => ({ part, key, text: say(key, value) }));
  return [
    ...told("readings", readings, (ruling, option) => `${ruling}: ${option}`),
    ...told("constants", constants, (key, value) => plain({ [key]: value })),
    ...told("entries", entries, (key, fields) =>
      fields.name
        ? `${fields.name} is added`
        : `${nameOf(key)} has a new ${Object.keys(fields).join(" and ")}`,
    ),
    ...remove.map((key) => ({ part: "remove", key, text: `${key} is removed` })),
  ];
}

/** @param {Rules} rules */
export function summaryOf(rules) {
  const changes = changesIn(rules).map(({ text }) => text);
  const more = changes.length > MOST_NAMED ? [`and ${changes.length - MOST_NAMED} more`] : [];
  return [...changes.slice(0, MOST_NAMED), ...more].join("; ");
}

/** @param {string} game */
function drawNotice(game) {
  const { kept, inForce } = tableOf(game);
  if (kept.unreadable) {
    const cause = el("b", {}, "Your table's rules cannot be read, so they are not in force. ");
    return el("p", { class: "note bad small" }, cause, tableLink(game, "See why"));
  }
  return (
    inForce &&
    el(
      "p",
      { class: "note house small" },
      el("b", {}, `Following your table's rules${kept.data.title ? `, ${titleOf(inForce)}` : ""}. `),
      `${summaryOf(inForce)}. `,
      kept.unsaved && `${UNSAVED[kept.unsaved].split("\n")[0]} `,
      tableLink(game, "Change them"),
    )
  );
}

/** @type {Map<string, HTMLElement | null>} The notices that were put on the page unasked. */
const automatic = new Map();

/** @param {string} game */
function followingNotice(game) {
  const notice = el("div", { class: "table-notice", role: "status" });
  const draw = () => notice.replaceChildren(drawNotice(game) ?? "");
  tableOf(game).onChange(draw);
  draw();
  return notice;
}

/**
 * A notice that keeps itself up to date, for a page that wants it somewhere of its own.
 * @param {string} game
 */
export function tableNotice(game) {
  automatic.get(game)?.remove();
  automatic.set(game, null);
  return followingNotice(game);
}

/**
 * Puts the notice under the page's heading, unless the page has placed one.
 * @param {string} game
 */
export function announceTable(game) {
  if (automatic.has(game)) return;
  const notice = followingNotice(game);
  automatic.set(game, notice);
  document.querySelector("main h1")?.after(notice);
}
