// The first screen: the characters kept in this browser, and the ways to add one.
import { el } from "../dom.js";
import { addressOf, badge, button, item, items, section } from "./parts.js";

const text = (value) => (typeof value === "string" ? value.trim() : "");

export const titleOf = (save) => (save.unreadable ? "Unreadable save" : text(save.fields.name) || "Unnamed character");

function drawSave(save) {
  const title = titleOf(save);
  const open = el("a", { class: "item-cover", href: addressOf(save, save.fields.race ? "sheet" : "race") }, title);
  const detail = [save.unreadable?.split("\n")[0] ?? (text(save.fields.race) || "No race yet"), " ", save.unsaved && badge("Not saved", "bad")];
  return item(save.id, open, detail, button("Delete", "erase", { id: save.id }, { "aria-label": `Delete ${title}` }));
}

export const drawRoster = (saves) => [
  el("div", { class: "row" },
    button("New character", "create", {}, { class: "button primary" }),
    button("Open a file", "chooseFile"),
    button("Print a blank sheet", "print", { blank: true })),
  section("Your characters",
    items(saves.map(drawSave), "None yet. A new one takes five short steps."),
    el("p", { class: "muted small" }, "They are kept in this browser alone. Save a file of any that you would hate to lose.")),
];
