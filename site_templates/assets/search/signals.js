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

/** @type {Record<string, [points: number, measure: (hit: Hit) => number]>} */
export const SIGNALS = {
  // What the page scored as a match for any query. Its lead as a page of a chosen game is weighed anew.
  match: [1, (hit) => hit.score],
  pairs: [0.255, (hit) => hit.pairs],
  lead: [-0.821, (hit) => hit.lead],
  ownGame: [7, (hit) => +hit.isOwn],
  likeOtherGames: [87.7, (hit) => hit.echo],

  // A word counts for more if the page has that very word and dwells on it, and for less if the other hits have it too.
  sureWords: [7.48, (hit) => over(hit, (term, page) => term.surest[page])],
  strongStress: [12, (hit) => over(hit, (term, page) => term.stress[page] ** 2)],
  commonStress: [-12.7, (hit) => over(hit, (term, page) => term.common * term.stress[page])],
  // It also counts for more if it is what the asker does: "can I carve my staff".
  deedStress: [5.99, (hit) => over(hit, (term, page) => +term.isDeed * term.stress[page])],

  // "Which spell stuns" wants a spell, where "can my spell miss" does not.
  askedKind: [3.58, (hit) => labelled(hit, (term) => term.isAsked)],
  ownedKind: [-6.08, (hit) => labelled(hit, (term) => term.isOwned)],
  kindWords: [5.24, (hit) => over(hit, (term, page) => +term.isLabel * term.held[page])],

  // A word that is all of a name or a keyword says more than one that is a small part of it.
  shortPhrases: [
    7.15,
    (hit) =>
      over(hit, (term) =>
        best(hit, "nak", ({ place, weight }) => (term.trustIn[place] * term.weightIn[place]) / weight),
      ),
  ],
  summary: [3.93, (hit) => best(hit, "s", ({ ofPassage }) => ofPassage)],
  partName: [-4.69, (hit) => best(hit, "p", ({ ofQuery }) => ofQuery)],

  // A page that is long or much linked holds some words of any question.
  length: [-1.31, (hit) => hit.length],
  neighbors: [-0.671, (hit) => Math.log1p(hit.neighbors)],
  linkedWords: [5.07, (hit) => over(hit, (term) => lentByLinks(hit.page, term))],

  // A question wants an answer, not a list or a tool. A ruling settles a yes or no, and a rule says how.
  tool: [-9.43, (hit) => +(hit.page.kind === "page")],
  rulingKeyword: [
    8.34,
    (hit) => isRuling(hit) * best(hit, "k", ({ ofQuery, ofPassage }) => ofQuery * ofPassage),
  ],
  rulingIfYesOrNo: [3.43, (hit) => isRuling(hit) * +hit.asks.yesOrNo],
  ruleIfYesOrNo: [1.64, (hit) => isRule(hit) * +hit.asks.yesOrNo],
  ruleIfHow: [3.35, (hit) => isRule(hit) * +hit.asks.how],
};
