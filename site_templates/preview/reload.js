/**
 * Reloads the page once `compendium serve` has a newer site than `version`, which made this page.
 * @param {string} address
 * @param {string} version
 */
export function reloadAfterSaves(address, version) {
  /** @type {EventSource | undefined} */
  let saves;

  function listen() {
    saves?.close();
    // A browser keeps only six connections to a host, so a tab that is out of sight gives its own up.
    if (document.hidden) return;
    saves = new EventSource(`${address}?${version}`);
    saves.onmessage = ({ data }) => data !== version && location.reload();
  }

  document.addEventListener("visibilitychange", listen);
  listen();
}
