// The pages that lend a page their words, since a question often uses those of the next topic.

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
