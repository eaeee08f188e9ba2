// Which rules a calculator follows: the table's, or those that a shared answer or an example was worked out under.
import { el } from "../dom.js";
import { isSame } from "../keeping/undo.js";
import { summaryOf, tableLink, tableNotice } from "../table/notice.js";
import { changesNothing, packRules, tableOf, usedBy } from "../table/rules.js";

/** @typedef {import("../table/rules.js").Rules} Rules */

/** @type {(rules: Rules | null, given: unknown) => unknown[]} */
function whatCounts(rules, given) {
  const { readings = {}, constants, remove, entries } = usedBy(rules ?? {}, given);
  return [Object.entries(readings).sort(), constants, remove, entries];
}

export class Following {
  element = el("div");
  #table;
  /** @type {Rules | null | undefined} */
  #shared;

  /**
   * @param {string} game
   * @param {{ rules?: Rules | null, given: unknown }} link Its `rules` are null for the site's own. Left out, the table's count.
   * @param {() => void} onChange
   */
  constructor(game, { rules, given }, onChange) {
    this.#table = tableOf(game);
    const notice = tableNotice(game);
    const followTable = () => {
      this.#shared = undefined;
      this.element.replaceChildren(notice);
    };
    const change = () => {
      followTable();
      if (this.element.isConnected) onChange();
    };
    this.#table.onChange(change);
    followTable();
    if (rules === undefined || isSame(whatCounts(rules, given), whatCounts(this.#table.inForce, given)))
      return;
    this.#shared = rules;
    const label = this.#table.inForce ? "Use my table's rules" : "Use the usual rules";
    const controls = el(
      "p",
      { class: "row" },
      el("button", { type: "button", class: "chip", onclick: change }, label),
    );
    const said = rules
      ? `rules that are not yours. ${summaryOf(rules)}.`
      : "the usual rules, not your table's.";
    this.element.replaceChildren(
      el("div", { class: "note warn small" }, el("p", {}, `This answer follows ${said}`), controls),
    );
    if (rules)
      packRules(rules).then((packed) => controls.append(tableLink(game, "See them", `#share=${packed}`)));
  }

  get isShared() {
    return this.#shared !== undefined;
  }

  get rules() {
    return this.#shared === undefined ? this.#table.inForce : this.#shared;
  }
}

/**
 * The rules that an answer used, for its link. Empty for the site's own.
 * @param {Rules | null} rules
 * @param {unknown} given
 */
export async function packUsed(rules, given) {
  const used = usedBy(rules ?? {}, given);
  return changesNothing(used) ? "" : await packRules(used);
}
