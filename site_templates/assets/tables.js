// Sorts and filters an index. The form's state stands in the address, so that it can be shared.
import { holdsAll, plain } from "./text.js";
import { el } from "./dom.js";

const form = document.querySelector(".table-controls");
const table = document.querySelector("table.index");
const headings = [...table.tHead.rows[0].cells];
const filters = [...form.querySelectorAll("select:not([name=sort])")];
const toggle = form.querySelector("[aria-controls]");
const sort = form.querySelector("[name=sort]");
const words = form.querySelector("[name=q]");

const rows = [...table.tBodies[0].rows].map((row) => ({
  row,
  facets: JSON.parse(row.dataset.facets ?? "{}"),
  text: [...row.cells].flatMap((cell) => [...cell.childNodes].map((node) => node.textContent)).join(" "),
}));

function passes({ facets }, filter) {
  const choices = facets[filter.name] ?? [];
  if ("budget" in filter.dataset) return choices.some((choice) => Number(choice) <= Number(filter.value));
  return choices.includes(filter.value) || choices.includes("*");
}

// Numbers come before words, and blanks last, whichever way the column is sorted.
function byColumn(column, direction) {
  const key = ({ row }) => {
    const cell = row.cells[column];
    const text = (column ? cell : cell.firstChild).textContent;
    return "number" in cell.dataset ? [0, Number(cell.dataset.number), ""] : [text ? 1 : 2, 0, text];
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
  table.tBodies[0].append(...sorted.map(({ row }) => row));
}

function narrow() {
  const active = filters.filter((filter) => filter.value);
  for (const each of rows) {
    each.row.hidden = !(active.every((filter) => passes(each, filter)) && holdsAll(each.text, words.value));
  }
  const shown = rows.filter(({ row }) => !row.hidden).length;
  form.querySelector("output").value = shown ? `Showing ${shown} of ${rows.length}.` : "Nothing matches.";
  form.querySelector("[type=reset]").hidden = shown === rows.length;
  if (toggle) toggle.textContent = active.length ? `Filters (${active.length})` : "Filters";
}

function writeAddress() {
  const address = new URL(location.href);
  address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", address);
}

function readAddress() {
  for (const [name, value] of new URLSearchParams(location.search)) {
    const select = [...filters, sort].find((each) => each?.name === name);
    // A budget need not be a price that some row has.
    if (select && "budget" in select.dataset && /^\d+$/.test(value) && ![...select.options].some((o) => o.value === value)) {
      select.add(new Option(`Up to ${value}`, value));
    }
    if (select) select.value = [...select.options].find((option) => plain(option.value) === plain(value))?.value ?? "";
    if (name === words.name) words.value = value;
  }
}

function update(event) {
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
// The fields are cleared only after this event.
form.addEventListener("reset", () => setTimeout(update));
readAddress();
update();
