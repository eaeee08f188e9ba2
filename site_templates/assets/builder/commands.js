// What each of the builder's buttons does. A command gets the builder, its button's details and the button.
import { download } from "../keeping/backup.js";
import { ask, choose, showLink, showRoll } from "./dialogs.js";
import * as engine from "./engine.js";
import { layPaper } from "./paper.js";
import { button, nameOf } from "./parts.js";
import { titleOf } from "./roster.js";
import { saves, toLink } from "./saves.js";
import { flip } from "./switches.js";

const NAMING = "For listed gear with a name of its own, write it like Sword (Master Sword), and it keeps its numbers.";

const fileName = (save) => titleOf(save).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "character";

export const commands = {
  // A second tap, while the engine is starting, makes no second character.
  create: (builder) => builder.save ?? builder.open(saves.add({}), "race"),
  retry: (builder) => builder.followAddress(),
  chooseFile: () => document.getElementById("builder-file").click(),
  edit: (builder, { action, details, label }) => builder.edit(action, details, label),
  flip: (_, which) => flip(which),
  rehouse: (builder, { label }) => builder.change({ house: builder.sheet.house }, label),
  store: ({ save }) => save.store(),
  download: async ({ save }) => download(`${fileName(save)}.yaml`, await engine.write(save.data)),
  downloadText: ({ save }) => download(`${fileName(save)}.json`, save.text),
  share: async ({ save }) => showLink(titleOf(save), await toLink(save.data)),

  travel(builder, { way }) {
    const label = builder.save?.travel(way);
    if (label && way === "undo") builder.say(`Undone: ${label}`, "", button("Redo", "travel", { way: "redo" }));
  },

  async erase(builder, { id, label }) {
    const save = saves.find(id);
    const labels = { yes: "Delete for good", no: "Keep" };
    if (save && (await choose(`${label}?`, "This cannot be undone.", labels)) === "yes") save.erase();
  },

  keepCopy(builder) {
    const { save, step } = builder;
    save.forget();
    builder.open(saves.add(save.data), step, "replaceState");
    builder.say("Your version is now a separate character.", "good");
  },

  dropMine(builder) {
    builder.save.forget();
    builder.open(saves.find(builder.save.id) ?? null, builder.step, "replaceState");
    return builder.followAddress();
  },

  async learnSubject(builder, { details, label }) {
    const subject = await ask(`Learn ${nameOf(details.id)}`, "Subject", "History");
    if (subject) await builder.edit("learn", { ...details, subject }, label);
  },

  async acquire(builder, { starting }, control) {
    const select = control.parentElement.querySelector("select");
    const id = select.value;
    select.value = "";
    if (id === "custom") {
      const custom = await ask("Something else", "What is it?", "Rope", NAMING);
      await builder.edit("acquire", { starting, custom }, `Add ${custom}`);
    } else if (id) await builder.edit("acquire", { starting, id }, `Add ${nameOf(id)}`);
    else select.focus();
  },

  async aim(builder, { id, label }) {
    await builder.edit("aim", { id }, label);
    builder.afterDrawing = () => document.getElementById("plan")?.closest("section").scrollIntoView();
  },

  roll(builder, details) {
    return showRoll(details, async (mp) => {
      const enough = builder.sheet.mp_left >= mp;
      if (enough) await builder.enqueue(() => builder.edit("spend_mp", { mp }, `Spend ${mp} MP`));
      return enough;
    });
  },

  async print({ save }, { blank }) {
    const labels = { portrait: "Portrait", landscape: "Landscape" };
    const orientation = await choose(blank ? "Print a blank sheet" : `Print ${titleOf(save)}`, "Which way up?", labels);
    if (!orientation) return;
    layPaper(blank ? null : await engine.view(save.data, "sheet"), orientation);
    window.print();
  },
};
