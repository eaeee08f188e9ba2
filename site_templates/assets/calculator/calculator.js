// One procedure's form with its answer, which follows the form as it changes.
import { runtimeFor } from "../runtime/client.js";
import { drawCharts } from "./charts.js";
import { el, fromRoot } from "../dom.js";
import { makeForm } from "./form.js";
import { writeLink } from "./links.js";
import { drawSteps } from "./steps.js";
import { Following, packUsed } from "./table.js";

const ENGINE = "compendium.engine.calculator";
const TYPING_PAUSE = 250;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(2)).reduce((high, low) => (high >>> 11) * 2 ** 32 + low);

/** A message whose first line is the cause and whose others are the mend. */
export function drawMessage(message, tone = "bad") {
  const [cause, ...mend] = message.split("\n");
  return el("div", { class: `note ${tone}` }, el("p", {}, el("strong", {}, cause)), mend.map((line) => el("p", {}, line)));
}

const descriptions = new Map();

/** A game's procedures by name, as the build described them. */
export function proceduresOf(game) {
  if (!descriptions.has(game)) {
    const described = fetch(fromRoot(`calculators/${game}/forms.json`)).then((response) => response.json());
    descriptions.set(game, described.then((forms) => new Map(forms.map((form) => [form.name, form]))).catch(() => {
      descriptions.delete(game);
      throw new Error("The calculator could not be loaded.\nCheck your connection and try again.");
    }));
  }
  return descriptions.get(game);
}

const drawResults = (labels, shown) =>
  el("dl", { class: "stats" }, Object.entries(shown).map(([key, text]) => el("div", {}, el("dt", {}, labels[key]), el("dd", {}, text))));

export class Calculator {
  #game;
  #procedure;
  #form;
  #rolled;
  #onAnswer;
  #following;
  #link = "";
  #turn = 0;
  #pause;
  #odds = {};
  #status = el("div", { class: "status", role: "status" });
  #steps = el("div");
  #charts = el("div", { class: "odds" });
  #copied = el("div", { role: "status", class: "copied small" });
  #roll = el("button", { class: "button primary" }, "Work it out");
  #share = el("button", { type: "button", class: "button", disabled: true, onclick: () => this.#copyLink() }, "Copy link");

  /** `rolled` and `rules` are the dice and the table's rules of a shared link. `onAnswer` hears each answer's link. */
  constructor(game, procedure, { given, rolled, rules, onAnswer = () => {} }) {
    this.#game = game;
    this.#procedure = procedure;
    this.#rolled = rolled ?? [];
    this.#onAnswer = onAnswer;
    this.#following = new Following(game, { rules, given }, () => this.#answer());
    this.#form = makeForm(procedure, given);
    const form = this.#form.element;
    form.append(el("div", { class: "row" }, this.#roll, this.#share), this.#copied);
    form.addEventListener("input", ({ target }) => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#answer(), target.type === "text" ? TYPING_PAUSE : 0);
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      clearTimeout(this.#pause);
      this.#rolled = [];
      await this.#answer();
      this.#status.scrollIntoView({ block: "nearest" });
    });
    this.element = el("div", { class: "calculator" }, form, el("div", { class: "answer" }, this.#following.element, this.#status, this.#steps, this.#charts));
    this.#showProgress({ text: "Starting the rules engine…" });
    runtimeFor(game).onProgress((progress) => this.element.ariaBusy === "true" && this.#showProgress(progress));
    this.#answer({ given, rolled });
  }

  #showProgress({ text, share }) {
    this.#status.replaceChildren(el("label", { class: "loading" }, text, el("progress", { value: share })));
  }

  #call(name, args) {
    return runtimeFor(this.#game).call(`${ENGINE}.${name}`, { procedure: this.#procedure.name, ...args }, this.#following.rules);
  }

  // The first answer takes its inputs as they were given, so that a link never loses one unnoticed.
  async #answer({ given = this.#form.read(), rolled: promised } = {}) {
    const turn = ++this.#turn;
    const isLatest = () => turn === this.#turn;
    this.element.setAttribute("aria-busy", true);
    try {
      const calculated = this.#call("calculate", { given, rolled: this.#rolled, seed: newSeed() });
      const [answer, table] = await Promise.all([calculated, packUsed(this.#following.rules, given)]);
      if (!isLatest()) return;
      this.#showAnswer(given, answer, promised, table);
      await this.#showOdds(given, answer.shown, isLatest);
    } catch (error) {
      if (isLatest()) this.#showRefusal(given, error);
    } finally {
      if (isLatest()) this.element.setAttribute("aria-busy", false);
    }
  }

  #showAnswer(given, { shown, steps, rolled }, promised, table) {
    this.#form.blame(null);
    this.#status.replaceChildren(drawResults(this.#procedure.results, shown));
    if (promised && String(promised) !== String(rolled)) {
      this.#status.prepend(drawMessage("These are not the dice that were shared.\nThe link's dice do not fit today's rules.", "warn"));
    }
    this.#steps.replaceChildren(drawSteps(steps));
    this.#rolled = rolled;
    this.#roll.textContent = rolled.length ? "Roll again" : "Work it out";
    this.#roll.classList.toggle("i-die", rolled.length > 0);
    this.#setLink(writeLink({ procedure: this.#procedure.name, given, rolled, table }));
    this.#onAnswer(this.#link, this.#following.isShared);
  }

  async #showOdds(given, shown, isLatest) {
    if (!this.#procedure.odds) return;
    const inputs = JSON.stringify([given, this.#following.rules]);
    if (this.#odds.inputs !== inputs) {
      this.#charts.classList.add("stale");
      this.#odds = { inputs, charts: this.#call("foresee", { given }) };
    }
    const charts = await this.#odds.charts;
    if (!isLatest()) return;
    this.#charts.classList.remove("stale");
    this.#charts.replaceChildren(
      el("p", { class: "eyebrow" }, "Exact odds, before any die is rolled"),
      charts.length ? drawCharts(charts, shown) : el("p", { class: "muted small" }, "Choose “Roll for me” and give pools to see them."),
    );
  }

  #showRefusal(given, { message, key }) {
    // A field that is still blank is a next step, not a mistake.
    const blank = this.#procedure.inputs.some((input) => input.key === key && !(key in given));
    this.#form.blame(key);
    this.#status.replaceChildren(drawMessage(message, blank ? "warn" : "bad"));
    this.#steps.replaceChildren();
    this.#charts.replaceChildren();
    this.#setLink("");
  }

  #setLink(link) {
    this.#link = link;
    this.#share.disabled = !link;
    this.#copied.replaceChildren();
  }

  async #copyLink() {
    const address = fromRoot(`calculators/${this.#game}/${this.#link}`);
    const box = el("input", { readonly: true, value: address, "aria-label": "Link to this answer" });
    let copied = true;
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      copied = false;
    }
    this.#copied.replaceChildren(el("p", {}, copied ? "Copied." : "Copy this link.", " It opens with the same dice."), box);
    if (!copied) box.select();
  }
}
