// Calls the Python engine, which runs in a worker. Nothing is downloaded before the first call.

/** The engine refused an input. `message` is the command line's: the cause, then the mend. */
export class InputError extends Error {
  constructor({ message, key, code }) {
    super(message);
    this.key = key;
    this.code = code;
  }
}

const UNAVAILABLE = "The rules engine could not be loaded.\nCheck your connection and try again.";
const FAILED = "The rules engine failed on this input, which is a fault of the site.";

class Runtime {
  #game;
  #worker = null;
  #started = null;
  #waiting = new Map();
  #listeners = new Set();
  #lastId = 0;

  constructor(game) {
    this.#game = game;
  }

  /** `listener({text, share})` hears of each stage of starting; `share` runs from 0 to 1. */
  onProgress(listener) {
    this.#listeners.add(listener);
  }

  /** Resolves to what `function(game, **args)` returns. `name` is dotted, from `compendium`. */
  async call(name, args = {}) {
    await this.start();
    return this.#ask({ request: "call", name, args });
  }

  /** Makes the modules of a further bundle ready to call. */
  async load(bundle) {
    await this.start();
    await this.#ask({ request: "load", bundle });
  }

  /** Resolves once the engine can be called. Calls do this by themselves. */
  start() {
    if (!this.#started) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url));
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = () => this.#stop();
      this.#started = this.#ask({ request: "start", game: this.#game });
      this.#started.catch(() => this.#stop());
    }
    return this.#started;
  }

  // The next call starts afresh, so a dropped connection costs only a second try.
  #stop() {
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    for (const id of this.#waiting.keys()) this.#receive({ id, failure: "stopped", unavailable: true });
  }

  #ask(message) {
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, ...message });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #receive({ id, progress, value, refusal, failure, unavailable }) {
    if (progress) return this.#listeners.forEach((listener) => listener(progress));
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (refusal) reject(new InputError(refusal));
    else if (failure) reject(new Error(unavailable ? UNAVAILABLE : `${FAILED}\n${failure}`, { cause: failure }));
    else resolve(value);
  }
}

const runtimes = new Map();

/** The one runtime of a game on this page. */
export function runtimeFor(game) {
  if (!runtimes.has(game)) runtimes.set(game, new Runtime(game));
  return runtimes.get(game);
}
