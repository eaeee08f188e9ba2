// The editor's page: which entry is open, as a form or as YAML, beside the verdict on all the drafts.
import { el } from "../dom.js";
import { onOtherTab } from "../keeping/shelves.js";
import { newId } from "../keeping/storage.js";
import "../taps.js";
import { Checker } from "./checking.js";
import { addressOf, download, formOf, isNew, isShipped, repository, root, runtime } from "./desk.js";
import { catchUp, draftOf, fieldsOf, kept, keys, put, textOf, titleOf } from "./drafts.js";
import { Form, setAt } from "./form.js";
import { keepForTable } from "./housing.js";
import { button, note } from "./parts.js";
import { propose } from "./proposing.js";
import { drawResults, statusOf } from "./results.js";
import { drawStart, drawTrouble, openAnother } from "./start.js";

/** @typedef {import("./desk.js").Fields} Fields */

const heading = /** @type {HTMLElement} */ (document.getElementById("editor-title"));
const notes = /** @type {HTMLElement} */ (document.getElementById("editor-notes"));
const VIEWS = { form: "Form", yaml: "YAML", result: "Result" };

let open = "";
let isYaml = false;
/** @type {Form | null} */
let form = null;
/** A problem to go to, once its entry is drawn. @type {Fields | null} */
let sought = null;
/** @type {HTMLElement[]} */
let said = [];
let drawing = 0;
/** A record gets a new one when it takes in another tab's changes. @type {unknown} */
let timeline;
/** @type {unknown[]} */
let drawn = [];

/** How far down each view was left. @type {Map<string | undefined, number>} */
const scrolls = new Map();
const checker = new Checker(drawVerdict);
const chips = el("nav", { class: "chips", "aria-label": "Your drafts" });
const badge = el("span", { id: "editor-status", role: "status" });
const undo = button("Undo", () => kept().travel("undo") !== undefined && draw(), "slim");
const discard = button("Discard this draft", () => change({ [open]: null }), "slim");
const tabs = Object.entries(VIEWS).map(([view, label]) =>
  el("button", { type: "button", "data-view": view, onclick: () => turnTo(view) }, label),
);
const pane = el("div", { class: "editor-pane" });
const results = el("div", { class: "editor-results" });

/** @type {(message: string, tone: string) => void} */
function say(message, tone) {
  said = message ? [...said, note(message, tone)] : [];
  drawNotes();
}

/** Leaves alone what is the same, which a finger may be on, or a screen reader would say again.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function refill(parent, children) {
  if (parent.innerHTML !== children.map((each) => each.outerHTML).join(""))
    parent.replaceChildren(...children);
}

const drawNotes = () => refill(notes, [...drawTrouble(draw), ...said]);
/** @param {Error} error */
const fail = (error) => say(error.message, "bad");

/** @param {Parameters<typeof put>[0]} changes */
function change(changes) {
  put(changes);
  draw();
}

/** @param {string} view */
function turnTo(view) {
  scrolls.set(root.dataset.view, scrollY);
  root.dataset.view = view;
  scrollTo({ top: scrolls.get(view) ?? 0 });
  for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.view === view));
  if (view === "result" || isYaml === (view === "yaml")) return;
  isYaml = view === "yaml";
  drawPane().catch(fail);
}

/** @type {import("./results.js").Actions} */
const actions = {
  show(problem) {
    sought = problem;
    turnTo(isYaml ? "yaml" : "form");
    if (problem.key === open) goToSought();
    else location.hash = addressOf(problem.key);
  },
  async accept(problems) {
    /** @type {Record<string, any>} */
    const changes = {};
    for (const { key, path, answer } of problems) {
      changes[key] ??= { ...draftOf(key), fields: await fieldsOf(key) };
      setAt(changes[key].fields, path.slice(0, 4), answer);
    }
    change(changes);
  },
  reportWhole: () => checker.report(true).catch(fail),
};

function goToSought() {
  const box = form ? null : pane.querySelector("textarea");
  if (sought?.key !== open) return;
  form?.reveal(sought.path);
  if (box) {
    const lines = box.value.split("\n").slice(0, sought.line);
    const end = lines.join("\n").length;
    box.setSelectionRange(end - (lines.at(-1) ?? "").length, end);
    box.focus();
  }
  sought = null;
}

function drawVerdict() {
  const { verdict, failure, isStale } = checker;
  const [words, tone] = statusOf(checker);
  Object.assign(badge, { textContent: words, className: `badge ${tone}` });
  root.setAttribute("aria-busy", String(isStale || Boolean(verdict?.left)));
  results.inert = isStale;
  /** @type {(key: string) => string} */
  const nameFor = (key) =>
    (!draftOf(key).fields && verdict?.texts[key] && verdict.files[key].name) || titleOf(key);
  heading.textContent = open ? nameFor(open) : "Editor";
  const listed = keys().filter((key) => isStale || !verdict || key in verdict.texts);
  refill(
    chips,
    listed.map((key) =>
      el("a", { class: "chip", href: addressOf(key), "aria-current": key === open && "page" }, nameFor(key)),
    ),
  );
  root.classList.toggle("is-idle", !open && listed.length === 0);
  undo.disabled = kept().timeline.past.length === 0;
  discard.disabled = !keys().includes(open);
  drawNotes();
  // A count of files that goes down is no reason to replace a button that is about to be pressed.
  const now = [
    JSON.stringify([verdict?.problems, !verdict?.left, verdict?.texts, open]),
    verdict?.shown,
    verdict?.report,
    failure,
  ];
  if (isStale) return;
  // A new entry is not greeted with all that it lacks.
  const isBlank = isNew(open) && !verdict?.texts[open];
  form?.mark(verdict?.problems.filter(({ key }) => key === open && !isBlank) ?? []);
  if (now.some((each, at) => each !== drawn[at]))
    results.replaceChildren(...drawResults(checker, open, actions));
  drawn = now;
}

/** @type {(key: string, text: string) => HTMLElement} */
function drawYaml(key, text) {
  const box = el("textarea", {
    class: "yaml",
    "aria-label": "YAML",
    spellcheck: "false",
    autocapitalize: "off",
    rows: 28,
  });
  box.value = text;
  box.addEventListener("input", () => {
    put({ [key]: { base: draftOf(key).base, text: box.value } }, box);
    checker.start(key);
  });
  return box;
}

async function drawPane() {
  const [key, turn] = [open, ++drawing];
  pane.inert = true;
  const fields = key && !isYaml ? await fieldsOf(key).catch(() => null) : null;
  const text = key && !fields ? await textOf(key).catch(() => draftOf(key).text) : "";
  if (turn !== drawing) return;
  const { base, text: origin } = key ? draftOf(key) : { base: "", text };
  form =
    fields &&
    new Form(key, formOf(key), fields, (run) => {
      put({ [key]: { base, text: origin, fields } }, run);
      checker.start(key);
    });
  const unfit =
    key && !fields && !isYaml
      ? [note("The form cannot show this file until its YAML is mended.", "warn")]
      : [];
  pane.replaceChildren(...unfit, form?.element ?? (key ? drawYaml(key, text) : drawStart(say, draw)));
  pane.inert = false;
  drawVerdict();
  goToSought();
}

function draw() {
  timeline = kept().timeline;
  // The pane asks first, so that the form does not wait for the check.
  drawPane().catch(fail);
  checker.start(open, 0);
}

function followAddress() {
  const [, verb, typed = ""] = location.hash.match(/^#(entry|new)=(.*)/) ?? [];
  const named = new URLSearchParams(`key=${typed.replaceAll("+", "%2B")}`).get("key") ?? "";
  const key = verb === "new" ? `${named}/+${newId()}` : named;
  open = isShipped(key) || isNew(key) ? key : "";
  if (open) history.replaceState(null, "", addressOf(open));
  else if (verb)
    say(
      `This game has no ${verb === "new" ? "kind of entry" : "entry"} at “${named}”.\nPick one below.`,
      "warn",
    );
  checker.verdict = null;
  results.replaceChildren();
  drawn = [];
  root.classList.toggle("is-open", Boolean(open));
  turnTo(isYaml ? "yaml" : "form");
  scrolls.clear();
  scrollTo({ top: 0 });
  draw();
}

async function start() {
  runtime.load("editor").catch(() => {}); // The first call tries again, and says what went wrong.
  await download();
  for (const message of await catchUp()) say(message, "warn");
  const sending = button(repository ? "Propose" : "Download", () => propose(checker), "primary");
  root.replaceChildren(
    chips,
    el(
      "div",
      { class: "row editor-tools" },
      "hasTable" in root.dataset && button("Keep for my table", () => keepForTable(checker), "slim"),
      undo,
      discard,
      button("Open another", openAnother, "slim when-open"),
    ),
    el("div", { class: "editor-bar" }, el("div", { class: "editor-tabs" }, tabs), badge, sending),
    el("div", { class: "editor-columns" }, pane, results),
  );
  addEventListener("hashchange", () => {
    // The link that skips to the content must not close the entry.
    if (location.hash === "#main") return history.replaceState(null, "", open ? addressOf(open) : "#");
    said = [];
    followAddress();
  });
  onOtherTab(() => kept().timeline !== timeline && draw());
  followAddress();
}

start().catch((error) => {
  root.replaceChildren();
  fail(error);
});
