// A query in, pages out, best first.
import { wordsOf } from "../text.js";
import { Lexicon } from "./lexicon.js";

// For each sort of passage: what a word found there is worth, and what it is worth to be the whole query.
// The letters are name, alias, keyword, part, label, summary and text.
const WORD = { n: 0.8, a: 0.7, k: 0.55, p: 0.5, l: 0.5, s: 0.45, t: 0.22 };
const PHRASE = { n: 1.3, a: 1.25, k: 0.95, p: 0.9, l: 0, s: 0.6, t: 0.4 };
// The share of that worth which a passage keeps however much else it says.
const KEPT = { name: 0.5, other: 0.35 };
// For a query that is all of a name. An alias gets it in the main game, and so beats another game's name.
const WHOLE_NAME = 0.4;
// What a page's score is multiplied by.
const FAVOR_OF_KIND = new Map(Object.entries({ rule: 1.04, page: 0.86, ruling: 0.77 }));
const FAVOR = {
  otherGame: 0.88,
  namedGame: 1.6,
  unfinished: 0.84,
  ruleInAnswer: 1.08,
  regrouped: 0.93,
  nameInQuery: 1.2,
  linksDoubled: 1.02,
};
// A page that holds less of the query than this is no hit.
const LEAST_HELD = 0.25;
const WHAT_IS = /^(?:whats|wh?at (?:is|are|does)) (?:an? |the |being )?(.+?)(?: do| mean| stand for)?$/;
const MOST_WORDS = 16;
const LONGEST_WORD = 40;

function readPage([address, name, gameId, kind, numbers, summary, isUnfinished, cited], games) {
  const game = games.find((each) => each.id === gameId);
  const favor =
    (game === games[0] ? 1 : FAVOR.otherGame) *
    (FAVOR_OF_KIND.get(kind) ?? 1) *
    (isUnfinished ? FAVOR.unfinished : 1) *
    FAVOR.linksDoubled ** Math.log2(1 + cited);
  // A page of no game is one of the site's few tools.
  return { address, name, game, kind, numbers, summary, favor: game ? favor : 1 };
}

/** For a passage that holds `ofQuery` of the query's weight, in words that are `ofPassage` of its own. */
function phraseScore(sort, ofQuery, ofPassage, isMainGame) {
  const kept = sort === "n" ? KEPT.name : KEPT.other;
  const bonus = sort === "n" || (sort === "a" && isMainGame) ? WHOLE_NAME : 0;
  return PHRASE[sort] * ofQuery ** 2 * (kept + (1 - kept) * ofPassage ** 2) + bonus * (ofQuery * ofPassage) ** 4;
}

export class Searcher {
  #pages;
  #sorts;
  #pageOf;
  #passageWeight;
  #lexicon;
  #notations;

  constructor(index) {
    this.games = index.games.map(([id, name, color]) => ({ id, name, color }));
    this.#pages = index.pages.map((row) => readPage(row, this.games));
    this.#sorts = index.sorts;
    this.#notations = Object.entries(index.notations).map(([words, pattern]) => [new RegExp(pattern, "gi"), ` ${words} `]);
    let page = -1;
    this.#pageOf = Int32Array.from(index.sorts, (sort) => (sort === "n" ? ++page : page));
    this.#lexicon = new Lexicon(index, this.#pageOf);
    this.#passageWeight = new Float32Array(index.sorts.length);
    for (const word of this.#lexicon.words) for (const place of word.places) this.#passageWeight[place] += word.weight;
  }

  search(query) {
    const spelled = this.#notations.reduce((text, [pattern, words]) => text.replace(pattern, words), query);
    const typed = [...new Set(wordsOf(spelled))].slice(0, MOST_WORDS).map((text) => text.slice(0, LONGEST_WORD));
    const unfinished = /\S$/.test(spelled) ? typed.at(-1) : null;
    const isQuestion = typed.length > 2 && this.#lexicon.isSmall(typed[0]);
    const terms = new Map();
    const termOf = (text) => terms.get(text) ?? terms.set(text, this.#term(text, text === unfinished, isQuestion)).get(text);
    const scores = new Float32Array(this.#pages.length);
    for (const reading of this.#readings(typed)) this.#score(reading.map(termOf), reading === typed ? 1 : FAVOR.regrouped, scores);
    const named = this.games.findLast((game) => typed.includes(wordsOf(game.id).at(-1)));
    this.#pages.forEach(({ kind, game }, page) => {
      // Someone who asks in a sentence more likely wants a rule than a thing of that name.
      if (isQuestion && kind === "rule") scores[page] *= FAVOR.ruleInAnswer;
      if (named && game === named) scores[page] *= FAVOR.namedGame;
    });
    const found = [...scores.keys()].filter((page) => scores[page]);
    return found.sort((a, b) => scores[b] - scores[a]).map((page) => this.#pages[page]);
  }

  /** The words as typed; the X of "what is X"; a name that they nearly spell; words parted; each pair joined. */
  *#readings(typed) {
    yield typed;
    const subject = WHAT_IS.exec(typed.join(" "))?.[1];
    if (subject) yield subject.split(" ");
    const name = this.#lexicon.respell(typed);
    if (name) yield name;
    const parted = typed.flatMap((text) => this.#lexicon.split(text) ?? text);
    if (parted.length > typed.length) yield parted;
    for (let at = 0; at < typed.length - 1; at++) {
      const joined = typed[at] + typed[at + 1];
      if (this.#lexicon.knows(joined)) yield [...typed.slice(0, at), joined, ...typed.slice(at + 2)];
    }
  }

  /** Where one typed word is found: how surely in each passage, and how strongly on each page. */
  #term(text, isUnfinished, isQuestion) {
    const meanings = this.#lexicon.meanings(text, isUnfinished, isQuestion);
    const [trustIn, weightIn] = [0, 1].map(() => new Float32Array(this.#sorts.length));
    const [onPage, surest, inLabel] = [0, 1, 2].map(() => new Float32Array(this.#pages.length));
    const places = [];
    for (const [word, trust] of meanings) {
      for (const place of word.places) {
        if (!trustIn[place]) places.push(place);
        if (trust > trustIn[place]) [trustIn[place], weightIn[place]] = [trust, word.weight];
      }
    }
    for (const place of places) {
      const page = this.#pageOf[place];
      // Each further mention closes part of the gap that is left.
      onPage[page] += (1 - onPage[page]) * WORD[this.#sorts[place]] * trustIn[place];
      surest[page] = Math.max(surest[page], trustIn[place]);
      if (this.#sorts[place] === "l") inLabel[page] = trustIn[place];
    }
    surest.forEach((trust, page) => (onPage[page] = Math.min(onPage[page], trust)));
    return { weight: this.#lexicon.weightOf(text, meanings), places, trustIn, weightIn, onPage, surest, inLabel };
  }

  /** A page scores for holding the query's words anywhere, and again for its one passage most like the query. */
  #score(terms, trust, scores) {
    const total = terms.reduce((sum, term) => sum + term.weight, 0);
    const [closest, isNamed] = [0, 1].map(() => new Float32Array(this.#pages.length));
    for (const place of new Set(terms.flatMap((term) => term.places))) {
      const page = this.#pageOf[place];
      let [ofQuery, ofPassage] = [0, 0];
      for (const term of terms) {
        ofQuery += (term.weight * Math.max(term.trustIn[place], term.inLabel[page])) / total;
        ofPassage += term.weightIn[place] / this.#passageWeight[place];
      }
      if ("na".includes(this.#sorts[place]) && ofPassage > 0.99 && terms.some((term) => term.trustIn[place] > 0.85)) isNamed[page] = 1;
      const isMainGame = this.#pages[page].game === this.games[0];
      closest[page] = Math.max(closest[page], phraseScore(this.#sorts[place], ofQuery, Math.min(1, ofPassage), isMainGame));
    }
    this.#pages.forEach(({ favor }, page) => {
      let [anywhere, held] = [0, 0];
      for (const term of terms) {
        anywhere += (term.weight * term.onPage[page]) / total;
        held += (term.weight * term.surest[page]) / total;
      }
      if (isNamed[page]) anywhere *= FAVOR.nameInQuery;
      if (held > LEAST_HELD) scores[page] = Math.max(scores[page], trust * favor * Math.sqrt(held) * (anywhere + closest[page]));
    });
  }
}
