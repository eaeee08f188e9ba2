// A tap often moves what lies under the finger, so the second of a double tap would press something else.
// On a page that imports this, it presses nothing. A button that is meant for quick taps has `data-repeats`.
const DOUBLE_TAP_TIME = 500;
const DOUBLE_TAP_REACH = 24;
const REDRAWING = "button:not([data-repeats]), a[href^='#']";

/** @type {MouseEvent | null} */
let first = null;

/** @param {MouseEvent} event */
function ignoreSecondTap(event) {
  // A click from the keyboard or a script has no place.
  if (event.detail === 0) return;
  const isSecond =
    first &&
    event.timeStamp - first.timeStamp < DOUBLE_TAP_TIME &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_REACH;
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    first = event.target instanceof Element && event.target.closest(REDRAWING) ? event : null;
  }
}

addEventListener("click", ignoreSecondTap, { capture: true });
