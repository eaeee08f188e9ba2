// Hands the drafts to GitHub by its addresses, or downloads them. The page itself sends nothing anywhere.
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { download } from "../keeping/backup.js";
import { zip } from "../table/zip.js";
import { call, game, isShipped, repository, site } from "./desk.js";
import { explain, why } from "./drafts.js";
import { button, counted, note, row } from "./parts.js";
import { errorsIn } from "./results.js";

/**
 * @typedef {import("./checking.js").Checker} Checker
 * @typedef {import("./checking.js").Verdict} Verdict
 * @typedef {import("../dom.js").Child} Child
 * @typedef {{ path: string, was: string, text: string }} File `was` is its old path, or "" for a new file.
 */

const BRANCH = "main";
// GitHub refuses a longer address, and its sign-in page wraps ours in another.
const LONGEST_ADDRESS = 6000;
const LONGEST_TITLE = 72;

/** @type {(path: string) => string} */
const nameIn = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @type {(...steps: (Child | Child[])[]) => HTMLElement} */
const steps = (...steps) =>
  el(
    "ol",
    {},
    steps.filter(Boolean).map((step) => el("li", {}, step)),
  );
/** @type {(words: string) => HTMLElement} */
const bold = (words) => el("b", {}, words);

/** @type {(label: string, href: string) => HTMLAnchorElement} */
const linkOut = (label, href) =>
  el("a", { class: "button primary", href, target: "_blank", rel: "noopener" }, label);

/** @type {(label: string, text: () => string) => HTMLElement} */
function copier(label, text) {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      copy.textContent = `${label} ✓`;
    } catch {
      const box = el("textarea", { readonly: true, "aria-label": "Copy this by hand" }, text());
      copy.replaceWith("Copy this by hand:", box);
      box.select();
    }
  });
  return copy;
}

/** @param {Record<string, string>} texts By path. */
async function save(texts) {
  const [[path, text], ...others] = Object.entries(texts);
  if (others.length === 0) download(nameIn(path), text);
  else download(`${game}-changes.zip`, await zip(texts));
}

/** @param {Verdict} verdict */
function titleFor({ texts, files }) {
  const titles = Object.keys(texts).map((key) => `${isShipped(key) ? "change" : "add"} ${files[key].name}`);
  const all = titles.join(", ");
  const title =
    all.length > LONGEST_TITLE && titles.length > 1 ? `${titles[0]} and ${titles.length - 1} more` : all;
  return title[0].toUpperCase() + title.slice(1);
}

/**
 * An address can carry a new file's text, but not a change to an old one.
 * @param {File} file
 * @param {string} title
 * @param {() => string} description
 */
function oneFile({ path, was, text }, title, description) {
  const page = was ? `edit/${BRANCH}/${was}` : `new/${BRANCH}/${path.slice(0, path.lastIndexOf("/"))}`;
  /** @type {(more: Record<string, string>) => string} */
  const address = (more) => {
    const query = Object.entries({ ...(was ? {} : { filename: nameIn(path) }), message: title, ...more });
    return `${repository}/${encodeURI(page)}?${query.map(([key, each]) => `${key}=${encodeURIComponent(each.toWellFormed())}`).join("&")}`;
  };
  const carries = !was && address({ value: text }).length <= LONGEST_ADDRESS;
  const value = carries ? { value: text } : undefined;
  const whole = address({ ...value, description: description() });
  const href = whole.length <= LONGEST_ADDRESS ? whole : address({ ...value });
  return steps(
    !carries && copier("Copy the file's text", () => text),
    [linkOut("Open it on GitHub", href), " If GitHub offers to fork the repository, accept."],
    !carries && (was ? "Select all the text there, and paste yours over it." : "Paste the text there."),
    was && was !== path && ["In the box above the text, change the file's name to ", bold(nameIn(path)), "."],
    [
      "Choose ",
      bold("Commit changes"),
      ", then ",
      bold("Create pull request"),
      ". If the description there is empty, paste this one. ",
      copier("Copy the description", description),
    ],
  );
}

/**
 * Files that are sent one by one would each fail the check without the others.
 * @param {File[]} files
 * @param {() => string} description
 */
function severalFiles(files, description) {
  const gone = files.filter(({ path, was }) => was && was !== path).map(({ was }) => was);
  return steps(
    ["Choose ", bold("Download"), " below, and unpack the zip."],
    [
      linkOut("Fork the repository", `${repository}/fork`),
      " If you have a fork already, open it and choose ",
      bold("Sync fork"),
      ".",
    ],
    [
      "In your fork, choose ",
      bold("Add file"),
      " and ",
      bold("Upload files"),
      ". Drag the ",
      bold("rules"),
      " folder in, and choose ",
      bold("Commit changes"),
      ".",
    ],
    gone.length > 0 && `Delete ${gone.join(" and ")} there, since a renamed entry has a new file.`,
    [
      "Choose ",
      bold("Contribute"),
      " and ",
      bold("Open pull request"),
      ", and paste the description. ",
      copier("Copy the description", description),
    ],
  );
}

/**
 * @param {Verdict} verdict
 * @returns {Promise<Child[]>}
 */
async function drawProposal(verdict) {
  if (Object.keys(verdict.texts).length === 0) return [el("p", {}, "Nothing has been changed yet.")];
  const errors = errorsIn(verdict.problems).filter((each) => !site.house || each.stops_a_house);
  const warning =
    errors.length > 0 &&
    note(
      `The check finds ${counted(errors.length, "problem")}.\nMend that first, or the change cannot be accepted.`,
      "bad",
    );
  if (site.house && warning) return [warning];
  const files = Object.entries(verdict.texts).map(([key, text]) => ({
    path: verdict.files[key].file,
    was: isShipped(key) ? `rules/${game}/${key}.yaml` : "",
    text,
  }));
  /** @type {Record<string, string>} */
  const texts = site.house
    ? (await call("as_house")).files
    : Object.fromEntries(files.map(({ path, text }) => [path, text]));
  if (Object.keys(texts).length === 0) return [el("p", {}, "A house can change only entries and constants.")];
  const gone = files
    .filter(({ path, was }) => was && was !== path && !site.house)
    .map(({ was }) => ` Delete ${was}.`);
  const where = site.house ? "In the house's folder, the download belongs at" : "The download belongs at";
  const saving = [
    el("p", { class: "small muted" }, `${where} ${Object.keys(texts).join(", ")}.`, gone),
    row(button("Download", () => save(texts), repository ? "" : "primary")),
  ];
  if (!repository) return [warning, ...saving];
  const description = () => [why().trim(), verdict.report?.markdown].filter(Boolean).join("\n\n");
  const how = el("div");
  const draw = () =>
    how.replaceChildren(
      files.length > 1 ? severalFiles(files, description) : oneFile(files[0], titleFor(verdict), description),
    );
  const reason = el("textarea", { rows: 2 }, why());
  reason.addEventListener("input", () => {
    explain(reason.value);
    draw();
  });
  draw();
  return [
    warning,
    el("label", { class: "field" }, "Why, and where does it come from? Write in your own words.", reason),
    how,
    ...saving,
  ];
}

/** @param {Checker} checker */
export async function propose(checker) {
  const countdown = el("span", { "aria-hidden": "true" });
  const body = el(
    "div",
    { class: "proposal" },
    el("p", { class: "muted", role: "status" }, "Finishing the check…", countdown),
  );
  openDialog(repository ? "Propose this change" : "Download this change", [body]);
  try {
    // Without the report, the change can still be sent.
    if (!(await checker.finished(countdown)).report) await checker.report(false).catch(() => {});
    body.replaceChildren(el("div", {}, await drawProposal(await checker.finished())));
  } catch (error) {
    body.replaceChildren(note(/** @type {Error} */ (error).message, "bad"));
  }
}
