// Runs the check after a pause in typing. It goes in short steps, so that a newer draft never waits for an older one.
import { baseOf, call } from "./desk.js";
import { keys, textOf } from "./drafts.js";
import { counted } from "./parts.js";

/**
 * @typedef {import("./desk.js").Fields} Fields
 * @typedef {object} Verdict
 * @property {Record<string, string>} texts The files that differ from the site's, by key.
 * @property {Record<string, { file: string, name: string }>} files Where each draft would be saved.
 * @property {Fields[]} problems
 * @property {number} left How many other files are still to be checked.
 * @property {boolean} waits Whether a faulty file keeps the others from being checked.
 * @property {Fields} [shown] The open entry as it will read.
 * @property {Fields} [report]
 * @property {boolean} [isReportWhole]
 */

const PAUSE = 200;
// A report cannot be stopped part way, so it waits until the typing has really ended.
const PAUSE_BEFORE_REPORT = 1200;

/** @type {(milliseconds: number) => Promise<void>} */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Checker {
  /** The latest, which is out of date while `isStale`. @type {Verdict | null} */
  verdict = null;
  /** @type {Error | null} */
  failure = null;
  isStale = true;
  #turn = 0;
  /** @type {HTMLElement | undefined} */
  #countdown;
  /** @type {Promise<unknown>} */
  #checked = Promise.resolve();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} open The key of the entry that is shown, if one is. */
  start(open, pause = PAUSE) {
    const turn = ++this.#turn;
    this.isStale = true;
    this.onChange();
    this.#checked = sleep(pause)
      .then(() => this.#check(turn, open))
      .catch((failure) => this.#tell(turn, null, failure));
    this.#checked
      .then(() => sleep(PAUSE_BEFORE_REPORT))
      .then(() => (turn === this.#turn ? this.report(false) : undefined))
      .catch((failure) => this.#tell(turn, this.verdict, failure));
  }

  /**
   * Resolves to the verdict on the drafts as they now stand, once every file is checked.
   * @param {HTMLElement} [countdown] It shows how many files are left, since a dialog hides the badge.
   */
  async finished(countdown) {
    this.#countdown = countdown;
    for (let turn = 0; turn !== this.#turn; await this.#checked) turn = this.#turn;
    if (!this.verdict) throw this.failure;
    return this.verdict;
  }

  /**
   * Adds the reviewer's report to the verdict, if there is a change and it can be read.
   * @param {boolean} isWhole The quick one leaves out ranks, and the other entries that the change reaches.
   */
  async report(isWhole) {
    const { verdict } = this;
    if (!verdict || this.isStale || verdict.waits || verdict.isReportWhole) return;
    if (Object.keys(verdict.texts).length === 0) return;
    const turn = this.#turn;
    const report = await call("report", { quick: !isWhole });
    this.#tell(turn, { ...verdict, report, isReportWhole: isWhole });
  }

  /**
   * @param {number} turn
   * @param {Verdict | null} verdict
   * @param {Error | null} failure
   */
  #tell(turn, verdict, failure = null) {
    if (turn !== this.#turn) return;
    Object.assign(this, { verdict, failure, isStale: false });
    this.#countdown?.replaceChildren(verdict?.left ? ` ${counted(verdict.left, "file")} to go.` : "");
    this.onChange();
  }

  /**
   * @param {number} turn
   * @param {string} open
   */
  async #check(turn, open) {
    /** @type {[string, string][]} */
    const all = [];
    for (const key of new Set([...keys(), open].filter(Boolean))) {
      if (turn === this.#turn) all.push([key, await textOf(key)]);
    }
    const texts = Object.fromEntries(all.filter(([key, text]) => text !== baseOf(key)));
    const asked = Object.fromEntries(all.filter(([key]) => key in texts || key === open));
    let [step, shown] = [/** @type {Fields | null} */ (null), undefined];
    while (turn === this.#turn && step?.left !== 0) {
      step = await (step ? call("go_on") : call("check", { texts: asked }));
      if (step?.left === null) continue;
      const verdict = /** @type {Verdict} */ ({ ...step, texts });
      this.#tell(turn, { ...verdict, shown: shown ?? this.verdict?.shown });
      if (shown || !open || turn !== this.#turn) continue;
      shown = await call("shown", { key: open });
      this.#tell(turn, { ...verdict, shown });
    }
  }
}
