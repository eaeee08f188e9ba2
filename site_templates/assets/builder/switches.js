// The sheet's switches. Those that are on belong to the page's place in the history, so a reload keeps them.
import { el } from "../dom.js";
import { button } from "./parts.js";

/** @typedef {{name: string, group: string, most?: number}} Switch */

/** @returns {string[]} */
export const switchedOn = () => history.state?.when ?? [];

/**
 * How far on a switch is: 0 for off, and for one that counts, its count.
 * @param {string[]} when
 * @param {Switch} which
 */
function levelOf(when, { name, most = 0 }) {
  const levels = Array.from({ length: most }, (_, place) => `${name} ${place + 1}`);
  return when.includes(name) ? 1 : levels.findIndex((level) => when.includes(level)) + 1;
}

/**
 * Turns a switch on or off. One that counts goes up by one, and off after its last.
 * @param {Switch} which
 */
export function flip(which) {
  const { name, most } = which;
  const level = levelOf(switchedOn(), which);
  const others = switchedOn().filter((text) => text !== name && text !== `${name} ${level}`);
  const next = level < (most ?? 1) ? [most ? `${name} ${level + 1}` : name] : [];
  history.replaceState({ ...history.state, when: [...others, ...next] }, "");
}

/** @param {{switches: Switch[], when: string[], protections: string[]}} sheet */
export function drawSwitches({ switches, when, protections }) {
  /** @param {Switch} which */
  const chip = (which) => {
    const level = levelOf(when, which);
    const label = `${which.name[0].toUpperCase()}${which.name.slice(1)}${which.most && level ? ` ${level}` : ""}`;
    return button(label, "flip", which, {
      class: "chip",
      "aria-pressed": String(level > 0),
      "data-key": which.name,
      "data-repeats": Boolean(which.most),
    });
  };
  const conditions = switches.filter(({ group }) => group === "Conditions");
  const suffered = conditions.filter((which) => levelOf(when, which)).map(({ name }) => name);
  return el(
    "section",
    { "data-key": "switches", "aria-label": "Switches" },
    el("div", { class: "chips" }, switches.filter((which) => !conditions.includes(which)).map(chip)),
    el(
      "details",
      { class: "fold" },
      el("summary", {}, el("b", {}, "Conditions"), el("small", {}, suffered.join(", ") || "None")),
      el("div", {}, el("div", { class: "chips" }, conditions.map(chip))),
    ),
    protections.map((line) => el("p", { class: "muted small" }, `${line}.`)),
  );
}
