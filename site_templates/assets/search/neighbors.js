// The pages that lend a page their words, since a question often uses those of the next topic.

/** @import { Page, Word } from "./questions.js" */

/**
 * For each page, the pages that it links to or that link to it.
 * @param {{links: number[]}[]} pages
 */
export function linkedPages(pages) {
  const linked = pages.map(({ links }) => new Set(links));
  pages.forEach(({ links }, page) => {
    for (const other of links) linked[other].add(page);
  });
  return linked;
}

/**
 * For each page, those of other games that share one of `names` with it, and so treat the same topic.
 * @param {{game: unknown}[]} pages
 * @param {[page: number, name: string][]} names
 */
export function counterparts(pages, names) {
  const found = pages.map(() => /** @type {Set<number>} */ (new Set()));
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  for (const [page, name] of names) {
    const earlier = holders.get(name) ?? [];
    for (const other of earlier.filter((each) => pages[each].game !== pages[page].game)) {
      found[page].add(other);
      found[other].add(page);
    }
    earlier.push(page);
    holders.set(name, earlier);
  }
  return found;
}

/**
 * How much of one word each page borrows. It is an average, so that a page gains nothing by having many links.
 * @param {Set<number>[]} neighbors
 * @param {Float32Array} stress how much each page dwells on the word
 * @param {Float32Array} held how surely each page has the word already
 */
export function borrowed(neighbors, stress, held) {
  const lent = new Float32Array(stress.length);
  stress.forEach((amount, page) => {
    if (amount) for (const other of neighbors[page]) lent[other] += amount;
  });
  return lent.map((sum, page) => sum && Math.sqrt(sum / (neighbors[page].size + 1)) * (1 - held[page]));
}

/**
 * How much of a word that a page lacks is on the page, among those that it links to, that dwells on it most.
 * @param {Page} page
 * @param {Word} word
 */
export function lentByLinks({ number, links }, { stress, held }) {
  return Math.max(0, ...links.map((other) => stress[other])) * (1 - held[number]);
}

/** @type {WeakMap<Page, Map<string, number>>} */
const profiles = new WeakMap();

/**
 * How much a page dwells on each stem, as a vector of length 1.
 * @param {Page} page
 */
function profileOf(page) {
  const known = profiles.get(page);
  if (known) return known;
  const words = page.passages.flatMap(({ words, mention }) => words.map((word) => ({ ...word, mention })));
  const amounts = [...Map.groupBy(words, ({ stem }) => stem)].map(([stem, uses]) => {
    const mentions = uses.reduce((sum, { mention }) => sum + mention, 0);
    return { stem, amount: Math.log1p(mentions) * uses[0].weight ** 2 };
  });
  const length = Math.hypot(...amounts.map(({ amount }) => amount));
  const profile = new Map(amounts.map(({ stem, amount }) => [stem, amount / length]));
  profiles.set(page, profile);
  return profile;
}

/**
 * How far two pages use the same words, from 0 to 1.
 * @param {Page} one
 * @param {Page} other
 */
export function likeness(one, other) {
  const theirs = profileOf(other);
  return [...profileOf(one)].reduce((sum, [stem, amount]) => sum + amount * (theirs.get(stem) ?? 0), 0);
}
