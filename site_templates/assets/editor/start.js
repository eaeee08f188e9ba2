// The editor with no entry open, and what it says when drafts cannot be stored.
import { el } from "../dom.js";
import { backupPanel, download } from "../keeping/backup.js";
import { UNSAVED } from "../keeping/shelves.js";
import { addressOf, formOf, game, nameOf, OWN_FILE, site } from "./desk.js";
import { kept, shelf } from "./drafts.js";
import { button, note, pick, row } from "./parts.js";

export async function openAnother() {
  const keys = Object.keys(site.files).filter((key) => !site.removed?.includes(key));
  const folders = Object.keys(site.kinds);
  /** @type {(key: string) => import("./parts.js").Choice} */
  const choice = (key) => ({ value: addressOf(key), label: nameOf(key) });
  /** @type {import("./parts.js").Group[]} */
  const groups = folders.map((folder) => [
    formOf(folder).title,
    keys.filter((key) => key.startsWith(`${folder}/`)).map(choice),
  ]);
  const address = await pick("Edit an entry", [...groups, ["The game's own file", [choice(OWN_FILE)]]]);
  if (address) location.hash = address;
}

export async function openNew() {
  const kinds = Object.keys(site.kinds).map((value) => ({
    value,
    label: formOf(value).title,
    note: formOf(value).description,
  }));
  const folder = await pick("New entry", [["", kinds]]);
  if (folder) location.hash = `#new=${folder}`;
}

/** @param {() => void} redraw */
export function drawTrouble(redraw) {
  const own = kept();
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const mend = (label, act) =>
    button(label, () => {
      act();
      redraw();
    });
  if (own.unreadable) {
    const saving = button("Download it", () => download(`${game}-drafts.json`, own.text ?? ""));
    const message = `${own.unreadable}\nUntil it is deleted, what you type here is not saved.`;
    return [
      note(
        message,
        "bad",
        row(
          saving,
          mend("Delete it", () => own.erase()),
        ),
      ),
    ];
  }
  const setAside = () => [shelf.add(own.data), own.forget()];
  const mends =
    own.unsaved === "full"
      ? mend("Try again", () => own.store())
      : mend("Set mine aside, and use the other tab's", setAside);
  return own.unsaved ? [note(UNSAVED[own.unsaved], "bad", row(mends))] : [];
}

/**
 * @param {(message: string, tone: string) => void} say
 * @param {() => void} redraw
 */
export function drawStart(say, redraw) {
  const aside = shelf.all().filter(({ id, data }) => id !== game && data.game === game);
  const swaps = aside.map((other) =>
    button(`Take up ${Object.keys(other.data.files ?? {}).join(", ")}`, () => {
      const mine = kept().data;
      kept().change(other.data, "");
      if (!kept().unsaved) other.change(mine, "");
      redraw();
    }),
  );
  /** @type {(message: string, tone: string) => void} */
  function restored(message, tone) {
    if (tone === "good") redraw();
    say(message, tone);
  }
  return el(
    "div",
    {},
    el(
      "p",
      { class: "lead" },
      "Change an entry or write a new one. It is checked as you type, and your drafts are kept in this browser.",
    ),
    row(button("Edit an entry", openAnother, "primary"), button("New entry", openNew)),
    swaps.length > 0 && el("section", {}, el("h2", {}, "Drafts that were set aside"), row(...swaps)),
    backupPanel(restored),
  );
}
