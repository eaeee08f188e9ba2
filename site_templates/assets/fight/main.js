// The fight page: what is shown, and in what order things happen. The rules are all in Python.
import { patch } from "../builder/patch.js";
import { drawMessage } from "../calculator/answers.js";
import { newSeed } from "../calculator/steps.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { backupPanel } from "../keeping/backup.js";
import { onOtherTab } from "../keeping/shelves.js";
import { InputError } from "../runtime/client.js";
import { tableNotice } from "../table/notice.js";
import "../taps.js";
import { TASKS } from "./controls.js";
import { drawDock } from "./dock.js";
import { call, catalog, runtime } from "./engine.js";
import { table } from "./foe.js";
import { button } from "./parts.js";
import { drawBar, drawRoster, drawTrouble } from "./roster.js";
import { EMPTY, fights, latestFight } from "./saves.js";
import { SHEETS } from "./sheets.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("../keeping/shelves.js").Kept<import("./saves.js").Fight>} Kept */

const root = /** @type {HTMLElement} */ (document.getElementById("fight"));
const part = (/** @type {string} */ name) =>
  /** @type {HTMLElement} */ (document.getElementById(`fight-${name}`));
const keeping = part("keeping");
/** A fight is stored at its first change. */
const unstored = () => fights.add(/** @type {any} */ ({}));

export class Page {
  /** @type {Kept} */
  kept = latestFight() ?? unstored();
  /** @type {Fields} The act that is being planned, as far as it has been chosen. */
  choice = {};
  /** @type {Fields | null} What the engine makes of that choice. */
  seen = null;
  /** @type {Fields | null} Who can join. */
  recruits = null;
  /** @type {string[]} What the fight names and the rules lack. */
  lacks = [];
  /** @type {Fields | null} The `name` of the open sheet, and what it holds. */
  sheet = null;
  /** @type {ReturnType<typeof openDialog> | null} */
  dialog = null;
  /** The fighter to scroll to. */
  reveal = "";
  progress = "";
  /** @type {{ text: string, tone: string, canRedo: boolean } | null} */
  #message = null;
  #asked = { seen: "", lacks: "", sheet: /** @type {unknown[]} */ ([]), state: {} };
  #queue = Promise.resolve();
  #waiting = 0;
  #hasRehearsed = false;

  get state() {
    return this.kept.data.state ?? EMPTY.state;
  }

  get log() {
    return this.kept.data.log ?? EMPTY.log;
  }

  /** @returns {string} */
  get actor() {
    return this.choice.who in this.state.fighters ? this.choice.who : this.state.turn;
  }

  get isPlanning() {
    return Boolean(this.choice.act || this.choice.targets.length > 0 || this.actor !== this.state.turn);
  }

  /** Starts the choice afresh. */
  plan(fields = {}) {
    this.choice = { targets: [], using: {}, when: [], target_when: [], ...fields };
  }

  /** @param {Kept} [kept] */
  show(kept) {
    this.kept = kept && !kept.unreadable ? kept : unstored();
    this.plan();
    this.reveal = this.state.turn;
  }

  say(text = "", tone = "", canRedo = false) {
    this.#message = text ? { text, tone, canRedo } : null;
  }

  /** @param {string} what */
  undone(what) {
    this.say(`Undone: ${what}`, "", true);
  }

  /**
   * @param {Fields} state
   * @param {Fields[]} log
   */
  change(state, log) {
    if (state.turn !== this.state.turn) this.reveal = state.turn;
    this.kept.change({ state, log }, "");
    this.plan();
  }

  /** @param {Fields} command */
  async play(command) {
    const { state, entry } = await call("commands.play", { state: this.state, command, seed: newSeed() });
    this.change(state, [...this.log, entry]);
  }

  /** @param {Fields} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.dialog?.dialog.scrollTo(0, 0);
    if (this.dialog) return;
    this.dialog = openDialog("", [el("div", { class: "sheet" }), keeping]);
    this.dialog.answered.then(() => {
      Object.assign(this, { sheet: null, dialog: null });
      this.draw();
    });
  }

  async close() {
    this.dialog?.leave();
    await this.dialog?.answered;
  }

  /** @returns {Fields} What the named boxes of the open sheet hold. */
  typed() {
    return Object.fromEntries(new FormData(this.dialog?.dialog.querySelector("form") ?? undefined));
  }

  /** For when the rules have changed under the page. */
  forgetAnswers() {
    this.recruits = null;
    this.#asked = { seen: "", lacks: "", sheet: [], state: {} };
  }

  /**
   * Runs tasks one at a time, so that quick taps each build on the last.
   * @param {() => unknown} task
   */
  enqueue(task) {
    this.#waiting += 1;
    root.setAttribute("aria-busy", "true");
    const tell = (/** @type {Error} */ error) => this.say(error.message, "bad");
    this.#queue = this.#queue
      .then(task)
      .catch(tell)
      .then(() => this.#refresh())
      .catch(tell)
      .then(() => {
        this.progress = "";
        this.draw();
      })
      .catch(reportError)
      .finally(() => {
        this.#waiting -= 1;
        root.setAttribute("aria-busy", String(this.#waiting > 0));
      });
  }

  /** Asks the engine only for what the last task has outdated. */
  async #refresh() {
    const { state, sheet } = this;
    if (sheet?.id && !(sheet.id in state.fighters)) await this.close();
    this.recruits ??= await call("offers.recruits");
    const roll = JSON.stringify([this.kept.id, state.order.toSorted()]);
    if (roll !== this.#asked.lacks || this.lacks.length > 0)
      this.lacks = await call("commands.audit", { state });
    this.#asked.lacks = roll;
    if (this.sheet && (this.#asked.sheet[0] !== sheet || this.#asked.sheet[1] !== state)) {
      this.#asked.sheet = [sheet, state];
      this.sheet.asked = await SHEETS[this.sheet.name].ask?.(this, this.sheet).catch(refused);
    }
    await this.#consider();
  }

  async #consider() {
    const { state } = this;
    const choice = { ...this.choice, who: this.actor };
    if (!state.round || (this.#asked.state === state && this.#asked.seen === JSON.stringify(choice))) return;
    this.seen = null;
    this.seen = await call("offers.consider", { state, choice }).catch(
      (error) => refused(error) ?? { refusal: error.message, aims: true },
    );
    if (this.seen?.targets) this.choice.targets = this.seen.targets;
    if (!this.#hasRehearsed) this.#rehearse();
    Object.assign(this.#asked, { state, seen: JSON.stringify({ ...this.choice, who: this.actor }) });
  }

  /** The engine's first attack takes twice as long as the rest, so it makes one for nothing while the GM looks. */
  #rehearse() {
    const { state, actor: who, seen } = this;
    const choice = { do: "act", who, act: seen?.act, targets: state.order.slice(-1) };
    this.#hasRehearsed = true;
    call("offers.consider", { state, choice })
      .then(() => call("commands.play", { state, command: choice }))
      .catch(() => {});
  }

  #drawMessage() {
    if (!this.#message) return null;
    const { text, tone, canRedo } = this.#message;
    const close = button("×", "dismiss", {}, { class: "button quiet", "aria-label": "Dismiss" });
    return el(
      "div",
      { class: "fight-message", "data-key": "message", role: "alert" },
      drawMessage(text, `${tone} small`),
      canRedo && button("Redo", "redo"),
      close,
    );
  }

  draw() {
    const { sheet, dialog } = this;
    const hadFocus = root.contains(document.activeElement);
    patch(part("roster"), [drawBar(this), drawTrouble(this), drawRoster(this)]);
    patch(part("dock"), drawDock(this, !sheet && this.#drawMessage()));
    if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
    if (sheet && dialog) {
      const { title, draw } = SHEETS[sheet.name];
      dialog.dialog.ariaLabel = title(this, sheet);
      dialog.dialog.dataset.sheet = sheet.name;
      keeping.hidden = sheet.name !== "fights";
      dialog.dialog.querySelector("h2")?.replaceChildren(title(this, sheet));
      patch(
        dialog.dialog.querySelector(".sheet"),
        [this.#drawMessage(), ...draw(this, sheet)].filter(Boolean),
      );
    }
    const chosen = root.querySelector(".acts [aria-pressed=true]");
    if (chosen instanceof HTMLElement && this.isPlanning)
      chosen.parentElement?.scrollTo(chosen.offsetLeft - 120, 0);
    const fighter = [...root.querySelectorAll(".fighters > li")].find(
      (each) => each.getAttribute("data-key") === this.reveal,
    );
    fighter?.scrollIntoView({ block: "nearest" });
    this.reveal = "";
  }

  /** `#add=monster:Zol` and `#add=hero:Tavin` come from those entries' pages, and a walkthrough gives several. */
  async followAddress() {
    const lines = [];
    for (const each of new URLSearchParams(location.hash.slice(1)).getAll("add")) {
      const [, kind, name] = each.match(/^(monster|hero):(.+)/) ?? [];
      if (!kind) continue;
      await this.play({ do: "add", [kind]: name });
      lines.push(...this.log[this.log.length - 1].lines);
    }
    if (!lines.length) return;
    history.replaceState(null, "", location.pathname);
    this.say(lines.join(" "), "good");
  }
}

/**
 * The engine's refusal is no failure of the page.
 * @param {Error} error
 */
function refused(error) {
  if (!(error instanceof InputError)) throw error;
  return undefined;
}

const pressEnter = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("dialog [data-enter]"))?.click();

const page = new Page();

/** @type {(task: string, details: Fields) => void} */
const run = (task, details) =>
  page.enqueue(() => {
    page.say();
    return TASKS[task](page, details);
  });

/** @type {(control: HTMLElement) => Fields} */
const detailsOf = (control) => JSON.parse(control.dataset.with ?? "{}");

/**
 * In many countries a phone's number keys have a comma, and no point.
 * @param {HTMLInputElement} box
 */
const withValue = (box) => ({
  ...detailsOf(box),
  value: box.inputMode === "decimal" ? box.value.replace(",", ".") : box.value,
});

const main = /** @type {HTMLElement} */ (root.parentElement);
main.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("[data-do]");
  if (!(control instanceof HTMLElement)) return;
  // Safari leaves the focus in a box, whose change would then come after this.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  run(control.dataset.do ?? "", detailsOf(control));
});
main.addEventListener("change", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (control.dataset.change) run(control.dataset.change, withValue(control));
});
main.addEventListener("input", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  // At once, or a redraw that is under way would put the old text back.
  if (control.dataset.field) TASKS[control.dataset.field](page, withValue(control));
  if (control.dataset.field) page.draw();
});
addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isInBox = target instanceof HTMLInputElement;
  if (key === "Enter" && isInBox && main.contains(target)) {
    if (target.dataset.change) target.blur();
    else pressEnter();
  } else if (page.sheet?.name === "dice" && /^([1-6]|Backspace)$/.test(key)) {
    run("face", { face: key === "Backspace" ? "" : key });
    /** @type {HTMLElement | null} */ (document.querySelector("dialog [data-enter]"))?.focus();
  } else if ((event.ctrlKey || event.metaKey) && key === "z" && !isInBox && !page.sheet)
    run("undo", { count: 1 });
  else return;
  event.preventDefault();
});
addEventListener("hashchange", () => page.enqueue(() => page.followAddress()));
onOtherTab(() =>
  page.enqueue(() => {
    if (page.kept.text === null && !page.kept.unsaved) page.show(latestFight());
    else if (page.kept.catchUp()) page.show(page.kept);
  }),
);
table.onChange(() => page.enqueue(() => page.forgetAnswers()));
runtime.onProgress((/** @type {Fields} */ { text }) => {
  page.progress = root.ariaBusy === "true" ? text : "";
  page.draw();
});

keeping.prepend(
  backupPanel((text, tone) =>
    page.enqueue(() => {
      if (tone !== "warn") page.say(text, tone); // The panel itself says whether saves will last.
      if (page.kept.text === null && !page.kept.unsaved) page.show(latestFight());
    }),
  ),
);
part("roster").after(tableNotice(catalog.game));
page.show(page.kept);
if (fights.all().some((kept) => kept.unreadable))
  page.say("A saved fight cannot be opened.\nIt is listed under ⋯, and has been left as it is.", "warn");
page.draw();
page.enqueue(() => page.followAddress());
