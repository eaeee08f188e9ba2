// The character builder: which screen is shown, and what each control does. The rules are all in Python.
import { el } from "../dom.js";
import { InputError } from "../runtime/client.js";
import { commands } from "./commands.js";
import * as engine from "./engine.js";
import { drawCharacter, drawUnopened, STEPS } from "./frame.js";
import { fromLink } from "./links.js";
import { clearPaper, layPaper } from "./paper.js";
import { addressOf, note } from "./parts.js";
import { patch } from "./patch.js";
import { drawRoster } from "./roster.js";
import * as saves from "./saves.js";

const root = document.getElementById("builder");
const messages = document.getElementById("builder-messages");
const progress = document.getElementById("builder-progress");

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

  say(message, tone = "") {
    const close = el("button", { type: "button", class: "button quiet", "aria-label": "Dismiss", onclick: () => this.say() }, "×");
    messages.replaceChildren(...(message ? [note(message, tone), close] : []));
  }

  async #readSheet(save) {
    if (this.#accepted !== save) {
      await engine.accept(save.fields).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        save.unreadable = `This save cannot be opened. ${error.message}\nIt has been left as it is.`;
      });
      this.#accepted = save;
    }
    return save.unreadable ? null : engine.view(save.fields, this.step);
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

  async edit(action, details) {
    const { save } = this;
    const changes = await engine.edit(save.fields, action, details);
    // If another tab saved in the meantime, this is stored nowhere until the player has chosen.
    save.change(changes);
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
    const twin = saves.all().find((save) => !save.unreadable && JSON.stringify(save.fields) === JSON.stringify(fields));
    this.open(twin ?? saves.create(fields), "sheet", how);
    this.say(twin ? "You have this character already." : `Opened from a ${from}, as a new character of your own.`, "good");
  }

  async followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    if (address.has("share")) {
      this.save = null;
      this.draw();
      return this.adopt(await fromLink(address.get("share"), engine.catalog.most_bytes), "link", "replaceState");
    }
    // The link that skips to the content changes the address, but not the screen.
    if (location.hash === "#main" && this.save) return this.open(this.save, this.step, "replaceState");
    this.save = saves.find(address.get("character")) ?? null;
    this.step = Object.hasOwn(STEPS, address.get("step")) ? address.get("step") : "sheet";
    this.#accepted = null;
    if (address.has("character") && !this.save) {
      this.say("That character is not kept in this browser.\nTo bring one from elsewhere, use its Share link or its file.", "warn");
    }
  }

  noticeOtherTab() {
    const { save } = this;
    if (!save?.isStale) return;
    if (save.unsaved || save.isGone) {
      save.unsaved = "conflict";
      return;
    }
    save.load();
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

root.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-do]");
  if (!control || control.ariaDisabled === "true") return;
  const [command, details] = [commands[control.dataset.do], JSON.parse(control.dataset.with)];
  // A browser opens its file chooser only straight after a tap.
  if (command === commands.chooseFile) command();
  else act(() => command(builder, details, control));
});

root.addEventListener("change", ({ target: { dataset, value } }) => {
  if (dataset.set) act(() => builder.save.change(JSON.parse(dataset.set)));
  if (dataset.change) {
    const { action, details } = JSON.parse(dataset.change);
    act(() => builder.edit(action, { ...details, value }));
  }
});

root.addEventListener("input", ({ target: { dataset, value } }) => {
  clearPaper();
  if (dataset.field) builder.save.change({ [dataset.field]: value || null });
  if (dataset.field) builder.sheet[dataset.field] = value;
  if (dataset.filter) builder.filter[dataset.filter] = value;
  if (dataset.field || dataset.filter) builder.draw();
});

document.getElementById("builder-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  act(async () => {
    builder.say(`Reading ${file.name}…`);
    await builder.adopt(await engine.read(file).finally(() => (target.value = "")), "file");
  });
});

engine.runtime.onProgress(({ text, share }) => {
  progress.querySelector("span").textContent = text;
  progress.querySelector("progress").value = share;
  progress.hidden = root.ariaBusy !== "true";
});

addEventListener("hashchange", () => act(() => builder.followAddress()));
addEventListener("storage", () => builder.enqueue(() => builder.noticeOtherTab()));
addEventListener("pageshow", ({ persisted }) => persisted && builder.enqueue(() => builder.noticeOtherTab()));
addEventListener("beforeprint", () => {
  if (builder.sheet?.step === "sheet" && !document.querySelector(".paper")) layPaper(builder.sheet, "portrait");
});
addEventListener("beforeunload", (event) => saves.anyUnsaved() && event.preventDefault());

builder.enqueue(() => builder.followAddress());
