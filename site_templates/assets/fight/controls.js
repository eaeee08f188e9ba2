// What each control does. A control names its task in `data-do` or `data-change`, and the details in `data-with`.
import { download, saveBackup } from "../keeping/backup.js";
import { unpack } from "../keeping/links.js";
import { call, catalog } from "./engine.js";
import { FOE_TASKS } from "./foe.js";
import { characters, EMPTY, fights, latestFight } from "./saves.js";
import { rollersOf } from "./sheets.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("./main.js").Page} Page */

/**
 * @param {Page} page
 * @param {unknown} character
 */
async function addCharacter(page, character, more = {}) {
  await call("offers.accept", { fields: character, schema: catalog.character });
  await page.play({ do: "add", character, ...more });
}

/**
 * Only the end of the log goes to the engine, and of that only what it reads.
 * @type {(page: Page, count: number) => Fields}
 */
const lastSteps = ({ state, log }, count) => ({
  state,
  entries: log.slice(-count).map(({ command, title, was }) => ({ command, title, was })),
});

/** @type {Record<string, (page: Page, details: Fields) => unknown>} */
export const TASKS = {
  ...FOE_TASKS,
  play: (page, command) => page.play(command),
  open: (page, sheet) => page.open(sheet),
  close: (page) => page.close(),
  dismiss() {},
  filter: (page, { value }) => Object.assign(page.sheet ?? {}, { words: value }),
  keep: (page, fields) => Object.assign(page.sheet ?? {}, fields),

  // Planning an act.
  cancel: (page) => page.plan(),
  choose: (page, fields) => Object.assign(page.choice, fields),
  answer: (page, { key, value }) => Object.assign(page.choice, { [key]: value }),
  async actor(page, { value }) {
    page.plan({ who: value });
    await page.close();
  },
  async pick(page, { act }) {
    const { who, targets } = page.choice;
    page.plan({ who, act, targets });
    await page.close();
  },
  target(page, { id }) {
    const { choice, seen } = page;
    if (!seen?.aims) page.plan({ who: choice.who, targets: [id] });
    else if (choice.targets.includes(id))
      choice.targets = choice.targets.filter((/** @type {string} */ each) => each !== id);
    else choice.targets = seen.several ? [...choice.targets, id] : [id];
    page.reveal = id;
  },
  count({ choice }, { name, count }) {
    if (count) choice.using[name] = count;
    else delete choice.using[name];
  },
  flip({ choice }, { key, word }) {
    const others = choice[key].filter((/** @type {string} */ each) => each !== word);
    choice[key] = others.length < choice[key].length ? others : [...others, word];
  },
  face(page, { face }) {
    const { sheet } = page;
    if (!sheet) return;
    const rollers = rollersOf(page);
    const place = rollers.findIndex(({ key }) => key === sheet.key);
    const [typed, most] = [sheet.dice[sheet.key] ?? "", Number.parseInt(rollers[place].pool, 10)];
    // Deleting from an empty side goes back to the one before.
    if (!face && !typed && place > 0) sheet.key = rollers[place - 1].key;
    sheet.dice[sheet.key] = face ? (typed + face).slice(0, most) : (sheet.dice[sheet.key] ?? "").slice(0, -1);
    if (face && typed.length + 1 >= most) sheet.key = rollers[place + 1]?.key ?? sheet.key;
  },
  async act(page) {
    const { choice, seen, actor, sheet } = page;
    if (!seen?.is_ready || !page.isPlanning) return;
    const ready = choice.ready ?? seen.ready[0];
    await page.play({
      do: "act",
      ...choice,
      who: actor,
      act: seen.act,
      targets: seen.targets,
      ready,
      dice: sheet?.dice,
    });
    page.reveal = seen.targets[0] ?? "";
    // The rest of a delayed turn most likely follows.
    if (page.state.fighters[actor].held) page.plan({ who: actor });
    await page.close();
  },
  async begin(page, how) {
    await page.play({ do: "start", successes: page.typed(), ...how });
    await page.close();
  },

  // The log.
  async undo(page, { count }) {
    const { log } = page;
    if (log.length === 0) return;
    page.change(await call("commands.undo", lastSteps(page, count)), log.slice(0, -count));
    page.undone(count > 1 ? `the last ${count} steps` : log[log.length - 1].title);
  },
  async strike(page, { count }) {
    const { log } = page;
    const { state, entries } = await call("commands.strike", lastSteps(page, count));
    page.change(state, [...log.slice(0, -count), ...entries]);
    page.undone(
      `${log[log.length - count].title}\nThe later steps are worked out again, with the same dice.`,
    );
  },
  redo(page) {
    page.kept.travel("undo");
    page.plan();
  },

  // Heroes.
  addSaved: (page, { id }) => addCharacter(page, characters.find(id)?.data, { save: id }),
  async addLink(page) {
    const share = page.typed().link.match(/#share=(\S+)/)?.[1];
    if (!share)
      throw new Error(
        "That is not a character's link.\nIn the builder, the player taps Share and copies the link.",
      );
    await addCharacter(page, (await unpack(share, characters.format, catalog.most_bytes)).data);
    page.dialog?.dialog.querySelector("form")?.reset();
    page.say(page.log[page.log.length - 1].lines.join(" "), "good");
  },
  saveMeters(page, { id, meters }) {
    const kept = characters.find(id);
    if (!kept || kept.unreadable) throw new Error("That character is no longer kept in this browser.");
    const fields = Object.entries({ ...kept.data, ...meters }).filter(
      ([key, value]) => value || !(key in meters),
    );
    kept.change(Object.fromEntries(fields), "Hearts and MP from a fight");
    if (!kept.unsaved) return page.say("The character has these hearts and MP now.", "good");
    kept.forget();
    throw new Error("The character could not be saved.\nThe browser's storage is full or turned off.");
  },

  // The fights that are kept.
  async next(page, { withHeroes }) {
    const { order, fighters } = page.state;
    const heroes = order
      .map((/** @type {string} */ id) => fighters[id])
      .filter((/** @type {Fields} */ each) => withHeroes && each.who.character && !each.dead);
    if (page.log.length > 0) page.show(fights.add(EMPTY));
    await page.close();
    for (const fighter of heroes) {
      const { meters } = await call("offers.details", { fighter });
      await page.play({
        do: "add",
        ...fighter.who,
        character: { ...fighter.who.character, ...meters, name: fighter.name },
      });
    }
  },
  async resume(page, { id }) {
    page.show(fights.find(id));
    page.kept.store();
    await page.close();
  },
  erase(page, { id }) {
    if (!confirm("Delete this fight and its log for good?")) return;
    fights.find(id)?.erase();
    if (id === page.kept.id) page.show(latestFight());
  },
  download: (_, { id }) => download("fight.json", fights.find(id)?.text ?? ""),
  backup: saveBackup,
  store: (page) => page.kept.store(),
  keepCopy(page) {
    page.kept.forget();
    page.show(fights.add(page.kept.data));
  },
  dropMine(page) {
    page.kept.forget();
    page.show(fights.find(page.kept.id));
  },
};
