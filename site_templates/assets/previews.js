// Shows what a link to an entry leads to: on hover, on focus, and on a first tap. A second tap follows it.
const HOVER_DELAY = 220;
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
  heading.replaceWith(element("p", { className: "preview-title" }, heading.textContent));
  return article;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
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

async function show(link, tapped = false) {
  close();
  wanted = link;
  if (!articles.has(link.href)) articles.set(link.href, fetchArticle(link.href));
  const article = await articles.get(link.href).catch(() => void articles.delete(link.href));
  if (wanted !== link || box) return;
  if (!article) {
    // A tap must do something, so with nothing to show it follows the link.
    if (tapped) location.href = link.href;
    return;
  }
  const name = article.querySelector(".preview-title").textContent;
  const asSheet = tapped || innerWidth < 480;
  box = element(
    "aside",
    { id: "preview", className: asSheet ? "preview sheet" : "preview", ariaLabel: `Preview of ${name}` },
    element("div", { tabIndex: 0 }, ...article.cloneNode(true).children),
    element(
      "p",
      { className: "row" },
      element("button", { className: "button", type: "button", onclick: close }, "Close"),
      element("a", { className: "button primary", href: link.href }, "Open the page"),
    ),
  );
  main.append(box);
  link.setAttribute("aria-details", box.id);
  if (!asSheet) placeBeside(link);
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

main.addEventListener("pointerover", (event) => {
  if (event.pointerType === "touch") return;
  const link = entryLink(event.target);
  if (link && link !== wanted) after(HOVER_DELAY, () => show(link));
  else if (link || box?.contains(event.target)) clearTimeout(timer);
});
main.addEventListener("pointerout", (event) => {
  const leftOne = entryLink(event.target) || box?.contains(event.target);
  if (event.pointerType !== "touch" && leftOne) after(HOVER_DELAY, close);
});
document.addEventListener("focusin", (event) => {
  const link = main.contains(event.target) && entryLink(event.target);
  if (link && link.matches(":focus-visible")) show(link);
  else if (event.target !== wanted && !box?.contains(event.target)) close();
});
document.addEventListener("pointerdown", (event) => (pointer = event.pointerType));
document.addEventListener("click", (event) => {
  const link = main.contains(event.target) && entryLink(event.target);
  if (link && pointer === "touch" && link !== wanted) {
    event.preventDefault();
    show(link, true);
  } else if (!link && !box?.contains(event.target)) close();
});
document.addEventListener("keydown", (event) => {
  pointer = "";
  if (event.key === "Escape") close();
});
// One beside a link would be left behind as the page moves.
addEventListener("scroll", () => box && !box.matches(".sheet") && placeBeside(wanted), { passive: true });
addEventListener("pagehide", close);
