// The panel under the thumb: who acts, with what, at what odds, and what last happened.
import { drawSteps } from "../calculator/steps.js";
import { el } from "../dom.js";
import { button, chip, counted, dotted, field, link, onChange, PRIMARY, row, select } from "./parts.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("./main.js").Page} Page */

const DIFFICULTIES = [1, 2, 3, 4, 5, 6].flatMap((count) =>
  [2, 3, 4, 5, 6].map((face) => `${count}(${face})`),
);

/** @param {Page} page */
function drawLatest({ log }) {
  const { title, lines, steps, command } = log[log.length - 1];
  const thrown = command.targets?.length <= 1 && steps.findLast((/** @type {Fields} */ step) => step.dice);
  const dice = thrown ? [...drawSteps([thrown]).querySelectorAll(".dice")] : [];
  const told = [el("b", {}, title), lines.length > 0 && " · ", lines.join(" ")];
  return el(
    "div",
    { class: "latest", "data-key": "latest", role: "status" },
    button(
      [el("span", {}, told), ...dice],
      "open",
      { name: "log", open: command.serial },
      { class: "latest-entry" },
    ),
  );
}

/** @param {Page} page */
function drawActor({ state, actor }) {
  const { actions, held, immediate } = state.fighters[actor];
  const hasTurn = actor === state.turn || held !== undefined;
  const everyone = state.order.map((/** @type {string} */ id) => [id, state.fighters[id].name]);
  return el(
    "div",
    { class: "actor", "data-key": "actor" },
    select(everyone, actor, { "aria-label": "Who acts", ...onChange("actor", {}) }),
    el(
      "span",
      { class: hasTurn && !actions ? "spent" : null },
      hasTurn ? `${counted(actions, "action")} left` : `out of turn · ${immediate} immediate`,
    ),
    button("More…", "open", { name: "acts" }, { class: "chip" }),
  );
}

/**
 * Its own acts and everyone's have a row each, until there is a plan to make room for.
 * @param {Page} page
 * @param {Fields} seen
 */
function drawActs({ isPlanning }, { acts: { first, own, handy }, act }) {
  /** @type {(name: string) => HTMLElement} */
  const one = (name) =>
    chip(name, name === act, "pick", { act: name }, first.includes(name) ? { class: "chip urged" } : {});
  /** @type {(key: string, names: string[], sort: string) => HTMLElement} */
  const group = (key, names, sort) =>
    el(
      "div",
      { class: `chips acts ${sort}`, "data-key": key, role: "group", "aria-label": key },
      [...new Set(names)].map(one),
    );
  if (isPlanning) return [group("Acts", [...first, ...own, ...handy, act], "strip")];
  return [group("Own acts", [...first, ...own], ""), group("Actions", handy, "strip")];
}

/**
 * @param {Page} page
 * @param {Fields} seen
 */
function drawSwitches({ choice }, { using = [], when = [], target_when = [], ready = [], forecasts = [] }) {
  const { id, guard, guards = [] } = forecasts.length === 1 ? forecasts[0] : {};
  const chips = [
    ...ready.map((/** @type {string} */ word) =>
      chip(word, word === (choice.ready ?? ready[0]), "choose", { ready: word }),
    ),
    ...using.map((/** @type {Fields} */ { name, most, least }) => {
      const count = choice.using[name] ?? least;
      const next = count >= Math.max(most, 1) ? least : count + 1;
      return chip(most && count ? `${name} ×${count}` : name, count > 0, "count", { name, count: next });
    }),
    ...when.map((/** @type {string} */ word) =>
      chip(word, choice.when.includes(word), "flip", { key: "when", word }),
    ),
    ...target_when.map((/** @type {string} */ word) =>
      chip(`target ${word}`, choice.target_when.includes(word), "flip", { key: "target_when", word }),
    ),
    ...guards
      .filter((/** @type {string} */ word) => word !== "passive")
      .map((/** @type {string} */ word) =>
        chip(`${word} guard`, word === guard, "choose", {
          guards: { [id]: word === guard ? "passive" : word },
        }),
      ),
    chip("no cost", Boolean(choice.free), "choose", { free: !choice.free }),
  ];
  return el(
    "div",
    { class: "chips switches", "data-key": "switches", role: "group", "aria-label": "How" },
    chips,
  );
}

/**
 * @param {Page} page
 * @param {Fields} seen
 */
function drawQuestions({ choice }, { asks }) {
  const levels = [["", "None"], ...DIFFICULTIES];
  const hearts = {
    inputmode: "decimal",
    value: choice.amount ?? "",
    ...onChange("answer", { key: "amount" }),
  };
  return (
    asks.length > 0 &&
    el(
      "div",
      { class: "questions", "data-key": "questions" },
      asks.includes("difficulty") &&
        field(
          "The difficulty that you set",
          select(levels, choice.difficulty ?? "", onChange("answer", { key: "difficulty" })),
        ),
      asks.includes("amount") && field("The hearts that it restores", el("input", hearts)),
    )
  );
}

/** @param {Fields} seen */
function drawForecast({ act, page, pool, increment, reach, price, forecasts, targets, aims, several }) {
  const {
    chance,
    damage,
    healing,
    fells,
    defense,
    inflicts = [],
  } = forecasts.length === 1 ? forecasts[0] : {};
  const cost = [
    price.actions > 1 && counted(price.actions, "action"),
    price.immediate && "immediate",
    price.mp && `${price.mp} MP`,
  ];
  const facts = dotted(
    pool && `${pool}${defense ? ` against ${defense}` : ""}`,
    increment && !chance && `${increment} ♥`,
    reach.range > 1 && `range ${reach.range}`,
    reach.radius && `radius ${reach.radius}`,
    ...cost,
  );
  /** @type {(figure: string, words: string) => import("../dom.js").Child} */
  const figure = (figure, words) => figure && el("span", {}, el("b", {}, figure), " ", words);
  const prompt =
    aims &&
    (targets.length === 0
      ? `Tap ${several ? "each" : "a"} target.`
      : several && `${counted(targets.length, "target")}.`);
  return el(
    "div",
    { class: "forecast", "data-key": "forecast", role: "status" },
    pool &&
      chance &&
      el(
        "p",
        { class: "figures" },
        figure(chance, defense ? "to hit" : "to work"),
        figure((damage ?? healing) && `${damage ?? healing} ♥`, "on average"),
        ...inflicts.map((/** @type {string[]} */ [name, odds]) => figure(odds, name)),
        figure(fells, "to down"),
      ),
    el("p", { class: "small" }, prompt && el("b", {}, `${prompt} `), link(page, act), facts && `: ${facts}`),
  );
}

/**
 * @param {Page} page
 * @param {Fields | null} seen
 */
function drawButtons({ state, isPlanning }, seen) {
  if (!isPlanning) {
    const isDone = state.fighters[state.turn].actions === 0;
    return row(
      "turn",
      button("Delay", "play", { do: "end turn", delay: true }, { disabled: isDone }),
      button("End turn", "play", { do: "end turn" }, { class: `button wide${isDone ? " primary" : ""}` }),
    );
  }
  const disabled = !seen?.is_ready;
  const verb = `${seen?.pool === "" ? "Do it" : "Roll"}${seen?.reminders?.length ? " anyway" : ""}`;
  return row(
    "act",
    button("Cancel", "cancel"),
    seen?.pool && button("Type dice", "open", { name: "dice", dice: {}, key: "attack" }, { disabled }),
    button(verb, "act", {}, { class: "button primary wide", disabled }),
  );
}

/** @param {Page} page */
function drawSetup({ state }) {
  if (state.order.length === 0) {
    return [
      row(
        "add",
        button("Add heroes", "open", { name: "add", tab: "Heroes" }, { class: "button primary wide" }),
        button("Add foes", "open", { name: "add", tab: "Foes" }, { class: "button primary wide" }),
      ),
    ];
  }
  return [
    row(
      "start",
      button("Add", "open", { name: "add" }),
      button("Type it", "open", { name: "initiative", called: {} }, { "aria-label": "Type initiative" }),
      button("Roll initiative", "play", { do: "start" }, { class: `${PRIMARY.class} wide` }),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {boolean} hasMessage
 */
function drawTurn(page, hasMessage) {
  const { seen, isPlanning, choice } = page;
  const isChoosing = choice.act || choice.targets.length > 0;
  /** @type {string[]} */
  const reminders = seen?.refusal ? [seen.refusal] : isPlanning ? (seen?.reminders ?? []) : [];
  return [
    !isChoosing && !hasMessage && page.log.length > 0 && drawLatest(page),
    drawActor(page),
    ...(seen?.acts ? drawActs(page, seen) : []),
    seen?.price && isPlanning && drawSwitches(page, seen),
    seen?.asks && drawQuestions(page, seen),
    seen?.price && drawForecast(seen),
    reminders.length > 0 &&
      el("p", { class: "note warn small", "data-key": "reminders", role: "alert" }, reminders.join(" ")),
    drawButtons(page, seen),
  ];
}

/**
 * @param {Page} page
 * @param {import("../dom.js").Child} message
 */
export const drawDock = (page, message) =>
  [
    message,
    page.progress && el("p", { class: "muted small", role: "status", "data-key": "progress" }, page.progress),
    ...(page.state.round ? drawTurn(page, Boolean(message)) : drawSetup(page)),
  ].filter(Boolean);
