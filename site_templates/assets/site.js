// What every page does: the light and dark switch, and previews of links.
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
