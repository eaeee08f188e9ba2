// How typed words are compared with a page's: case, accents and apostrophes never count.

/** @param {string} text */
export function plain(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/['’‘ʼ`´′]|[\u0300-\u036f]/g, "");
}

/**
 * Must split as `words_of` in `site/tools/search_index.py` does.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  return plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * For a box that filters a list: whether each piece of `typed` stands somewhere in `text`.
 * @param {string} text
 * @param {string} typed
 */
export function holdsAll(text, typed) {
  // A hyphen inside a word is optional, but a minus sign is not.
  const [held, wanted] = [text, typed].map((each) => plain(each).replace(/(\p{L})-/gu, "$1"));
  return wanted.split(/\s+/).every((piece) => held.includes(piece));
}
