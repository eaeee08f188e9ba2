// What opens over a page. builder.css has its styles.
import { el } from "./dom.js";

/**
 * `submit` runs when the form's main button, or Enter, is pressed. Gives `leave(answer)`, and the promise of
 * that answer, which is "" if the dialog was only closed.
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(title, children, submit = () => {}) {
  // A dialog has an entry of its own in the history. Back closes it, and every other way out goes back too.
  /** @type {string | null} */
  let answer = null;
  function leave(given = "") {
    if (answer === null) history.back();
    answer ??= given;
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  const close = el(
    "button",
    { type: "button", class: "button quiet", "aria-label": "Close", onclick: () => leave() },
    "×",
  );
  const dialog = el(
    "dialog",
    { class: "builder-dialog", "aria-label": title, onclose: () => leave() },
    el("form", { onsubmit }, el("div", { class: "dialog-head" }, el("h2", {}, title), close), children),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && leave());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  history.pushState(null, "");
  /** @type {Promise<string>} */
  const answered = new Promise((resolve) => {
    addEventListener(
      "popstate",
      () => {
        answer ??= "";
        resolve(answer);
        dialog.close();
        dialog.remove();
      },
      { once: true },
    );
  });
  return { dialog, leave, answered };
}
