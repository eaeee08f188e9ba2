// A procedure's form, made from its description alone.
import { el } from "../dom.js";
import { isSame } from "../keeping/undo.js";
import { inBrief, makeField, poolAndDice } from "./fields.js";
import { savedCharacters } from "./memory.js";

const FEWEST_FOLDED = 3;
let lastId = 0;

const isDice = (input) => ["dice", "kept"].includes((input.item ?? input).type);
const hasDice = (input) => isDice(input) || Boolean(input.columns?.some(isDice));
const rowsOf = (value) => (Array.isArray(value) ? value.filter((row) => row?.constructor === Object) : []);

function hasTypedDice(inputs, given) {
  return inputs.some((input) => {
    const value = given[input.key];
    return input.columns ? rowsOf(value).some((row) => hasTypedDice(input.columns, row)) : isDice(input) && poolAndDice(value)[1];
  });
}

/** A field's place in the form. The field is made afresh when the engine changes what it offers or holds. */
function makeSlot(input, value, path, shared) {
  const hint = el("small", { class: "hint" }, input.type !== "kept" && input.hint);
  const element = el("div", { class: "slot", "data-type": input.type });
  let field;
  let offered = null;
  // What a link or an example filled stays in view, even where a new form would not ask for it.
  let isFilled = value != null;
  function draw(start) {
    const hadFocus = element.contains(document.activeElement);
    field = makeField(input, start ?? undefined, { ...shared, path, offered: offered?.length ? offered : null });
    field.setTyping?.(shared.typing);
    element.replaceChildren(field.element, hint);
    if (hadFocus) field.control.focus();
  }
  draw(value);
  element.hidden = !isFilled && shared.idle.includes(path);
  const slot = {
    input,
    path,
    element,
    field: () => field,
    read: () => field.read(),
    slots: () => [slot],
    fit(state = {}) {
      const isNew = !isSame(state.offered ?? null, offered) && (input.item ?? input).options;
      offered = state.offered ?? null;
      if ("value" in state) isFilled = state.value != null;
      if ("value" in state || isNew) draw("value" in state ? state.value : field.read() || null);
      element.hidden = offered?.length === 0 && !isFilled && field.read() === "";
      if (input.options) hint.textContent = (!field.isOwn() && state.about) || input.hint;
      element.classList.toggle("described", Boolean(input.options && hint.textContent));
    },
  };
  return slot;
}

/** A list whose every row is a small form. A new row starts as the last one, without its dice. */
function makeRows(input, value, path, shared) {
  const list = el("div");
  let rows = [];
  const read = () => (rows.length ? rows.map((row) => row.read()) : "");
  function change(values, removed) {
    draw(values);
    if (removed) shared.onRemove(path, removed);
    add.focus({ preventScroll: true });
    add.dispatchEvent(new Event("input", { bubbles: true }));
  }
  function another() {
    const last = Object.entries(rows.at(-1)?.read() ?? {}).flatMap(([key, each]) => {
      const { type } = input.columns.find((column) => column.key === key);
      return type === "dice" || type === "text" ? [] : [[key, type === "kept" ? poolAndDice(each)[0] || null : each]];
    });
    change([...read(), Object.fromEntries(last)]);
  }
  function draw(values) {
    rows = values.map((row, place) => makeGroup(input.columns, row, `${path}.${place + 1}.`, shared));
    const drawn = rows.map((row, place) => {
      const name = `${input.one} ${place + 1}`;
      const onclick = () => change(read().toSpliced(place, 1), place + 1);
      const remove = el("button", { type: "button", class: "button", "aria-label": `Remove ${name}`, onclick }, "×");
      return el("fieldset", { class: "line" }, el("legend", {}, name), remove, row.element);
    });
    list.replaceChildren(...drawn);
    add.disabled = rows.length >= input.most;
  }
  const add = el("button", { type: "button", class: "button", name: path, onclick: another }, `Add a ${input.one.toLowerCase()}`);
  const element = el("div", { class: "slot", "data-type": "rows" }, list, add);
  draw(rowsOf(value));
  const fit = ({ offered } = {}) => (element.hidden = offered?.length === 0 && !rows.length);
  const slot = { input, path, element, read, fit, field: () => ({ control: add }), slots: () => [slot, ...rows.flatMap((row) => row.slots())] };
  return slot;
}

/** The fields of some inputs. The rarer ones are folded away, and the fold names any of them that is in force. */
export function makeGroup(inputs, given, prefix, shared) {
  const slots = inputs.map((input) => (input.columns ? makeRows : makeSlot)(input, given[input.key], prefix + input.key, shared));
  const isRare = ({ input }) => !(input.key in given) && (input.folded ?? !(input.required || hasDice(input) || input.type === "entry"));
  const rare = slots.filter(isRare);
  const extras = shared.unfolded || (rare.length < FEWEST_FOLDED && !rare.some(({ input }) => input.folded)) ? [] : rare;
  const grid = (some) => el("div", { class: "fields" }, some.map((slot) => slot.element));
  const inForce = el("small");
  const fold = extras.length > 0 && el("details", { class: "fold" }, el("summary", {}, "More options", inForce), el("div", {}, grid(extras)));
  function summarize() {
    const set = extras.filter((slot) => slot.read() !== "").map((slot) => inBrief(slot.input, slot.read()));
    inForce.textContent = set.length ? `In force: ${set.join("; ")}` : "";
  }
  return {
    element: el("div", {}, grid(slots.filter((slot) => !extras.includes(slot))), fold),
    read: () => Object.fromEntries(slots.map((slot) => [slot.input.key, slot.read()]).filter(([, value]) => value !== "")),
    // A group has nothing to fit but its summary, which must come after its fields.
    slots: () => [...slots.flatMap((slot) => slot.slots()), { fit: summarize, field: () => ({}) }],
  };
}

function diceSwitch(shared, slots) {
  const name = `dice-${++lastId}`;
  function set(typing) {
    shared.typing = typing;
    for (const slot of slots()) slot.field().setTyping?.(typing);
  }
  const option = (label, typing) =>
    el("label", {}, el("input", { type: "radio", name, checked: typing === shared.typing, oninput: () => set(typing) }), label);
  return el("div", { class: "switch", role: "radiogroup", "aria-label": "Dice" }, option("Roll for me", false), option("Type my dice", true));
}

/** `onReroll(path)` asks for one input's dice anew, and `onRemove(path, row)` tells that a list has lost a row. */
export function makeForm(procedure, given, { onReroll, onRemove } = {}) {
  const { inputs, idle, saves } = procedure;
  const shared = { typing: hasTypedDice(inputs, given), characters: savedCharacters(saves), idle, onReroll, onRemove };
  const groups = [makeGroup(inputs, given, "", shared)];
  const slots = () => groups.flatMap((group) => group.slots());
  const element = el("form", { novalidate: true }, inputs.some(hasDice) && diceSwitch(shared, slots), groups[0].element);
  return {
    element,
    read: groups[0].read,
    /** Makes the fields of a second case, whose paths start with `prefix`, in place of any that it had. */
    second(some, values, prefix) {
      groups[1] = makeGroup(some, values, prefix, Object.create(shared, { unfolded: { value: true } }));
      return groups[1];
    },
    fit(fitted, prefix = "") {
      for (const slot of groups[prefix ? 1 : 0].slots()) slot.fit(fitted[slot.path?.slice(prefix.length)]);
    },
    showDice({ thrown, takes }, prefix = "") {
      for (const slot of groups[prefix ? 1 : 0].slots()) {
        const path = slot.path?.slice(prefix.length);
        slot.field().showDice?.(prefix ? undefined : thrown[path], takes[path]);
      }
    },
    /** Marks the field of this path as the one at fault, and no other. Says whether it is blank. */
    blame(path) {
      for (const marked of element.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
      const slot = path && slots().find((each) => each.path === path);
      if (!slot) return false;
      slot.element.hidden = false;
      slot.field().control.setAttribute("aria-invalid", true);
      slot.element.closest("details")?.setAttribute("open", "");
      return slot.read() === "";
    },
  };
}
