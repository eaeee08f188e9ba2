// A query in, pages out, best first.
import { Lexicon } from "./lexicon.js";
import { wordsOf } from "./words.js";

// For each sort of passage: what a word found there is worth, and what it is worth to be the whole query.
export const WORD = { n: 0.8, a: 0.7, k: 0.55, p: 0.5, l: 0.5, s: 0.45, t: 0.22 };
export const PHRASE = { n: 1.3, a: 1.15, k: 0.95, p: 0.9, l: 0, s: 0.6, t: 0.4 };
// What a page's score is multiplied by. `cited` is added for each doubling of the entries that link to it.
export const FAVOR = { otherGame: 0.86, ruling: 0.8, unfinished: 0.92, page: 0.95, rule: 1.02, cited: 0.012, guess: 0.93, loose: 0.35 };
const MOST_WORDS = 16;
const LONGEST_WORD = 40;

function readPage([address, name, gameId, kind, numbers, summary, standing, cited], games) {
  const game = games.find((each) => each.id === gameId);
  const favor =
    (game && game !== games[0] ? FAVOR.otherGame : 1) *
    (["ruling", "page", "rule"].includes(kind) ? FAVOR[kind] : 1) *
    (standing ? FAVOR.unfinished : 1) *
    (1 + FAVOR.cited * Math.log2(1 + cited));
  return { address, name, game, kind, numbers, summary, standing, favor };
}

export class Searcher {
  #pages;
  #sorts;
  #pageOf;
  #passageWeight;
  #lexicon;

  constructor(index) {
    this.games = index.games.map(([id, name, color]) => ({ id, name, color }));
    this.#pages = index.pages.map((row) => readPage(row, this.games));
    this.#sorts = index.sorts;
    let page = -1;
    this.#pageOf = Int32Array.from(index.sorts, (sort) => (sort === "n" ? ++page : page));
    this.#lexicon = new Lexicon(index, this.#pageOf);
    this.#passageWeight = new Float32Array(index.sorts.length);
    for (const word of this.#lexicon.words) for (const place of word.places) this.#passageWeight[place] += word.weight;
  }

  search(query) {
    const typed = [...new Set(wordsOf(query))].slice(0, MOST_WORDS).map((text) => text.slice(0, LONGEST_WORD));
    const unfinished = /\S$/.test(query) ? typed.at(-1) : null;
    const terms = new Map();
    const termOf = (text) => terms.get(text) ?? terms.set(text, this.#term(text, text === unfinished)).get(text);
    const scores = new Float32Array(this.#pages.length);
    for (const reading of this.#readings(typed)) this.#score(reading.map(termOf), reading === typed ? 1 : FAVOR.guess, scores);
    const found = [...scores.keys()].filter((page) => scores[page]);
    return found.sort((a, b) => scores[b] - scores[a]).map((page) => this.#pages[page]);
  }

  /** The words as typed, with run-together words parted, and with each pair that may be one word joined. */
  *#readings(typed) {
    yield typed;
    const parted = typed.flatMap((text) => this.#lexicon.split(text) ?? text);
    if (parted.length > typed.length) yield parted;
    for (let at = 0; at < typed.length - 1; at++) {
      const joined = typed[at] + typed[at + 1];
      if (this.#lexicon.knows(joined)) yield [...typed.slice(0, at), joined, ...typed.slice(at + 2)];
    }
  }

  /** Where one typed word is found: how surely in each passage, and how strongly on each page. */
  #term(text, isUnfinished) {
    const meanings = this.#lexicon.meanings(text, isUnfinished);
    const [trustIn, weightIn] = [0, 1].map(() => new Float32Array(this.#sorts.length));
    const [onPage, inLabel] = [0, 1].map(() => new Float32Array(this.#pages.length));
    const places = [];
    for (const [word, trust] of meanings) {
      for (const place of word.places) {
        if (!trustIn[place]) places.push(place);
        if (trust > trustIn[place]) [trustIn[place], weightIn[place]] = [trust, word.weight];
      }
    }
    const surest = new Float32Array(this.#pages.length);
    for (const place of places) {
      const page = this.#pageOf[place];
      // Each further mention closes part of the gap that is left.
      onPage[page] += (1 - onPage[page]) * WORD[this.#sorts[place]] * trustIn[place];
      surest[page] = Math.max(surest[page], trustIn[place]);
      if (this.#sorts[place] === "l") inLabel[page] = trustIn[place];
    }
    surest.forEach((trust, page) => (onPage[page] = Math.min(onPage[page], trust)));
    return { weight: this.#lexicon.weightOf(text, meanings), places, trustIn, weightIn, onPage, inLabel };
  }

  /** A page scores for holding the query's words anywhere, and again for its one passage most like the query. */
  #score(terms, trust, scores) {
    const total = terms.reduce((sum, term) => sum + term.weight, 0);
    const closest = new Float32Array(this.#pages.length);
    for (const place of new Set(terms.flatMap((term) => term.places))) {
      const page = this.#pageOf[place];
      let [ofQuery, ofPassage] = [0, 0];
      for (const term of terms) {
        ofQuery += (term.weight * Math.max(term.trustIn[place], term.inLabel[page])) / total;
        ofPassage += term.weightIn[place] / this.#passageWeight[place];
      }
      const likeness = ofQuery ** 2 * (FAVOR.loose + (1 - FAVOR.loose) * Math.min(1, ofPassage) ** 2);
      closest[page] = Math.max(closest[page], PHRASE[this.#sorts[place]] * likeness);
    }
    this.#pages.forEach(({ favor }, page) => {
      let [anywhere, held] = [0, 0];
      for (const term of terms) {
        anywhere += (term.weight * term.onPage[page]) / total;
        if (term.onPage[page]) held += term.weight / total;
      }
      if (held > 0.3) scores[page] = Math.max(scores[page], trust * favor * (anywhere + closest[page]));
    });
  }
}
