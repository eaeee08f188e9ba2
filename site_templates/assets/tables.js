// Sorts and filters an index. The form's state stands in the address, so that it can be shared.
import { holdsAll, plain } from "./text.js";
import { el } from "./dom.js";

const form = document.querySelector(".table-controls");
const table = document.querySelector("table.index");
const headings = [...table.tHead.rows[0].cells];
const fields = [...form.querySelectorAll("[name]")];
// Fields with `data-own` belong to another script, which sets a row's `out` and `tier` from them.
const filters = fields.filter((field) => field.matches("select:not([name=sort], [data-own])"));
const clear = form.querySelector(".tally button");
const toggle = form.querySelector("[aria-controls]");
const sort = form.querySelector("[name=sort]");
const words = form.querySelector("[name=q]");

export const rows = [...table.tBodies[0].rows].map((row) => ({
  row,
  out: false,
  tier: -1,
  facets: JSON.parse(row.dataset.facets ?? "{}"),
  text: [...row.cells].flatMap((cell) => [...cell.childNodes].map((node) => node.textContent)).join(" "),
}));

function passes({ facets }, filter) {
  const choices = facets[filter.name] ?? [];
  if ("budget" in filter.dataset) return choices.some((choice) => Number(choice) <= Number(filter.value));
  return choices.includes(filter.value);
}

// Numbers come before words, and blanks last, whichever way the column is sorted.
function byColumn(column, direction) {
  const key = ({ row }) => {
    const cell = row.cells[column];
    const text = (column ? cell : cell.firstChild).textContent;
    return "order" in cell.dataset ? [0, Number(cell.dataset.order), text] : [text ? 1 : 2, 0, text];
  };
  return (a, b) => {
    const [x, y] = [key(a), key(b)];
    return x[0] - y[0] || direction * (x[1] - y[1] || x[2].localeCompare(y[2], "en", { numeric: true }));
  };
}

function arrange() {
  const order = sort?.value ?? "";
  const column = headings.findIndex((heading) => heading.dataset.key === order.replace(/^-/, ""));
  const descending = order.startsWith("-");
  headings.forEach((heading, index) => {
    heading.ariaSort = index !== column ? null : descending ? "descending" : "ascending";
  });
  const sorted = column < 0 ? rows : rows.toSorted(byColumn(column, descending ? -1 : 1));
  table.tBodies[0].append(...sorted.toSorted((a, b) => a.tier - b.tier).map(({ row }) => row));
}

function narrow() {
  const active = filters.filter((filter) => filter.value);
  for (const each of rows) {
    each.row.hidden = each.out || !(active.every((filter) => passes(each, filter)) && holdsAll(each.text, words.value));
  }
  const shown = rows.filter(({ row }) => !row.hidden).length;
  form.querySelector("output").value = shown ? `Showing ${shown} of ${rows.length}.` : "Nothing matches.";
  clear.hidden = [...new FormData(form)].every(([name, value]) => !value || name === "sort");
  const folded = active.filter((filter) => filter.closest("#filters")).length;
  if (toggle) toggle.textContent = folded ? `Filters (${folded})` : "Filters";
  table.dispatchEvent(new Event("narrowed"));
}

function writeAddress() {
  const address = new URL(location.href);
  address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", address);
}

export const opened = new URLSearchParams(location.search);

function readAddress() {
  for (const [name, value] of opened) {
    const select = fields.find((each) => each.name === name && each.options);
    // A budget need not be a price that some row has.
    if (select && "budget" in select.dataset && /^\d+$/.test(value) && ![...select.options].some((o) => o.value === value)) {
      select.add(new Option(`Up to ${value}`, value));
    }
    if (select) select.value = [...select.options].find((option) => plain(option.value) === plain(value))?.value ?? "";
    for (const input of fields.filter((each) => each.name === name && !each.options)) {
      if (input.type === "checkbox") input.checked ||= plain(input.value) === plain(value);
      else input.value = value;
    }
  }
}

export function update(event) {
  if (!event || event.target === sort) arrange();
  narrow();
  writeAddress();
}

for (const heading of sort ? headings : []) {
  const button = el("button", { type: "button" }, heading.textContent);
  heading.replaceChildren(button);
  button.addEventListener("click", () => {
    sort.value = sort.value === heading.dataset.key ? `-${heading.dataset.key}` : heading.dataset.key;
    update();
  });
}
toggle?.addEventListener("click", () => (toggle.ariaExpanded = String(toggle.ariaExpanded !== "true")));
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
clear.addEventListener("click", () => {
  const order = sort?.value;
  form.reset();
  if (sort) sort.value = order;
  update();
});
readAddress();
update();
