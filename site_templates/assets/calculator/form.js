// A procedure's form, made from its description alone.
import { el } from "../dom.js";
import { isPool, makeField } from "./fields.js";

const FEWEST_FOLDED = 3;
let lastId = 0;

function diceSwitch(fields, given) {
  const withDice = fields.filter((field) => field.setTyping);
  if (!withDice.length) return null;
  const name = `dice-${++lastId}`;
  const set = (typing) => withDice.forEach((field) => field.setTyping(typing));
  const startTyping = withDice.some(({ input }) => input.key in given && !isPool(given[input.key]));
  const option = (label, typing) =>
    el("label", {}, el("input", { type: "radio", name, checked: typing === startTyping, oninput: () => set(typing) }), label);
  set(startTyping);
  return el("div", { class: "switch", role: "radiogroup", "aria-label": "Dice" }, option("Roll for me", false), option("Type my dice", true));
}

export function makeForm({ inputs }, given) {
  const fields = inputs.map((input) => makeField(input, given[input.key]));
  const isExtra = ({ input, setTyping }) => !(input.required || input.key in given || setTyping || input.type === "entry");
  const extras = fields.filter(isExtra).length < FEWEST_FOLDED ? [] : fields.filter(isExtra);
  const grid = (some) => el("div", { class: "fields" }, some.map((field) => field.element));
  const fold = extras.length > 0 && el("details", { class: "fold" }, el("summary", {}, "More options"), el("div", {}, grid(extras)));
  const element = el("form", { novalidate: true }, diceSwitch(fields, given), grid(fields.filter((field) => !extras.includes(field))), fold);
  return {
    element,
    read: () => Object.fromEntries(fields.map((field) => [field.input.key, field.read()]).filter(([, value]) => value !== "")),
    /** Marks the field of this key as the one at fault, and no other. */
    blame(key) {
      for (const field of fields) {
        field.control.setAttribute("aria-invalid", field.input.key === key);
        if (field.input.key === key && extras.includes(field)) fold.open = true;
      }
    },
  };
}
