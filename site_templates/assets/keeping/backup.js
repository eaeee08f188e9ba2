// One file of all that the site keeps. Records travel as stored text, so it needs to know none of their kinds.
import { el } from "../dom.js";
import { unsaved } from "./shelves.js";
import { isLasting, KEY, lasting, newId, stored, storedKeys, write } from "./storage.js";

const FORMAT = 1;
const MARK = "compendium_backup";
const MOST_MB = 20;
const DOWNLOAD_TIME = 60_000;

const NOTHING = "Nothing has been changed.";
const PROMISED = "What you save is kept in this browser alone, until you clear its data for this site.";
const REFUSED = "This browser would not promise to keep your saves.\nSave a backup now and then.";
const UNPROMISED =
  "This browser has not promised to keep what you save here. It may delete it to make room, and Safari does after a week without a visit. Save a backup now and then.";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export function saveBackup() {
  const records = Object.fromEntries([
    ...storedKeys()
      .sort()
      .map((key) => [key, stored(key)]),
    ...unsaved().map((kept) => [`${kept.key}-unsaved`, kept.toText()]),
  ]);
  const backup = { [MARK]: true, format: FORMAT, theme: stored("theme"), records };
  download(
    `compendium-backup-${new Date().toISOString().slice(0, 10)}.json`,
    JSON.stringify(backup, null, 1),
  );
}

/** @param {Blob} file */
export const isBackup = async (file) => (await file.slice(0, 200).text()).includes(`"${MARK}"`);

/**
 * @param {File} file
 * @returns {Promise<{ theme: unknown, records: [string, string][] }>}
 */
async function readBackup(file) {
  if (file.size > MOST_MB * 2 ** 20)
    throw new Error(`${file.name} is past the limit of ${MOST_MB} MB.\n${NOTHING}`);
  if (!(await isBackup(file))) {
    throw new Error(`${file.name} is not a backup.\nChoose a file that "Save a backup" made. ${NOTHING}`);
  }
  const backup = await new Response(file).json().catch(() => ({}));
  if (backup.format > FORMAT) {
    const mend = "Reload the page, and tap Update if it is offered.";
    throw new Error(`This backup was made by a newer version of the site.\n${mend} ${NOTHING}`);
  }
  const records = backup.records?.constructor === Object && Object.entries(backup.records);
  if (
    backup.format === FORMAT &&
    records &&
    records.every(([key, text]) => KEY.test(key) && typeof text === "string")
  ) {
    return { theme: backup.theme, records };
  }
  throw new Error(`${file.name} is damaged, perhaps cut short.\n${NOTHING}`);
}

/**
 * Adds what this browser lacks, and replaces nothing: a record that differs comes in beside the one here.
 * Resolves to what happened, in words. Throws, with a message for the user, on a bad file or full storage.
 * @param {File} file
 */
export async function restore(file) {
  const { theme, records } = await readBackup(file);
  const kindOf = (/** @type {string} */ key) => key.slice(0, key.indexOf(":"));
  const here = new Set(storedKeys().map((key) => `${kindOf(key)} ${stored(key)}`));
  const counts = { added: 0, beside: 0, same: 0, left: 0 };
  for (const [key, text] of records) {
    const isFree = stored(key) === null;
    if (here.has(`${kindOf(key)} ${text}`)) counts.same += 1;
    else if (!write(isFree ? key : `${kindOf(key)}:${newId()}`, text)) counts.left += 1;
    else counts[isFree ? "added" : "beside"] += 1;
  }
  if ((theme === "light" || theme === "dark") && stored("theme") === null) write("theme", theme);
  const report = [
    `Restored ${counts.added + counts.beside} of ${records.length} from the backup. Nothing was replaced.`,
    counts.same && `Here already: ${counts.same}.`,
    counts.beside && `Changed since the backup, so both versions are kept: ${counts.beside}.`,
    counts.left &&
      `Left out: ${counts.left}. The storage is full or turned off. Make room, and restore again.`,
  ]
    .filter(Boolean)
    .join("\n");
  if (counts.left) throw new Error(report);
  return report;
}

/**
 * For the foot of any page that saves: whether the saves will last, and the two buttons.
 * @param {(message: string, tone: string) => void} say Adds a message, or with "" clears them, and redraws.
 */
export function backupPanel(say) {
  const status = el("p", { class: "muted small" }, PROMISED);
  /** @param {boolean} isSafe */
  function show(isSafe) {
    status.textContent = isSafe ? PROMISED : UNPROMISED;
    status.className = isSafe ? "muted small" : "note warn small";
  }
  async function onchange() {
    const [file] = chooser.files ?? [];
    if (!file) return;
    say("", "");
    await restore(file).then(
      (report) => say(report, "good"),
      (error) => say(error.message, "bad"),
    );
    chooser.value = "";
  }
  const chooser = el("input", { type: "file", "aria-label": "Backup file", hidden: true, onchange });
  if (storedKeys().length > 0) isLasting().then(show);
  lasting.addEventListener("asked", (event) => {
    const { isFirst, isGranted } = /** @type {CustomEvent} */ (event).detail;
    show(isGranted);
    if (isFirst && !isGranted) say(REFUSED, "warn");
  });
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => el("button", { type: "button", class: "button", onclick }, label);
  const buttons = [button("Save a backup", saveBackup), button("Restore a backup", () => chooser.click())];
  return el(
    "section",
    { class: "no-print" },
    el("h2", {}, "Backup"),
    status,
    el("div", { class: "row" }, buttons, chooser),
  );
}
