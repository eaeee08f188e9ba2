// A run's steps and dice, in the markup of pages/parts/steps.html.
import { el, fromRoot } from "../dom.js";

function drawDice({ label, sides, faces, marks }) {
  const dice = faces.map((face, place) => {
    const mark = marks[place];
    const name = mark === "plain" ? face : `${face}, ${mark}`;
    return el("span", { class: `die ${mark}`, "data-sides": sides, "data-face": face, role: "img", "aria-label": name }, face);
  });
  return el("div", { class: "dice" }, el("span", { class: "dice-label" }, label), dice);
}

function drawStep({ text, dice = [], ruling }) {
  const link = ruling && el("a", { class: "step-ruling", href: fromRoot(`${ruling.id}/`) }, `${ruling.is_chosen ? `Read as “${ruling.reading}”` : "Our ruling"}: ${ruling.name}`);
  return el("li", {}, el("p", {}, text, link && " ", link), dice.map(drawDice));
}

export const drawSteps = (steps) => el("ol", { class: "steps" }, steps.map(drawStep));
