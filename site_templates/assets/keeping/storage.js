// The browser's storage, which may be full or turned off, and which the browser may clear unasked.

/** Other sites at this address share the storage, so ours are the keys of this form: kind, then id. */
export const KEY = /^compendium-([a-z-]+):(.+)$/;

/** Hears "asked" when the browser has answered a request for lasting storage. */
export const lasting = new EventTarget();
let hasAsked = false;

/** Ids sort by age. */
export const newId = () =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** @param {string} key */
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => KEY.test(key));
  } catch {
    return [];
  }
}

/**
 * False if the storage is full or turned off.
 * @param {string} key
 * @param {string | null} text Null removes the key.
 */
export function write(key, text) {
  const isFirst = !hasAsked && storedKeys().length === 0;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return false;
  }
  if (text !== null && !hasAsked && KEY.test(key)) askToLast(isFirst);
  return true;
}

/** Whether the browser has promised to keep what is stored. Over plain HTTP it cannot be asked. */
export const isLasting = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/**
 * Once on each page, since a browser that refused may agree when the site has been used more.
 * @param {boolean} isFirst Whether nothing was stored before.
 */
async function askToLast(isFirst) {
  hasAsked = true;
  const isGranted = Boolean(await navigator.storage?.persist?.().catch(() => false));
  lasting.dispatchEvent(new CustomEvent("asked", { detail: { isFirst, isGranted } }));
}
