// Shows the cards that the address names, in its order. Ticking a card changes the address.
import { cardsAddress, chosenCards } from "./links.js";

const deck = /** @type {HTMLElement} */ (document.querySelector(".deck"));
const picker = /** @type {HTMLElement} */ (document.querySelector(".card-picker"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("card-trouble"));
const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
const tally = /** @type {HTMLOutputElement} */ (picker.querySelector("output"));
const cards = [...deck.querySelectorAll("article")];
/** @type {Map<string, HTMLElement>} A name that a card has now wins over one that another had before. */
const byName = new Map();
for (const card of cards) for (const name of card.dataset.former?.split(" ") ?? []) byName.set(name, card);
for (const card of cards) byName.set(card.dataset.card ?? "", card);
/** @type {string[]} */
let ticked = [];

function draw() {
  const { show, owner, isNewer } = chosenCards();
  const chosen = [...new Set(show?.flatMap((name) => byName.get(name) ?? []))];
  const unknown = show?.filter((name) => !byName.has(name)) ?? [];
  ticked = chosen.map((card) => card.dataset.card ?? "");
  deck.replaceChildren(...(show ? chosen : cards));
  for (const box of picker.querySelectorAll("input")) box.checked = ticked.includes(box.value);
  heading.textContent = owner ? `Cards for ${owner}` : "Cards";
  tally.value = show
    ? `Showing ${chosen.length} of ${cards.length}.`
    : `Showing all ${cards.length}. Tick some to print only those.`;
  trouble.textContent = [
    isNewer &&
      "This link was made by a newer version of the site, so check that the cards are the right ones.",
    unknown.length && `These rules have no card for ${unknown.join(", ")}.`,
    show?.length === 0 && "There are no cards here yet. Tick some under “Choose cards”.",
  ]
    .filter(Boolean)
    .join(" ");
  trouble.hidden = !trouble.textContent;
}

/** @param {string[]} names With none, every card shows. */
function choose(names) {
  const ids = names.map((name) => `${document.body.dataset.game}/${name}`);
  history.replaceState(null, "", names.length ? cardsAddress(ids, chosenCards().owner) : location.pathname);
  draw();
}

picker.addEventListener("change", ({ target }) => {
  const { value, checked } = /** @type {HTMLInputElement} */ (target);
  choose(checked ? [...ticked, value] : ticked.filter((name) => name !== value));
});
picker.querySelector("button")?.addEventListener("click", () => choose([]));
addEventListener("hashchange", draw);
draw();
