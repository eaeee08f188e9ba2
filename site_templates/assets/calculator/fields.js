// One form field for each type of input that a procedure can declare. The engine reads what is typed.
import { el } from "../dom.js";
import { isSame } from "../keeping/undo.js";

const isMapping = (value) => typeof value === "object" && value !== null;
const nameOf = (value) => (isMapping(value) ? (value.name ? `${value.name} (as described)` : "As described") : String(value));
const labelled = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

function textBox(name, value, placeholder, more = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done" };
  const items = [value ?? []].flat().map((item) => [item].flat().join(" "));
  return el("input", { name, value: items.join(", "), placeholder, ...plain, ...more });
}

function text(input, value, { path }) {
  const hint = input.type === "several" ? "with commas between" : input.sample && `such as ${input.sample}`;
  const fallback = input.default == null ? "" : String(input.default);
  const keypad = input.type === "number" && input.least >= 0 ? { inputmode: "numeric" } : {};
  const control = textBox(path, value, fallback || hint, keypad);
  return { element: labelled(input.label, control), control, read: () => control.value.trim() };
}

function flag(input, value, { path }) {
  const control = el("input", { type: "checkbox", name: path, checked: Boolean(value ?? input.default) });
  const read = () => (control.checked === input.default ? "" : control.checked);
  return { element: el("label", { class: "check" }, control, input.label), control, read };
}

/** A list to pick from. A starting value that is not on it, such as an example's own weapon, is added. */
function picker(input, starting, blank, { path, offered, characters }) {
  const own = input.type === "creature" ? characters.map(({ fields }) => fields) : [];
  const listed = [...own, ...(offered ?? input.options)];
  const options = [...starting.filter((value) => !listed.some((option) => isSame(option, value))), ...listed];
  const control = el("select", { name: path }, blank && el("option", { value: "" }, blank));
  const groups = new Map();
  options.forEach((option, place) => {
    const label = own.includes(option) ? "Your characters" : input.groups?.[option];
    if (label && !groups.has(label)) groups.set(label, control.appendChild(el("optgroup", { label })));
    const name = own.includes(option) ? option.name : nameOf(option);
    (groups.get(label) ?? control).append(el("option", { value: place }, name, input.ours?.includes(option) && " (ours)"));
  });
  return { control, options, picked: () => options[control.value] ?? "", isOwn: () => own.includes(options[control.value]) };
}

function choice(input, value, place) {
  const start = value ?? input.default;
  const mayBeBlank = input.default == null && !(input.insists && place.offered?.length && start != null);
  const blank = mayBeBlank && (input.required ? "Choose…" : input.type === "creature" ? "Anyone" : "None");
  const { control, options, picked, isOwn } = picker(input, start == null ? [] : [start], blank, place);
  control.value = start == null ? "" : options.findIndex((option) => isSame(option, start));
  return { element: labelled(input.label, control), control, isOwn, read: () => (picked() === input.default ? "" : picked()) };
}

function several(input, value, place) {
  if (!input.item.options) return (input.item.type === "dice" ? dice : text)(input, value, place);
  const chosen = [value ?? []].flat();
  const { counts = {} } = input.item;
  // What takes a number carries it after its name, as in "Take Aim 2".
  const split = (item) => (isMapping(item) ? null : String(item).match(/^(.+) (\d+)$/))?.slice(1) ?? [item, ""];
  const plainly = (item) => (Object.hasOwn(counts, split(item)[0]) ? split(item)[0] : item);
  const { control, picked } = picker(input.item, [...new Set(chosen.map(plainly))], "Add…", place);
  const chips = el("div", { class: "chips" });
  const remove = (index) => {
    chosen.splice(index, 1);
    control.focus();
    control.dispatchEvent(new Event("input", { bubbles: true }));
  };
  function chip(item, index) {
    const name = nameOf(plainly(item));
    const button = el("button", { type: "button", class: "chip", "aria-label": `Remove ${name}`, onclick: () => remove(index) }, name, " ×");
    if (!Object.hasOwn(counts, name)) return button;
    const oninput = () => (chosen[index] = `${name} ${count.value}`.trim());
    const count = textBox(null, split(item)[1], "1", { inputmode: "numeric", "aria-label": `${name}: ${counts[name]}`, oninput });
    return el("span", { class: "counted" }, button, count, counts[name]);
  }
  const draw = () => chips.replaceChildren(...chosen.map(chip));
  control.addEventListener("input", () => {
    if (picked()) chosen.push(picked());
    control.value = "";
    draw();
  });
  draw();
  const element = el("div", { class: "several", "data-path": place.path }, labelled(input.label, control), chips);
  return { element, control, read: () => (chosen.length ? [...chosen] : "") };
}

/** Faces that the player rolled, asked for only while they type their own dice, and those that the page rolled. */
function dice(input, value, { path, onReroll }, label = input.label, name = path) {
  // Without a point, a phone's number keyboard may have no way to part one number from the next.
  const inputmode = input.type === "several" || input.sides > 9 ? "decimal" : "numeric";
  const control = textBox(name, value, "blank to roll", { inputmode });
  const box = labelled(label, control);
  const faces = el("span");
  const thrown = el("button", { type: "button", class: "thrown", hidden: true, "data-repeats": true, "aria-label": `Reroll: ${label}`, onclick: () => onReroll(path) },
    el("small", {}, "Rolled for you. Reroll"), faces);
  control.addEventListener("input", () => (thrown.hidden = true));
  return {
    element: el("div", { class: "throw" }, box, thrown),
    control,
    box,
    setTyping: (typing) => (box.hidden = !typing && !input.required),
    showDice(rolled) {
      thrown.hidden = !rolled;
      faces.replaceChildren(...(rolled ?? []).map((face) => el("b", {}, face)));
    },
    read: () => (box.hidden ? "" : control.value.trim()),
  };
}

/** The pool and the dice of a value such as "4k3: 6, 5, 2, 1", which may lack either. */
export function poolAndDice(value) {
  const typed = [value ?? ""].flat().join(", ");
  const [pool, ...faces] = typed.split(":");
  return faces.length || /k/i.test(pool) ? [pool.trim(), faces.join(":").trim()] : ["", typed];
}

/** A pool, and beside it its dice. The pool stays while dice are typed, so that the engine can check them. */
function kept(input, value, place) {
  const [startPool, startFaces] = poolAndDice(value);
  const pool = textBox(place.path, startPool, `such as ${input.sample}`);
  const faces = dice({ ...input, required: false }, startFaces, place, input.labels[1], `${place.path}-dice`);
  const hint = el("small", { class: "hint" });
  faces.element.prepend(labelled(input.labels[0], pool));
  faces.element.append(hint);
  faces.element.classList.add("kept");
  let takes;
  const showHint = () => (hint.textContent = faces.box.hidden ? (pool.value ? input.hint : "") : (takes?.words ?? ""));
  const field = {
    ...faces,
    control: startFaces ? faces.control : pool,
    setTyping(typing) {
      const count = faces.read().match(/\d/g)?.length;
      if (!typing && count && !pool.value && takes?.pool === "") pool.value = `${count}k${count}`;
      faces.setTyping(typing);
      showHint();
    },
    showDice(rolled, taken) {
      takes = taken;
      faces.showDice(rolled);
      pool.placeholder = takes?.pool || `such as ${input.sample}`;
      showHint();
    },
    read() {
      const [typedPool, typedFaces] = [pool.value.trim(), faces.read()];
      // The colon says that this is meant as a pool, so that dice in the wrong box are never taken as kept.
      return typedPool && (typedFaces || !/k/i.test(typedPool)) ? `${typedPool}: ${typedFaces}`.trim() : typedPool || typedFaces;
    },
  };
  field.element.dataset.path = place.path;
  field.element.addEventListener("input", ({ target }) => (field.control = target));
  return field;
}

const BY_TYPE = { flag, choice, entry: choice, creature: choice, several, dice, kept };

/** `read()` gives what to send the engine: "" for an input that is left to its default. */
export const makeField = (input, value, place) => (BY_TYPE[input.type] ?? text)(input, value, place);

/** A value in a few words. */
export const inBrief = (input, value) =>
  value === true ? input.label : input.item?.options ? value.map(nameOf).join(", ") : `${input.label}: ${nameOf(value)}`;
