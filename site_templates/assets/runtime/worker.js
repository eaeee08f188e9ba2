// Runs Brython and the engine away from the page. client.js is the other end.
"use strict";

// Brython's own stand-in for this method, in browsers that lack it, does not work.
Set.prototype.difference ??= function (other) {
  return new Set([...this].filter((item) => !other.has(item)));
};

// Brython stops at a language that `Intl` does not know, such as WebKit's "C" on Linux. The engine uses none.
Object.defineProperty(navigator, "language", { value: "en" });

// For the stand-ins of `unicodedata` and `codecs`.
self.normalizeText = (form, text) => text.normalize(form);
self.soundBytes = (bytes) => {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(bytes));
  return new TextEncoder().encode(text.split("\ufffd")[0]).length;
};

const loaded = new Set();

async function download(bundle) {
  const response = await fetch(`${bundle}.json`);
  if (!response.ok) throw new Error(`${bundle}.json: ${response.status}`);
  return response.json();
}

function install(modules) {
  const fresh = Object.entries(modules).filter(([name]) => !__BRYTHON__.VFS?.[name]);
  __BRYTHON__.loadBrythonPackage(Object.fromEntries(fresh));
}

// Brython takes an empty range to be true.
function mendRanges() {
  const { range } = __BRYTHON__.builtins;
  __BRYTHON__.set_to_dict(range, "__bool__", (numbers) => range.mp_length(numbers) > 0);
}

const requests = {
  async start({ game }, report) {
    report("Downloading the rules engine…", 0.1);
    const bundle = download(game);
    importScripts("brython.js");
    mendRanges();
    const { modules, exported } = await bundle;
    report("Starting the rules engine…", 0.5);
    install(modules);
    self.exported = JSON.stringify(exported);
    __BRYTHON__.runPythonSource("import bridge");
    report("Reading the rules…", 0.7);
    return { value: null };
  },

  async load({ bundle }) {
    if (!loaded.has(bundle)) install((await download(bundle)).modules);
    loaded.add(bundle);
    return { value: null };
  },

  call: ({ name, args }) => JSON.parse(self.callPython(name, JSON.stringify(args))),
};

self.onmessage = async ({ data: { id, request, ...details } }) => {
  const report = (text, share) => postMessage({ progress: { text, share } });
  try {
    postMessage({ id, ...(await requests[request](details, report)) });
  } catch (error) {
    postMessage({ id, failure: String(error.message ?? error.args ?? error), unavailable: request !== "call" });
  }
};
