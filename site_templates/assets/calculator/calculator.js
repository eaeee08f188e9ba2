// One procedure's form with its answer, which follows the form as it changes.
import { InputError, runtimeFor } from "../runtime/client.js";
import { drawAnswer, drawComparison, drawMessage, drawOdds } from "./answers.js";
import { el, fromRoot } from "../dom.js";
import { makeForm } from "./form.js";
import { writeLink } from "./links.js";
import { newSeed } from "./steps.js";
import { Following, packUsed } from "./table.js";
import { comparable, makeVersus, SECOND } from "./versus.js";

const ENGINE = "compendium.engine";
const TYPING_PAUSE = 250;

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

const button = (label, onclick, more = {}) => el("button", { type: "button", class: "button", onclick, ...more }, label);

export class Calculator {
  #game;
  #procedure;
  #form;
  #versus = null;
  // The dice that the page has rolled, by the input that they stand for.
  #held = {};
  #changed = new Set();
  #onAnswer;
  #onChange;
  #following;
  #link = "";
  #turn = 0;
  #pause;
  #odds = {};
  #status = el("div", { class: "status", role: "status", tabindex: 0 });
  #origin = el("small", { class: "origin muted" });
  #details = el("div");
  #charts = el("div", { class: "odds" });
  #copied = el("div", { role: "status", class: "copied small" });
  #roll = button("Roll again", () => this.#reroll(), { class: "button primary", hidden: true, "data-repeats": true });
  #share = button("Copy link", () => this.#copyLink(), { disabled: true });
  #compare = button("Compare", () => this.#toggleVersus(), { "aria-pressed": "false" });
  #tools = el("div", { class: "row tools" });

  /** `rolled` and `rules` are the dice and the table's rules of a shared link. `onAnswer` hears each answer's link, and `onChange` the player's inputs. */
  constructor(game, procedure, { given, versus, rolled, rules, onAnswer = () => {}, onChange = () => {}, onReset }) {
    this.#game = game;
    this.#procedure = procedure;
    this.#onAnswer = onAnswer;
    this.#onChange = onChange;
    this.#following = new Following(game, { rules, given: [given, versus] }, () => this.#answer());
    this.#form = makeForm(procedure, given, { onReroll: (path) => this.#reroll(path), onRemove: (path, row) => this.#closeGap(path, row) });
    const form = this.#form.element;
    this.#compare.hidden = !comparable(procedure).length;
    this.#tools.append(this.#compare, this.#share, onReset ? button("Start over", onReset) : "");
    form.prepend(this.#following.element);
    form.append(this.#tools, this.#copied);
    if (versus) this.#showVersus(makeVersus(procedure, this.#form, versus));
    form.addEventListener("input", ({ target }) => {
      this.#changed.add(target.closest("[data-path]")?.dataset.path ?? target.name);
      this.#edited(target.type === "text" ? TYPING_PAUSE : 0);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer();
    });
    // A phone's keyboard hides the answer, so its Done key puts it away.
    form.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.type === "text" && matchMedia("(pointer: coarse)").matches && target.blur());
    const verdict = el("div", { class: "verdict" }, this.#status, el("div", { class: "row" }, this.#origin, this.#roll));
    this.element = el("div", { class: "calculator" }, form, verdict, el("div", { class: "answer" }, this.#details, this.#charts));
    this.#showProgress({ text: "Starting the rules engine…" });
    runtimeFor(game).onProgress((progress) => this.#status.querySelector(".loading") && this.#showProgress(progress));
    this.#answer({ given, versus, rolled });
  }

  #showProgress({ text, share }) {
    this.#status.replaceChildren(el("label", { class: "loading" }, text, el("progress", { value: share })));
  }

  #call(name, args) {
    return runtimeFor(this.#game).call(`${ENGINE}.${name}`, { procedure: this.#procedure.name, ...args }, this.#following.rules);
  }

  #inputs() {
    return { given: this.#form.read(), versus: this.#versus?.read() };
  }

  #edited(pause = 0) {
    this.#turn++;
    this.element.setAttribute("aria-busy", true);
    this.#onChange(this.#inputs());
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#answer(), pause);
  }

  /** One input's dice, or with no path all of them. */
  #reroll(path) {
    if (path) delete this.#held[path];
    else this.#held = {};
    this.#answer();
  }

  /** The rows under one that is removed move up, and take their dice along. */
  #closeGap(list, removed) {
    const moved = Object.entries(this.#held).flatMap(([path, dice]) => {
      const [name, row, column] = path.split(".");
      if (name !== list || row < removed) return [[path, dice]];
      return row > removed ? [[`${name}.${row - 1}.${column}`, dice]] : [];
    });
    this.#held = Object.fromEntries(moved);
  }

  #showVersus(versus) {
    this.#versus?.element.remove();
    this.#versus = versus;
    this.#compare.setAttribute("aria-pressed", Boolean(versus));
    if (versus) this.#tools.before(versus.element);
  }

  #toggleVersus() {
    this.#showVersus(this.#versus ? null : makeVersus(this.#procedure, this.#form));
    this.#edited();
  }

  /** Asks what each field may offer, and what no longer fits after the player's changes. */
  async #fit(isLatest) {
    const changed = [...this.#changed];
    const fitted = await this.#call("forms.fit", { given: this.#form.read(), changed });
    if (!isLatest()) return;
    this.#form.fit(fitted);
    if (this.#versus) {
      const { given, versus } = this.#inputs();
      const own = changed.filter((path) => path.startsWith(SECOND)).map((path) => path.slice(SECOND.length));
      const shared = changed.filter((path) => !(path in versus));
      const both = Object.fromEntries(Object.entries({ ...given, ...versus }).filter(([, value]) => value !== ""));
      const second = await this.#call("forms.fit", { given: both, changed: [...shared, ...own] });
      if (!isLatest()) return;
      this.#form.fit(second, SECOND);
    }
    if (changed.length) this.#onChange(this.#inputs());
    this.#changed.clear();
  }

  // The first answer takes its inputs as they were given, so that a link never loses one unnoticed.
  async #answer(first) {
    clearTimeout(this.#pause);
    const turn = ++this.#turn;
    const isLatest = () => turn === this.#turn;
    this.element.setAttribute("aria-busy", true);
    try {
      await this.#fit(isLatest);
      if (!isLatest()) return;
      const { given, versus, rolled: linked = [] } = first ?? this.#inputs();
      const asked = { given, versus, rolled: linked, held: this.#held, seed: newSeed() };
      const calculated = this.#call(versus ? "calculator.compare" : "calculator.calculate", asked);
      const [answer, table] = await Promise.all([calculated, packUsed(this.#following.rules, [given, versus])]);
      if (!isLatest()) return;
      this.#showAnswer(answer, linked);
      this.#setLink(writeLink({ procedure: this.#procedure.name, given, versus, rolled: answer.rolled, table }));
      this.#onAnswer(this.#link, this.#following.isShared);
      if (versus || !this.#procedure.odds) this.#charts.replaceChildren();
      else await this.#showOdds(given, answer.shown, isLatest);
    } catch (error) {
      if (!isLatest()) return;
      this.#showRefusal(error);
      // The last answer's link would undo, at a reload, what has been typed since.
      if (!first) this.#onAnswer(`#${this.#procedure.name}`);
    } finally {
      if (isLatest()) this.element.setAttribute("aria-busy", false);
    }
  }

  #showAnswer(answer, linked) {
    const { leading, following } = answer.cases ? drawComparison(answer) : drawAnswer(answer, this.#procedure.results);
    this.#form.blame(null);
    this.#form.showDice(answer.cases?.[0] ?? answer);
    if (answer.cases) this.#form.showDice(answer.cases[1], SECOND);
    this.#status.replaceChildren(...leading);
    if (!leading.length) this.#status.append(drawMessage("The rules give no number for this.\nIts page says what it does.", ""));
    // A link with no dice promises none.
    if (linked.length && String(linked) !== String(answer.rolled)) {
      this.#status.prepend(drawMessage("These are not the dice that were shared.\nThe link's dice do not fit today's rules.", "warn"));
    }
    this.#details.replaceChildren(...following);
    this.#held = answer.held;
    this.#origin.textContent = answer.origin;
    this.#offerRoll(answer.rolled.length > 0 && "Roll again");
  }

  #offerRoll(label) {
    this.#roll.hidden = !label;
    this.#roll.textContent = label || "";
  }

  async #showOdds(given, shown, isLatest) {
    const inputs = JSON.stringify([given, this.#following.rules]);
    if (this.#odds.inputs !== inputs) {
      this.#charts.classList.add("stale");
      this.#odds = { inputs, charts: this.#call("calculator.foresee", { given }) };
    }
    const charts = await this.#odds.charts;
    if (!isLatest()) return;
    this.#charts.classList.remove("stale");
    this.#charts.replaceChildren(...drawOdds(charts, shown));
  }

  #showRefusal(error) {
    // A field that is still blank is a next step, not a mistake.
    const isBlank = this.#form.blame(error.key);
    this.#status.replaceChildren(drawMessage(error.message, isBlank ? "warn" : "bad"));
    this.#details.replaceChildren();
    this.#charts.replaceChildren();
    this.#origin.textContent = "";
    this.#offerRoll(!(error instanceof InputError) && "Try again");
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
