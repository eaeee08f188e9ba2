// "What can I buy?": asks the engine about a race and ranks, or a saved character, and narrows the table to its answer.
import { el } from "./dom.js";
import { onOtherTab, Shelf } from "./keeping/shelves.js";
import { runtimeFor } from "./runtime/client.js";
import { opened, rows, update } from "./tables.js";

/** @typedef {{ xp: number | null, state?: "now" | "next", step?: string }} Offer */

const TIERS = { now: "You can buy now", next: "One step away" };
const form = /** @type {HTMLFormElement} */ (document.querySelector(".table-controls"));
const table = /** @type {HTMLTableElement} */ (document.querySelector("table.index"));
const columns = [...table.rows[0].cells];
const panel = /** @type {HTMLDetailsElement} */ (form.querySelector(".shop"));
const typed = /** @type {HTMLFieldSetElement} */ (panel.querySelector("fieldset"));
const [picker, race, others] = ["character", "race", "rank"].map(
  (name) => /** @type {HTMLSelectElement} */ (panel.querySelector(`[name=${name}]`)),
);
const purse = /** @type {HTMLInputElement} */ (panel.querySelector("[name=spend]"));
const { module, schema } = JSON.parse(panel.dataset.settings ?? "");
const runtime = runtimeFor(document.body.dataset.game ?? "");
/** @type {Shelf<{ name?: string, race?: string }>} */
const saves = new Shelf("character", schema.properties.format.default);
const said = el("p", { class: "note", role: "status", hidden: true });
const priceColumn = columns.findIndex((heading) => heading.dataset.key === "xp");
const printed = new Map(
  rows.map((each) => [each, { cell: each.row.cells[priceColumn], xp: each.facets.xp }]),
);
const headings = Object.values(TIERS).map((title) =>
  el("tr", { class: "tier" }, el("th", { colspan: columns.length }, title)),
);
const hint = /** @type {HTMLElement} */ (panel.querySelector("summary small"));
const invitation = hint.textContent;
let asked = "null";

function listSaves() {
  const chosen = picker.options.length > 1 ? picker.value : opened.get("character");
  const found = saves.all().filter((kept) => !kept.unreadable);
  const options = found.map(
    ({ id, data }) => new Option(data.name || `An unnamed ${data.race ?? "hero"}`, id),
  );
  if (chosen && !found.some(({ id }) => id === chosen))
    options.push(new Option("Not in this browser", chosen));
  picker.replaceChildren(picker.options[0], ...options);
  picker.value = chosen ?? "";
  /** @type {HTMLElement} */ (picker.parentElement).hidden = !options.length;
}

const ranked = () => [...typed.querySelectorAll("select")].filter((each) => each.dataset.stat && each.value);
const learned = () => new FormData(form).getAll("has").map(String);

/** @returns {[string, object] | null} The engine's function and what it is given. */
function question() {
  typed.hidden = typed.disabled = Boolean(picker.value);
  if (picker.value) return ["for_character", { fields: saves.find(picker.value)?.data ?? null, schema }];
  const ranks = ranked().map(({ name, value }) => [name.slice("rank.".length), +value]);
  const known = learned();
  // Once anything is known of a character, the ranks left out are the lowest, and the control says so.
  others.options[0].disabled = Boolean(ranks.length || known.length || purse.value);
  if (others.options[0].disabled) others.value ||= "0";
  if (!race.value && !others.value) return null;
  return [
    "for_ranks",
    {
      race: race.value,
      ranks: Object.fromEntries(ranks),
      others: others.value ? +others.value : null,
      known,
      purse: purse.value ? Math.floor(+purse.value) : null,
    },
  ];
}

/** @param {Record<string, Offer> | null} offers With null, the table is as it was printed. */
function show(offers) {
  for (const [each, { cell, xp }] of printed) {
    const offer = offers?.[each.row.dataset.id];
    const own = offer && offer.xp !== null && String(offer.xp) !== cell.textContent ? offer.xp : null;
    const was = el("small", {}, `printed ${cell.textContent}`);
    const ownCell = el("td", { "data-label": cell.dataset.label, "data-order": own }, own, was);
    each.row.cells[priceColumn].replaceWith(own === null ? cell : ownCell);
    each.facets.xp = own === null ? xp : [own];
    each.out = Boolean(offers) && !offer;
    each.tier = Object.keys(TIERS).indexOf(offer?.state ?? "");
    each.row.querySelector(".step")?.remove();
    if (offer?.step) each.row.cells[0].append(el("small", { class: "step" }, offer.step));
  }
  update();
}

/** @param {string} words */
function say(words, isBusy = false) {
  said.textContent = words;
  said.hidden = !words;
  table.ariaBusy = String(isBusy);
}

/** What the list is for, since the form may be folded. */
function inWords() {
  if (picker.value) return picker.selectedOptions[0].text;
  if (!others.value) return race.value ? `${race.value}, with any ranks.` : invitation;
  const ranks = ranked().map(({ dataset, value }) => `${dataset.stat} ${value}`);
  ranks.push(`${ranks.length ? "other" : "all"} ranks at ${+others.value || "their lowest"}`);
  const list = new Intl.ListFormat("en-GB");
  const knows = learned().length ? ` Knows ${list.format(learned())}.` : "";
  const has = purse.value ? ` Has ${purse.value} XP to spend.` : "";
  return `${race.value || "Any race"}, with ${list.format(ranks)}.${knows}${has}`;
}

async function ask() {
  const wanted = question();
  hint.textContent = inWords();
  const mine = JSON.stringify(wanted);
  if (mine === asked) return;
  asked = mine;
  /** @type {Record<string, Offer> | null} */
  let offers = null;
  let words = "";
  if (picker.value && !saves.find(picker.value))
    [offers, words] = [{}, "That character is not saved in this browser."];
  else if (wanted) {
    say(said.textContent || "Working it out…", true);
    try {
      await runtime.load("shopping");
      const answer = await runtime.call(`${module}.${wanted[0]}`, wanted[1]);
      [offers, words] = [answer.offers, answer.notes.join(" ")];
    } catch (error) {
      [offers, words] = [{}, /** @type {Error} */ (error).message];
    }
  }
  if (mine !== asked) return;
  say(words);
  show(offers);
}

table.addEventListener("narrowed", () => {
  const shown = [...table.tBodies[0].rows].filter((row) => !row.hidden);
  headings.forEach((heading, tier) => {
    const own = new Set(rows.filter((each) => each.tier === tier).map((each) => each.row));
    heading.remove();
    shown.find((row) => own.has(row))?.before(heading);
  });
  ask();
});
onOtherTab(() => {
  listSaves();
  update();
});
table.before(said);
listSaves();
// The engine knows a race's other names, and says so when it knows none.
const named = opened.get("race");
if (named && !race.value) race.add(new Option(named, named, false, true));
panel.open = matchMedia("(min-width: 70rem)").matches && question() !== null;
update();
