// Undo and redo, as a history of whole states. A state is never altered, only replaced.
const MOST_STEPS = 200;

/**
 * A state to return to, and the name of the change that led away from it.
 * @template State
 * @typedef {{ state: State, label: string }} Step
 */

/** @template State */
export class Timeline {
  /** @type {Step<State>[]} */
  future = [];
  /** @type {object | undefined} */
  #run;

  /**
   * @param {State} now
   * @param {Step<State>[]} [past] Plain data, so a page may store it and pass it back.
   */
  constructor(now, past = []) {
    this.now = now;
    this.past = past;
  }

  /**
   * The state that a change would undo to.
   * @param {object} [run]
   */
  before(run) {
    return run && run === this.#run ? this.past[this.past.length - 1].state : this.now;
  }

  /**
   * @param {State} state
   * @param {string} label
   * @param {object} [run] Changes in a row that share one, such as the keys of a word, undo together.
   */
  change(state, label, run) {
    if (isSame(state, this.now)) return;
    const before = this.before(run);
    if (run && run === this.#run) this.past.pop();
    const isStep = !isSame(state, before);
    if (isStep) this.past = [...this.past, { state: before, label }].slice(-MOST_STEPS);
    this.now = state;
    this.future = [];
    this.#run = isStep ? run : undefined;
  }

  /** Gives the label of the change, if there was one to undo. */
  undo() {
    return this.#move(this.past, this.future);
  }

  redo() {
    return this.#move(this.future, this.past);
  }

  /**
   * @param {Step<State>[]} from
   * @param {Step<State>[]} to
   */
  #move(from, to) {
    const step = from.pop();
    if (!step) return undefined;
    to.push({ state: this.now, label: step.label });
    this.now = step.state;
    this.#run = undefined;
    return step.label;
  }
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
