// A choice of cards as an address. It stands after the #, which no server limits in length.
import { fromRoot } from "../dom.js";

const FORMAT = 1;

/**
 * @param {string[]} ids Entries of one game, such as `tg/spells/freeze`, in the order wanted.
 * @param {string} [owner] Whose cards they are.
 */
export function cardsAddress(ids, owner = "") {
  const show = [...new Set(ids)].map((id) => id.slice(id.indexOf("/") + 1)).join(",");
  const choice = new URLSearchParams({ format: String(FORMAT), ...(owner && { for: owner }), show });
  const readable = String(choice).replace(/%2F|%2C/g, decodeURIComponent);
  return `${fromRoot(`cards/${document.body.dataset.game}/`)}#${readable}`;
}

/** The cards that this page's address names, as `spells/freeze`. With no choice in it, `show` is null. */
export function chosenCards() {
  const choice = new URLSearchParams(location.hash.slice(1));
  return {
    show: choice.get("show")?.split(",").filter(Boolean) ?? null,
    owner: choice.get("for") ?? "",
    isNewer: Number(choice.get("format")) > FORMAT,
  };
}
