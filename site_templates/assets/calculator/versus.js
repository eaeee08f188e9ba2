// The second case of a comparison. It is the first case, apart from the few fields that it has of its own.
import { el } from "../dom.js";

/** @typedef {Record<string, unknown>} Given */
/** @typedef {{ key: string, label: string, type: string, follows: string[], item?: Input }} Input */

export const SECOND = "versus.";

/**
 * What is most likely to be compared: a weapon or a spell before a creature or a number.
 * @param {Input[]} inputs
 * @param {Given} given
 */
function likeliest(inputs, given) {
  const filled = inputs.filter(({ key }) => key in given);
  return filled.find(({ type }) => type === "entry" || type === "several") ?? filled[0] ?? inputs[0];
}

/** @param {{ inputs: Input[] }} procedure */
export const comparable = ({ inputs }) =>
  inputs.filter((input) => !["dice", "rows"].includes((input.item ?? input).type));

/**
 * @param {{ inputs: Input[] }} procedure
 * @param {{ element: HTMLElement, read: () => Given, second: Function }} form
 * @param {Given | undefined} start Nothing, for a comparison that has only just been asked for.
 */
export function makeVersus(procedure, form, start) {
  const inputs = comparable(procedure);
  const place = el("div");
  const more = el("select", { oninput: ({ target }) => add(target.value) });
  /** @type {string[]} */
  let keys = [];
  /** @type {{ element: HTMLElement, read: () => Given }} */
  let group;
  const read = () => Object.fromEntries(keys.map((key) => [key, group.read()[key] ?? ""]));

  /** @param {Given} values */
  function draw(values) {
    keys = inputs.map(({ key }) => key).filter((key) => key in values);
    const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ""));
    const own = inputs.filter(({ key }) => keys.includes(key));
    group = form.second(own, filled, SECOND);
    place.replaceChildren(group.element);
    const inView = inputs.filter(
      ({ key }) => !keys.includes(key) && !form.element.querySelector(`.slot[hidden] [name="${key}"]`),
    );
    const options = inView.map(({ key, label }) => el("option", { value: key }, label));
    more.replaceChildren(el("option", { value: "" }, "Add…"), ...options);
  }

  /**
   * With the fields that follow it and hold something, since the engine may have to change those too.
   * @param {string} key
   */
  function add(key) {
    const given = form.read();
    const added = inputs.filter(
      (each) => each.key === key || (each.follows.includes(key) && each.key in given),
    );
    draw({ ...Object.fromEntries(added.map((each) => [each.key, given[each.key] ?? ""])), ...read() });
  }

  if (start) draw(start);
  else add(likeliest(inputs, form.read()).key);
  const element = el(
    "fieldset",
    { class: "line versus" },
    el("legend", {}, "The second case"),
    place,
    el("label", { class: "field" }, el("span", {}, "What else differs"), more),
  );
  return { element, read };
}
