// One form field for each type of input that a procedure can declare. The engine reads what is typed.
import { el } from "../dom.js";

const HINTS = { pool: "such as 6k5", modifier: "such as +1k0", difficulty: "such as 2(4)", amount: "such as 1/2" };
const isMapping = (value) => typeof value === "object" && value !== null;
const nameOf = (value) => (isMapping(value) ? `${value.name ?? "Unlisted"} (from the example)` : String(value));
const labelled = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

function textBox(name, value, placeholder, more = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const items = [value ?? []].flat().map((item) => [item].flat().join(" "));
  return el("input", { name, value: items.join(", "), placeholder, ...plain, ...more });
}

function text(input, value) {
  const hint = input.type === "several" ? "with commas between" : HINTS[input.type];
  const fallback = input.default == null ? "" : String(input.default);
  const keypad = input.type === "number" && input.least >= 0 ? { inputmode: "numeric" } : {};
  const control = textBox(input.key, value, fallback || hint, keypad);
  return { element: labelled(input.label, control), control, read: () => control.value.trim() };
}

function flag(input, value) {
  const control = el("input", { type: "checkbox", name: input.key, checked: Boolean(value ?? input.default) });
  const read = () => (control.checked === input.default ? "" : control.checked);
  return { element: el("label", { class: "check" }, control, input.label), control, read };
}

/** A list to pick from. A starting value that is not on it, such as an example's own weapon, is added. */
function picker(input, starting, blank) {
  const options = [...starting.filter((value) => !input.options.includes(value)), ...input.options];
  const control = el("select", { name: input.key }, blank && el("option", { value: "" }, blank));
  control.append(...options.map((option, place) => el("option", { value: place }, nameOf(option), input.ours?.includes(option) && " (ours)")));
  return { control, options, picked: () => options[control.value] ?? "" };
}

function choice(input, value) {
  const start = value ?? input.default;
  const blank = input.default == null && (input.required ? "Choose…" : "None");
  const { control, options, picked } = picker(input, start == null ? [] : [start], blank);
  control.value = start == null ? "" : options.indexOf(start);
  return { element: labelled(input.label, control), control, read: () => (picked() === input.default ? "" : picked()) };
}

function several(input, value) {
  if (!input.item.options) return (input.item.type === "dice" ? dice : text)(input, value);
  const chosen = [value ?? []].flat();
  const { control, picked } = picker(input.item, [...new Set(chosen)], "Add…");
  const chips = el("div", { class: "chips" });
  const remove = (place) => {
    chosen.splice(place, 1);
    control.focus();
    control.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const chip = (item, place) =>
    el("button", { type: "button", class: "chip", "aria-label": `Remove ${nameOf(item)}`, onclick: () => remove(place) }, nameOf(item), " ×");
  const draw = () => chips.replaceChildren(...chosen.map(chip));
  control.addEventListener("input", () => {
    if (picked()) chosen.push(picked());
    control.value = "";
    draw();
  });
  draw();
  const element = el("div", { class: "several" }, labelled(input.label, control), chips);
  return { element, control, read: () => (chosen.length ? [...chosen] : "") };
}

const facesHint = (sides) => `such as ${[sides, sides - 1, 2].join(", ")}`;

/** Faces that the player rolled: asked for only while they type their own dice. */
function dice(input, value) {
  const control = textBox(input.key, value, input.required ? facesHint(input.sides) : "blank to have them rolled");
  const element = labelled(input.label, control);
  const setTyping = (typing) => (element.hidden = !typing && !input.required);
  return { element, control, setTyping, read: () => (element.hidden ? "" : control.value.trim()) };
}

export const isPool = (value) => /k/i.test(value ?? "");

/** A pool to roll, or the faces that were kept. Each is remembered while the other is in use. */
function kept(input, value) {
  const control = textBox(input.key, value);
  const count = control.value.match(input.sides > 9 ? /\d+/g : /\d/g)?.length;
  let other = isPool(value) || !count ? "" : `${count}k${count}`;
  let wasTyping;
  const setTyping = (typing) => {
    if (wasTyping === !typing) [control.value, other] = [other, control.value];
    control.placeholder = typing ? facesHint(input.sides) : `a pool, ${HINTS.pool}`;
    wasTyping = typing;
  };
  return { element: labelled(input.label, control), control, setTyping, read: () => control.value.trim() };
}

const BY_TYPE = { flag, choice, entry: choice, several, dice, kept };

/** `read()` gives what to send the engine: "" for an input that is left to its default. */
export const makeField = (input, value) => ({ input, ...(BY_TYPE[input.type] ?? text)(input, value) });
