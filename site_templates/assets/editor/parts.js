// Small pieces that every part of the editor draws.
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { holdsAll } from "../text.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {{ value: string, label?: string, note?: string }} Choice
 * @typedef {[string, Choice[]]} Group
 */

/** @type {(label: string, onclick: (event: Event) => unknown, style?: string, name?: string) => HTMLButtonElement} */
export const button = (label, onclick, style = "", name) =>
  el("button", { type: "button", class: `button ${style}`, "aria-label": name, onclick }, label);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => el("div", { class: "row" }, children);

/**
 * The first line of `message` is the cause, and the rest is the mend.
 * @param {string} message
 * @param {string} tone
 * @param {Child[]} children
 */
export function note(message, tone, ...children) {
  const [cause, ...mend] = message.split("\n");
  const words = [el("p", {}, el("b", {}, cause)), mend.length > 0 && el("p", {}, mend.join("\n"))];
  return el("div", { class: `note ${tone}` }, words, children);
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A list to pick from, which typing narrows. Resolves to the value, or to "" if none was picked.
 * @param {string} title
 * @param {Group[] | Promise<Group[]>} groups
 * @param {boolean} takesAny Whether what was typed can itself be the answer.
 */
export function pick(title, groups, takesAny = false) {
  const list = el("div", { class: "picks" }, el("p", { class: "muted" }, "Loading…"));
  const label = takesAny ? "Find or type one" : "Find";
  const box = el("input", { type: "search", "aria-label": label, placeholder: label, oninput: draw });
  const { leave, answered } = openDialog(title, [box, list], async () => {
    await draw();
    list.querySelector("button")?.click();
  });
  /** @param {Choice} choice */
  const drawChoice = ({ value, label = value, note }) =>
    el(
      "button",
      { type: "button", onclick: () => leave(value) },
      el("b", {}, label),
      note && el("small", {}, note),
    );
  async function draw() {
    const [all, typed] = [await groups, box.value.trim()];
    /** @param {Choice} choice */
    const rank = ({ value, label = value }) =>
      [label, value].some((each) => each.toLowerCase() === typed.toLowerCase())
        ? 0
        : holdsAll(label, typed)
          ? 1
          : 2;
    const found = all
      .map(([heading, choices]) => ({
        heading,
        choices: choices
          .filter(({ value, label, note }) => holdsAll(`${label ?? ""} ${value} ${note ?? ""}`, typed))
          .sort((one, other) => rank(one) - rank(other)),
      }))
      .filter(({ choices }) => choices.length > 0)
      .sort((one, other) => rank(one.choices[0]) - rank(other.choices[0]));
    const drawn = found.flatMap(({ heading, choices }) => [
      ...(heading ? [el("p", { class: "eyebrow" }, heading)] : []),
      ...choices.map(drawChoice),
    ]);
    if (takesAny && typed) drawn.push(drawChoice({ value: typed, label: `Use “${typed}”` }));
    const none = takesAny ? "Type one above." : "Nothing matches.";
    list.replaceChildren(...(drawn.length > 0 ? drawn : [el("p", { class: "muted" }, none)]));
  }
  draw().catch((error) => list.replaceChildren(note(error.message, "bad")));
  box.focus();
  return answered;
}
