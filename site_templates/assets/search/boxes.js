// What every page loads for search: the `/` key, and the rest only once a box is used.
const forms = [...document.querySelectorAll("form.search")];

// On the search page, the box fills the page itself.
if (!document.getElementById("search-hits")) {
  forms.forEach((form, number) => {
    const start = async () => (await import("./dropdown.js")).attachDropdown(form, `hits-${number}`);
    if (form.contains(document.activeElement)) start();
    else form.addEventListener("focusin", start, { once: true });
  });
}

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, textarea, select, [contenteditable]");
  if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  forms[0].elements.q.focus();
  forms[0].elements.q.select();
});
