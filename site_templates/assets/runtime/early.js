// Starts the engine while the page's other scripts are still loading. This script's address names the game.
import { runtimeFor } from "./client.js";

// What follows # is a roll or a character to work out. With nothing there, the page may never need the engine.
if (location.hash) {
  runtimeFor(new URL(import.meta.url).searchParams.get("game"))
    .start()
    // The page's own first call tries again, and says what went wrong.
    .catch(() => {});
}
