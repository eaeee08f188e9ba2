// The search page: the header's box fills the page, and the address holds the query and the filters.
import { el as element } from "../dom.js";
import { UNAVAILABLE, answer, countOf, hitLink, loadSearcher, searchAddress, showChips } from "./hits.js";

const BATCH = 30;
const form = document.querySelector("form.search");
const input = form.elements.q;
const part = (name) => document.getElementById(`search-${name}`);
const [chips, status, note, list, more, tips] = ["chips", "status", "note", "hits", "more", "tips"].map(part);
const asked = new URLSearchParams(location.search);
const filters = { game: asked.get("game") ?? "", kind: asked.get("kind") ?? "", from: asked.get("from") };
let kept = [];

function showMore() {
  const shown = list.children.length;
  list.append(...kept.slice(shown, shown + BATCH).map((hit) => element("li", {}, hitLink(hit))));
  more.hidden = list.children.length === kept.length;
}

async function update() {
  const searcher = await loadSearcher();
  if (searcher && !searcher.games.some((game) => game.id === filters.game)) filters.game = "";
  const found = answer(searcher, input.value, filters);
  if (searcher) showChips(chips, searcher, found.hits, filters, update);
  kept = found.kept;
  note.textContent = found.warning;
  list.replaceChildren();
  showMore();
  const query = input.value.trim();
  const order = kept.length > 1 && !filters.game && kept[0].game === found.game ? `, ${found.game.name} first` : "";
  status.textContent = !searcher ? UNAVAILABLE : query && `${countOf(kept)} for “${query}”${order}`;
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
