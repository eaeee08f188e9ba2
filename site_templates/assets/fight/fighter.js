// One fighter's sheet, where the GM sets anything by hand.
import { el } from "../dom.js";
import { call } from "./engine.js";
import {
  amount,
  button,
  chip,
  counted,
  dotted,
  drawHearts,
  field,
  fold,
  item,
  items,
  link,
  markName,
  onChange,
  row,
  select,
} from "./parts.js";
import { characters } from "./saves.js";

/** @typedef {import("./engine.js").Fields} Fields */

const NUMBERS = {
  hearts: "Hearts",
  most_hearts: "Full hearts",
  actions: "Actions left",
  mp: "MP",
  most_mp: "Full MP",
  immediate: "Immediate",
};
const STEPS = { "−1": "-1", "−½": "-1/2", "−¼": "-1/4", "+¼": "1/4", "+1": "1" };

/**
 * @param {string} who
 * @param {Fields} mark
 * @param {Fields} fighters
 */
function drawMark(who, mark, fighters) {
  const { id, entry, rounds, turns, tie, by, worn } = mark;
  const [name, time] = [markName(mark, fighters), rounds ?? turns ?? 0];
  const detail = dotted(
    rounds && `${counted(rounds, "round")}, counted as ${fighters[by].name}'s turns start`,
    turns && `For ${counted(turns, "turn")} of its own`,
    tie && `While ${fighters[by].name} sustains it`,
    worn && `${counted(worn, "action")} spent on it`,
  );
  /** @type {(label: string, about: string, rounds: number) => HTMLElement} */
  const timer = (label, about, rounds) =>
    button(
      label,
      "play",
      { do: "mark", who, mark: id, rounds },
      { "aria-label": `${about} ${name}`, "data-repeats": rounds > 0 },
    );
  return item(
    id,
    link(entry, name),
    detail,
    time > 1 && timer("−", "Shorten", time - 1),
    timer("+", "Add a round to", time + 1),
    timer("×", "End", 0),
  );
}

/** @type {import("./sheets.js").Sheet} */
export const fighter = {
  title: ({ state }, { id }) => state.fighters[id].name,
  ask: ({ state }, { id }) => call("offers.details", { fighter: state.fighters[id] }),
  draw({ state, recruits }, { id: who, asked }) {
    const self = state.fighters[who];
    const place = state.order.indexOf(who);
    /** @type {(field: string, more?: Fields) => Fields} */
    const set = (field, more) => ({ do: "set", who, field, ...more });
    /** @type {(names?: string[]) => HTMLElement} */
    const states = (names = []) =>
      el(
        "div",
        { class: "chips", "data-key": "states" },
        names.map((name) => {
          const mark = self.marks.find(
            (/** @type {Fields} */ each) => each.kind === "state" && each.name === name,
          );
          return chip(
            name,
            Boolean(mark),
            "play",
            { do: "mark", who, ...(mark ? { mark: mark.id } : { name }) },
            { "data-repeats": false },
          );
        }),
      );
    const boxes = Object.entries(NUMBERS).map(([key, label]) =>
      field(
        label,
        el("input", {
          inputmode: key.endsWith("hearts") ? "decimal" : "numeric",
          value: amount(self[key]),
          ...onChange("play", set(key)),
        }),
      ),
    );
    const save = self.who.save && characters.find(self.who.save);
    return [
      el(
        "div",
        { class: "sheet-hearts", "data-key": "hearts" },
        drawHearts(self),
        el("output", {}, self.dead ? "Dead" : `${amount(self.hearts)} of ${amount(self.most_hearts)}`),
      ),
      el(
        "div",
        { class: "meter-buttons", "data-key": "steps" },
        Object.entries(STEPS).map(([label, by]) =>
          button(label, "play", set("hearts", { by }), { "data-repeats": true }),
        ),
      ),
      el(
        "p",
        { class: "muted small", "data-key": "numbers" },
        dotted(...(asked?.numbers ?? []).map((/** @type {string[]} */ pair) => pair.join("\u00a0"))),
        "\u00a0",
      ),
      states(recruits?.conditions),
      items(
        "marks",
        self.marks.map((/** @type {Fields} */ mark) => drawMark(who, mark, state.fighters)),
      ),
      row(
        "order",
        button("↑", "play", set("place", { by: -1 }), {
          "aria-label": "Move up",
          "data-repeats": true,
          disabled: place === 0,
        }),
        el("span", { class: "small" }, `${place + 1} of ${state.order.length}`),
        button("↓", "play", set("place", { by: 1 }), {
          "aria-label": "Move down",
          "data-repeats": true,
          disabled: place === state.order.length - 1,
        }),
        !self.hearts && button(self.dead ? "Spare" : "Kill", "play", set("dead", { value: !self.dead })),
        button("Remove", "play", { do: "remove", whom: [who] }),
      ),
      state.round > 0 &&
        who !== state.turn &&
        row("turn", button("Act now", "actor", { value: who }), button("Take the turn", "play", set("turn"))),
      save &&
        !save.unreadable &&
        asked &&
        row(
          "save",
          button("Save hearts and MP to the character", "saveMeters", { id: save.id, meters: asked.meters }),
        ),
      fold(
        "Numbers and name",
        el("div", { class: "fields three" }, boxes),
        el(
          "div",
          { class: "fields two" },
          field("Name", el("input", { value: self.name, maxlength: 80, ...onChange("play", set("name")) })),
          field(
            "At no hearts",
            select(
              [
                ["heroes", "Is downed"],
                ["foes", "Dies"],
              ],
              self.side,
              onChange("play", set("side")),
            ),
          ),
          asked?.weapons.length > 1 &&
            field("In hand", select(asked.weapons, asked.weapon, onChange("play", set("weapon")))),
        ),
      ),
      fold("Circumstances", states(recruits?.circumstances)),
      asked &&
        el(
          "p",
          { class: "small pages", "data-key": "pages" },
          asked.pages.flatMap((/** @type {string[]} */ [id, name], /** @type {number} */ at) => [
            at > 0 && ", ",
            link(id, name),
          ]),
        ),
    ];
  },
};
