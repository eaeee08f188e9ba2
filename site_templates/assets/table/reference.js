// On the reference pages: a button on each of a ruling's options, and a word where printed numbers are not the table's.
import { el, fromRoot } from "../dom.js";
import { UNSAVED } from "../keeping/shelves.js";
import { choicesOf, choose, chosen } from "./choices.js";
import { tableLink } from "./notice.js";
import { tableOf } from "./rules.js";

/** @typedef {import("./choices.js").Choices} Choices */

// The build works these out by running the engine, so any of a table's rules may reach them.
const WORKED_OUT = "#odds, #cheapest, #duels, [data-worked-out]";
const LISTS = "table.index, .screen, .book, .deck, .tree";
const HERE = decodeURI(location.pathname.slice(new URL(fromRoot("")).pathname.length)).replace(
  /\/(index.html)?$/,
  "",
);

/** @param {HTMLElement} option */
async function offer(option) {
  const { game = "", ruling: name, option: mine = "" } = option.dataset;
  const ruling = (await choicesOf(game)).rulings.find((each) => each.name === name);
  if (!ruling) return;
  const table = tableOf(game);
  const onclick = () => table.kept.unreadable ?? choose(game, ruling, mine);
  const button = el("button", { type: "button", class: "chip", onclick });
  const status = el("span", { class: "small", role: "status" });
  const draw = () => {
    const isChosen = chosen(game, ruling) === mine;
    const { unreadable, unsaved } = table.kept;
    const trouble = unreadable ?? (unsaved && UNSAVED[unsaved]);
    button.ariaPressed = String(isChosen);
    button.textContent = isChosen ? "Your table plays this way" : "Play this way";
    const said = trouble?.split("\n")[0] ?? (mine !== ruling.usual && "The calculators now follow it.");
    status.replaceChildren(...(isChosen && said ? [`${said} `, tableLink(game, "Your table's rules")] : []));
  };
  table.onChange(draw);
  draw();
  option.append(el("p", { class: "row choosing no-print" }, button, status));
}

/** The ids of the entries whose numbers this page prints, and their names. */
function printedHere() {
  const links = [...document.querySelectorAll(`main :is(${LISTS}) a[href]`)];
  const root = fromRoot("");
  const ids = links.map((link) =>
    decodeURI(/** @type {HTMLAnchorElement} */ (link).href.slice(root.length, -1)),
  );
  const inBook = [...document.querySelectorAll(".book article")];
  return {
    ids: new Set([HERE, ...ids, ...inBook.map(({ id }) => `${HERE.split("/")[0]}/${id.replace(".", "/")}`)]),
    names: new Set(
      [...links, ...document.querySelectorAll("main h1")].map((each) => each.firstChild?.textContent),
    ),
  };
}

/**
 * The table's rules that this page's numbers were not made under.
 * @param {string} game
 * @param {Choices} choices
 */
function differences(game, { rulings, constants }) {
  const { rules } = tableOf(game);
  const { ids, names } = printedHere();
  /** @type {(pages?: string[]) => boolean} */
  const reaches = (pages = []) => pages.some((id) => ids.has(id));
  // A ruling's own page shows the table's choice among its options.
  const read = rulings.filter(
    (each) => chosen(game, each) !== each.usual && each.id !== HERE && reaches(each.pages),
  );
  const isChanged =
    Object.keys(rules.constants ?? {}).some((key) => reaches(constants[key])) ||
    Object.keys(rules.entries ?? {}).some((key) => ids.has(`${game}/${key}`)) ||
    rules.remove?.some((name) => names.has(name.replace(/^[a-z]+:/, "")));
  const [first, ...others] = read;
  const more = others.length > 0 ? ` The same goes for ${others.length} more of your readings.` : "";
  const said =
    first &&
    `Your table reads ${first.name} as “${chosen(game, first)}”, and this page was made under “${first.usual}”.`;
  return [
    ...(said ? [said + more] : []),
    ...(isChanged ? ["Your table changes or removes a rule that this page gives as it was."] : []),
  ];
}

/** @param {string} game */
async function warn(game) {
  const table = tableOf(game);
  const sentences = table.inForce ? differences(game, await choicesOf(game)) : [];
  /** @type {(...words: string[]) => HTMLElement} */
  const note = (...words) =>
    el(
      "p",
      { class: "note house small table-warning" },
      words.join(" "),
      " ",
      tableLink(game, "Your table's rules"),
    );
  for (const old of document.querySelectorAll(".table-warning")) old.remove();
  if (sentences.length > 0) {
    document.querySelector("main h1")?.after(note(...sentences, "The calculators follow your table."));
  }
  for (const section of table.inForce ? document.querySelectorAll(WORKED_OUT) : []) {
    section.append(note("These figures were worked out without your table's rules, which may change them."));
  }
}

const { game } = document.body.dataset;
if (game) {
  tableOf(game).onChange(() => warn(game));
  warn(game);
}
for (const option of document.querySelectorAll(".option[data-ruling]"))
  offer(/** @type {HTMLElement} */ (option));
