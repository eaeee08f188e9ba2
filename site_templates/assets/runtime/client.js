// Calls the Python engine, which runs in a worker. Nothing is downloaded before the first call.
import { announceTable } from "../table/notice.js";
import { tableOf } from "../table/rules.js";
import { keep, recall } from "./kept.js";

/** The engine refused an input. `message` is the command line's: the cause, then the mend. */
export class InputError extends Error {
  constructor({ message, key, code }) {
    super(message);
    this.key = key;
    this.code = code;
  }
}

const UNAVAILABLE = "The rules engine could not be loaded.\nCheck your connection and try again.";
const UNFIT = "This table's rules do not fit the game as it now is, so they have to be changed first.";
const FAILED = "The rules engine failed on this input, which is a fault of the site.";

/** The request that loads a bundle. The page gets it ready while the worker is busy with Brython. */
async function prepare(bundle) {
  const download = fetch(new URL(`${bundle}.json`, import.meta.url)).then((response) => {
    if (!response.ok) throw new Error(`${bundle}.json: ${response.status}`);
    return response.text();
  });
  const [text, kept] = await Promise.all([download, recall(bundle, download)]);
  return { request: "load", bundle, text, kept };
}

class Runtime {
  #game;
  #worker = null;
  #started = null;
  #loaded = new Map();
  #waiting = new Map();
  #listeners = new Set();
  #progress = null;
  #lastId = 0;

  constructor(game) {
    this.#game = game;
  }

  /** `listener({text, share})` hears of each stage of starting; `share` runs from 0 to 1. */
  onProgress(listener) {
    this.#listeners.add(listener);
    // The engine may have set off before the page was ready to hear.
    setTimeout(() => this.#waiting.size && this.#progress && listener(this.#progress));
  }

  /**
   * Resolves to what `function(game, **args)` returns. `name` is dotted, from `compendium`.
   * The game is under the table's rules, unless other `rules` are given, or null for none.
   */
  async call(name, args = {}, rules = tableOf(this.#game).inForce) {
    announceTable(this.#game);
    await this.start();
    return this.#ask({ request: "call", name, args, rules: rules ? JSON.stringify(rules) : "" });
  }

  /** Makes the modules of a further bundle ready to call. */
  async load(bundle) {
    if (!this.#loaded.has(bundle)) {
      const loaded = this.#ask(Promise.all([prepare(bundle), this.start()]).then(([request]) => request));
      this.#loaded.set(bundle, loaded);
      loaded.catch(() => this.#loaded.delete(bundle));
    }
    await this.#loaded.get(bundle);
  }

  /** Resolves once the engine can be called. Calls do this by themselves. */
  start() {
    if (!this.#started) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url));
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = () => this.#stop();
      this.#started = this.#ask(prepare(this.#game));
      this.#started.catch(() => this.#stop());
    }
    return this.#started;
  }

  // The next call starts afresh, so a dropped connection costs only a second try.
  #stop() {
    this.#worker?.terminate();
    this.#worker = this.#started = null;
    this.#loaded.clear();
    for (const id of this.#waiting.keys()) this.#receive({ id, failure: "stopped", unavailable: true });
  }

  #ask(request) {
    const [id, worker] = [++this.#lastId, this.#worker];
    Promise.resolve(request)
      .then((message) => worker.postMessage({ id, ...message }))
      .catch((error) => this.#waiting.has(id) && this.#receive({ id, failure: String(error), unavailable: request instanceof Promise }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #receive({ id, progress, compiled, value, refusal, unfit, failure, unavailable }) {
    if (compiled) return keep(compiled);
    if (progress) {
      this.#progress = progress;
      return this.#listeners.forEach((listener) => listener(progress));
    }
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (refusal) reject(new InputError(refusal));
    else if (unfit) reject(new Error(`${UNFIT}\n${unfit}`));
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
