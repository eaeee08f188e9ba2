// Runs Brython and the engine away from the page. client.js is the other end.
"use strict";

// Brython's own stand-in for this method, in browsers that lack it, does not work.
Set.prototype.difference ??= function (other) {
  return new Set([...this].filter((item) => !other.has(item)));
};

// Brython asks this for the time zone's name, which the engine never uses. It is slow, and fails in some locales.
Intl.DateTimeFormat = class {
  format = () => "";
};

// For the stand-ins of `unicodedata` and `codecs`.
self.normalizeText = (form, text) => text.normalize(form);
self.soundBytes = (bytes) => {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(bytes));
  return new TextEncoder().encode(text.split("\ufffd")[0]).length;
};

const report = (text, share) => postMessage({ progress: { text, share } });

report("Downloading the rules engine…", 0.1);
importScripts("brython.js");

// Brython takes an empty range to be true.
const { range } = __BRYTHON__.builtins;
__BRYTHON__.set_to_dict(range, "__bool__", (numbers) => range.mp_length(numbers) > 0);

const bundleOf = new Map();
const scripts = new Map();
const newlyCompiled = [];

// Not Brython's own `precompiled`, which imports a module in another way than it does the first time.
const { py2js } = __BRYTHON__;
__BRYTHON__.py2js = (code, module, name, ...rest) => {
  if (!bundleOf.has(name)) return py2js(code, module, name, ...rest);
  const input = `${__BRYTHON__.timestamp} ${name}\n${code.src}`;
  if (!scripts.has(input)) {
    scripts.set(input, py2js(code, module, name, ...rest).to_js());
    newlyCompiled.push({ bundle: bundleOf.get(name), name, input, script: scripts.get(input) });
  }
  return { imports: {}, to_js: () => scripts.get(input) };
};

const requests = {
  load({ bundle, text, kept }) {
    const { modules, ...rules } = JSON.parse(text);
    const fresh = Object.entries(modules).filter(([name]) => !bundleOf.has(name));
    for (const [name] of fresh) bundleOf.set(name, bundle);
    for (const { input, script } of kept) scripts.set(input, script);
    __BRYTHON__.loadBrythonPackage(Object.fromEntries(fresh));
    if (rules.exported) {
      report("Starting the rules engine…", 0.5);
      self.rules = JSON.stringify(rules);
      __BRYTHON__.runPythonSource("import bridge");
      report("Reading the rules…", 0.7);
    }
    return { value: null };
  },

  call: ({ name, args, rules }) => JSON.parse(self.callPython(name, JSON.stringify(args), rules)),
};

self.onmessage = ({ data: { id, request, ...details } }) => {
  try {
    postMessage({ id, ...requests[request](details) });
  } catch (error) {
    postMessage({ id, failure: String(error.message ?? error.args ?? error), unavailable: request !== "call" });
  }
  if (newlyCompiled.length) postMessage({ compiled: newlyCompiled.splice(0) });
};
