// Keeps the scripts that Brython made of a bundle's modules, so that the next page need not compile them again.
// They are only a saving of time: where the browser keeps nothing, the engine works all the same.

/**
 * A compiled module. The worker uses it only for the very same `input`, which holds the module's source.
 * @typedef {{ bundle: string, name: string, input: string, script: string }} Compiled
 */

// Other sites on this host share the list of databases.
const DATABASE = `${new URL(".", import.meta.url)} compiled`;
const FORMAT = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Holds each bundle's text under its name, and each compiled module under [bundle, name].
 * @param {IDBTransactionMode} mode
 */
async function openStore(mode) {
  const opening = indexedDB.open(DATABASE, FORMAT);
  opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
  const database = await resultOf(opening);
  const store = database.transaction("kept", mode).objectStore("kept");
  // It closes once the transaction is over, and so never holds up another format's upgrade.
  database.close();
  return store;
}

/**
 * What is kept for a bundle. If another build made it, all that is kept is deleted.
 * @param {string} bundle
 * @param {Promise<string>} download The bundle's text, which may still be on its way.
 * @returns {Promise<Compiled[]>}
 */
export async function recall(bundle, download) {
  try {
    const store = await openStore("readonly");
    const [text, keptText, compiled] = await Promise.all([
      download,
      resultOf(store.get(bundle)),
      resultOf(store.getAll(IDBKeyRange.bound([bundle], [bundle, []]))),
    ]);
    if (text === keptText) return compiled;
    const renewed = await openStore("readwrite");
    if (keptText) renewed.clear();
    renewed.put(text, bundle);
  } catch {}
  return [];
}

/** @param {Compiled[]} compiled */
export async function keep(compiled) {
  try {
    const store = await openStore("readwrite");
    for (const each of compiled) store.put(each, [each.bundle, each.name]);
  } catch {}
}
