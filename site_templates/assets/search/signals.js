// What tells a question's answer from the other pages that hold its words.
// `python -m benchmarks.fitting` works out the points of each signal from the tuning queries.
import { lentByLinks } from "./neighbors.js";

/** @import { Hit, Term } from "./questions.js" */

/**
 * The average of `value` over the question's words, by their weights.
 * @param {Hit} hit
 * @param {(term: Term, page: number) => number} value
 */
function over({ terms, page }, value) {
  return terms.reduce((sum, term) => sum + term.share * value(term, page.number), 0);
}

/**
 * How surely a word that passes `test` names the page's kind or game.
 * @param {Hit} hit
 * @param {(term: Term) => boolean} test
 */
function labelled({ terms, page }, test) {
  return Math.max(0, ...terms.filter(test).map((term) => term.inLabel[page.number]));
}

/**
 * The most that `value` gives for any of the page's passages of these sorts.
 * @param {Hit} hit
 * @param {string} sorts
 * @param {(passage: Hit["passages"][0]) => number} value
 */
function best({ passages }, sorts, value) {
  return Math.max(0, ...passages.filter(({ sort }) => sorts.includes(sort)).map(value));
}

/** @param {Hit} hit */
const isRuling = ({ page }) => +(page.kind === "ruling");
/** @param {Hit} hit */
const isRule = ({ page }) => +(page.kind === "rule");
/** @param {Hit} hit */
const lacked = (hit) => over(hit, (term) => lentByLinks(hit.page, term));

/** @type {Record<string, [points: number, measure: (hit: Hit) => number]>} */
export const SIGNALS = {
  // What the page scored as a match for any query. Its lead as a page of a chosen game is weighed anew.
  match: [1, (hit) => hit.score],
  pairs: [0.184, (hit) => hit.pairs],
  lead: [-0.773, (hit) => hit.lead],
  ownGame: [6.23, (hit) => +hit.isOwn],
  likeOtherGames: [84.8, (hit) => hit.echo],

  // A word counts for more if the page has that very word and dwells on it, and for less if the other hits have it too.
  sureWords: [6.09, (hit) => over(hit, (term, page) => term.surest[page])],
  strongStress: [9.26, (hit) => over(hit, (term, page) => term.stress[page] ** 2)],
  commonStress: [-11.3, (hit) => over(hit, (term, page) => term.common * term.stress[page])],
  // It also counts for more if it is what the asker does or has: "can I carve my staff".
  deedStress: [6.51, (hit) => over(hit, (term, page) => +term.isDeed * term.stress[page])],
  ownedWords: [5, (hit) => over(hit, (term, page) => +term.isOwned * term.held[page])],

  // "Which spell stuns" wants a spell, where "can my spell miss" does not.
  askedKind: [3.17, (hit) => labelled(hit, (term) => term.isAsked)],
  ownedKind: [-6.12, (hit) => labelled(hit, (term) => term.isOwned)],
  kindWords: [7.61, (hit) => over(hit, (term, page) => +term.isLabel * term.held[page])],

  // A word that is all of a name or a keyword says more than one that is a small part of it.
  shortPhrases: [
    6.51,
    (hit) =>
      over(hit, (term) =>
        best(hit, "nak", ({ place, weight }) => (term.trustIn[place] * term.weightIn[place]) / weight),
      ),
  ],
  summary: [2.85, (hit) => best(hit, "s", ({ ofPassage }) => ofPassage)],
  partName: [-3.51, (hit) => best(hit, "p", ({ ofQuery }) => ofQuery)],

  // A page that is long or much linked holds some words of any question.
  length: [-1.24, (hit) => hit.length],
  neighbors: [-0.677, (hit) => Math.log1p(hit.neighbors)],
  linkedWords: [4.11, lacked],

  // A question wants an answer, not a list or a tool. A ruling settles a yes or no, and a rule says how.
  tool: [-8.06, (hit) => +(hit.page.kind === "page")],
  rulingKeyword: [
    6.46,
    (hit) => isRuling(hit) * best(hit, "k", ({ ofQuery, ofPassage }) => ofQuery * ofPassage),
  ],
  rulingLinkedWords: [7.58, (hit) => isRuling(hit) * lacked(hit)],
  rulingIfYesOrNo: [2.62, (hit) => isRuling(hit) * +hit.asks.yesOrNo],
  ruleIfYesOrNo: [1.41, (hit) => isRule(hit) * +hit.asks.yesOrNo],
  ruleIfHow: [2.81, (hit) => isRule(hit) * +hit.asks.how],
};
