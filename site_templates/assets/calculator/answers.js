// An answer as it is drawn: the few results that stay in view, and all that follows under them.
import { el } from "../dom.js";
import { drawCharts } from "./charts.js";
import { drawSteps } from "./steps.js";

/** @typedef {Record<string, string>} Words */
/** @typedef {{ shown: Words, lead: string[], rest: string[], columns: string[], parts: string[][] }} Results */
/** @typedef {Results & { name: string, steps: object[], charts: object[] }} Case */

const LEADING_ROWS = 3;
const LONG = 7;

/**
 * A message whose first line is the cause and whose others are the mend.
 * @param {string} message
 */
export function drawMessage(message, tone = "bad") {
  const [cause, ...mend] = message.split("\n");
  const lines = mend.map((line) => el("p", {}, line));
  return el("div", { class: `note ${tone}` }, el("p", {}, el("strong", {}, cause)), lines);
}

/** @type {(keys: string[], labels: Words, shown: Words) => HTMLElement[]} */
function drawResults(keys, labels, shown) {
  /** @param {string} key */
  const result = (key) =>
    el(
      "div",
      { class: shown[key].length > LONG && "wordy" },
      el("dt", {}, labels[key]),
      el("dd", {}, shown[key]),
    );
  return keys.length ? [el("dl", { class: "stats" }, keys.map(result))] : [];
}

/** @type {(columns: string[], rows: string[][]) => HTMLElement[]} */
function drawTable(columns, rows) {
  /** @param {string[]} row */
  const line = ([name, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, cell)));
  const head = el("tr", {}, el("td"), ...columns.map((name) => el("th", { scope: "col" }, name)));
  const table = el("table", { class: "figures" }, el("thead", {}, head), el("tbody", {}, rows.map(line)));
  return rows.length ? [table] : [];
}

/**
 * @param {Omit<Case, "name" | "charts">} answer
 * @param {Words} labels
 */
export function drawAnswer({ shown, lead, rest, columns, parts, steps }, labels) {
  const headings = columns.map((key) => labels[key]);
  return {
    leading: [...drawResults(lead, labels, shown), ...drawTable(headings, parts)],
    following: [...drawResults(rest, labels, shown), drawSteps(steps)],
  };
}

/**
 * @param {object[]} charts
 * @param {Words} shown The results of the roll on display.
 */
export const drawOdds = (charts, shown) => [
  el("p", { class: "eyebrow" }, "Exact odds, before any die is rolled"),
  charts.length
    ? drawCharts(charts, shown)
    : el("p", { class: "muted small" }, "Give a pool for each side to see them."),
];

/** @param {{ cases: Case[], rows: string[][] }} comparison */
export function drawComparison({ cases, rows }) {
  const names = cases.map(({ name }) => name);
  const sections = cases.map(({ name, steps, charts, shown }) =>
    el("div", {}, el("h2", {}, name), drawSteps(steps), charts.length > 0 && drawOdds(charts, shown)),
  );
  return {
    leading: drawTable(names, rows.slice(0, LEADING_ROWS)),
    following: [...drawTable(names, rows.slice(LEADING_ROWS)), el("div", { class: "cases" }, sections)],
  };
}
