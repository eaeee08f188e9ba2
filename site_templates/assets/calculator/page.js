// A game's calculator page: the list of procedures, and the address, which always holds the answer on show.
import { runtimeFor } from "../runtime/client.js";
import { drawMessage } from "./answers.js";
import { Calculator, proceduresOf } from "./calculator.js";
import "../taps.js";
import { el, fromRoot } from "../dom.js";
import { unpackRules } from "../table/rules.js";
import { readLink } from "./links.js";
import { recall, remember } from "./memory.js";

const game = document.body.dataset.game;
// The engine takes longest, so it starts first. If it cannot, the calculator's own call says so.
runtimeFor(game).start().catch(() => {});

const picker = document.querySelector("#procedure");
const desk = document.querySelector("#desk");

function open(procedure, state = recall(game, procedure) ?? { given: procedure.start }) {
  const onAnswer = (link, isShared) => calculator.element.isConnected && history.replaceState({ isOwn: !isShared }, "", link);
  const onChange = (inputs) => remember(game, procedure, inputs);
  function onReset() {
    remember(game, procedure, undefined);
    open(procedure);
  }
  const calculator = new Calculator(game, procedure, { ...state, onAnswer, onChange, onReset });
  const rules = procedure.rules.flatMap(({ id, name }, place) => [place ? ", " : "See ", el("a", { href: fromRoot(`${id}/`) }, name)]);
  picker.value = procedure.name;
  desk.replaceChildren(el("p", { class: "muted small" }, procedure.summary), calculator.element, el("div", { class: "see small" }, rules, rules.length > 0 && "."));
}

async function follow(hash) {
  try {
    const procedures = await proceduresOf(game);
    const link = readLink(hash);
    const procedure = procedures.get(link?.procedure ?? hash.slice(1));
    if (link && !procedure) throw new Error(`This link is for “${link.procedure}”, which is not among this game's calculators.\nPick one from the list.`);
    // A link keeps the rules that it was made under, but your own calculation follows your table when you come back to it.
    if (link && link.table !== "mine" && !history.state?.isOwn) link.rules = link.table && (await unpackRules(link.table, game));
    if (procedure) open(procedure, link ?? undefined);
    else if (!desk.hasChildNodes()) open(procedures.get(picker.value));
    return Boolean(procedure);
  } catch (error) {
    picker.value = "";
    desk.replaceChildren(drawMessage(error.message));
    return true;
  }
}

picker.addEventListener("change", () => {
  history.pushState(null, "", `#${picker.value}`);
  follow(location.hash);
});
addEventListener("hashchange", async () => {
  if (await follow(location.hash)) picker.scrollIntoView({ block: "nearest" });
});
follow(location.hash);
