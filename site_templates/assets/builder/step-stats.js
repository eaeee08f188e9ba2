import { el } from "../dom.js";
import { amountField, badge, drawPips, editButton, item, link, section, summaryOf } from "./parts.js";

const TITLES = { virtue: "Virtues", attribute: "Attributes", skill: "Skills" };

// A disabled button would lose the keyboard's focus just as it reaches the end of the scale.
function stepper(name, rank, canLower, canRaise, edit) {
  const step = (label, verb, by, can) =>
    editButton(label, ...edit(by), { "aria-label": `${verb} ${name}`, "aria-disabled": !can && "true", "data-repeats": true, class: "button step" });
  return [step("−", "Lower", -1, canLower), el("output", { class: "rank", "aria-label": name }, rank), step("+", "Raise", 1, canRaise)];
}

function drawStat({ id, name, rank, least, xp }) {
  const price = xp === null ? "Highest rank" : xp ? `Next: ${xp} XP` : "Next: free";
  return item(id, el("span", { title: summaryOf(id) }, link(id)), [drawPips(rank), " ", price],
    stepper(name, rank, rank > least, xp !== null, (by) => ["change_rank", { id, by }]));
}

const drawStarted = ({ id, name, rank, least, started }) =>
  item(id, name, `${rank} today`,
    stepper(`starting ${name}`, started, started > least, started < rank, (by) => ["change_start", { id, by }]));

const drawPoints = ({ points, left }) =>
  el("p", { class: "points" }, left ? badge(`${left} of ${points} free points left`, "warn") : badge(`All ${points} free points placed`, "good"));

function drawStart(sheet, fields) {
  const state = !sheet.xp_spent_is_minimum ? "Recorded. Open to correct them." : fields.xp_earned ? "Guessed. Open to correct them." : "Recorded when play begins.";
  const kind = ([kind, offer]) =>
    el("div", {}, el("h3", {}, `Starting ${TITLES[kind]}`), drawPoints(offer),
      el("ul", { class: "items" }, offer.stats.filter(({ rank, started, least }) => Math.max(rank, started) > least).map(drawStarted)));
  return el("details", { class: "fold", "data-key": "start" },
    el("summary", {}, "Starting ranks", el("small", {}, state)),
    el("div", {},
      el("p", { class: "small" }, "These are the ranks with which play began. Every rank above them costs XP."),
      Object.entries(sheet.offers).map(kind),
      sheet.xp_spent_is_minimum && el("p", {}, editButton("Record these ranks", "change_start", {}))));
}

/** Before any XP is earned, the free points can still move, so the least cost is the true one. */
export const isMinimum = (sheet) => sheet.xp_spent_is_minimum && sheet.xp_earned > 0;

export const drawXp = (sheet, fields) =>
  el("div", { class: "xp-line" }, amountField(fields, "xp_earned"),
    el("p", { class: "muted small" }, `${sheet.xp_spent} of ${sheet.xp_total} XP spent, `,
      isMinimum(sheet) ? "a minimum until the starting ranks are recorded." : "starting XP included."));

const drawKind = ([kind, offer]) => section(TITLES[kind], drawPoints(offer), el("ul", { class: "items" }, offer.stats.map(drawStat)));

export const drawStats = (sheet, fields) => [drawXp(sheet, fields), drawStart(sheet, fields), ...Object.entries(sheet.offers).map(drawKind)];
