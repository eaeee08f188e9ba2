// Keeps a table's link to the cards in step with the rows that it shows.
import { cardsAddress } from "./links.js";

const table = /** @type {HTMLTableElement} */ (document.querySelector("table.index"));
const link = /** @type {HTMLAnchorElement} */ (document.querySelector(".to-cards a"));

function follow() {
  const ids = [...table.tBodies[0].rows].flatMap((row) => (!row.hidden && row.dataset.id) || []);
  link.href = cardsAddress(ids);
  link.hidden = !ids.length;
  link.textContent = ids.length === 1 ? "Print this as a card" : `Print these ${ids.length} as cards`;
}

table.addEventListener("narrowed", follow);
follow();
