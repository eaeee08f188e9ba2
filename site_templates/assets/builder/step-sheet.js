// The sheet in play: meters to track, and pools to tap.
import { el } from "../dom.js";
import { catalog } from "./engine.js";
import { button, drawHearts, editButton, item, items, link, merged, rowFacts, section, summaryOf } from "./parts.js";
import { drawXp } from "./step-stats.js";
import { drawSwitches } from "./switches.js";

function drawMeters({ life, mp, mp_left }) {
  const hearts = (label, name, lost) => editButton(label, "lose_hearts", { hearts: lost }, { "aria-label": name, "data-repeats": true });
  const magic = (label, name, spent) => editButton(label, "spend_mp", { mp: spent }, { "aria-label": name, "data-repeats": true });
  const least = catalog.least_damage;
  return el("div", { class: "meters" },
    el("div", { class: "card" },
      el("p", { class: "meter-title" }, "Hearts ", el("output", { "aria-label": "Hearts" }, `${life.left} of ${life.full}`)),
      drawHearts(life.fills),
      el("div", { class: "meter-buttons" },
        hearts("−1", "Lose a heart", "1"), hearts(`−${least}`, `Lose ${least} heart`, least),
        hearts(`+${least}`, `Regain ${least} heart`, `-${least}`), hearts("+1", "Regain a heart", "-1"),
        hearts("Full", "Regain every heart", `-${life.full}`))),
    el("div", { class: "card" },
      el("p", { class: "meter-title" }, "Magic ", el("output", { "aria-label": "Magic" }, `${mp_left} of ${mp} MP`)),
      el("span", { class: "magic-bar", style: `--fill: ${mp && (100 * mp_left) / mp}%` }),
      el("div", { class: "meter-buttons" },
        magic("−1", "Spend 1 MP", 1), magic("+1", "Regain 1 MP", -1), magic("Full", "Regain all MP", -mp))));
}

export function bodyFacts(sheet) {
  const known = sheet.mass !== null;
  return [
    ["Mass", known && `${sheet.mass}, ${sheet.mass_category}`],
    ["Movement", known && sheet.movement],
    ["Armor", sheet.armor ? `${sheet.armor.reduction} ♥` : known && "None"],
    ["Climb", known && sheet.climb],
    ["Swim", known && (sheet.swim || "Sinks")],
    ["Jump", known && sheet.jump],
    ...(sheet.fly ? [["Fly", sheet.fly]] : []),
  ];
}

function drawRow(row, withSummary) {
  const pool = ({ pool, virtue, base, modifier }) =>
    button([el("b", {}, pool), el("small", {}, virtue)], "roll",
      { name: row.name, virtue, pool, base, modifier, difficulty: row.difficulty ?? "", mp: row.mp ?? 0 },
      { class: "button pool", "aria-label": `Roll ${row.name}: ${pool} ${virtue}` });
  const detail = withSummary ? [el("div", {}, row.does || summaryOf(row.id)), rowFacts(row)] : rowFacts(row);
  return item(row.name, [link(row.id, row.name), row.rank ? ` ${row.rank}` : ""], detail, row.pools.map(pool));
}

const drawRows = (title, rows, withSummary = false) =>
  rows.length > 0 && section(title, items(rows.map((row) => drawRow(row, withSummary))));
const drawList = (title, lines, tone) =>
  lines.length > 0 && el("div", { class: `note ${tone}`, "data-key": title }, el("strong", {}, title), el("ul", {}, lines.map((line) => el("li", {}, line))));

export function drawSheet(sheet, fields) {
  const stat = ([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value === false ? "–" : value));
  const described = ({ id, name }) => item(name, link(id, name), summaryOf(id));
  const traits = catalog.peoples.find(({ id }) => id === sheet.people)?.traits ?? [];
  const { maxLength } = catalog.schema.properties.notes;
  return [
    drawMeters(sheet),
    el("dl", { class: "stats thirds" }, bodyFacts(sheet).map(stat)),
    el("p", { class: "muted small" }, "Switch on what holds now, then tap a pool to roll it."),
    drawSwitches(sheet),
    drawRows("Attacks", sheet.attacks),
    drawRows("Defenses", sheet.defenses),
    drawRows("Spells", sheet.spells, true),
    drawRows("Songs", sheet.songs),
    section("Virtues and Attributes",
      el("dl", { class: "stats thirds" }, [...sheet.virtues, ...sheet.attributes].map(({ name, rank }) => stat([name, rank])))),
    drawRows("Skills", sheet.skills),
    drawRows("Other checks", sheet.checks),
    sheet.techniques.length > 0 && section("Techniques", items(merged(sheet.techniques).map(described))),
    traits.length > 0 && section("Traits", items(traits.map(({ name, text }) => item(name, name, text)))),
    sheet.belongings.length > 0 && section("Gear", items(sheet.belongings.map(described))),
    section("Notes",
      drawXp(sheet, fields),
      el("label", { class: "field" }, "Your notes", el("textarea", { rows: 5, maxlength: maxLength, "data-field": "notes" }, fields.notes)),
      drawList("Ask your GM", sheet.ask_gm, "warn"),
      drawList("Reminders", sheet.reminders, "")),
  ];
}
