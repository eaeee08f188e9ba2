// The words of the index, and which of them a typed word may mean.
import { DERIVED, plainForm, slips, sound, stem } from "./words.js";

// How far each sort of likeness is trusted, where the same letters count 1.
const TRUST = {
  plural: 0.96,
  meant: 0.95,
  stem: 0.88,
  derived: 0.7,
  related: 0.66,
  begun: 0.6,
  begunAsWord: 0.85,
  begunBadly: 0.5,
  sound: 0.6,
  realWord: 0.6,
};
const SMALL_WEIGHT = 0.3;
// The sorts of passage that name a page: name, alias, keyword and part.
const NAMING = "nakp";

function group(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}

/** In a question, a word that no page holds is as likely to be spelled right, so it is bent less. */
function slipsAllowed(text, isQuestion) {
  if (/\d/.test(text) || text.length < 3) return 0;
  return text.length < (isQuestion ? 8 : 6) ? 1 : 2;
}

/** A slip counts for more in a short word, and in the first letter, which people seldom get wrong. */
function slipTrust(typed, meant, most) {
  const count = slips(typed, meant, most) + (typed[0] === meant[0] ? 0 : 0.7);
  return Math.max(0, 1 - count * (0.14 + 0.4 / typed.length));
}

/** How alike two words of one stem are. */
function kinship(a, b) {
  if (a === b) return 1;
  if (plainForm(a) === plainForm(b)) return TRUST.plural;
  return DERIVED.test(plainForm(a)) === DERIVED.test(plainForm(b)) ? TRUST.stem : TRUST.derived;
}

export class Lexicon {
  #words = new Map();
  #stems = new Map();
  #sounds = new Map();
  #related = new Map();
  #runs;
  #means;
  #small;

  /** `pageOf` gives the page of each passage. */
  constructor(index, pageOf) {
    this.#small = new Set(index.small);
    this.#means = new Map(Object.entries(index.means));
    this.#runs = new Map(index.runs.map((run) => [run.replaceAll(" ", ""), run]));
    for (const [text, gaps] of Object.entries(index.words)) {
      let place = 0;
      const places = gaps.map((gap) => (place += gap));
      const word = { text, places, names: places.some((each) => NAMING.includes(index.sorts[each])) };
      this.#words.set(text, word);
      group(this.#stems, stem(text), word);
      if (word.names) group(this.#sounds, sound(text), word);
    }
    for (const line of index.related) for (const text of line) group(this.#related, stem(text), line);
    this.#weigh(pageOf, index.pages.length);
  }

  /** A word weighs more the fewer pages hold any form of it. */
  #weigh(pageOf, total) {
    const lastSeen = new Array(total);
    for (const forms of this.#stems.values()) {
      let pages = 0;
      for (const word of forms) {
        for (const place of word.places) {
          if (lastSeen[pageOf[place]] !== forms) pages++;
          lastSeen[pageOf[place]] = forms;
        }
      }
      for (const word of forms) word.weight = this.#small.has(word.text) ? SMALL_WEIGHT : Math.log(1 + total / (pages + 4));
    }
  }

  get words() {
    return this.#words.values();
  }

  isSmall(text) {
    return this.#small.has(this.#means.get(text) ?? text);
  }

  knows(text) {
    return this.#stems.has(stem(text)) || this.#means.has(text) || this.#small.has(text) || this.#related.has(stem(text));
  }

  /** The words that `text` runs together, even with a slip in it: "helmspliter". */
  split(text) {
    const run = this.#runs.get(text) ?? this.#runs.get(plainForm(text));
    if (run || this.knows(text)) return run?.split(" ");
    let [nearest, most] = [undefined, text.length < 6 ? 0 : text.length < 9 ? 1 : 2];
    for (const [joined, apart] of this.#runs) {
      const count = slips(text, joined, most);
      if (count <= most || (text.length > apart.indexOf(" ") + 1 && most && joined.startsWith(text))) {
        [nearest, most] = [apart, Math.min(count, most) - 1];
      }
    }
    for (let cut = 3; !nearest && cut <= text.length - 3; cut++) {
      if (this.#words.has(text.slice(0, cut)) && this.knows(text.slice(cut))) nearest = `${text.slice(0, cut)} ${text.slice(cut)}`;
    }
    return nearest?.split(" ");
  }

  /** The name that these words are one slip away from, wherever the spaces fall: "fairy from". */
  respell(words) {
    const text = words.join("");
    if (words.length < 2 || text.length < 7 || this.#runs.has(text)) return undefined;
    for (const [joined, apart] of this.#runs) if (slips(text, joined, 1) === 1) return apart.split(" ");
  }

  /** A map from each word that `text` may mean to how likely that is, from 0 to 1. */
  meanings(text, isUnfinished, isQuestion) {
    const found = new Map();
    const add = (word, trust) => trust > (found.get(word) ?? 0) && found.set(word, trust);
    const addForms = (source, trust) => {
      for (const word of this.#stems.get(stem(source)) ?? []) add(word, trust * kinship(source, word.text));
    };
    const addKin = (source, trust) => {
      addForms(source, trust);
      for (const other of this.#related.get(stem(source))?.flat() ?? []) addForms(other, trust * TRUST.related);
    };
    addKin(text, 1);
    if (this.#means.has(text)) addKin(this.#means.get(text), TRUST.meant);

    const [isKnown, most] = [this.knows(text), slipsAllowed(text, isQuestion)];
    for (const word of this.words) {
      if ((isUnfinished || !isKnown) && word.text.startsWith(text)) {
        add(word, (isKnown ? TRUST.begunAsWord : 1) * (TRUST.begun + (0.3 * text.length) / word.text.length));
      } else if (!isKnown) {
        const trust = slipTrust(text, word.text, most);
        if (trust) addForms(word.text, trust);
        else if (isUnfinished && text.length > 3 && slips(text, word.text.slice(0, text.length), 1) === 1) add(word, TRUST.begunBadly);
      } else if (!isQuestion && word.names && text.length > 3 && !this.isSmall(text)) {
        // Outside a sentence, a real word may still be a slip for part of a name: "duel" for "dual".
        add(word, TRUST.realWord * slipTrust(text, word.text, 1));
      }
    }
    if (isKnown) return found;
    for (const word of this.#sounds.get(sound(text)) ?? []) {
      if (most && !isQuestion && slips(text, word.text, Math.ceil(text.length / 2)) < Infinity) add(word, TRUST.sound);
    }
    // The likeliest meaning of a misspelling stands in for it, and the others fall behind that.
    const best = [...found.values()].reduce((a, b) => Math.max(a, b), 0);
    return new Map([...found].map(([word, trust]) => [word, Math.sqrt(best) * (trust / best) ** 2]));
  }

  /** A typed word weighs what its likeliest meaning does. */
  weightOf(text, meanings) {
    if (this.isSmall(text)) return SMALL_WEIGHT;
    let [weight, best] = [0, 0];
    for (const [word, trust] of meanings) {
      if (trust > best || (trust === best && word.weight < weight)) [weight, best] = [word.weight, trust];
    }
    return weight * best;
  }
}
