// The printed sheet, filled or blank. paper.css lays it out.
import { el } from "../dom.js";
import { catalog } from "./engine.js";
import { drawPips, merged, rowFacts, summaryOf } from "./parts.js";
import { bodyFacts } from "./step-sheet.js";
import { isMinimum } from "./step-stats.js";

const HEARTS_DRAWN = 20;
const MOST_LINES = 30;
const HINTS = { skills: "rank · pool", attacks: "increment · range · pool", defenses: "pool", magic: "MP · range · effect · pool" };

const box = (name, title, ...children) => el("div", { class: `paper-box paper-${name}` }, el("h3", {}, title, el("small", {}, HINTS[name])), ...children);
// Drawn as lines and shapes, since many printers leave backgrounds out.
const blanks = () => el("div", { class: "paper-lines" }, el("div", {}, Array.from({ length: MOST_LINES }, () => el("hr"))));
const heart = (won) => el("span", { class: won ? "heart won" : "heart" }, document.getElementById("paper-heart").content.cloneNode(true));
const slot = (label, value) => el("div", { class: "paper-slot" }, el("b", {}, value), el("span", {}, label));
const entry = (name, text) => el("p", {}, el("b", {}, text ? `${name}. ` : name), text);

function drawRow(row) {
  const pools = row.pools.map(({ pool, virtue }) => el("span", {}, el("b", {}, pool), ` ${virtue}`));
  const facts = [rowFacts(row), row.does].filter(Boolean).join(" · ");
  return el("div", { class: "paper-row" },
    el("b", {}, row.name), row.rank !== undefined && drawPips(row.rank), el("span", { class: "paper-pools" }, pools), facts && el("small", {}, facts));
}

function blankSheet() {
  const rows = (names, more) => names.map((name) => ({ name, pools: [], notes: [], ...more }));
  const { virtue, attribute, skill } = catalog.stats;
  const empty = Object.fromEntries(["attacks", "spells", "songs", "checks", "techniques", "belongings", "problems"].map((key) => [key, []]));
  return {
    ...empty,
    virtues: rows(virtue),
    attributes: rows(attribute),
    skills: rows(skill, { rank: 0 }),
    defenses: rows(catalog.defenses),
    life: { fills: [] },
    mass: null,
  };
}

function drawPaper(sheet) {
  // A full heart is drawn boldly and left empty, to be shaded in pencil; one not yet won is faint.
  const won = sheet.life.fills.length;
  const hearts = el("div", { class: "heart-row" }, Array.from({ length: Math.max(HEARTS_DRAWN, won) }, (_, place) => heart(place < won)));
  const ranks = (name, title, stats) => box(name, title, el("div", { class: "paper-ranks" }, stats.map((stat) => slot(stat.name, stat.rank))));
  const traits = catalog.peoples.find(({ id }) => id === sheet.people)?.traits ?? [];
  // What another box already shows is left out, to keep to one page.
  const magic = [...sheet.spells.map((row) => ({ ...row, does: row.does || summaryOf(row.id) })), ...sheet.songs];
  const gear = sheet.belongings.filter(({ id }) => !magic.some((row) => row.id === id));
  const checks = sheet.checks.filter(({ id }) => !sheet.attributes.some((attribute) => attribute.id === id));
  const wounded = sheet.hearts !== sheet.hearts_left;
  return [
    el("div", { class: "paper-head" },
      el("div", { class: "paper-title" }, el("b", {}, catalog.title), el("span", {}, ["Character sheet", ...(sheet.when ?? [])].join(" · "))),
      slot("Name", sheet.name), slot("Race", sheet.race), slot(isMinimum(sheet) ? "XP spent, at least" : "XP spent", sheet.xp_spent), slot("XP left", sheet.xp_left)),
    el("div", { class: "paper-columns" },
      el("div", {},
        box("life", "Life and magic", hearts, el("div", { class: "paper-slots" },
          slot("Hearts", sheet.life.full), slot("Now", wounded && sheet.life.left),
          slot("MP", sheet.mp), slot("Now", sheet.mp !== sheet.mp_left && sheet.mp_left))),
        el("div", { class: "paper-pair" }, ranks("virtues", "Virtues", sheet.virtues), ranks("attributes", "Attributes", sheet.attributes)),
        box("body", "Body", el("div", { class: "paper-slots" }, bodyFacts(sheet).map(([label, value]) => slot(label, value)))),
        box("skills", "Skills", sheet.skills.map(drawRow))),
      el("div", {},
        box("attacks", "Attacks", sheet.attacks.map(drawRow), blanks()),
        box("defenses", "Defenses", sheet.defenses.map(drawRow)),
        box("magic", "Spells and songs", magic.map(drawRow), blanks()),
        checks.length > 0 && box("checks", "Other checks", checks.map(drawRow))),
      el("div", {},
        box("techniques", "Techniques and traits",
          merged(sheet.techniques).map(({ id, name }) => entry(name, summaryOf(id))), traits.map(({ name, text }) => entry(name, text)), blanks()),
        box("gear", "Gear", el("p", {}, merged(gear).map(({ name }) => name).join(", ")), blanks()),
        box("notes", "Notes", sheet.problems.map(({ message }) => entry("Against the rules", message.split("\n")[0])),
          el("p", { class: "paper-own" }, sheet.notes), blanks()))),
  ];
}

/** Lays out what the next print will show in place of the page. Without a sheet, that is a blank one. */
export function layPaper(sheet, orientation) {
  const paper = el("div", { class: `paper ${orientation}` },
    el("style", {}, `@page { size: ${orientation}; margin: 9mm; @bottom-center { content: none; } }`), drawPaper(sheet ?? blankSheet()));
  clearPaper();
  document.body.append(paper);
  paper.classList.toggle("long", paper.scrollHeight > paper.clientHeight);
}

/** Phones go on printing after `print` returns, so the paper stays until the next change. */
export const clearPaper = () => document.querySelector(".paper")?.remove();
