// The character builder: which screen is shown, and what each control does. The rules are all in Python.
import { el } from "../dom.js";
import { backupPanel, isBackup, restore } from "../keeping/backup.js";
import { onOtherTab } from "../keeping/shelves.js";
import { isSame } from "../keeping/undo.js";
import { InputError } from "../runtime/client.js";
import "../taps.js";
import { commands } from "./commands.js";
import * as engine from "./engine.js";
import { drawCharacter, drawUnopened, STEPS } from "./frame.js";
import { clearPaper, layPaper } from "./paper.js";
import { addressOf, note } from "./parts.js";
import { patch } from "./patch.js";
import { drawRoster } from "./roster.js";
import { fromLink, saves } from "./saves.js";
import { switchedOn } from "./switches.js";

const root = document.getElementById("builder");
const messages = document.getElementById("builder-messages");
const progress = document.getElementById("builder-progress");

const GUESSED = "This character had no starting ranks, so the cheapest are now recorded.\nIf play began with others, correct them under Starting ranks, on the Stats step.";

/** A field changed to null is taken out. */
const withChanges = (fields, changes) => Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== null));

class Builder {
  save = null;
  step = "race";
  sheet = null;
  filter = { words: "", group: "" };
  afterDrawing = null;
  #accepted = null;
  #failure = "";
  #queue = Promise.resolve();
  #waiting = 0;

  /** Runs tasks one at a time, so that quick taps each build on the last. */
  enqueue(task) {
    this.#waiting += 1;
    root.setAttribute("aria-busy", "true");
    this.#queue = this.#queue
      .then(task)
      .catch((error) => this.say(error.message, "bad"))
      .then(() => this.#waiting === 1 && this.#refresh())
      .catch(reportError)
      .finally(() => {
        this.#waiting -= 1;
        root.setAttribute("aria-busy", String(this.#waiting > 0));
        progress.hidden = true;
      });
    return this.#queue;
  }

  /** Adds a message to those shown. With none, clears them. */
  say(message, tone = "", ...controls) {
    const close = el("button", { type: "button", class: "button quiet", "aria-label": "Dismiss", onclick: () => this.say() }, "×");
    const fresh = message && note(message, tone, ...controls);
    const others = [...messages.querySelectorAll(".note")].filter((old) => !old.isEqualNode(fresh || null));
    messages.replaceChildren(...(fresh ? [...others, fresh, close] : []));
  }

  async #readSheet(save) {
    if (this.#accepted !== save) {
      await engine.accept(save.data).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        save.unreadable = `This save cannot be opened. ${error.message}\nIt has been left as it is.`;
      });
      this.#accepted = save;
    }
    return save.unreadable ? null : engine.view(save.data, this.step, switchedOn());
  }

  async #refresh() {
    try {
      this.sheet = this.save && !this.save.unreadable ? await this.#readSheet(this.save) : null;
    } catch (error) {
      this.sheet = null;
      this.#failure = error.message;
    }
    this.draw();
  }

  draw() {
    const { save, sheet } = this;
    const screen = !save ? drawRoster(saves.all()) : sheet ? drawCharacter(sheet, save, this.filter) : drawUnopened(save, this.#failure);
    const hadFocus = root.contains(document.activeElement);
    const moved = root.dataset.screen !== (save ? `${save.id} ${this.step}` : "");
    root.dataset.screen = save ? `${save.id} ${this.step}` : "";
    patch(root, screen.filter(Boolean));
    if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
    if (moved) scrollTo(0, Math.min(scrollY, root.querySelector(".character-head")?.offsetHeight ?? 0));
    this.afterDrawing?.();
    this.afterDrawing = null;
  }

  /** A character's first change records the house rules that it is made under. */
  #changed(fields, changes) {
    const changed = withChanges(fields, changes);
    return isSame(fields, {}) && !isSame(changed, {}) && this.sheet?.house ? { house: this.sheet.house, ...changed } : changed;
  }

  /** `label` names the change for its undo. Changes that share a `run` undo together. */
  change(changes, label, run) {
    this.save.change(this.#changed(this.save.data, changes), label, run);
  }

  /** Each edit of a `run` starts again from before the run, so a half-typed number leaves no trace. */
  async edit(action, details, label, run) {
    const { save } = this;
    const before = save.timeline.before(run);
    let changes = {};
    try {
      changes = await engine.edit(before, action, details);
    } finally {
      // If another tab saved in the meantime, this is stored nowhere until the player has chosen.
      save.change(this.#changed(save.timeline.before(run), changes), label, run);
    }
    if (changes.started && !before.started && before.xp_earned && action !== "change_start") this.say(GUESSED, "warn");
  }

  /** Shows a save, under an address that a reload will keep. */
  open(save, step, how = "pushState") {
    history[how](null, "", save ? addressOf(save, step) : location.pathname);
    Object.assign(this, { save, step });
  }

  /** Adds a character from outside, unless the very same one is here already. */
  async adopt(fields, from, how) {
    await engine.accept(fields).catch((error) => {
      throw error instanceof InputError ? new Error(`This ${from} is damaged. ${error.message}\nNothing has been changed.`) : error;
    });
    const twin = saves.all().find((save) => !save.unreadable && isSame(save.data, fields));
    this.open(twin ?? saves.add(fields), "sheet", how);
    this.say(twin ? "You have this character already." : `Opened from a ${from}, as a new character of your own.`, "good");
  }

  /** A character's file, a downloaded save or a backup. */
  async openFile(file) {
    if (await isBackup(file)) return this.say(await restore(file), "good");
    const { data } = saves.parse(await file.slice(0, engine.catalog.most_bytes).text());
    if (data) return this.adopt(data, "file");
    this.say(`Reading ${file.name}…`);
    return this.adopt(await engine.read(file).finally(() => this.say()), "file");
  }

  async followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    if (address.has("share")) {
      this.save = null;
      this.draw();
      return this.adopt(await fromLink(address.get("share")), "link", "replaceState");
    }
    if (address.has("hero")) {
      const hero = engine.catalog.heroes.find(({ slug }) => slug === address.get("hero"));
      this.save = null;
      if (hero) return this.adopt(structuredClone(hero.fields), "ready-made hero", "replaceState");
      return this.say("These rules have no such ready-made hero.\nChoose one of those below.", "warn");
    }
    // The link that skips to the content changes the address, but not the screen.
    if (location.hash === "#main" && this.save) return this.open(this.save, this.step, "replaceState");
    const id = address.get("character");
    this.save = id && (saves.find(id) ?? (address.has("new") ? saves.add({}, id) : null));
    this.step = Object.hasOwn(STEPS, address.get("step")) ? address.get("step") : "sheet";
    this.#accepted = null;
    if (address.has("character") && !this.save) {
      this.say("That character is not kept in this browser.\nTo bring one from elsewhere, use its Share link or its file.", "warn");
    }
  }

  noticeOtherTab() {
    if (!this.save?.catchUp()) return;
    this.#accepted = null;
    this.say("This character was changed in another tab.\nThis is the newer version.", "warn");
  }
}

const builder = new Builder();

function act(task) {
  clearPaper();
  builder.say();
  builder.enqueue(task);
}

const TEXT_BOXES = "input:not([type=radio]), textarea";
const labelOf = (control) => control.getAttribute("aria-label") ?? (control.closest("label")?.firstChild ?? control).textContent;
// One stay in a box, which is one change to undo.
let typing = {};
root.addEventListener("focusin", () => (typing = {}));

for (const holder of [root, messages]) {
  holder.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-do]");
    if (!control || control.ariaDisabled === "true") return;
    // Safari leaves the focus in a box, which would then not show an undo.
    if (document.activeElement.matches(TEXT_BOXES)) document.activeElement.blur();
    const [command, details] = [commands[control.dataset.do], { label: labelOf(control), ...JSON.parse(control.dataset.with) }];
    // A browser opens its file chooser only straight after a tap.
    if (command === commands.chooseFile) command();
    else act(() => command(builder, details, control));
  });
}

/** The task that gives the engine what a number's box now holds. */
function numberEdit(box) {
  const { action, details } = JSON.parse(box.dataset.change);
  const given = [action, { ...details, value: box.value }, labelOf(box), typing];
  return () => builder.edit(...given);
}

root.addEventListener("change", ({ target }) => {
  const { set, change } = target.dataset;
  if (set) act(() => builder.change(JSON.parse(set), engine.catalog.schema.properties[target.name].title));
  if (change) act(numberEdit(target));
  typing = {};
});

root.addEventListener("input", ({ target }) => {
  const { dataset, value } = target;
  clearPaper();
  if (dataset.field) builder.change({ [dataset.field]: value || null }, labelOf(target), typing);
  if (dataset.field) builder.sheet[dataset.field] = value;
  if (dataset.filter) builder.filter[dataset.filter] = value;
  if (dataset.field || dataset.filter) builder.draw();
  if (dataset.change) {
    // Plain digits are saved at once, since the page may close before the engine answers.
    const { field } = JSON.parse(dataset.change).details;
    const isPlain = /^[1-9]\d*$/.test(value) && Number(value) <= engine.catalog.schema.properties[field]?.maximum;
    if (isPlain) builder.change({ [field]: Number(value) }, labelOf(target), typing);
    // What cannot be read may be half typed, so only leaving the box complains of it.
    const edit = numberEdit(target);
    builder.enqueue(() => edit().catch(() => {}));
  }
});

document.getElementById("builder-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) act(() => builder.openFile(file).finally(() => (target.value = "")));
});

engine.runtime.onProgress(({ text, share }) => {
  progress.querySelector("span").textContent = text;
  progress.querySelector("progress").value = share;
  progress.hidden = root.ariaBusy !== "true";
});

addEventListener("hashchange", () => act(() => builder.followAddress()));
onOtherTab(() => builder.enqueue(() => builder.noticeOtherTab()));
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isUndo || !builder.save || event.target.closest(`${TEXT_BOXES}, dialog`)) return;
  event.preventDefault();
  act(() => commands.travel(builder, { way: event.shiftKey ? "redo" : "undo" }));
});
addEventListener("beforeprint", () => {
  if (builder.sheet?.step === "sheet" && !document.querySelector(".paper")) layPaper(builder.sheet, "portrait");
});

root.after(backupPanel((message, tone) => builder.enqueue(() => builder.say(message, tone))));
builder.enqueue(() => builder.followAddress());
