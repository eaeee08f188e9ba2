// The words of the index, and which of them a typed word may mean.
import { plainForm, slips, sound } from "./words.js";

// How far each sort of likeness is trusted, where the same letters count 1.
const TRUST = {
  plural: 0.96,
  meant: 0.95,
  stem: 0.8,
  standIn: 0.92,
  related: 0.68,
  begun: 0.6,
  begunAsWord: 0.85,
  begunBadly: 0.5,
  sound: 0.6,
  realWord: 0.6,
  bentInQuestion: 0.55,
  kind: 0.5,
};
// Snowball leaves "toughest" and "skinnier" as they are.
const DEGREES = [["iest", "i"], ["ier", "i"], ["est", ""], ["est", "e"], ["er", ""], ["ly", ""]];
const SMALL_WEIGHT = 0.2;
// The sorts of passage that name a page: name, alias, keyword and part.
const NAMING = "nakp";
// The kinds of page that are about something, where the rest are things.
const TOPICS = ["rule", "ruling", "page"];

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
  return plainForm(a) === plainForm(b) ? TRUST.plural : TRUST.stem;
}

export class Lexicon {
  #words = new Map();
  #stems = new Map();
  #sounds = new Map();
  #related = new Map();
  #runs = new Map();
  #kinds = new Map();
  #endings;
  #means;
  #small;

  /** `pageOf` gives the place in `pages` of each passage's page. */
  constructor(index, pageOf, pages) {
    this.#small = new Set(index.small);
    this.#means = new Map(Object.entries(index.means));
    this.#endings = index.endings;
    for (const [stem, ...texts] of index.forms.map((line) => line.split(" "))) {
      this.#stems.set(stem, texts.map((text) => ({ text, stem, places: [], names: false })));
      for (const word of this.#stems.get(stem)) this.#words.set(word.text, word);
    }
    const numbered = [...this.#words.values()];
    this.passages = index.passages.map((numbers) => numbers.map((number) => numbered[number]));
    this.passages.forEach((words, place) => this.#read(words, place, index.sorts[place]));
    this.words = numbered.filter((word) => word.places.length);
    for (const word of this.words) if (word.names) group(this.#sounds, sound(word.text), word);
    for (const [line, loose] of index.related) for (const text of [...line, ...loose]) this.#relate(text, line);
    for (const { plainName, kind } of pages) if (!TOPICS.includes(kind)) group(this.#kinds, this.#words.get(plainName)?.stem ?? plainName, kind);
    this.#weigh(pageOf, pages.length, index.sorts);
  }

  /** A word that no page holds in any form has only the words of its line to stand in for it. */
  #relate(text, line) {
    const stem = this.#stem(text);
    const isHeld = this.#stems.get(stem).some((word) => word.places.length);
    group(this.#related, stem, { text, line, likeness: isHeld ? TRUST.related : TRUST.standIn });
  }

  #read(words, place, sort) {
    const isNaming = NAMING.includes(sort);
    for (const word of words) {
      word.places.push(place);
      word.names ||= isNaming;
    }
    // Words that stand together in a name or a short keyword get typed as one.
    if (!isNaming || words.length < 2 || (sort === "k" && words.length > 2)) return;
    const texts = words.map((word) => word.text);
    for (const run of [texts, ...texts.slice(1).map((text, at) => [texts[at], text])]) this.#runs.set(run.join(""), run.join(" "));
  }

  /** A word weighs more the fewer pages hold any form of it, and the more those pages dwell on it. */
  #weigh(pageOf, total, sorts) {
    for (const forms of this.#stems.values()) {
      const places = forms.flatMap((word) => word.places);
      const pages = new Set(places.map((place) => pageOf[place])).size;
      const stress = places.reduce((sum, place) => sum + ("et".includes(sorts[place]) ? 0.25 : 1), 1);
      // The powers are low because a question's rarest word is often beside its point: "can I shove the ogre".
      const weight = Math.log(1 + total / (pages + 4)) ** 0.5 * (stress / (pages + 1)) ** 0.15;
      for (const word of forms) word.weight = this.#small.has(word.text) ? SMALL_WEIGHT : weight;
    }
  }

  /** The stem that the index has for this word, or for the word with another spelling or ending. */
  #stem(text) {
    const spellings = [text, plainForm(text)];
    for (const each of spellings) if (this.#words.has(each)) return this.#words.get(each).stem;
    for (const [typed, stemmed] of [["", ""], ...this.#endings, ...DEGREES]) {
      for (const each of spellings.filter((each) => each.endsWith(typed) && each.length > typed.length + 2)) {
        const start = each.slice(0, each.length - typed.length) + stemmed;
        // An ending may double a letter, as in "grabbing", or be one of two, as in "normalized".
        const stems = [start, typed && start.replace(/(.)\1$/, "$1"), this.#words.get(start)?.stem, this.#words.get(`${start}ing`)?.stem];
        const stem = stems.find((stem) => this.#stems.has(stem));
        if (stem) return stem;
      }
    }
  }

  isSmall(text) {
    return this.#small.has(this.#means.get(text) ?? text);
  }

  /** Stricter than `knows`, which takes any word that ends like a form of one in the index. */
  holds(text) {
    return this.#words.has(text) || this.#words.has(plainForm(text)) || this.#means.has(text);
  }

  knows(text) {
    return Boolean(this.#stem(text)) || this.#means.has(text) || this.#small.has(text);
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
    const add = (word, trust) => word.places.length && trust > (found.get(word) ?? 0) && found.set(word, trust);
    const addForms = (source, trust) => {
      for (const word of this.#stems.get(this.#stem(source)) ?? []) add(word, trust * kinship(source, word.text));
    };
    const addKin = (source, trust) => {
      addForms(source, trust);
      for (const { text, line, likeness } of this.#related.get(this.#stem(source)) ?? []) {
        for (const other of line) addForms(other, trust * kinship(source, text) * likeness);
      }
    };
    addKin(text, 1);
    // A name in a question may stand for its kind: "make a staff" is "make a weapon".
    if (isQuestion) for (const kind of this.#kinds.get(this.#stem(text)) ?? []) addForms(kind, TRUST.kind);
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
    const surest = (isQuestion ? TRUST.bentInQuestion : 1) * Math.sqrt(best);
    return new Map([...found].map(([word, trust]) => [word, surest * (trust / best) ** 2]));
  }

  /** A typed word weighs what its likeliest meaning does, and less if it had to be guessed at. */
  weightOf(text, meanings) {
    if (this.isSmall(text)) return SMALL_WEIGHT;
    let [weight, best] = [0, 0];
    for (const [word, trust] of meanings) {
      if (trust > best || (trust === best && word.weight < weight)) [weight, best] = [word.weight, trust];
    }
    return this.knows(text) ? weight : weight * best;
  }
}
