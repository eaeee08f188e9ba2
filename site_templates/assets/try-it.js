// The Try it buttons. The calculator and the engine are loaded only once one is pressed.

async function toggle(button) {
  const place = button.nextElementSibling;
  const opening = button.getAttribute("aria-expanded") !== "true";
  button.setAttribute("aria-expanded", opening);
  place.hidden = !opening;
  if (!opening || place.querySelector(".calculator")) return;
  const { game, procedure, given, rules } = JSON.parse(button.dataset.example);
  place.textContent = "Loading…";
  try {
    const { Calculator, proceduresOf } = await import("./calculator/calculator.js");
    place.replaceChildren(new Calculator(game, (await proceduresOf(game)).get(procedure), { given, rules }).element);
  } catch {
    place.textContent = "The calculator could not be loaded. Check your connection and reload the page.";
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-example]");
  if (button) toggle(button);
});
