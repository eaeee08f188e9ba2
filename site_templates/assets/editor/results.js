// What the editor shows of a verdict: the problems, the entry as it will read, its examples and the report.
import { drawSteps } from "../calculator/steps.js";
import { el, fromRoot } from "../dom.js";
import { formOf, site } from "./desk.js";
import { button, counted, note, row } from "./parts.js";

/**
 * @typedef {import("./desk.js").Fields} Fields
 * @typedef {import("./checking.js").Checker} Checker
 * @typedef {import("./checking.js").Verdict} Verdict
 * @typedef {object} Actions
 * @property {(problem: Fields) => void} show Goes to a problem's field.
 * @property {(problems: Fields[]) => void} accept Makes each example expect what it now gets.
 * @property {() => void} reportWhole
 */

// `loading/slips/trials.py` tries fewer lines in a browser.
const OF_LAYOUT = ["bad-indent", "tab-indent", "unquoted-text"];

/** @type {(problems: Fields[]) => Fields[]} */
export const errorsIn = (problems) => problems.filter(({ severity }) => severity === "error");

/**
 * Python gives `[tag, attributes, children]` or text, and never puts what was typed in a tag's name.
 * @param {any} tree
 * @returns {HTMLElement | string}
 */
function drawTree(tree) {
  if (!Array.isArray(tree)) return String(tree);
  const [tag, { href, ...attributes }, children] = tree;
  const address = href && (/^https:\/\//i.test(href) ? href : fromRoot(href));
  return el(tag, { ...attributes, href: address }, children.map(drawTree));
}

/**
 * The verdict in a few words, and its tone.
 * @param {Checker} checker
 */
export function statusOf({ verdict, failure, isStale }) {
  if (isStale) return ["Checking…", ""];
  if (failure || !verdict) return ["Not checked", "bad"];
  const errors = errorsIn(verdict.problems).length;
  const warnings = verdict.problems.length - errors;
  const found = errors ? counted(errors, "problem") : warnings ? counted(warnings, "warning") : "No problems";
  if (verdict.left) return [`${found} so far; ${counted(verdict.left, "file")} to go`, errors ? "bad" : ""];
  return [found, errors ? "bad" : warnings ? "warn" : "good"];
}

/** @type {(problem: Fields, open: string, actions: Actions) => HTMLElement} */
function drawProblem(problem, open, { show, accept }) {
  const { key, name, line, message, severity, answer } = problem;
  const mends = row(
    button(key === open ? "Show" : `Open ${name}`, () => show(problem), "slim"),
    answer !== null && button(`Expect ${[answer].flat().join(", ")}`, () => accept([problem]), "slim"),
  );
  const drawn = note(message, severity === "error" ? "bad" : "warn", mends);
  drawn.prepend(el("p", { class: "eyebrow" }, `${name}, line ${line}`));
  return drawn;
}

/** @type {(verdict: Verdict, open: string, actions: Actions) => import("../dom.js").Child[]} */
function drawProblems({ problems, waits, left, files }, open, actions) {
  const answered = problems.filter(({ answer }) => answer !== null);
  const unchecked = Object.keys(files).filter((key) => site.left_to_jsonschema.includes(key.split("/")[0]));
  const titles = [...new Set(unchecked.map((key) => formOf(key).title))].join(" and ");
  const all = button(`Expect all ${answered.length} new answers`, () => actions.accept(answered));
  return [
    problems.length === 0 && !left && note("The check finds no problems.", "good"),
    answered.length > 1 && !left && all,
    ...problems.map((problem) => drawProblem(problem, open, actions)),
    problems.some(({ code }) => OF_LAYOUT.includes(code)) &&
      el(
        "p",
        { class: "small muted" },
        "The slip itself may be some lines higher. The check on GitHub looks further up for it.",
      ),
    waits &&
      el("p", { class: "small muted" }, "The examples and the other files are checked once this is mended."),
    titles &&
      note(
        `One part of the check is left to GitHub.\nThe schema of ${titles} has keywords that only compendium check can run.`,
        "warn",
      ),
  ];
}

/** @type {(example: Fields | null) => HTMLElement} */
function drawExample(example) {
  if (!example) return el("p", { class: "card muted" }, "This example cannot be run yet.");
  const results = Object.values(example.results).map(([label, value]) =>
    el("span", {}, `${label} `, el("b", {}, [value].flat().join(", ")), " "),
  );
  return el(
    "div",
    { class: "card example" },
    el("div", { class: "part-name" }, example.title.map(drawTree)),
    el("div", { class: "story" }, example.story.map(drawTree)),
    drawSteps(example.steps),
    el("p", { class: "facts results" }, results),
  );
}

/** @type {(verdict: Verdict, actions: Actions) => import("../dom.js").Child[]} */
function drawReport({ report, isReportWhole, texts, waits }, { reportWhole }) {
  if (Object.keys(texts).length === 0) return ["Nothing has been changed yet."];
  if (!report) return [waits ? "This comes once the problems are mended." : "Working it out…"];
  /** @param {Event} event */
  function onclick({ target }) {
    Object.assign(target ?? {}, { disabled: true, textContent: "Working it out…" });
    reportWhole();
  }
  const found =
    report.trees.length > 0 ? report.trees.map(drawTree) : [el("p", {}, "The change alters no field.")];
  return [...found, !isReportWhole && button("Add ranks and other entries", onclick, "slim")];
}

/**
 * Each section's id, title and content.
 * @param {Checker} checker
 * @param {string} open
 * @param {Actions} actions
 */
export function drawResults({ verdict, failure }, open, actions) {
  /** @type {(id: string, title: string, children: import("../dom.js").Child[]) => HTMLElement} */
  const section = (id, title, children) =>
    el("section", { id: `editor-${id}` }, el("h2", {}, title), children);
  const failed = failure ? [note(failure.message, "bad")] : [];
  if (!verdict) return failed;
  const { article = [], mechanics = [], examples = [] } = verdict.shown ?? {};
  return [
    ...failed,
    section("problems", "Problems", drawProblems(verdict, open, actions)),
    section("report", "What a reviewer will see", drawReport(verdict, actions)),
    article.length > 0 &&
      section("preview", "As it will read", [el("div", { class: "card" }, article.map(drawTree))]),
    mechanics.length > 0 && section("mechanics", "What the engine takes from it", mechanics.map(drawTree)),
    examples.length > 0 && section("examples", "Its examples", examples.map(drawExample)),
  ].filter((each) => each !== false);
}
