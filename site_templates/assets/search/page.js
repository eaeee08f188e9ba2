// The search page: the header's box fills the page, and the address holds the query and the filters.
import { el as element } from "../dom.js";
import { UNAVAILABLE, countOf, hitLink, loadSearcher, narrowed, searchAddress, showChips } from "./hits.js";

const BATCH = 30;
const form = document.querySelector("form.search");
const input = form.elements.q;
const part = (name) => document.getElementById(`search-${name}`);
const [chips, status, list, more, tips] = ["chips", "status", "hits", "more", "tips"].map(part);
const asked = new URLSearchParams(location.search);
const filters = { game: asked.get("game") ?? "", kind: asked.get("kind") ?? "" };
let kept = [];

function showMore() {
  const shown = list.children.length;
  list.append(...kept.slice(shown, shown + BATCH).map((hit) => element("li", {}, hitLink(hit))));
  more.hidden = list.children.length === kept.length;
}

async function update() {
  const searcher = await loadSearcher();
  const hits = searcher?.search(input.value) ?? [];
  if (searcher) {
    if (!searcher.games.some((game) => game.id === filters.game)) filters.game = "";
    showChips(chips, searcher, hits, filters, update);
  }
  kept = narrowed(hits, filters);
  list.replaceChildren();
  showMore();
  const query = input.value.trim();
  status.textContent = !searcher ? UNAVAILABLE : query && `${countOf(kept)} for “${query}”`;
  tips.hidden = kept.length > 0;
  history.replaceState(null, "", searchAddress(input.value, filters));
}

input.addEventListener("input", () => {
  scrollTo(0, 0);
  update();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await loadSearcher();
  list.querySelector("a")?.click();
});
more.addEventListener("click", () => {
  const shown = list.children.length;
  showMore();
  list.children[shown].firstChild.focus();
});
document.addEventListener("keydown", (event) => {
  const stops = [input, ...list.querySelectorAll("a")];
  const at = stops.indexOf(event.target);
  const next = stops[{ ArrowDown: at + 1, ArrowUp: at - 1, Escape: 0 }[event.key]];
  if (at < 0 || !next || next === event.target || event.isComposing) return;
  event.preventDefault();
  next.focus();
});

input.value ||= asked.get("q") ?? "";
if (!input.value || matchMedia("(pointer: fine)").matches) input.focus();
update();
