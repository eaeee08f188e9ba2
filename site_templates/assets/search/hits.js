// What the dropdown and the search page share: the index, a hit's markup and the chips that narrow a list.
import { el as element } from "../dom.js";
import { Searcher } from "./ranking.js";

export const ROOT = new URL(document.documentElement.dataset.root, location.href);
export const UNAVAILABLE = "Search could not be loaded. Check your connection and type again.";
let loading = null;

/** The index is fetched once, and again after a failure. Resolves to null while it cannot be had. */
export function loadSearcher() {
  loading ??= fetch(new URL("index.json", import.meta.url))
    .then((response) => response.json())
    .then((index) => new Searcher(index))
    .catch(() => (loading = null));
  return loading;
}

export function hitLink({ address, name, game, kind, numbers, summary, isOurs }) {
  const figures = numbers.map(([label, value]) => element("span", {}, `${label} `, element("b", {}, value), " "));
  return element(
    "a",
    { href: ROOT + address, class: `hit ${game?.color ?? ""}`, "data-result": address.replace(/\/$/, "") },
    element("strong", {}, name),
    " ",
    element(
      "span",
      { class: "hit-labels" },
      element("span", { class: kind === "ruling" ? "badge ours" : "badge" }, kind),
      isOurs && element("span", { class: "badge ours" }, "ours"),
      " ",
      game && element("span", { class: "badge game" }, game.name),
    ),
    " ",
    figures.length > 0 && element("span", { class: "hit-numbers" }, ...figures),
    summary && element("span", { class: "hit-summary" }, summary),
  );
}

/**
 * `from` is the game being read. Gives every hit, those that the filters keep, the game that comes first,
 * and a warning if the first hit is another game's all the same.
 */
export function answer(searcher, query, filters) {
  if (!searcher) return { hits: [], kept: [], warning: "" };
  const reading = filters.game || filters.from;
  const [hits, game] = [searcher.search(query, reading), searcher.gameFor(query, reading)];
  const kept = narrowed(hits, filters);
  const other = !filters.game && kept[0]?.game !== game && kept[0]?.game;
  const warning = other ? `Search found no good answer in ${game.name}. The first hit is from another game: ${other.name}.` : "";
  return { hits, kept, game, warning };
}

function narrowed(hits, { game, kind }) {
  return hits.filter((hit) => (!game || hit.game?.id === game) && (!kind || hit.kind === kind));
}

export function countOf(hits) {
  return hits.length === 1 ? "1 hit" : `${hits.length || "No"} hits`;
}

/** A chip for each game and each kind among the hits. A tap changes `filters`, then calls `onChange`. */
export function showChips(holder, searcher, hits, filters, onChange) {
  const chip = (key, value, label, color = "") => {
    const isOn = filters[key] === value;
    const count = narrowed(hits, { ...filters, [key]: value }).length;
    const attributes = { type: "button", class: `chip ${color}`, "aria-pressed": String(isOn), name: key, value };
    const button = element("button", attributes, label, " ", element("small", {}, String(count)));
    button.addEventListener("click", () => {
      filters[key] = isOn ? "" : value;
      onChange();
    });
    return count || isOn ? [button] : [];
  };
  const kinds = new Set([...hits.map((hit) => hit.kind), filters.kind].filter(Boolean));
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  const rows = {
    Game: searcher.games.flatMap((game) => chip("game", game.id, game.name, game.color)),
    Kind: [...kinds].flatMap((kind) => chip("kind", kind, kind)),
  };
  holder.replaceChildren(
    ...Object.entries(rows)
      .filter(([, chips]) => chips.length)
      .map(([label, chips]) => element("div", { role: "group", "aria-label": label }, ...chips)),
  );
  [...holder.querySelectorAll("button")].find((each) => each.name === focused?.name && each.value === focused.value)?.focus();
}

/** The address of the search page for this query and these filters. */
export function searchAddress(q, filters) {
  const address = new URL("search/", ROOT);
  address.search = new URLSearchParams(Object.entries({ q, ...filters }).filter(([, value]) => value));
  return address;
}
