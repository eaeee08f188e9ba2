// A query in, pages out, best first. `python -m benchmarks.search` shows what a change to a number here does.
import { wordsOf } from "../text.js";
import { Lexicon } from "./lexicon.js";
import { borrowed, counterparts, linkedPages } from "./neighbors.js";
import { weighAnswers } from "./questions.js";

// What one mention counts for in each sort of passage: name, alias, keyword, part, label, summary, example and text.
const MENTION = { n: 2.4, a: 1.2, k: 1.8, p: 1.3, l: 1.5, s: 1.35, e: 0.3, t: 0.3 };
// BM25's k1 and b: how soon more mentions stop helping, and how far a long page's count for less.
const [SATURATION, LENGTH] = [0.85, 0.65];
// The points for each sign of a match, at its fullest.
const POINTS = { stress: 9, ownStress: 17, held: 6.5, linked: 13, counterpart: 15, closest: 4.4, pair: 0.35 };
// The points for a passage that is the whole query and no more.
const WHOLE = { n: 5.5, a: 5, k: 1, p: 1.7, s: 1.7, e: 1.7, t: 1.7 };
// Someone who reads a game other than the main one chose it, so its pages lead, and more if they answer in full.
// The main game gets no such lead: it is so large that some page of it holds the words of almost any query.
const CHOSEN = { always: 5.5, answering: 7 };
// The stress of a word that stands once in a usual page's summary.
const PLAIN_STRESS = 0.55;
// The points that a page starts with. Editorial notes give way, as do the kinds with `x-yields`.
const GIVING_WAY = -2;
const START_OF_KIND = new Map(Object.entries({ page: -2, ruling: -2.5 }));
// How many of a question's best matches are weighed as its answer.
const WEIGHED = 20;
// A page that holds less of the query than this is no hit.
const LEAST_HELD = 0.2;
const WHAT_IS = /^(?:whats|wh?at (?:is|are|does)) (?:an? |the |being )?(.+?)(?: do| mean| stand for)?$/;
const MOST_WORDS = 24;
const LONGEST_WORD = 40;

function readPage([address, name, gameId, kind, numbers, summary, givesWay, links, isOurs], number, games) {
  const game = games.find((each) => each.id === gameId);
  const start = (START_OF_KIND.get(kind) ?? 0) + givesWay * GIVING_WAY;
  return { number, address, name, plainName: wordsOf(name).join(" "), game, kind, numbers, summary, links, isOurs, start, passages: [] };
}

/** How much of the query a page is plainly about, from 0 to 1. */
function shareAnswered(terms, page) {
  let [answered, total] = [0, 0];
  for (const { weight, held, stress } of terms) {
    answered += weight * held[page] * Math.min(1, stress[page] / PLAIN_STRESS);
    total += weight;
  }
  return total && answered / total;
}

export class Searcher {
  #pages;
  #sorts;
  #pageOf;
  #passageWeight;
  #halfStress;
  #linked;
  #counterparts;
  #namesakes;
  #lexicon;
  #notations;

  constructor(index) {
    this.games = index.games.map(([id, name, color]) => ({ id, name, color }));
    this.#pages = index.pages.map((row, number) => readPage(row, number, this.games));
    this.#sorts = index.sorts;
    this.#notations = Object.entries(index.notations).map(([words, pattern]) => [new RegExp(pattern, "gi"), ` ${words} `]);
    let page = -1;
    this.#pageOf = Int32Array.from(index.sorts, (sort) => (sort === "n" ? ++page : page));
    this.#lexicon = new Lexicon(index, this.#pageOf, this.#pages);
    this.#passageWeight = new Float32Array(index.sorts.length);
    const [lengths, names] = [new Float32Array(this.#pages.length), []];
    this.#lexicon.passages.forEach((words, place) => {
      for (const word of words) this.#passageWeight[place] += word.weight;
      const [page, sort, weight] = [this.#pageOf[place], index.sorts[place], this.#passageWeight[place]];
      this.#pages[page].passages.push({ place, sort, words, weight, mention: MENTION[sort] });
      lengths[page] += weight * MENTION[sort];
      if ("nak".includes(sort)) names.push([page, words.map((word) => word.stem).join(), sort]);
    });
    const usual = lengths.reduce((a, b) => a + b) / lengths.length;
    this.#halfStress = lengths.map((length) => SATURATION * (1 - LENGTH + (LENGTH * length) / usual));
    this.#linked = linkedPages(this.#pages);
    this.#counterparts = counterparts(this.#pages, names);
    this.#namesakes = counterparts(this.#pages, names.filter(([, , sort]) => sort !== "k"));
  }

  /** The game that comes first: one that the query names, or else the one being read, or else the main game. */
  gameFor(query, reading) {
    const typed = wordsOf(query);
    const named = this.games.findLast((game) => typed.includes(wordsOf(game.id).at(-1)));
    return named ?? this.games.find((game) => game.id === reading) ?? this.games[0];
  }

  /** `reading` is the id of the game being read, if any. */
  search(query, reading) {
    const { typed, isOwn, answers, matching } = this.weigh(query, reading);
    const found = [...new Set([...answers.map(({ page }) => page.number), ...matching])];
    if (!found.length) return [];
    // If the best hit is another game's, this game's own entry of that name goes before it.
    const namesakes = isOwn[found[0]] ? [] : [...new Set([...found, ...this.#namesakes[found[0]]])];
    const ours = namesakes.filter((page) => isOwn[page] && this.#namesakes[found[0]].has(page));
    // Whatever has the very name that was typed comes next, in any game.
    const name = typed.join(" ");
    const named = found.filter((page) => this.#pages[page].plainName === name);
    return [...new Set([...ours, found[0], ...named, ...found])].map((page) => this.#pages[page]);
  }

  /** The pages that match, best first, and for a question the first of them weighed as its answers. */
  weigh(query, reading) {
    const spelled = this.#notations.reduce((text, [pattern, words]) => text.replace(pattern, words), query);
    const typed = [...new Set(wordsOf(spelled))].slice(0, MOST_WORDS).map((text) => text.slice(0, LONGEST_WORD));
    const unfinished = /[\p{L}\p{N}]$/u.test(spelled) ? typed.at(-1) : null;
    const isQuestion = typed.length > 3 || (typed.length > 2 && this.#lexicon.isSmall(typed[0]));
    const terms = new Map();
    const termOf = (text) => terms.get(text) ?? terms.set(text, this.#term(text, text === unfinished, isQuestion)).get(text);
    const game = this.gameFor(query, reading);
    // A page of no game is one of the site's few tools, which go with the main game.
    const isOwn = this.#pages.map((page) => (page.game ?? this.games[0]) === game);
    const matches = new Float32Array(this.#pages.length);
    for (const words of this.#regroupings(typed)) this.#match(words.map(termOf), isOwn, matches);

    const telling = typed.filter((text) => !this.#lexicon.isSmall(text)).map(termOf);
    const lead = (page) => (isOwn[page] && game !== this.games[0] ? CHOSEN.always + CHOSEN.answering * shareAnswered(telling, page) ** 3 : 0);
    const scores = this.#pages.map(({ start }, page) => matches[page] + start + lead(page));
    const matching = [...scores.keys()].filter((page) => matches[page]).sort((a, b) => scores[b] - scores[a]);
    if (!isQuestion || !matching.length) return { typed, isOwn, matching, answers: [] };

    const pairs = this.#pairPoints(typed.map(termOf));
    const best = matching.slice(0, WEIGHED).map((page) => ({
      page: this.#pages[page],
      isOwn: isOwn[page],
      score: scores[page],
      lead: lead(page),
      pairs: pairs[page],
      length: this.#halfStress[page],
      neighbors: this.#linked[page].size,
    }));
    return { typed, isOwn, matching, answers: weighAnswers(typed, typed.map(termOf), best) };
  }

  /** The words as typed; the X of "what is X"; a name that they nearly spell; words parted; each pair joined. */
  *#regroupings(typed) {
    yield typed;
    const subject = WHAT_IS.exec(typed.join(" "))?.[1];
    if (subject) yield subject.split(" ");
    const name = this.#lexicon.respell(typed);
    if (name) yield name;
    const parted = typed.flatMap((text) => this.#lexicon.split(text) ?? text);
    if (parted.length > typed.length) yield parted;
    for (let at = 0; at < typed.length - 1; at++) {
      const joined = typed[at] + typed[at + 1];
      if (this.#lexicon.holds(joined)) yield [...typed.slice(0, at), joined, ...typed.slice(at + 2)];
    }
  }

  /** Where one typed word is found: how surely in each passage and page, and how much each page dwells on it. */
  #term(text, isUnfinished, isQuestion) {
    const meanings = this.#lexicon.meanings(text, isUnfinished, isQuestion);
    const [trustIn, weightIn] = [0, 1].map(() => new Float32Array(this.#sorts.length));
    const [mentions, surest, inLabel] = [0, 1, 2].map(() => new Float32Array(this.#pages.length));
    const places = [];
    for (const [word, trust] of meanings) {
      for (const place of word.places) {
        if (!trustIn[place]) places.push(place);
        if (trust > trustIn[place]) [trustIn[place], weightIn[place]] = [trust, word.weight];
      }
    }
    for (const place of places) {
      const page = this.#pageOf[place];
      // Many doubtful mentions must not outweigh one sure one.
      mentions[page] += MENTION[this.#sorts[place]] * trustIn[place] ** 4;
      surest[page] = Math.max(surest[page], trustIn[place]);
      if (this.#sorts[place] === "l") inLabel[page] = trustIn[place];
    }
    // To hold a synonym is nearly as good as to hold the word.
    const held = surest.map((trust) => trust && trust ** 0.3);
    const stress = mentions.map((count, page) => count / (count + this.#halfStress[page]));
    const [linked, counterpart] = [this.#linked, this.#counterparts].map((each) => borrowed(each, stress, held));
    const weight = this.#lexicon.weightOf(text, meanings);
    return { weight, meanings, places, trustIn, weightIn, inLabel, surest, held, stress, linked, counterpart };
  }

  /** Raises each page's match to what it scores for these terms: word by word, by passage and by pairs. */
  #match(terms, isOwn, matches) {
    const total = terms.reduce((sum, term) => sum + term.weight, 0);
    const [passages, pairs] = [this.#passagePoints(terms, total), this.#pairPoints(terms)];
    isOwn.forEach((own, page) => {
      let [points, found] = [pairs[page], 0];
      for (const { weight, surest, held, stress, linked, counterpart } of terms) {
        const lent = own ? counterpart[page] : 0;
        found += weight * Math.max(surest[page], lent);
        points += weight * (own ? POINTS.ownStress : POINTS.stress) * stress[page];
        points += weight * (POINTS.held * held[page] + POINTS.linked * linked[page] + POINTS.counterpart * lent);
      }
      if (found > LEAST_HELD * total) matches[page] = Math.max(matches[page], points / total + passages[page]);
    });
  }

  /** For each page's passage that is most like the query, and again if one is all of it. */
  #passagePoints(terms, total) {
    const [closest, name, other] = [0, 1, 2].map(() => new Float32Array(this.#pages.length));
    for (const place of new Set(terms.flatMap((term) => term.places))) {
      const [page, sort] = [this.#pageOf[place], this.#sorts[place]];
      if (sort === "l") continue;
      let [ofQuery, ofPassage] = [0, 0];
      for (const term of terms) {
        ofQuery += (term.weight * Math.max(term.trustIn[place], term.inLabel[page])) / total;
        ofPassage += term.weightIn[place] / this.#passageWeight[place];
      }
      const likeness = ofQuery * Math.min(1, ofPassage);
      closest[page] = Math.max(closest[page], likeness);
      const whole = "na".includes(sort) ? name : other;
      whole[page] = Math.max(whole[page], WHOLE[sort] * likeness ** 4);
    }
    return closest.map((likeness, page) => POINTS.closest * likeness + name[page] + other[page]);
  }

  /** For two words that stand together as typed, and more the fewer pages have them so: "goes first". */
  #pairPoints(terms) {
    const points = new Float32Array(this.#pages.length);
    terms.slice(1).forEach((second, at) => {
      const [first, found] = [terms[at], new Map()];
      for (const place of first.places.filter((each) => second.trustIn[each])) {
        this.#lexicon.passages[place].forEach((word, at, words) => {
          const trust = first.meanings.get(word) * second.meanings.get(words[at + 1]);
          if (trust > (found.get(this.#pageOf[place]) ?? 0.5)) found.set(this.#pageOf[place], trust);
        });
      }
      const worth = POINTS.pair * Math.log(1 + this.#pages.length / (found.size + 2)) * Math.sqrt(first.weight + second.weight);
      for (const [page, trust] of found) points[page] += worth * trust;
    });
    return points;
  }
}
