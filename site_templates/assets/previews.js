// Shows what a link to an entry leads to: on hover, on focus, and on a first tap. A second tap follows it.
import { el } from "./dom.js";

const HOVER_DELAY = 220;
// A page that takes longer than this to come is previewed by its name meanwhile.
const PATIENCE = 120;
const GAP = 6;
const root = new URL(document.documentElement.dataset.root, location.href);
const main = document.querySelector("main");
const articles = new Map();
let wanted = null;
let box = null;
let timer = 0;
let pointer = "";

function entryLink(target) {
  const link = target.closest("a[href]");
  if (!link || link.closest("[data-no-preview], .preview, .button") || !link.href.startsWith(root.href)) return null;
  const isEntry = /^[^/]+\/(?!trees\/)[^/]+\/[^/]+\/$/.test(link.pathname.slice(root.pathname.length));
  return isEntry && link.pathname !== location.pathname ? link : null;
}

async function fetchArticle(address) {
  const html = await (await fetch(address)).text();
  const article = new DOMParser().parseFromString(html, "text/html").querySelector("article.entry");
  for (const link of article.querySelectorAll("a[href]")) link.href = new URL(link.getAttribute("href"), address);
  const heading = article.querySelector("h1");
  const part = article.ownerDocument.getElementById(decodeURIComponent(new URL(address).hash.slice(1)));
  if (part?.matches(".part")) {
    // A link to a trait or a song's effect shows only that, under the name of its entry.
    const crumbs = article.querySelector(".crumbs");
    crumbs.append(" ", el("a", { href: address.split("#")[0] }, heading.textContent));
    part.firstElementChild.className = "preview-title";
    article.replaceChildren(crumbs, ...part.children);
  } else heading.replaceWith(el("p", { class: "preview-title" }, heading.textContent));
  return article;
}

function close() {
  clearTimeout(timer);
  box?.remove();
  wanted?.removeAttribute("aria-details");
  wanted = box = null;
}

function placeBeside(link) {
  const [line] = link.getClientRects();
  const below = line.bottom + GAP + box.offsetHeight <= innerHeight;
  box.style.top = `${below ? line.bottom + GAP : Math.max(GAP, line.top - GAP - box.offsetHeight)}px`;
  box.style.left = `${Math.max(GAP, Math.min(line.left, innerWidth - box.offsetWidth - 4 * GAP))}px`;
}

// A tapped preview has an entry of its own in the history, so that Back closes it.
const isInHistory = () => Boolean(history.state?.preview);

function dismiss() {
  if (wanted && isInHistory()) history.back();
  close();
}

function draw(link, tapped, name, content) {
  const asSheet = tapped || innerWidth < 480;
  // The buttons stay as the page arrives, so that a tap on one is not lost.
  box ??= main.appendChild(el(
    "aside",
    { id: "preview", class: asSheet ? "preview sheet" : "preview" },
    el("div", { tabindex: 0 }),
    el(
      "p",
      { class: "row" },
      el("button", { class: "button", type: "button", onclick: dismiss }, "Close"),
      el("a", { class: "button primary", href: link.href }, "Open the page"),
    ),
  ));
  box.ariaLabel = `Preview of ${name}`;
  box.firstChild.replaceChildren(...content);
  link.setAttribute("aria-details", box.id);
  if (!asSheet) placeBeside(link);
}

async function show(link, tapped = false) {
  close();
  wanted = link;
  if (tapped) history[isInHistory() ? "replaceState" : "pushState"]({ preview: link.href }, "");
  if (!articles.has(link.href)) articles.set(link.href, fetchArticle(link.href));
  const name = link.textContent || link.getAttribute("aria-label");
  const waiting = setTimeout(() => wanted === link && draw(link, tapped, name, [
    el("p", { class: "preview-title" }, name),
    el("p", { class: "muted", role: "status" }, "Loading…"),
  ]), PATIENCE);
  const article = await articles.get(link.href).catch(() => void articles.delete(link.href));
  clearTimeout(waiting);
  if (wanted !== link) return;
  if (article) return draw(link, tapped, article.querySelector(".preview-title").textContent, article.cloneNode(true).children);
  close();
  // A tap must do something, so with nothing to show it follows the link.
  if (tapped) location.replace(link.href);
}

/** After Back, Forward or a reload. */
function followHistory() {
  const link = isInHistory() && [...main.querySelectorAll("a[href]")].find((each) => each.href === history.state.preview);
  if (link) show(link, true);
  else close();
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

main.addEventListener("pointerover", (event) => {
  if (event.pointerType === "touch" || isInHistory()) return;
  const link = entryLink(event.target);
  if (link && link !== wanted) after(HOVER_DELAY, () => show(link));
  else if (link || box?.contains(event.target)) clearTimeout(timer);
});
main.addEventListener("pointerout", (event) => {
  const leftOne = entryLink(event.target) || box?.contains(event.target);
  if (event.pointerType !== "touch" && leftOne && !isInHistory()) after(HOVER_DELAY, close);
});
document.addEventListener("focusin", (event) => {
  if (isInHistory()) return;
  const link = main.contains(event.target) && entryLink(event.target);
  if (link && link.matches(":focus-visible")) show(link);
  else if (event.target !== wanted && !box?.contains(event.target)) close();
});
document.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
document.addEventListener("click", (event) => {
  const link = main.contains(event.target) && entryLink(event.target);
  const followed = event.target.closest("a[href]:not([download])");
  if (link && pointer === "touch" && link !== wanted) {
    event.preventDefault();
    show(link, true);
  } else if (isInHistory() && followed) {
    // The next page takes the preview's place in the history.
    event.preventDefault();
    close();
    location.replace(followed.href);
  } else if (wanted && !link && !box?.contains(event.target)) {
    // Going back would undo whatever else the tap did to the address.
    if (isInHistory()) {
      event.preventDefault();
      event.stopPropagation();
    }
    dismiss();
  }
}, { capture: true });
document.addEventListener("keydown", (event) => {
  pointer = "";
  if (event.key === "Escape") dismiss();
});
// One beside a link would be left behind as the page moves.
addEventListener("scroll", () => box && !box.matches(".sheet") && placeBeside(wanted), { passive: true });
addEventListener("pagehide", close);
addEventListener("popstate", followHistory);
addEventListener("pageshow", () => isInHistory() && followHistory());
