// A run's steps and dice, in the markup of pages/parts/steps.html.
import { el, fromRoot } from "../dom.js";

export const newSeed = () => crypto.getRandomValues(new Uint32Array(2)).reduce((high, low) => (high >>> 11) * 2 ** 32 + low);

function drawDice({ label, sides, faces, marks, rolled }) {
  const dice = faces.map((face, place) => {
    const mark = marks[place];
    const name = mark === "plain" ? face : `${face}, ${mark}`;
    return el("span", { class: `die ${mark}`, "data-sides": sides, "data-face": face, role: "img", "aria-label": name }, face);
  });
  return el("div", { class: "dice" }, el("span", { class: "dice-label" }, label, rolled && el("i", {}, ", rolled for you")), dice);
}

/** The entry that caused a step is a link: where the step names it, or else after it. */
function withCause(text, entry) {
  if (!entry) return [text];
  const link = el("a", { href: fromRoot(`${entry.id}/`) }, entry.name);
  const place = text.indexOf(entry.name);
  return place < 0 ? [text, " (", link, ")"] : [text.slice(0, place), link, text.slice(place + entry.name.length)];
}

function drawStep({ text, dice = [], ruling, entry }) {
  const link = ruling && el("a", { class: "step-ruling", href: fromRoot(`${ruling.id}/`) }, `${ruling.is_chosen ? `Read as “${ruling.reading}”` : "Our ruling"}: ${ruling.name}`);
  return el("li", {}, el("p", {}, withCause(text, entry), link && " ", link), dice.map(drawDice));
}

export const drawSteps = (steps) => el("ol", { class: "steps" }, steps.map(drawStep));
