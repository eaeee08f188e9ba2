// Makes a search box a combobox, whose hits drop down as you type.
import { el as element } from "../dom.js";
import { UNAVAILABLE, answer, countOf, hitLink, loadSearcher, searchAddress, showChips } from "./hits.js";

const SHOWN = 8;

export function attachDropdown(form, id) {
  const input = form.elements.q;
  const filters = { game: "", kind: "", from: document.body.dataset.game };
  const chips = element("div", { class: "search-chips" });
  const note = element("p", { class: "note warn search-note", role: "status" });
  const list = element("div", { id, role: "listbox", "aria-label": "Hits" });
  const status = element("span", { role: "status" });
  const all = element("a", {}, "See all");
  const foot = element("p", { class: "search-foot" }, status, all);
  const panel = element("div", { class: "search-panel", hidden: "", "data-no-preview": "" }, chips, note, list, foot);
  let chosen = -1;

  function setOpen(isOpen) {
    panel.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen && !list.hidden);
    choose(-1);
  }

  function choose(place) {
    chosen = place;
    [...list.children].forEach((link, each) => link.setAttribute("aria-selected", each === place));
    if (place < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", list.children[place].id);
    list.children[place].scrollIntoView({ block: "nearest" });
  }

  function option(hit, place) {
    return Object.assign(hitLink(hit), { id: `${id}-${place}`, role: "option", tabIndex: -1 });
  }

  async function update() {
    const searcher = await loadSearcher();
    const { hits, kept, warning } = answer(searcher, input.value, filters);
    note.textContent = warning;
    if (searcher) showChips(chips, searcher, hits, filters, update);
    list.replaceChildren(...kept.slice(0, SHOWN).map(option));
    list.hidden = all.hidden = !kept.length;
    all.href = searchAddress(input.value, filters);
    status.textContent = searcher ? countOf(kept) : UNAVAILABLE;
    setOpen(input.value.trim() !== "" && form.contains(document.activeElement));
    panel.scrollTop = 0;
  }

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    // The box itself is one stop on the way round.
    const stops = list.children.length + 1;
    if (panel.hidden) update();
    else choose(((chosen + 1 + step + stops) % stops) - 1);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || panel.hidden) return;
    // The browser would also empty the box; a second Escape does that.
    event.preventDefault();
    input.focus();
    loadSearcher().then(() => setOpen(false));
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await loadSearcher();
    // A quick Enter must not leave the game being read unawares. The search page shows the note.
    const first = filters.from && note.textContent ? null : list.children[0];
    location.assign((list.children[chosen] ?? first)?.href ?? searchAddress(input.value, filters));
  });
  // A hit may lead to another part of the same page.
  addEventListener("hashchange", () => setOpen(false));
  // The box keeps the focus through a tap in the panel, so that a phone's keyboard stays up.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  form.addEventListener("focusout", (event) => event.relatedTarget && !form.contains(event.relatedTarget) && setOpen(false));
  document.addEventListener("pointerdown", (event) => form.contains(event.target) || setOpen(false));

  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
  input.setAttribute("aria-controls", id);
  form.append(panel);
  update();
}
