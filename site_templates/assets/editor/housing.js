// Makes the drafts house rules of the table in this browser.
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { UNSAVED } from "../keeping/shelves.js";
import { isSame } from "../keeping/undo.js";
import { summaryOf, tableLink } from "../table/notice.js";
import { changesNothing, tableOf } from "../table/rules.js";
import { call, game, runtime } from "./desk.js";
import { button, counted, note, row } from "./parts.js";

/**
 * @param {import("./checking.js").Verdict} verdict
 * @param {(...children: import("../dom.js").Child[]) => void} show
 */
async function offer({ problems }, show) {
  // The game's own examples take whatever a house makes of them, so they stop nothing.
  const stopping = problems.filter((each) => each.stops_a_house).length;
  if (stopping)
    throw new Error(
      `The check finds ${counted(stopping, "problem")}.\nMend that first. Your table's rules are as they were.`,
    );
  const table = tableOf(game);
  const { changes, constants } = await call("as_house", { constants: table.rules.constants ?? {} });
  if (changesNothing(changes))
    return show(el("p", {}, "Nothing that a table can keep has been changed yet."));
  const rules = {
    ...table.rules,
    extends: game,
    constants,
    entries: { ...table.rules.entries, ...changes.entries },
  };
  await runtime.call("bridge.accept", {}, rules);
  function keep() {
    table.replace(rules, "the editor's changes");
    const { unsaved } = table.kept;
    const kept = `Kept for your table.\n${summaryOf(changes)}. The site's calculators and other tools now follow that in this browser.`;
    show(
      unsaved ? note(UNSAVED[unsaved], "bad") : note(kept, "good"),
      el("p", {}, tableLink(game, "See your table's rules")),
    );
  }
  const own = Object.entries(table.rules.entries ?? {}).filter(
    ([key, patch]) => !isSame(rules.entries[key], patch),
  );
  if (own.length === 0) return keep();
  const message = `Your table already has its own version of this.\nThere, ${summaryOf({ entries: Object.fromEntries(own) })}.`;
  show(note(message, "warn"), row(button("Replace it with the draft", keep, "primary")));
}

/** @param {import("./checking.js").Checker} checker */
export async function keepForTable(checker) {
  const countdown = el("span", { "aria-hidden": "true" });
  const body = el("div", { role: "status" }, el("p", { class: "muted" }, "Finishing the check…", countdown));
  openDialog("Keep for my table", [body]);
  /** @type {(...children: import("../dom.js").Child[]) => void} */
  const show = (...children) => body.replaceChildren(el("div", {}, children));
  await checker
    .finished(countdown)
    .then((verdict) => offer(verdict, show))
    .catch((error) => show(note(error.message, "bad")));
}
