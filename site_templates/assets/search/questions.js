// A question's best hits, put in order again by how the question is worded and what sets each hit apart.
import { likeness } from "./neighbors.js";
import { SIGNALS } from "./signals.js";

const YES_OR_NO = /^(?:is|are|does|do|did|will) /;
const HOW = /^how (?:do|does|to|can) /;
// A word's part in a question shows in the words beside it.
const BEFORE_ASKED = ["which", "what", "any"];
const AFTER_ASKED = ["that", "which", "who", "to", "for"];
const BEFORE_OWNED = ["my", "our", "your", "his", "her", "their"];
const BEFORE_DEED = ["i", "we", "you", "to"];
// A hit that trails the best by this many points is about a third as likely to be the answer.
const DOUBT = 3;

/**
 * One passage of the index. `mention` is what a word counts for in it, and `weight` what all its words weigh.
 * @typedef {Record<"place" | "mention" | "weight", number> & {sort: string, words: {stem: string, weight: number}[]}} Passage
 */

/**
 * @typedef {object} Page
 * @property {number} number
 * @property {string} kind
 * @property {unknown} game
 * @property {number[]} links
 * @property {Passage[]} passages
 */

/**
 * One typed word: how surely each passage has it, and how much each page does.
 * @typedef {{weight: number} & Record<"trustIn" | "weightIn" | "inLabel" | "surest" | "held" | "stress", Float32Array>} Word
 */

/**
 * A page that matches. `lead` is the part of `score` that it got for being in a game that the reader chose.
 * @typedef {{page: Page, isOwn: boolean} & Record<"score" | "lead" | "pairs" | "length" | "neighbors", number>} Match
 */

/** @typedef {ReturnType<typeof readTerms>[0]} Term */
/** @typedef {ReturnType<typeof readHits>[0]} Hit */

/**
 * The chance that each of these scores is the answer's.
 * @param {number[]} scores
 */
function chances(scores) {
  const odds = scores.map((score) => Math.exp((score - Math.max(...scores)) / DOUBT));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}

/**
 * @param {string[]} typed
 * @param {Word[]} words
 * @param {Match[]} matches
 */
function readTerms(typed, words, matches) {
  const total = words.reduce((sum, word) => sum + word.weight, 0);
  const likely = chances(matches.map(({ score }) => score));
  return words.map((word, at) => ({
    ...word,
    share: word.weight / total,
    common: matches.reduce((sum, { page }, place) => sum + likely[place] * word.held[page.number], 0),
    isLabel: word.inLabel.some((trust) => trust > 0.9),
    isAsked: BEFORE_ASKED.includes(typed[at - 1]) || AFTER_ASKED.includes(typed[at + 1]),
    isOwned: BEFORE_OWNED.includes(typed[at - 1]),
    isDeed: BEFORE_DEED.includes(typed[at - 1]),
  }));
}

/**
 * How much of the question a passage holds, and how much of the passage the question does.
 * @param {Passage} passage
 * @param {Term[]} terms
 */
function compared(passage, terms) {
  let [ofQuery, shared] = [0, 0];
  for (const { share, trustIn, weightIn } of terms) {
    ofQuery += share * trustIn[passage.place];
    shared += weightIn[passage.place] * trustIn[passage.place];
  }
  return { ...passage, ofQuery, ofPassage: shared && Math.min(1, shared / passage.weight) };
}

/**
 * @param {string[]} typed
 * @param {Word[]} words
 * @param {Match[]} matches
 */
function readHits(typed, words, matches) {
  const terms = readTerms(typed, words, matches);
  const asks = { yesOrNo: YES_OR_NO.test(typed.join(" ")), how: HOW.test(typed.join(" ")) };
  // The main game may have the asker's words for a topic that the chosen game words otherwise.
  const likely = chances(matches.map(({ score, lead }) => score - lead));
  /** @param {Page} page */
  const echo = (page) =>
    matches.reduce((sum, other, at) => sum + (other.isOwn ? 0 : likely[at] * likeness(page, other.page)), 0);
  return matches.map((match) => ({
    ...match,
    terms,
    asks,
    passages: match.page.passages.map((passage) => compared(passage, terms)),
    echo: match.lead && echo(match.page),
  }));
}

/**
 * Each match's page, what each signal measures of it, and the points that those come to, most first.
 * @param {string[]} typed
 * @param {Word[]} words
 * @param {Match[]} matches
 */
export function weighAnswers(typed, words, matches) {
  const signals = Object.values(SIGNALS);
  const answers = readHits(typed, words, matches).map((hit) => {
    const measures = signals.map(([, measure]) => measure(hit));
    return {
      page: hit.page,
      measures,
      points: signals.reduce((sum, [points], at) => sum + points * measures[at], 0),
    };
  });
  return answers.sort((a, b) => b.points - a.points);
}
