// The first screen: the characters kept in this browser, and the ways to add one.
import { el } from "../dom.js";
import { isSame } from "../keeping/undo.js";
import { catalog } from "./engine.js";
import { addressOf, badge, button, item, items, section } from "./parts.js";

const text = (value) => (typeof value === "string" ? value.trim() : "");

export const titleOf = (save) => (save.unreadable ? "Unreadable save" : text(save.data.name) || "Unnamed character");

function differences(save, first) {
  const fields = Object.entries(catalog.schema.properties).filter(([key]) => !isSame(save.data[key], first.data[key]));
  const titles = fields.filter(([key]) => key !== "format" && key !== "ruleset").map(([, { title }]) => title);
  return titles.length ? `Differs from the first in: ${titles.join(", ")}` : "The same as the first";
}

function drawSave(save, namesakes) {
  const place = namesakes.indexOf(save);
  const title = place ? `${titleOf(save)} (${place + 1})` : titleOf(save);
  const open = el("a", { class: "item-cover", href: addressOf(save, save.data.race ? "sheet" : "race") }, title);
  const facts = [
    save.unreadable?.split("\n")[0] ?? (text(save.data.race) || "No race yet"),
    save.data.xp_earned > 0 && `${save.data.xp_earned} XP earned`,
    save.saved && `saved ${save.saved.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`,
  ];
  const detail = [facts.filter(Boolean).join(" · "), " ", save.unsaved && badge("Not saved", "bad"),
    place > 0 && !save.unreadable && el("div", {}, differences(save, namesakes[0]))];
  return item(save.id, open, detail, button("Delete", "erase", { id: save.id }, { "aria-label": `Delete ${title}` }));
}

function drawSaves(saves) {
  const byTitle = new Map(saves.map((save) => [titleOf(save), []]));
  for (const save of saves) byTitle.get(titleOf(save)).push(save);
  return items(saves.map((save) => drawSave(save, byTitle.get(titleOf(save)))), "None yet. A new one takes five short steps.");
}

const drawHero = ({ slug, role, ours, summary, fields }) =>
  item(slug, [el("a", { class: "item-cover", href: `#${new URLSearchParams({ hero: slug })}` }, fields.name), " ", ours && badge("Ours", "ours")],
    [[role, fields.race].filter(Boolean).join(" · "), el("div", {}, summary)]);

export const drawRoster = (saves) => [
  el("div", { class: "row" },
    button("New character", "create", {}, { class: "button primary" }),
    button("Open a file", "chooseFile"),
    button("Print a blank sheet", "print", { blank: true })),
  section("Your characters", drawSaves(saves)),
  catalog.heroes.length > 0 && section("Start from a ready-made hero", items(catalog.heroes.map(drawHero))),
];
