// The form in which a GM makes a foe. It joins the table's rules, once Python has read it as it would a file.
import { el } from "../dom.js";
import { tableOf } from "../table/rules.js";
import { catalog, runtime } from "./engine.js";
import { amount, button, chip, field, select } from "./parts.js";

/** @typedef {import("./engine.js").Fields} Fields */
/** @typedef {import("./main.js").Page} Page */

export const table = tableOf(catalog.game);

/** @type {Fields | null} A new foe's form, which closing by mistake does not empty. */
let draft = null;

const ATTACK = "Strike";
const USUAL = { hearts: 2, mass: 4, movement: 6, attacks: [{ damage: "1/2", range: 1 }] };

/**
 * @param {string} name
 * @param {Fields} given
 */
async function read(name, given) {
  await runtime.load("fight");
  await runtime.load("foes");
  return runtime.call(`compendium.loading.foes.${name}`, given);
}

/** @type {(fields: Fields) => Fields} */
const filled = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value?.length));

/**
 * The sheet for the foe under this key of the table's entries, or for a new one.
 * @param {Page} page
 * @param {string} [key]
 */
function foeSheet({ recruits }, key) {
  /** @type {Fields} */
  const foe = key ? (table.rules.entries?.[key] ?? USUAL) : USUAL;
  const [attack = {}] = foe.attacks ?? [];
  const threat = key ? foe.threat : Object.keys(recruits?.threats ?? {})[0];
  const row = recruits?.threats[threat] ?? {};
  const usual = row.moderate ?? "";
  const hearts = (/** @type {string} */ value) => (value === undefined ? "" : amount(value));
  const boxes = {
    name: foe.name,
    hearts: hearts(foe.hearts),
    mass: foe.mass,
    movement: foe.movement,
    armor: hearts(foe.armor),
    defense: foe.defense ?? usual,
    attack: attack.name,
    pool: attack.pool ?? usual,
    damage: hearts(attack.damage),
    range: attack.range,
  };
  const abilities = (foe.abilities ?? []).map((/** @type {any} */ each) =>
    each.name ? { ...each } : { name: each },
  );
  // The reader is slow to start, so it starts while the GM types.
  read("check_unneeded", { name: "" }).catch(() => {});
  return { name: "foe", key, was: foe.name, threat, boxes, abilities };
}

/** @type {Record<string, (page: Page, details: Fields) => unknown>} */
export const FOE_TASKS = {
  editFoe(page, { key }) {
    if (!key) draft ??= foeSheet(page);
    page.open(key || !draft ? foeSheet(page, key) : draft);
  },
  fill: ({ sheet }, { key, value }) => Object.assign(sheet?.boxes, { [key]: value }),
  fillAbility: ({ sheet }, { place, key, value }) => Object.assign(sheet?.abilities[place], { [key]: value }),
  /** Each pool keeps its accuracy in the new row of the table. */
  threat({ sheet, recruits }, { threat }) {
    if (!sheet || !recruits) return;
    const [before = {}, after] = [recruits.threats[sheet.threat], recruits.threats[threat]];
    for (const key of ["pool", "defense"]) {
      const accuracy = Object.keys(before).find((each) => before[each] === sheet.boxes[key]) ?? "moderate";
      sheet.boxes[key] = after[accuracy] ?? sheet.boxes[key];
    }
    sheet.threat = threat;
  },
  ability({ sheet, recruits }, { name, blanks }) {
    if (!sheet) return;
    const others = sheet.abilities.filter((/** @type {Fields} */ each) => each.name !== name);
    /** @type {Fields} */
    const usual = {
      number: 2,
      monster: recruits?.monsters.find((/** @type {Fields} */ each) => each.name !== sheet.was)?.name,
    };
    const added = {
      name,
      ...Object.fromEntries(blanks.map((/** @type {string} */ key) => [key, usual[key]])),
    };
    sheet.abilities = others.length < sheet.abilities.length ? others : [...others, added];
  },
  async saveFoe(page) {
    if (!page.sheet) return;
    const { key: oldKey, was, threat, boxes, abilities } = page.sheet;
    const { attack, pool, damage, range, ...body } = Object.fromEntries(
      Object.entries(boxes).map(([key, value]) => [key, String(value ?? "").trim()]),
    );
    if (!body.name) throw new Error("This foe has no name yet.\nGive it one.");
    const typed = filled({
      ...body,
      threat,
      attacks: [filled({ name: attack || ATTACK, pool, damage, range })],
      abilities: abilities.map((/** @type {Fields} */ each) =>
        Object.keys(each).length > 1 ? each : each.name,
      ),
    });
    const { key, fields } = await read("read_foe", { typed, schema: catalog.foe, replaces: was ?? "" });
    const others = Object.entries(table.rules.entries ?? {}).filter(([each]) => each !== oldKey);
    table.replace({ ...table.rules, entries: Object.fromEntries([...others, [key, fields]]) }, fields.name);
    page.open({ name: "add", tab: "Foes" });
    if (!was) draft = null;
    if (!was) await page.play({ do: "add", monster: fields.name });
    page.say(
      was
        ? `${fields.name} is changed. Those in the fight keep their hearts.`
        : `${fields.name} is in your table's rules, and one joins the fight.`,
      "good",
    );
  },
  async removeFoe(page) {
    const { key, was } = page.sheet ?? {};
    await read("check_unneeded", { name: was });
    if (!confirm(`Remove ${was} from your table's rules? Any in a fight will have to be run by hand.`))
      return;
    table.set("entries", key, null, was);
    page.open({ name: "add", tab: "Foes" });
  },
};

/** @type {import("./sheets.js").Sheet} */
export const foe = {
  title: (_, { was }) => (was ? `Change ${was}` : "Make a foe"),
  draw({ recruits }, { was, threat, boxes, abilities }) {
    /** @type {(task: string, details: Fields, value: unknown, more?: Fields) => HTMLElement} */
    const input = (task, details, value, more) =>
      el("input", {
        value: String(value ?? ""),
        autocomplete: "off",
        "data-field": task,
        "data-with": JSON.stringify(details),
        ...more,
      });
    /** @type {(label: string, key: string, inputmode?: string, more?: Fields) => HTMLElement} */
    const box = (label, key, inputmode = "text", more = {}) =>
      field(label, input("fill", { key }, boxes[key], { inputmode, ...more }));
    /** @type {(title: string, ...chips: HTMLElement[]) => HTMLElement} */
    const choices = (title, ...chips) =>
      el(
        "div",
        { class: "foe-choices", "data-key": title, role: "group", "aria-label": title },
        el("span", { class: "field" }, title),
        el("div", { class: "chips" }, chips),
      );
    /** @type {(title: string, key: string) => import("../dom.js").Child} */
    const accuracies = (title, key) =>
      threat &&
      choices(
        title,
        ...Object.entries(recruits?.threats[threat] ?? {}).map(([accuracy, value]) =>
          chip(`${accuracy} ${value}`, value === boxes[key], "fill", { key, value }),
        ),
      );
    const threats = Object.keys(recruits?.threats ?? {});
    const monsters = (recruits?.monsters ?? [])
      .map((/** @type {Fields} */ each) => each.name)
      .filter((/** @type {string} */ name) => name !== was);
    const blanks = abilities.flatMap(
      (/** @type {Fields} */ { name, number, monster }, /** @type {number} */ place) => [
        number !== undefined &&
          field(
            `${name}: how many`,
            input("fillAbility", { place, key: "number" }, number, { inputmode: "numeric" }),
          ),
        monster &&
          field(
            `${name}: of what`,
            select([...new Set([monster, ...monsters])].sort(), monster, {
              "data-field": "fillAbility",
              "data-with": JSON.stringify({ place, key: "monster" }),
            }),
          ),
      ],
    );
    return [
      box("Name", "name", "text", { maxlength: 80 }),
      threats.length > 0 &&
        choices("Threat", ...threats.map((each) => chip(each, each === threat, "threat", { threat: each }))),
      accuracies("Attack accuracy", "pool"),
      accuracies("Defense accuracy", "defense"),
      el(
        "div",
        { class: "fields three", "data-key": "numbers" },
        box("Hearts", "hearts", "decimal"),
        box("Damage", "damage", "decimal"),
        box("Armor", "armor", "decimal", { placeholder: "none" }),
        box("Mass", "mass", "numeric"),
        box("Movement", "movement", "numeric"),
        box("Range", "range", "numeric"),
        box("Weapon", "attack", "text", { placeholder: ATTACK }),
        box("Attack", "pool"),
        box("Defense", "defense"),
      ),
      choices(
        "Abilities",
        ...(recruits?.abilities ?? []).map((/** @type {Fields} */ each) =>
          chip(
            each.name,
            abilities.some((/** @type {Fields} */ { name }) => name === each.name),
            "ability",
            each,
          ),
        ),
      ),
      el("div", { class: "fields two", "data-key": "blanks" }, blanks),
      el(
        "div",
        { class: "row sheet-foot", "data-key": "foot" },
        button("Back", "open", { name: "add", tab: "Foes" }),
        was && button("Remove", "removeFoe"),
        button(
          was ? "Save" : "Save and add",
          "saveFoe",
          {},
          { class: "button primary wide", "data-enter": true },
        ),
      ),
    ];
  },
};
