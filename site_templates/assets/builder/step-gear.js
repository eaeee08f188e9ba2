import { el } from "../dom.js";
import { catalog } from "./engine.js";
import { amountField, badge, button, editButton, item, items, link, nameOf, removeButton, section, summaryOf } from "./parts.js";

function drawUnlisted({ field, text, like }) {
  const countAs = ([name, instead]) => editButton(`Count it as ${name}`, "remove", { field, text, instead }, { class: "chip" });
  const choices = Object.entries(like).map(countAs);
  return ["Not in the rules, so it changes no number.", choices.length > 0 && el("div", { class: "chips" }, choices)];
}

function drawOwned({ id, name, field, text, like }, worn) {
  const wear = id in worn && editButton(worn[id] ? "In use" : "Stowed", "wear", { id, worn: !worn[id] },
    { "aria-pressed": String(worn[id]), "aria-label": `${nameOf(id)}: ${worn[id] ? "in use" : "stowed"}` });
  return item(`${field} ${text}`, link(id, id in worn && !worn[id] ? nameOf(id) : name), id ? summaryOf(id) : drawUnlisted({ field, text, like }), wear, removeButton(field, text));
}

function drawPicker(label, starting) {
  const groups = catalog.gear.filter((group) => !(starting && group.later));
  return el("div", { class: "picker" },
    el("label", { class: "field" }, label,
      el("select", {}, el("option", { value: "" }, "Choose…"),
        groups.map(({ title, ids }) => el("optgroup", { label: title }, ids.map((id) => el("option", { value: id }, nameOf(id))))),
        el("optgroup", { label: "Not in the rules" }, el("option", { value: "custom" }, "Something else…")))),
    button("Add", "acquire", { starting }, { "aria-label": `Add ${label.toLowerCase()}` }));
}

export function drawGear({ belongings, extra_hearts, offers: { picked, picks, worn } }, fields) {
  const list = (starting) => belongings.filter(({ field }) => (field === "equipment") === starting).map((owned) => drawOwned(owned, worn));
  return [
    section("Starting equipment",
      el("p", { class: "points" }, badge(`${picked} of ${picks} picked`, picked < picks ? "warn" : picked > picks ? "bad" : "good")),
      items(list(true), "Weapons, armor, items, basic spells or songs, with your GM's approval."),
      drawPicker("A starting pick", true)),
    section("Gained in play", items(list(false), "Nothing yet."), drawPicker("Something gained", false)),
    section("Rewards",
      el("p", { class: "muted" }, "Your GM says how much a Heart Container, a Piece of Heart or a longer magic meter adds."),
      el("div", { class: "fields two" }, amountField({ extra_hearts }, "extra_hearts", "text"), amountField(fields, "extra_mp"))),
  ];
}
