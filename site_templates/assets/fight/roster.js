// The bar at the top, and the fighters in the order of their turns.
import { drawMessage } from "../calculator/answers.js";
import { el } from "../dom.js";
import { UNSAVED } from "../keeping/shelves.js";
import { amount, button, dotted, drawHearts, markName, row } from "./parts.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("./main.js").Page} Page */

// On a phone, more would have to be scrolled to.
const MOST_IN_A_COLUMN = 6;

/** @param {Page} page */
export function drawBar({ state, log }) {
  /** @type {(label: string, name: string) => HTMLElement} */
  const opener = (label, name) => button(label, "open", { name });
  return el(
    "div",
    { class: "fight-bar", "data-key": "bar" },
    el("h2", {}, state.round ? `Round ${state.round}` : "New fight"),
    opener("Add", "add"),
    opener("Log", "log"),
    button(
      "",
      "undo",
      { count: 1 },
      { class: "button undo", "aria-label": "Undo", disabled: log.length === 0 },
    ),
    button("⋯", "open", { name: "fights" }, { "aria-label": "Fights and backup" }),
  );
}

/** @param {Page} page */
export function drawTrouble({ kept, lacks }) {
  const unsaved = kept.unsaved && drawMessage(UNSAVED[kept.unsaved]);
  const full = [button("Save a backup", "backup"), button("Try again", "store")];
  const conflict = [button("Keep mine as a copy", "keepCopy"), button("Use the other tab's", "dropMine")];
  if (unsaved) unsaved.append(row("mends", kept.unsaved === "full" ? full : conflict));
  const gone = `The rules lack something that this fight names.\n${lacks.join("\n")}\nIts results are kept, and you can set any number by hand.`;
  return el("div", { "data-key": "trouble" }, unsaved, lacks.length > 0 && drawMessage(gone, "warn small"));
}

/**
 * @param {Fields} fighter
 * @param {Fields} fighters
 */
function drawMarks({ dead, held, marks }, fighters) {
  /** @type {(text: string, tone: string) => HTMLElement} */
  const badge = (text, tone) => el("span", { class: `badge ${tone}` }, text);
  /** @type {Record<string, string>} */
  const tones = { state: "warn", guard: "good" };
  if (dead) return [badge("dead", "bad")];
  return [
    held !== undefined && badge("delaying", "good"),
    ...marks.map((/** @type {Fields} */ mark) =>
      badge(
        dotted(markName(mark, fighters), mark.kind !== "guard" && (mark.rounds ?? mark.turns)),
        tones[mark.kind] ?? "ours",
      ),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {string} id
 */
function drawFighter({ state, choice, seen }, id) {
  const fighter = state.fighters[id];
  const { name, side, hearts, most_hearts, mp, most_mp, initiative } = fighter;
  const isTarget = choice.targets.includes(id);
  const odds =
    isTarget &&
    choice.targets.length > 1 &&
    seen?.pool &&
    seen?.forecasts?.find((/** @type {Fields} */ each) => each.id === id);
  const body = [
    el(
      "span",
      { class: "fighter-name" },
      id === state.turn && el("span", { "aria-hidden": "true" }, "▶\ufe0e\u00a0"),
      name,
    ),
    odds && el("span", { class: "badge game" }, dotted(odds.chance, odds.damage && `${odds.damage} ♥`)),
    ...drawMarks(fighter, state.fighters),
  ];
  const meters = [
    el("span", { class: "fighter-hearts" }, drawHearts(fighter), el("b", {}, amount(hearts))),
    most_mp > 0 && el("small", {}, `${mp} MP`),
  ];
  const about = `${name}: ${amount(hearts)} of ${amount(most_hearts)} hearts${most_mp ? `, ${mp} MP` : ""}`;
  return el(
    "li",
    { "data-key": id, class: `${side}${hearts ? "" : " out"}`, "aria-current": id === state.turn && "true" },
    el("span", { class: "fighter-place", title: "Successes in initiative" }, initiative),
    state.round
      ? button(body, "target", { id }, { class: "fighter-pick", "aria-pressed": String(isTarget) })
      : button(body, "open", { name: "fighter", id }, { class: "fighter-pick" }),
    button(meters, "open", { name: "fighter", id }, { class: "fighter-meters", "aria-label": about }),
  );
}

/** @param {Page} page */
export function drawRoster(page) {
  const { order } = page.state;
  if (order.length > 0) {
    return el(
      "ol",
      {
        class: `fighters${order.length > MOST_IN_A_COLUMN ? " crowd" : ""}`,
        "data-key": "fighters",
        "aria-label": "Order of turns",
      },
      order.map((/** @type {string} */ id) => drawFighter(page, id)),
    );
  }
  return el(
    "div",
    { class: "fight-empty", "data-key": "empty" },
    el("p", { class: "lead" }, "Add heroes and foes, and roll initiative."),
    el(
      "p",
      { class: "muted" },
      "On a turn, tap a target to see the odds, and then roll or type the dice. Tap anyone's hearts to set a number by hand.",
    ),
  );
}
