// What every page does: previews of links, the light and dark switch, printing, a table's rules, and marking the menu.
import { stored } from "./keeping/storage.js";
import "./previews.js";

document.querySelector(".theme-switch").addEventListener("click", () => {
  const page = document.documentElement;
  const isDark = page.dataset.theme ? page.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  page.dataset.theme = isDark ? "light" : "dark";
  try {
    localStorage.setItem("theme", page.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});

// Most pages offer no option and most readers keep no table's rules, so their scripts wait until they are needed.
function followTable() {
  const { game } = document.body.dataset;
  if (document.querySelector("[data-ruling]") || stored(`compendium-table:${game}`)) import("./table/reference.js");
}
followTable();
addEventListener("storage", followTable);
addEventListener("pageshow", followTable);

document.querySelector("[data-print]")?.addEventListener("click", () => print());

for (const link of document.querySelectorAll(".menu li a")) {
  if (location.pathname.startsWith(link.pathname)) link.ariaCurrent = link.pathname === location.pathname ? "page" : "true";
}
