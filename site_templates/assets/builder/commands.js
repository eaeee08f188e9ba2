// What each of the builder's buttons does. A command gets the builder, its button's details and the button.
import { el } from "../dom.js";
import { ask, choose, showLink, showRoll } from "./dialogs.js";
import * as engine from "./engine.js";
import { toLink } from "./links.js";
import { layPaper } from "./paper.js";
import { nameOf } from "./parts.js";
import { titleOf } from "./roster.js";
import * as saves from "./saves.js";

const DOWNLOAD_TIME = 60_000;
const NAMING = "For listed gear with a name of its own, write it like Sword (Master Sword), and it keeps its numbers.";

function download(save, extension, text) {
  const name = titleOf(save).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "character";
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export const commands = {
  // A second tap, while the engine is starting, makes no second character.
  create: (builder) => builder.save ?? builder.open(saves.create({}), "race"),
  retry: (builder) => builder.followAddress(),
  chooseFile: () => document.getElementById("builder-file").click(),
  edit: (builder, { action, details }) => builder.edit(action, details),
  store: ({ save }) => save.store(),
  download: async ({ save }) => download(save, "yaml", await engine.write(save.fields)),
  downloadText: ({ save }) => download(save, "json", save.text),
  share: async ({ save }) => showLink(titleOf(save), await toLink(save.fields)),

  async erase(builder, { id }) {
    const save = saves.find(id);
    const labels = { yes: "Delete for good", no: "Keep" };
    if (save && (await choose(`Delete ${titleOf(save)}?`, "This cannot be undone.", labels)) === "yes") saves.erase(save);
  },

  keepCopy(builder) {
    const { save, step } = builder;
    saves.forget(save);
    builder.open(saves.create(save.fields), step, "replaceState");
    builder.say("Your version is now a separate character.", "good");
  },

  dropMine(builder) {
    saves.forget(builder.save);
    builder.open(saves.find(builder.save.id) ?? null, builder.step, "replaceState");
    return builder.followAddress();
  },

  async learnSubject(builder, { details }) {
    const subject = await ask(`Learn ${nameOf(details.id)}`, "Subject", "History");
    if (subject) await builder.edit("learn", { ...details, subject });
  },

  async acquire(builder, { starting }, button) {
    const select = button.parentElement.querySelector("select");
    const id = select.value;
    select.value = "";
    if (id === "custom") await builder.edit("acquire", { starting, custom: await ask("Something else", "What is it?", "Rope", NAMING) });
    else if (id) await builder.edit("acquire", { starting, id });
    else select.focus();
  },

  async aim(builder, details) {
    await builder.edit("aim", details);
    builder.afterDrawing = () => document.getElementById("plan")?.closest("section").scrollIntoView();
  },

  roll(builder, details) {
    return showRoll(details, async (mp) => {
      const enough = builder.sheet.mp_left >= mp;
      if (enough) await builder.enqueue(() => builder.edit("spend_mp", { mp }));
      return enough;
    });
  },

  async print({ save }, { blank }) {
    const labels = { portrait: "Portrait", landscape: "Landscape" };
    const orientation = await choose(blank ? "Print a blank sheet" : `Print ${titleOf(save)}`, "Which way up?", labels);
    if (!orientation) return;
    layPaper(blank ? null : await engine.view(save.fields, "sheet"), orientation);
    window.print();
  },
};
