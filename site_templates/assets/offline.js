// The button that stores the site, and the notice that a newer build is ready.
import { el } from "./dom.js";

const ROOT = new URL(document.documentElement.dataset.root, location.href).href;
const workers = navigator.serviceWorker;
const WORKER = `${ROOT}service-worker.js`;
const STORE = "Store for offline use";
const SURE = "Remove the stored copy?\nThe site will then need a network. What you have saved here is kept.";
const FAILED = "The site could not be stored. Check your connection and free space.";

const controls = [...document.querySelectorAll("[data-offline]")].map((holder) => ({
  holder,
  button: el("button", { type: "button", class: "button", hidden: true }),
  bar: el("progress", { hidden: true, "aria-label": "Storing the site" }),
  status: el("span", { role: "status" }),
}));

/** `share` is how much has been stored, while that goes on. */
function show({ text = "", label = "", action = null, share = null }) {
  for (const { button, bar, status } of controls) {
    status.textContent = text;
    Object.assign(button, { textContent: label, hidden: !label, onclick: action });
    Object.assign(bar, { value: share ?? 0, hidden: share === null });
  }
}

/** Not `getRegistration()` alone, which would give that of a site further up the path. */
async function ownRegistration() {
  const registration = await workers.getRegistration(ROOT);
  return registration?.scope === ROOT ? registration : null;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `));
}

async function remove() {
  if (!confirm(SURE)) return;
  await (await ownRegistration())?.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
  location.reload();
}

async function store() {
  const fail = () => show({ text: FAILED, label: STORE, action: store });
  show({ text: "Storing the site…", share: 0 });
  try {
    // At a new address the worker installs afresh, even beside one whose copy has been cleared.
    const { installing: worker } = await workers.register(`${WORKER}?${Date.now()}`, { updateViaCache: "none" });
    worker.addEventListener("statechange", () => {
      if (worker.state === "installed") worker.postMessage("take over");
      if (worker.state === "redundant" && !controls[0].bar.hidden) fail();
    });
    navigator.storage?.persist?.();
  } catch {
    fail();
  }
}

function offerUpdate(registration) {
  if (!registration.waiting || document.querySelector(".update")) return;
  const onclick = () => (registration.waiting ? registration.waiting.postMessage("take over") : location.reload());
  const update = el("button", { type: "button", class: "button primary", onclick }, "Update");
  const later = el("button", { type: "button", class: "button", onclick: () => notice.remove() }, "Later");
  const words = el("span", {}, "A newer edition is ready.");
  const notice = el("div", { class: "update no-print", role: "alert" }, words, update, later);
  document.body.append(notice);
}

function watchForUpdates(registration) {
  const watch = () => registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  // With no network the check fails, and the next page tries again.
  const check = () => document.hidden || registration.update().catch(() => {});
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", check);
  watch();
  offerUpdate(registration);
  check();
}

async function start() {
  // Every open page reloads when a build takes over, so that none goes on with another build's files.
  workers.addEventListener("controllerchange", () => workers.controller?.scriptURL.startsWith(WORKER) && location.reload());
  workers.addEventListener("message", ({ data }) => {
    if (data.scope !== ROOT) return;
    if (data.isPreview) show({ text: "This is a preview. Only a built site can be stored." });
    else for (const { bar } of controls) bar.value = data.share;
  });
  const registration = await ownRegistration();
  if (registration?.active && (await caches.match(`${ROOT}offline.pack`))) {
    watchForUpdates(registration);
    show({ text: "Stored on this device: works offline.", label: "Remove", action: remove });
  } else show({ label: STORE, action: store });
  for (const { holder, button, bar, status } of controls) holder.append(status, bar, button);
}

// A browser offers none of this over plain HTTP, and refuses it where storage is blocked.
if (workers) start().catch(() => {});
