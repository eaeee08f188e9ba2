// How every script on the site makes elements.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * The address of a page or file, from the site's root.
 * @param {string} path
 */
export const fromRoot = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * An element. Children that are text stay text, and a function under `onclick` or the like is a listener.
 * Attributes and children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (isGiven(child)) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @param {unknown} value */
const isGiven = (value) => value !== undefined && value !== null && value !== false;
