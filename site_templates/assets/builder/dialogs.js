// What opens over the page: a roll, a link to share, a question, and the choice of paper.
import { newSeed } from "../calculator/calculator.js";
import { el } from "../dom.js";
import { drawSteps } from "../calculator/steps.js";
import * as engine from "./engine.js";
import { note } from "./parts.js";

const action = (label, onclick, primary) => el("button", { type: "button", class: `button${primary ? " primary" : ""}`, onclick }, label);

/** `submit` runs when the form's main button, or Enter, is pressed. */
function open(title, children, submit = () => {}) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  const close = el("button", { type: "button", class: "button quiet", "aria-label": "Close", onclick: () => dialog.close() }, "×");
  const dialog = el("dialog", { class: "builder-dialog", "aria-label": title, onclose: () => dialog.remove() },
    el("form", { onsubmit }, el("div", { class: "dialog-head" }, el("h2", {}, title), close), children));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.getElementById("builder").after(dialog);
  dialog.showModal();
  return dialog;
}

export function showRoll({ name, virtue, pool, base, modifier, difficulty, mp }, spend) {
  const extra = el("input", { placeholder: "such as +1k0", autocomplete: "off" });
  const needed = el("input", { placeholder: "such as 2(4)", value: difficulty, autocomplete: "off" });
  const answer = el("div", { class: "roll-answer", role: "status" });
  async function roll() {
    try {
      const { verdict, steps } = await engine.roll({ name, base, modifiers: [modifier, extra.value], difficulty: needed.value, seed: newSeed() });
      answer.replaceChildren(el("p", { class: "verdict" }, verdict), drawSteps(steps));
    } catch (error) {
      answer.replaceChildren(note(error.message, "bad"));
    }
  }
  async function pay() {
    payment.disabled = true;
    payment.textContent = (await spend(mp)) ? `${mp} MP spent` : "Not enough MP";
  }
  const payment = mp > 0 && action(`Spend ${mp} MP`, pay);
  open(`${name}: ${pool} ${virtue}`, [
    answer,
    el("div", { class: "fields two" }, el("label", { class: "field" }, "Bonus or penalty", extra), el("label", { class: "field" }, "Difficulty", needed)),
    el("div", { class: "row" }, el("button", { class: "button primary", autofocus: true }, "Roll again"), payment),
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
  return new Promise((resolve) => {
    const box = el("input", { required: true, placeholder: `such as ${example}`, maxlength: 80, autofocus: true, autocomplete: "off" });
    const fields = [
      el("label", { class: "field" }, label, box),
      help && el("p", { class: "muted small" }, help),
      el("div", { class: "row" }, el("button", { class: "button primary" }, "Add")),
    ];
    const dialog = open(title, fields, () => dialog.close(box.value.trim()));
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

/** Resolves to the key of the chosen label, or to "" if the dialog was closed. */
export function choose(title, text, labels) {
  return new Promise((resolve) => {
    const choices = Object.entries(labels).map(([key, label]) => action(label, () => dialog.close(key)));
    const dialog = open(title, [el("p", {}, text), el("div", { class: "row" }, choices)]);
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}
