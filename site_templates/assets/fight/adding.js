// The sheet that brings heroes and foes into the fight.
import { el, fromRoot } from "../dom.js";
import { holdsAll } from "../text.js";
import { button, chip, dotted, field, item, items, link, ownKey, row } from "./parts.js";
import { characters } from "./saves.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("./main.js").Page} Page */

const MOST_UNFILTERED = 12;

/**
 * @param {Page} page
 * @param {(who: Fields) => boolean} isIt
 * @param {string} name
 * @param {string} task
 * @param {Fields} details
 */
function adder({ state }, isIt, name, task, details) {
  const count = Object.values(state.fighters).filter(({ who }) => isIt(who)).length;
  return [
    el("b", { class: "present", title: "In the fight" }, count || ""),
    // Foes come by the handful, but a second tap on a hero is a slip.
    button("+", task, details, {
      class: "button step",
      "aria-label": `Add ${name}`,
      "data-repeats": "monster" in details,
    }),
  ];
}

/** @param {Page} page */
function drawHeroes(page) {
  const saved = characters
    .all()
    .filter((kept) => !kept.unreadable)
    .map(({ id, data }) => {
      const name = String(data.name || "Unnamed character");
      return item(
        id,
        name,
        dotted(data.race),
        ...adder(page, (who) => who.save === id, name, "addSaved", { id }),
      );
    });
  const ready = (page.recruits?.heroes ?? []).map((/** @type {Fields} */ { id, name, detail }) =>
    item(
      id,
      link(id, name),
      detail,
      ...adder(page, (who) => !who.save && who.character?.name === name, name, "play", {
        do: "add",
        hero: name,
      }),
    ),
  );
  return [
    el("p", { class: "eyebrow" }, "From the builder"),
    items("saved", saved) ||
      el(
        "p",
        { class: "muted small", "data-key": "none" },
        "None is kept in this browser. ",
        el("a", { href: fromRoot("builder/") }, "Build one"),
      ),
    el(
      "div",
      { class: "picker", "data-key": "link" },
      field(
        "A player's link",
        el("input", { name: "link", placeholder: "Paste it here", inputmode: "url", autocomplete: "off" }),
      ),
      button("Add", "addLink", {}, { "aria-label": "Add from the link", "data-enter": true }),
    ),
    el("p", { class: "eyebrow" }, "Ready-made ", el("span", { class: "badge ours" }, "Ours")),
    items("ready", ready),
  ];
}

/**
 * @param {Page} page
 * @param {string} words
 */
function drawFoes(page, words) {
  /** @type {Fields[]} */
  const monsters = page.recruits?.monsters ?? [];
  /** @param {boolean} areOwn */
  const listing = (areOwn) =>
    monsters
      .filter(({ id, name }) => Boolean(ownKey(id)) === areOwn && holdsAll(name, words))
      .map(({ id, name, detail }) =>
        item(
          id,
          link(id, name),
          detail,
          areOwn && button("Edit", "editFoe", { key: ownKey(id) }, { "aria-label": `Edit ${name}` }),
          ...adder(page, (who) => who.monster === name, name, "play", { do: "add", monster: name }),
        ),
      );
  const filter = { type: "search", value: words, "data-field": "filter", autocomplete: "off" };
  return [
    row("make", button("Make a foe", "editFoe", {}, { class: "button wide" })),
    monsters.length > MOST_UNFILTERED && field("Find a monster", el("input", filter)),
    items("own", listing(true)),
    items("monsters", listing(false)),
  ];
}

/** @type {import("./sheets.js").Sheet} */
export const adding = {
  title: () => "Add to the fight",
  draw(page, own) {
    own.tab ??= Object.values(page.state.fighters).some(({ side }) => side === "heroes") ? "Foes" : "Heroes";
    const tabs = ["Heroes", "Foes"].map((tab) => chip(tab, tab === own.tab, "keep", { tab }));
    return [
      ...(own.tab === "Heroes" ? drawHeroes(page) : drawFoes(page, own.words ?? "")),
      el(
        "div",
        { class: "row sheet-foot", "data-key": "foot" },
        tabs,
        button("Done", "close", {}, { class: "button primary wide" }),
      ),
    ];
  },
};
