// Keeps one build of the site, whole, and answers from it. The build sets PACK above this line.
// The browser treats a new PACK as a new worker, which stores its build beside the old one and then waits.
const SCOPE = new URL(self.registration.scope);
// Other sites on this host share the list of caches.
const OURS = `${SCOPE} `;
const CACHE = OURS + PACK?.digest;
const PACK_URL = new URL("offline.pack", SCOPE);
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  webmanifest: "application/manifest+json",
  svg: "image/svg+xml",
  png: "image/png",
};

async function tell(message) {
  for (const client of await clients.matchAll({ includeUncontrolled: true })) client.postMessage({ scope: SCOPE.href, ...message });
}

async function download() {
  const response = await fetch(`${PACK_URL}?${PACK.digest}`, { cache: "no-store" });
  const [reader, chunks] = [response.body.getReader(), []];
  for (let size = 0, next; !(next = await reader.read()).done; ) {
    chunks.push(next.value);
    size += next.value.length;
    tell({ share: size / PACK.size });
  }
  return new Blob(chunks);
}

/** One write stores the whole build, so an interruption leaves none of it. */
async function store() {
  const packed = await download();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await packed.arrayBuffer()));
  if (btoa(String.fromCharCode(...digest)) !== PACK.digest) throw new Error("The pack is cut short, or is another build's.");
  const files = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  await (await caches.open(CACHE)).put(PACK_URL, new Response(files));
}

async function dropOtherBuilds() {
  // A newer worker's build is among them; that worker will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
}

/** The stored files by path. The pack is a table of paths and sizes, then the files end to end. */
async function unpack() {
  const pack = await (await caches.match(PACK_URL, { cacheName: CACHE }))?.blob();
  const table = pack ? JSON.parse(await pack.slice(0, PACK.table).text()) : [];
  let end = PACK.table;
  return new Map(table.map(([path, size]) => [path, pack.slice(end, (end += size))]));
}

function pathOf(address) {
  return decodeURIComponent(new URL(address).pathname.slice(SCOPE.pathname.length)).replace(/(^|\/)$/, "$1index.html");
}

let unpacked = null;
// Web workers started by a page that is not stored.
const strangers = new Set();

async function answer({ request, clientId, resultingClientId }) {
  const files = await (unpacked ??= unpack());
  const path = pathOf(request.url);
  if (request.mode !== "navigate") {
    // A page that came from the network belongs to another build or another site, and so does all it asks for.
    // Not `clients.get`: Firefox answers that on the asker's own thread, which is stopped during `importScripts`.
    const asker = (await clients.matchAll({ type: "window" })).find(({ id }) => id === clientId);
    const isStranger = strangers.has(clientId) || (asker && !files.has(pathOf(asker.url)));
    if (isStranger && resultingClientId) strangers.add(resultingClientId);
    if (isStranger || !files.has(path)) return fetch(request);
  }
  if (files.has(path)) return new Response(files.get(path), { headers: { "Content-Type": TYPES[path.split(".").at(-1)] ?? "" } });
  if (files.has(`${path}/index.html`)) return Response.redirect(request.url.replace(/(?=[?#]|$)/, "/"));
  return fetch(request).catch(() => {
    if (!files.size) return Response.error();
    const name = path.replace(/\/index\.html$/, "").split("/").at(-1).replaceAll("-", " ");
    return Response.redirect(new URL(`search/?q=${encodeURIComponent(name)}`, SCOPE));
  });
}

if (PACK) {
  addEventListener("install", (event) => event.waitUntil(store()));
  addEventListener("message", () => skipWaiting());
  addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => clients.claim())));
  addEventListener("fetch", (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(SCOPE.href)) event.respondWith(answer(event));
  });
} else {
  // A preview has no pack. It clears away any build stored from the same address, which would hide it.
  addEventListener("install", () => skipWaiting());
  addEventListener("activate", (event) => {
    event.waitUntil(dropOtherBuilds().then(() => tell({ isPreview: true })).then(() => self.registration.unregister()));
  });
}
