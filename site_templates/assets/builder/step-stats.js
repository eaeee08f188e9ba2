import { el } from "../dom.js";
import { amountField, badge, drawPips, editButton, item, link, section, summaryOf } from "./parts.js";

const TITLES = { virtue: "Virtues", attribute: "Attributes", skill: "Skills" };

function drawStat({ id, name, rank, least, xp }) {
  // A disabled button would lose the keyboard's focus just as it reaches the end of the scale.
  const step = (label, verb, by, atEnd) =>
    editButton(label, "change_rank", { id, by }, { "aria-label": `${verb} ${name}`, "aria-disabled": atEnd && "true", class: "button step" });
  const price = xp === null ? "Highest rank" : xp ? `Next: ${xp} XP` : "Next: free";
  return item(id, el("span", { title: summaryOf(id) }, link(id)), [drawPips(rank), " ", price],
    step("−", "Lower", -1, rank <= least), el("output", { class: "rank", "aria-label": name }, rank), step("+", "Raise", 1, xp === null));
}

function drawKind([kind, { points, left, stats }]) {
  return section(TITLES[kind],
    el("p", { class: "points" }, left ? badge(`${left} of ${points} free points left`, "warn") : badge(`All ${points} free points placed`, "good")),
    el("ul", { class: "items" }, stats.map(drawStat)));
}

export const drawXp = (sheet, fields) =>
  el("div", { class: "xp-line" }, amountField(fields, "xp_earned"),
    el("p", { class: "muted small" }, `${sheet.xp_spent} of ${sheet.xp_total} XP spent, starting XP included.`));

export const drawStats = (sheet, { fields }) => [drawXp(sheet, fields), ...Object.entries(sheet.offers).map(drawKind)];
