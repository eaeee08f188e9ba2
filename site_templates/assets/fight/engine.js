// The fight's calls on the Python engine.
import { runtimeFor } from "../runtime/client.js";

/**
 * What the engine gives and takes. docs/fights.md lists the fields.
 * @typedef {Record<string, any>} Fields
 */

/** @type {Fields} */
export const catalog = JSON.parse(document.getElementById("fight-catalog")?.textContent ?? "");
export const runtime = runtimeFor(catalog.game);

/**
 * @param {string} name A function of the fight's package, such as "commands.play".
 * @param {Fields} given
 * @returns {Promise<any>}
 */
export async function call(name, given = {}) {
  await runtime.load("fight");
  return runtime.call(`${catalog.engine}.${name}`, given);
}
