import { holdsAll } from "../text.js";
import { el } from "../dom.js";
import { catalog } from "./engine.js";
import { badge, button, editButton, item, items, link, nameOf, note, numberField, removeButton, section, summaryOf } from "./parts.js";
import { drawXp } from "./step-stats.js";

function drawKnown({ id, name, text }, sheet) {
  const price = (sheet.unpriced.includes(nameOf(id)) || id in sheet.agreed) && numberField("The GM's price, in XP", sheet.agreed[id], "agree", { id });
  return item(text, link(id, name), [summaryOf(id), price], removeButton("techniques", text));
}

function drawOffer({ id, xp, purchase, subject, state, missing }, goals) {
  const name = nameOf(id);
  const title = [link(id), " ", xp === null ? badge("Ask your GM", "warn") : badge(`${xp} XP`)];
  const detail = [summaryOf(id), missing.length > 0 && el("div", { class: "missing" }, `Needs ${missing.join("; ")}`)];
  const goal = goals.find((each) => each.id === id);
  const planning = { "aria-label": `Plan ${name}`, "aria-pressed": String(Boolean(goal)) };
  const controls = {
    ready: button(purchase > 1 ? "Again" : "Learn", subject ? "learnSubject" : "edit", { action: "learn", details: { id, purchase } },
      { class: "button primary", "aria-label": `Learn ${name}${purchase > 1 ? " again" : ""}` }),
    lacking: purchase === 1 && (goal ? editButton("Plan", "remove", { field: "goals", text: goal.text }, planning) : button("Plan", "aim", { id }, planning)),
  };
  return item(id, title, detail, controls[state]);
}

function drawSteps({ xp, steps, affordable, short, notes }) {
  if (!steps.length) return el("p", {}, "You have reached every goal.");
  const step = ({ text, xp, free }, place) =>
    el("li", { class: place < affordable ? null : "muted" }, el("p", {}, text, " ", free ? badge("Free", "good") : badge(`${xp} XP`)));
  const label = affordable === steps.length ? "Take every step" : `Take the first ${affordable > 1 ? `${affordable} steps` : "step"}`;
  return [
    el("p", {}, el("strong", {}, `The cheapest way costs ${xp} XP.`), short ? ` You need ${short} more.` : " You can afford it."),
    el("ol", { class: "steps" }, steps.map(step)),
    ...notes.map((text) => el("p", { class: "muted small" }, text)),
    affordable > 0 && editButton(label, "follow", {}, { class: "button primary" }),
  ];
}

function drawPlan(plan, goals) {
  const chip = ({ name, field, text }) => editButton(`${name} ×`, "remove", { field, text }, { class: "chip", "aria-label": `Drop the goal ${name}` });
  return section("Your plan", el("div", { class: "card", id: "plan" },
    el("div", { class: "chips" }, goals.map(chip)), plan.refusal ? note(plan.refusal, "warn") : drawSteps(plan)));
}

function drawFilter({ words, group }) {
  return el("div", { class: "fields two", "data-key": "filter" },
    el("label", { class: "field" }, "Find a technique", el("input", { type: "search", value: words, "data-filter": "words" })),
    el("label", { class: "field" }, "Group", el("select", { "data-filter": "group" },
      el("option", { value: "" }, "All"), catalog.groups.map((name) => el("option", { selected: name === group }, name)))));
}

export function drawTechniques(sheet, fields, filter) {
  const { goals } = sheet;
  const fits = ({ id }) => (!filter.group || catalog.entries[id]?.groups.includes(filter.group))
    && holdsAll(`${nameOf(id)} ${summaryOf(id)}`, filter.words);
  const offers = (state) => sheet.offers.filter((offer) => offer.state === state && fits(offer)).map((offer) => drawOffer(offer, goals));
  const barred = offers("barred");
  return [
    drawXp(sheet, fields),
    section("Known", items(sheet.techniques.map((known) => drawKnown(known, sheet)), "No techniques yet.")),
    sheet.plan && drawPlan(sheet.plan, goals),
    drawFilter(filter),
    section("You can learn now", items(offers("ready"), "Nothing here yet. Pick a goal below to see the cheapest way to it.")),
    section("Not yet", items(offers("lacking"), "Nothing here.")),
    barred.length > 0 && el("details", { class: "fold" },
      el("summary", {}, `For other races (${barred.length})`), el("div", {}, items(barred))),
  ];
}
