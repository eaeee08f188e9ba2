// What opens over the page: a roll, a link to share, a question, and the choice of paper.
import { openDialog as open } from "../dialog.js";
import { el } from "../dom.js";
import { drawSteps, newSeed } from "../calculator/steps.js";
import * as engine from "./engine.js";
import { note } from "./parts.js";

const action = (label, onclick, primary) => el("button", { type: "button", class: `button${primary ? " primary" : ""}`, onclick }, label);

export function showRoll({ name, virtue, pool, base, modifier, difficulty, mp }, spend) {
  const extra = el("input", { placeholder: "such as +1k0", autocomplete: "off" });
  const needed = el("input", { placeholder: "such as 2(4)", value: difficulty, autocomplete: "off" });
  const answer = el("div", { class: "roll-answer", role: "status" });
  async function roll() {
    try {
      const { verdict, steps } = await engine.roll({ name, base, modifiers: [modifier, extra.value], difficulty: needed.value, seed: newSeed() });
      answer.replaceChildren(el("p", { class: "verdict" }, verdict), drawSteps(steps));
      // Each roll is another cast.
      if (mp > 0) payment.replaceChildren(action(`Spend ${mp} MP`, pay));
    } catch (error) {
      answer.replaceChildren(note(error.message, "bad"));
    }
  }
  async function pay({ target }) {
    target.disabled = true;
    target.textContent = (await spend(mp)) ? `${mp} MP spent` : "Not enough MP";
  }
  const payment = el("span");
  open(`${name}: ${pool} ${virtue}`, [
    answer,
    el("div", { class: "fields two" }, el("label", { class: "field" }, "Bonus or penalty", extra), el("label", { class: "field" }, "Difficulty", needed)),
    el("div", { class: "row" }, el("button", { class: "button primary", autofocus: true, "data-repeats": true }, "Roll again"), payment),
  ], roll);
  return roll();
}

export function showLink(title, url) {
  const box = el("input", { readonly: true, value: url, onfocus: () => box.select() });
  const status = el("p", { class: "muted small", role: "status" }, "The link holds a copy of the character as it is now, notes included.");
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      status.textContent = "Copied.";
    } catch {
      box.focus();
      status.textContent = "This browser would not copy it. Copy the selected link yourself.";
    }
  }
  // Closing the system's share sheet rejects, and is no fault.
  const send = navigator.share && action("Send…", () => navigator.share({ title, url }).catch(() => {}));
  open(`Share ${title}`, [el("label", { class: "field" }, "Link", box), status, el("div", { class: "row" }, action("Copy the link", copy, true), send)]);
}

/** Resolves to what was typed, or to "" if the dialog was closed. */
export function ask(title, label, example, help) {
  const box = el("input", { required: true, placeholder: `such as ${example}`, maxlength: 80, autofocus: true, autocomplete: "off" });
  const fields = [
    el("label", { class: "field" }, label, box),
    help && el("p", { class: "muted small" }, help),
    el("div", { class: "row" }, el("button", { class: "button primary" }, "Add")),
  ];
  const { leave, answered } = open(title, fields, () => leave(box.value.trim()));
  return answered;
}

/** Resolves to the key of the chosen label, or to "" if the dialog was closed. */
export function choose(title, text, labels) {
  const choices = Object.entries(labels).map(([key, label]) => action(label, () => leave(key)));
  const { leave, answered } = open(title, [el("p", {}, text), el("div", { class: "row" }, choices)]);
  return answered;
}
