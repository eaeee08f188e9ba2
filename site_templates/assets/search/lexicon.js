// The words of the index, and which of them a typed word may mean.
import { plainForm, slips, sound, stem } from "./words.js";

// How far each sort of likeness is trusted, where the same letters count 1.
export const TRUST = { plural: 0.96, meant: 0.95, stem: 0.86, related: 0.66, begun: 0.6, slip: 0.14, sound: 0.7, realWord: 0.6 };
const SMALL_WEIGHT = 0.25;
const NAMING = "nakp";

function group(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}

function slipsAllowed(text) {
  return /\d/.test(text) || text.length < 3 ? 0 : text.length < 6 ? 1 : 2;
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

  /** A map from each word that `text` may mean to how likely that is, from 0 to 1. */
  meanings(text, isUnfinished) {
    const found = new Map();
    const add = (word, trust) => trust > (found.get(word) ?? 0) && found.set(word, trust);
    const addForms = (source, trust) => {
      for (const word of this.#stems.get(stem(source)) ?? []) {
        const same = word.text === source ? 1 : plainForm(word.text) === plainForm(source) ? TRUST.plural : TRUST.stem;
        add(word, trust * same);
      }
    };
    const addKin = (source, trust) => {
      addForms(source, trust);
      for (const other of this.#related.get(stem(source))?.flat() ?? []) addForms(other, trust * TRUST.related);
    };
    addKin(text, 1);
    if (this.#means.has(text)) addKin(this.#means.get(text), TRUST.meant);

    const isKnown = this.knows(text);
    const doubt = isKnown ? TRUST.realWord : 1;
    const most = isKnown ? Number(text.length > 3 && !this.#small.has(text)) : slipsAllowed(text);
    for (const word of this.words) {
      if ((isUnfinished || !isKnown) && word.text.startsWith(text)) {
        add(word, (isKnown ? 0.85 : 1) * (TRUST.begun + (0.3 * text.length) / word.text.length));
      } else if (most && (word.names || !isKnown)) {
        // People seldom get the first letter wrong.
        const count = slips(text, word.text, most) + (text[0] === word.text[0] ? 0 : 0.7);
        const trust = doubt * (1 - TRUST.slip * count - (0.4 * count) / text.length);
        if (count <= most + 0.7) isKnown ? add(word, trust) : addForms(word.text, trust);
        else if (isUnfinished && !isKnown && text.length > 3 && slips(text, word.text.slice(0, text.length), 1) === 1) add(word, 0.5);
      }
    }
    if (!isKnown && slipsAllowed(text)) for (const word of this.#sounds.get(sound(text)) ?? []) add(word, TRUST.sound);
    return found;
  }

  /** A typed word weighs what its likeliest meaning does. */
  weightOf(text, meanings) {
    if (this.#small.has(this.#means.get(text) ?? text)) return SMALL_WEIGHT;
    let [weight, best] = [0, 0];
    for (const [word, trust] of meanings) {
      if (trust > best || (trust === best && word.weight < weight)) [weight, best] = [word.weight, trust];
    }
    return weight * best;
  }
}
