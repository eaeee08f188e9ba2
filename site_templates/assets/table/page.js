// The page of a table's rules: choosing, naming, sharing and saving them, and taking in someone else's.
import { el, fromRoot } from "../dom.js";
import { backupPanel, download } from "../keeping/backup.js";
import { onOtherTab, UNSAVED } from "../keeping/shelves.js";
import { newId, write } from "../keeping/storage.js";
import { isSame } from "../keeping/undo.js";
import { runtimeFor } from "../runtime/client.js";
import "../taps.js";
import { choicesOf, choose, chosen } from "./choices.js";
import { changesIn, summaryOf, tableNotice } from "./notice.js";
import { changesNothing, packRules, shelf, tableOf, titleOf, unpackRules } from "./rules.js";
import { zip } from "./zip.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("../dom.js").Child} Child */

const game = document.body.dataset.game ?? "";
const table = tableOf(game);
/** @type {(id: string) => HTMLElement} */
const place = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const title = /** @type {HTMLInputElement} */ (place("table-title"));
const { rulings } = await choicesOf(game);
tableNotice(game); // The whole page is that notice.

/** @type {(message: string, tone: string, ...more: Child[]) => HTMLElement} */
function note(message, tone, ...more) {
  const [cause, ...mend] = message.split("\n");
  const lines = [el("p", {}, el("b", {}, cause)), ...mend.map((line) => el("p", {}, line))];
  return el("div", { class: `note ${tone}` }, lines, more);
}

/** @type {(message?: string, tone?: string, ...more: Child[]) => void} */
function say(message, tone = "", ...more) {
  place("table-messages").replaceChildren(message ? note(message, tone, ...more) : "");
  if (message) place("table-messages").scrollIntoView({ block: "nearest" });
}

/** @type {(task: () => unknown) => () => Promise<void>} */
const acting = (task) => async () => {
  say();
  try {
    await task();
  } catch (error) {
    say(/** @type {Error} */ (error).message, "bad");
  }
  draw();
};

/** @type {(label: string, task: () => unknown, about?: string) => HTMLElement} */
const button = (label, task, about) =>
  el(
    "button",
    { type: "button", class: "button", "aria-label": about && `${label}: ${about}`, onclick: acting(task) },
    label,
  );

/** @type {(...children: Child[]) => HTMLElement} */
const row = (...children) => el("div", { class: "row" }, children);

/**
 * Puts other rules in force. Those that were in force are kept below, even if they cannot be read.
 * @param {Rules} rules
 */
function takeUp(rules) {
  const { kept } = table;
  const isAside = shelf
    .all()
    .some((each) => each !== kept && !each.unreadable && isSame(each.data, kept.data));
  const text = kept.unreadable ? kept.text : !isAside && !changesNothing(kept.data) && kept.toText();
  if (text && !write(`${kept.key}-${newId()}`, text)) {
    throw new Error(
      "Your own rules could not be set aside, since the storage is full or turned off.\nNothing has been changed.",
    );
  }
  if (kept.unreadable) kept.erase();
  table.replace(rules, changesNothing(rules) ? "Start afresh" : `Use ${titleOf(rules)}`);
  return text || isAside ? "\nThe rules that you had are kept below, under Set aside." : "";
}

async function share() {
  const address = fromRoot(`${game}/table/#share=${await packRules(table.rules)}`);
  const box = el("input", { readonly: true, value: address, "aria-label": "Link to these rules" });
  const isCopied = await navigator.clipboard?.writeText(address).then(
    () => true,
    () => false,
  );
  say(
    `${isCopied ? "Copied." : "Copy this link."}\nWhoever opens it sees these rules, and can choose to use them.`,
    "good",
    box,
  );
  if (!isCopied) box.select();
}

async function save() {
  say("Writing the house…");
  await runtimeFor(game).load("house-files");
  const files = await runtimeFor(game).call("compendium.loading.houses.writing.house_files");
  const [first, ...others] = Object.keys(files);
  const name = others.length > 0 ? "house.zip" : first;
  download(name, others.length > 0 ? await zip(files) : files[first]);
  say(`Saved as ${name}.\nThe commands read it as it is: compendium build --house ${name}`, "good");
}

/** @param {Rules} rules */
function drawOffer(rules) {
  const settle = () => {
    history.replaceState(null, "", location.pathname);
    place("table-offer").replaceChildren();
  };
  async function accept() {
    say("Checking these rules…");
    await runtimeFor(game).call("bridge.accept", {}, rules);
    say(`You now play by ${titleOf(rules)}.${takeUp(rules)}`, "good");
    settle();
  }
  const hasOwn = !changesNothing(table.rules) || table.kept.unreadable;
  return note(
    `This link holds the rules of ${rules.title ? `“${rules.title}”` : "a table"}.\nNothing changes until you choose.`,
    "house",
    el(
      "ul",
      {},
      changesIn(rules).map(({ text }) => el("li", {}, text)),
    ),
    hasOwn && el("p", {}, "They would take the place of your own, which would be set aside and not lost."),
    row(button("Use these rules", accept), button(hasOwn ? "Keep mine" : "No thanks", settle)),
  );
}

async function followAddress() {
  const packed = new URLSearchParams(location.hash.slice(1)).get("share");
  place("table-offer").replaceChildren();
  if (packed === null) return;
  const rules = await unpackRules(packed, game);
  if (isSame(rules, table.rules)) say("You play by the rules in this link already.", "good");
  else place("table-offer").replaceChildren(drawOffer(rules));
}

/** @param {import("../keeping/shelves.js").Kept<Rules>} kept */
const downloadButton = (kept) => button("Download it", () => download("table.json", kept.text ?? ""));

function drawTrouble() {
  const { kept } = table;
  if (kept.unreadable) {
    return note(
      kept.unreadable,
      "bad",
      row(
        downloadButton(kept),
        button("Set it aside", () => takeUp({})),
      ),
    );
  }
  const retry = button("Try again", () => kept.store());
  const yieldToOther = button("Use the other tab's", () => kept.load());
  const keepMine = button("Keep mine", () => {
    const mine = kept.data;
    kept.load();
    takeUp(mine);
  });
  return kept.unsaved
    ? note(UNSAVED[kept.unsaved], "bad", kept.unsaved === "full" ? row(retry) : row(keepMine, yieldToOther))
    : "";
}

/** All that the list of rulings does not show, such as a reading that the game no longer has. */
function drawOthers() {
  const isListed = (/** @type {string} */ name) =>
    rulings.some((each) => each.name === name && Object.hasOwn(each.options, chosen(game, each)));
  return changesIn(table.rules)
    .filter(({ part, key }) => part !== "readings" || !isListed(key))
    .map(({ part, key, text }) => {
      const takeOut = () => (part === "remove" ? table.remove(key, false) : table.set(part, key, null));
      const gone = part === "readings" && el("b", {}, " This game no longer has that reading.");
      return el("li", {}, el("span", {}, text, gone), button("Take out", takeOut, text));
    });
}

function drawAside() {
  const aside = shelf
    .all()
    .filter(
      ({ id, data, unreadable }) =>
        id !== game && (unreadable || (data.extends === game && !isSame(data, table.rules))),
    );
  return aside.map((kept) => {
    const name = kept.unreadable ? "Rules that cannot be read" : titleOf(kept.data);
    const use = () => say(`You now play by ${name}.${takeUp(kept.data)}`, "good");
    const erase = () => confirm(`Delete ${name} for good?`) && kept.erase();
    const about = el("span", {}, el("b", {}, name), el("small", {}, kept.unreadable ?? summaryOf(kept.data)));
    return el(
      "li",
      {},
      about,
      row(kept.unreadable ? downloadButton(kept) : button("Use", use, name), button("Delete", erase, name)),
    );
  });
}

/** @param {import("./choices.js").Ruling} ruling */
function makeChoice(ruling) {
  const options = Object.keys(ruling.options).map((name) =>
    el("option", { value: name }, name === ruling.usual ? `${name} (usual)` : name),
  );
  const onchange = acting(() => choose(game, ruling, select.value));
  const select = el("select", { "aria-label": ruling.name, onchange }, options);
  const text = el("small");
  const link = el("a", { href: fromRoot(`${ruling.id}/`) }, ruling.name);
  const element = el("li", {}, link, select, text);
  const update = () => {
    select.value = chosen(game, ruling);
    text.textContent = ruling.options[select.value] ?? "";
    element.classList.toggle("chosen", select.value !== ruling.usual);
  };
  return { element, update };
}

// What is chosen comes first, but only as the page opens, so that nothing moves under a thumb.
const isUsual = (/** @type {import("./choices.js").Ruling} */ each) =>
  Number(chosen(game, each) === each.usual);
const choices = rulings.toSorted((one, other) => isUsual(one) - isUsual(other)).map(makeChoice);
const tools = {
  share: button("Share a link", share),
  save: button("Save as a house", save),
  undo: button("Undo", () => say(`Undone: ${table.undo()}`)),
  clear: button("Start afresh", () => say(`You now play by the site's own rules.${takeUp({})}`, "good")),
};

function draw() {
  if (title.value !== (table.rules.title ?? "")) title.value = table.rules.title ?? "";
  for (const tool of [tools.share, tools.save, tools.clear]) tool.toggleAttribute("disabled", !table.inForce);
  tools.undo.toggleAttribute("disabled", table.kept.timeline.past.length === 0);
  place("table-trouble").replaceChildren(drawTrouble());
  for (const { update } of choices) update();
  for (const [id, items] of Object.entries({ "table-others": drawOthers(), "table-aside": drawAside() })) {
    place(id).hidden = items.length === 0;
    place(id)
      .querySelector("ul")
      ?.replaceChildren(...items);
  }
}

const typing = {};
title.addEventListener(
  "input",
  acting(() => table.replace({ ...table.rules, title: title.value }, "Name", typing)),
);
place("table-tools").append(...Object.values(tools));
place("table-readings").append(...choices.map(({ element }) => element));
place("table").after(
  backupPanel((message, tone) => {
    if (tone !== "warn") say(message, tone); // The panel itself says whether saves will last.
    draw();
  }),
);
place("table").hidden = false;
table.onChange(draw);
onOtherTab(draw);
addEventListener("hashchange", acting(followAddress));
acting(followAddress)();
