import { el } from "../dom.js";
import { catalog } from "./engine.js";
import { link, nameOf, section, summaryOf } from "./parts.js";

const radio = (field, value, checked) =>
  el("input", { type: "radio", name: field, checked, "data-set": JSON.stringify({ [field]: value }) });

function drawPeople({ id, value, race }, chosen) {
  return el("label", { class: "choice", "data-key": id }, radio("race", value, id === chosen),
    el("span", {}, el("strong", {}, nameOf(id)), race !== id && el("small", {}, nameOf(race))));
}

function drawChosen({ id, race, traits }) {
  return el("div", { class: "card" },
    el("h3", {}, link(id)),
    el("p", {}, summaryOf(id)),
    traits.map(({ name, text }) => el("p", { class: "small" }, el("strong", {}, `${name}. `), text)),
    race !== id && el("p", { class: "small" }, "These traits come from being a ", link(race), "."));
}

function drawTrade(sheet, trade) {
  const choices = Array.from({ length: 2 * catalog.mass_trade + 1 }, (_, place) => place - catalog.mass_trade);
  const choice = (points) => el("label", { class: "choice" }, radio("mass_trade", points || null, points === trade),
    el("span", {},
      el("strong", {}, points < 0 ? "Quicker" : points > 0 ? "Heavier" : "Usual"),
      el("small", {}, points ? `${points > 0 ? "+" : "−"}${Math.abs(points)} Mass` : "No trade")));
  return section("Mass and Movement",
    el("div", { class: "choices three", role: "radiogroup", "aria-label": "Trade between Mass and Movement" }, choices.map(choice)),
    el("p", {}, `Mass ${sheet.mass} (${sheet.mass_category}) and Movement ${sheet.movement}, counting any armor.`));
}

export function drawRace(sheet, fields) {
  const chosen = catalog.peoples.find(({ id }) => id === sheet.people);
  const { maxLength } = catalog.schema.properties.name;
  return [
    el("label", { class: "field" }, "Name", el("input", { value: fields.name, maxlength: maxLength, autocomplete: "off", "data-field": "name" })),
    section("Race",
      el("div", { class: "choices", role: "radiogroup", "aria-label": "Race" }, catalog.peoples.map((each) => drawPeople(each, sheet.people))),
      chosen && drawChosen(chosen)),
    chosen && drawTrade(sheet, fields.mass_trade ?? 0),
  ];
}
