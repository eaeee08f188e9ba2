// What stands around every step of an open character: its totals, the steps, its problems and its tools.
import { cardsAddress } from "../cards/links.js";
import { el } from "../dom.js";
import { UNSAVED } from "../keeping/shelves.js";
import { catalog } from "./engine.js";
import { addressOf, badge, button, note, problemNote } from "./parts.js";
import { titleOf } from "./roster.js";
import { drawGear } from "./step-gear.js";
import { drawRace } from "./step-race.js";
import { drawSheet } from "./step-sheet.js";
import { drawStats } from "./step-stats.js";
import { drawTechniques } from "./step-techniques.js";

// Each step lists the problems of its own fields. The sheet lists them all.
export const STEPS = {
  race: { title: "Race", draw: drawRace, fields: ["race", "mass_trade"] },
  stats: { title: "Stats", draw: drawStats, fields: ["virtues", "attributes", "skills", "started", "xp_earned"] },
  techniques: { title: "Techniques", draw: drawTechniques, fields: ["techniques", "agreed_xp", "xp_earned"] },
  gear: { title: "Gear", draw: drawGear, fields: ["equipment", "found", "spells", "songs", "stowed"] },
  sheet: { title: "Sheet", draw: drawSheet },
};

const back = () => el("a", { class: "back", href: "#" }, "‹ All characters");

function drawStanding({ race, problems: { length }, unpriced, unplaced }, save) {
  const toStep = (text, tone, step = "sheet") => el("a", { class: `badge ${tone}`, href: addressOf(save, step) }, text);
  if (save.unsaved) return badge("Not saved", "bad");
  if (!race) return badge("Pick a race", "warn");
  if (length) return toStep(`${length} problem${length > 1 ? "s" : ""}`, "bad");
  if (unplaced) return toStep("Unfinished", "warn", "stats");
  return unpriced.length ? toStep("Ask your GM", "warn") : badge("Legal", "good");
}

function drawTotals(sheet, save) {
  const xp = sheet.xp_left < 0 ? el("b", { class: "over" }, `${-sheet.xp_left} XP over`) : el("b", {}, `${sheet.xp_left} XP left`);
  return el("p", { class: "totals", role: "status" },
    el("span", { class: "total-hearts" }, el("b", {}, sheet.life.left), el("span", { class: "visually-hidden" }, " hearts")),
    el("span", {}, el("b", {}, sheet.mp_left), " MP"),
    xp,
    drawStanding(sheet, save));
}

function drawTrouble({ unsaved }) {
  if (unsaved === "full") return note(UNSAVED.full, "bad", button("Save a file", "download"), button("Try again", "store"));
  return unsaved && note(UNSAVED.conflict, "bad", button("Keep mine as a copy", "keepCopy"), button("Use the other tab's", "dropMine"));
}

function drawCardsLink({ techniques, belongings }, save) {
  const ids = [...belongings, ...techniques].map(({ id }) => id).filter((id) => catalog.with_cards.includes(id?.split("/")[1]));
  return el("a", { class: "button", href: cardsAddress(ids, titleOf(save)) }, "Cards");
}

function drawOnward(save, step) {
  const names = Object.keys(STEPS);
  const [before, after] = [-1, 1].map((by) => names[names.indexOf(step) + by]);
  return el("div", { class: "row step-links", "data-key": "onward" },
    before && el("a", { class: "button", href: addressOf(save, before) }, `‹ ${STEPS[before].title}`),
    after && el("a", { class: "button primary", href: addressOf(save, after) }, `Next: ${STEPS[after].title} ›`));
}

export function drawCharacter(sheet, save, filter) {
  const { draw, fields } = STEPS[sheet.step];
  const tab = ([step, { title }]) => el("a", { href: addressOf(save, step), "aria-current": step === sheet.step && "step" }, title);
  const own = sheet.problems.filter(({ field, code }) => !fields || (code !== "missing-field" && fields.includes(field)));
  const problems = el("div", { "data-key": "problems" }, own.map(problemNote));
  return [
    el("div", { class: "character-head", "data-key": "head" }, back(),
      el("h2", {}, titleOf(save), sheet.race && el("small", {}, ` ${sheet.race}`)),
      el("div", { class: "row tools" }, button("Share", "share"), button("Save a file", "download"), button("Print", "print"), drawCardsLink(sheet, save))),
    el("div", { class: "dashboard", "data-key": "dashboard" },
      drawTotals(sheet, save), el("nav", { class: "step-tabs", "aria-label": "Steps" }, Object.entries(STEPS).map(tab)),
      button("", "travel", { way: "undo" }, { class: "button undo", "aria-label": "Undo", title: "Undo", "data-repeats": true, "aria-disabled": !save.timeline.past.length && "true" })),
    el("div", { "data-key": "trouble", role: "alert" }, drawTrouble(save)),
    sheet.house_note && el("div", { "data-key": "house" }, note(sheet.house_note, "warn", button("Keep it under today's rules", "rehouse"))),
    // Above a step's controls, a new problem would move them from under the thumb.
    !fields && problems,
    el("div", { "data-key": `${save.id} ${sheet.step}`, "data-step": sheet.step }, draw(sheet, save.data, filter)),
    fields && problems,
    drawOnward(save, sheet.step),
  ];
}

/** In place of a save that cannot be read, or that the engine could not be asked about. */
export const drawUnopened = (save, failure) => [
  back(),
  note(save.unreadable ?? failure, "bad", !save.unreadable && button("Try again", "retry"), save.text !== null && button("Download the save", "downloadText")),
];
