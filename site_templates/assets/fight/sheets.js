// What opens over the fight. Each sheet has a title and a body, and may first ask the engine what to show.
import { drawSteps } from "../calculator/steps.js";
import { el } from "../dom.js";
import { adding } from "./adding.js";
import { call } from "./engine.js";
import { fighter } from "./fighter.js";
import { foe } from "./foe.js";
import { button, counted, dotted, field, fold, item, items, onChange, PRIMARY, row } from "./parts.js";
import { fights } from "./saves.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("./main.js").Page} Page */
/**
 * `own` holds what the sheet was opened with, what has been typed in it, and as `asked` the answer to `ask`.
 * @typedef {object} Sheet
 * @property {(page: Page, own: Fields) => string} title
 * @property {(page: Page, own: Fields) => import("../dom.js").Child[]} draw
 * @property {(page: Page, own: Fields) => Promise<any>} [ask]
 */

const LOG_PAGE = 30;
// Without one of these, all that followed would fall in the wrong turn.
const TURN_STEPS = ["start", "end turn"];

/** @type {Sheet} */
const acts = {
  title: ({ state, actor }) => `What ${state.fighters[actor].name} does`,
  draw: ({ seen }) =>
    Object.entries(seen?.acts.more ?? {}).map(([sort, names], place) => {
      const chips = el(
        "div",
        { class: "chips" },
        names.map((/** @type {string} */ act) => button(act, "pick", { act }, { class: "chip" })),
      );
      return place ? fold(sort, chips) : chips;
    }),
};

/**
 * The sides that roll, each with the key of its dice.
 * @param {Page} page
 * @returns {{ key: string, name: string, pool: string }[]}
 */
export function rollersOf({ state, actor, seen }) {
  const defenders = (seen?.forecasts ?? []).filter((/** @type {Fields} */ each) => each.defense);
  return [
    { key: "attack", name: state.fighters[actor].name, pool: seen?.pool ?? "" },
    ...defenders.map((/** @type {Fields} */ { id, defense }) => ({
      key: id,
      name: state.fighters[id].name,
      pool: defense,
    })),
  ];
}

/** @type {(face: string) => HTMLElement} */
const die = (face) =>
  el("span", { class: "die", "data-sides": 6, "data-face": face, role: "img", "aria-label": face }, face);

/** @type {Sheet} */
const dice = {
  title: () => "The dice on the table",
  draw: (page, own) => [
    el(
      "p",
      { class: "muted small" },
      "Give all of a side's dice, or only those kept. The page rolls for a side that you leave empty.",
    ),
    ...rollersOf(page).map(({ key, name, pool }) => {
      const faces = [...(own.dice[key] ?? "")];
      const blanks = Array.from({ length: Number.parseInt(pool, 10) - faces.length }, () =>
        el("span", { class: "die blank", "data-sides": 6 }),
      );
      const label = el("span", { class: "dice-label" }, `${name}, ${pool}`);
      return button(
        [label, ...faces.map(die), ...blanks],
        "keep",
        { key },
        { class: "dice roller", "aria-pressed": String(key === own.key) },
      );
    }),
    el(
      "div",
      { class: "pad", "data-key": "pad" },
      [..."123456"].map((face) =>
        button(die(face), "face", { face }, { "aria-label": `Add a ${face}`, "data-repeats": true }),
      ),
      row(
        "go",
        button("⌫", "face", { face: "" }, { "aria-label": "Delete a die", "data-repeats": true }),
        button("Use these dice", "act", {}, { class: "button primary wide", "data-enter": true }),
      ),
    ),
  ],
};

/** @type {Sheet} */
const initiative = {
  title: () => "Initiative",
  ask: ({ state }) =>
    call("offers.initiative_pools", {
      fighters: state.order.map((/** @type {string} */ id) => state.fighters[id]),
    }),
  draw: ({ state }, { asked = [] }) => [
    el(
      "p",
      { class: "muted small" },
      "Type the successes that are called out. The page rolls for the rest, and breaks the ties.",
    ),
    items(
      "successes",
      state.order.map((/** @type {string} */ id, /** @type {number} */ place) => {
        const { name } = state.fighters[id];
        return item(
          id,
          name,
          asked[place],
          el("input", {
            name: id,
            inputmode: "numeric",
            autocomplete: "off",
            placeholder: "roll",
            "aria-label": `${name}'s successes`,
          }),
        );
      }),
    ),
    el(
      "div",
      { class: "row sheet-foot", "data-key": "foot" },
      button("Keep this order", "begin", { as_listed: true }),
      button("Start", "begin", {}, { class: "button primary wide", "data-enter": true }),
    ),
  ],
};

/**
 * @param {Fields} entry
 * @param {number} count How many entries from the end it is.
 * @param {boolean} isOpen
 */
function drawEntry({ command, title, lines, reminders, steps }, count, isOpen) {
  const summary = [el("b", {}, title), el("small", {}, lines.join(" "))];
  return el(
    "li",
    { "data-key": command.serial },
    button(
      summary,
      "keep",
      { open: isOpen ? 0 : command.serial },
      { class: "log-entry", "aria-expanded": String(isOpen) },
    ),
    isOpen &&
      el(
        "div",
        {},
        reminders.length > 0 &&
          el("p", { class: "note warn small" }, `You went ahead. ${reminders.join(" ")}`),
        steps.length > 0 && drawSteps(steps),
        row(
          "undo",
          count > 1 && !TURN_STEPS.includes(command.do) && button("Undo only this", "strike", { count }),
          button(count > 1 ? `Undo the last ${count}` : "Undo this", "undo", { count }),
        ),
      ),
  );
}

/** @type {Sheet} */
const log = {
  title: () => "Log",
  draw({ log }, { shown = LOG_PAGE, open = 0 }) {
    const entries = log.slice(-shown).reverse();
    return [
      log.length === 0 && el("p", { class: "muted" }, "Nothing has happened yet."),
      el(
        "ol",
        { class: "log" },
        entries.map((entry, place) => drawEntry(entry, place + 1, entry.command.serial === open)),
      ),
      log.length > shown && row("earlier", button("Show earlier steps", "keep", { shown: shown + LOG_PAGE })),
    ];
  },
};

/**
 * @param {import("../keeping/shelves.js").Kept<import("./saves.js").Fight>} kept
 * @param {boolean} isOpen
 */
function drawSaved({ id, data, saved, unreadable }, isOpen) {
  const erase = button("Delete", "erase", { id });
  if (unreadable)
    return item(id, "Unreadable fight", unreadable, button("Download", "download", { id }), erase);
  const { order, fighters, round } = data.state;
  const names = order.map((/** @type {string} */ each) => fighters[each].name);
  const title =
    names.length > 3
      ? `${names.slice(0, 3).join(", ")} and ${counted(names.length - 3, "other")}`
      : names.join(", ");
  const time = saved?.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return item(
    id,
    title || "Nobody yet",
    dotted(isOpen && "Open now", round && `Round ${round}`, time),
    !isOpen && button("Open", "resume", { id }),
    erase,
  );
}

/** @type {Sheet} */
const shelf = {
  title: () => "Fights",
  draw({ state, kept }) {
    const fallen = state.order.filter((/** @type {string} */ id) => state.fighters[id].dead);
    const round = {
      inputmode: "numeric",
      value: state.round,
      ...onChange("play", { do: "set", field: "round" }),
    };
    return [
      state.round > 0 &&
        el(
          "div",
          { class: "fields two", "data-key": "round" },
          field("Round", el("input", round)),
          button(
            "Remove the dead",
            "play",
            { do: "remove", whom: fallen },
            { disabled: fallen.length === 0 },
          ),
        ),
      row(
        "new",
        button("New fight, same heroes", "next", { withHeroes: true }, PRIMARY),
        button("New empty fight", "next"),
      ),
      items(
        "saved",
        fights
          .all()
          .reverse()
          .map((each) => drawSaved(each, each === kept)),
      ),
    ];
  },
};

/** @type {Record<string, Sheet>} */
export const SHEETS = { acts, add: adding, dice, fighter, fights: shelf, foe, initiative, log };
