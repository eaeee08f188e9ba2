// A form made from a schema. Every value in it is text, or a list or a group of them.
import { el } from "../dom.js";
import { call } from "./desk.js";
import { button, note, pick, row } from "./parts.js";
import {
  blank,
  fieldsIn,
  groupForm,
  inOrder,
  isGroup,
  itemsOf,
  namingForm,
  optionsOf,
  standingIn,
  wordsOf,
} from "./schema.js";

/**
 * @typedef {import("./desk.js").Fields} Fields
 * @typedef {import("./desk.js").Path} Path
 * @typedef {import("./parts.js").Group} Group
 */

const CHOICE_KEYS = [
  "x-type",
  "x-kinds",
  "x-ranked-kinds",
  "x-input",
  "x-parts",
  "x-also",
  "x-constants",
  "x-declared-by",
];

/** @type {(path: Path) => string} */
const idOf = (path) => `field-${encodeURIComponent(path.join("/"))}`;
/** @type {(key: string) => string} */
const inWords = (key) => key.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
/** @type {(value: unknown) => string} */
const outline = (value) =>
  typeof value === "string"
    ? value
    : Object.values(value ?? {})
        .map(outline)
        .filter(Boolean)
        .join(", ");

/**
 * Puts a value at a path, making the groups on the way. Undefined takes it out.
 * @param {Fields} fields
 * @param {Path} path
 * @param {unknown} value
 */
export function setAt(fields, [step, ...rest], value) {
  if (rest.length > 0) {
    if (typeof fields[step] !== "object" || !Object.hasOwn(fields, step))
      fields[step] = typeof rest[0] === "number" ? [] : {};
    setAt(fields[step], rest, value);
  } else if (value !== undefined) fields[step] = value;
  else if (Array.isArray(fields)) fields.splice(Number(step), 1);
  else delete fields[step];
}

/** @type {(schema: Fields) => Promise<Group[]> | Group[] | undefined} */
function choicesFor(schema) {
  if (schema.choices) return [["", schema.choices]];
  /** @type {Group} */
  const words = ["", wordsOf(schema).map((value) => ({ value }))];
  const naming = schema["x-type"] === "prose" ? schema : namingForm(schema);
  const marks = Object.fromEntries(CHOICE_KEYS.map((key) => [key, naming?.[key]]));
  return naming ? call("choices", { schema: marks }).then((groups) => [words, ...groups]) : [words];
}

/** @type {(schema: Fields) => boolean} */
const hasChoices = (schema) => Boolean(schema.choices || namingForm(schema) || wordsOf(schema).length > 0);

export class Form {
  element = el("div", { class: "editor-form" });
  /** The ids of the list items that are unfolded. */
  #unfolded = new Set();
  /** @type {Fields[]} */
  #problems = [];

  /**
   * @param {string} key
   * @param {Fields} schema
   * @param {Fields} fields The form changes these in place.
   * @param {(run?: object) => void} onEdit The keys typed into one box share a `run`.
   */
  constructor(key, schema, fields, onEdit) {
    this.key = key;
    this.schema = schema;
    this.fields = fields;
    this.onEdit = onEdit;
    this.#draw();
  }

  #draw() {
    this.element.replaceChildren(this.#group(this.schema, this.fields, [], "this entry"));
    this.mark(this.#problems);
  }

  /** The field at a path, or else the nearest that holds it. @type {(path: Path) => HTMLElement | null} */
  #nearest = (path) =>
    path.length > 0
      ? (this.element.querySelector(`[data-id="${CSS.escape(idOf(path))}"]`) ??
        this.#nearest(path.slice(0, -1)))
      : null;

  /** Shows each problem under its field. @param {Fields[]} problems */
  mark(problems) {
    this.#problems = problems;
    for (const old of this.element.querySelectorAll(".note")) old.remove();
    for (const old of this.element.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
    for (const { path, message, severity } of problems) {
      const field = this.#nearest(path);
      field?.append(note(message, severity === "error" ? "bad small" : "warn small"));
      if (severity === "error")
        document.getElementById(field?.dataset.id ?? "")?.setAttribute("aria-invalid", "true");
    }
  }

  /** Unfolds the way to a field, and puts the focus there. @param {Path} path */
  reveal(path) {
    for (const at of path.keys()) this.#unfolded.add(idOf(path.slice(0, at + 1)));
    this.#draw();
    const field = this.#nearest(path);
    const target = field?.querySelector("input, select, textarea") ?? field?.querySelector(".add");
    /** @type {HTMLElement | null | undefined} */ (target)?.focus();
    target?.scrollIntoView({ block: "center" });
  }

  /** A change that the form has to be drawn again for. @type {(path: Path, value: unknown) => void} */
  #reshape = (path, value) => {
    setAt(this.fields, path, value);
    this.onEdit();
    this.#problems = [];
    if (value !== undefined) return this.reveal(path);
    this.#draw();
    const adds = this.#nearest(path.slice(0, -1))?.querySelectorAll(".add") ?? [];
    /** @type {HTMLElement[]} */ ([...adds]).pop()?.focus({ preventScroll: true });
  };

  /** @type {(path: Path, label: string) => HTMLElement} */
  #remover = (path, label) => button("×", () => this.#reshape(path, undefined), "quiet", `Remove ${label}`);

  /** @type {(schema: Fields, value: any, path: Path, label: string) => HTMLElement} */
  #control(schema, value, path, label) {
    if (Array.isArray(value)) {
      const items = itemsOf(schema) ?? optionsOf(schema).find((each) => each.items)?.items;
      return this.#list(items ?? {}, value, path, label);
    }
    if (isGroup(value)) return this.#group(groupForm(schema, value) ?? {}, value, path, label);
    return schema["x-type"] === "prose"
      ? this.#prose(value, path, label)
      : this.#line(schema, value, path, label);
  }

  /** @type {(tag: "input" | "textarea" | "select", value: string, path: Path, label: string, options?: string[]) => any} */
  #box(tag, value, path, label, options = []) {
    const box = el(
      tag,
      { id: idOf(path), "aria-label": label },
      options.map((each) => el("option", {}, each)),
    );
    box.value = value;
    box.addEventListener("input", () => {
      setAt(this.fields, path, box.value);
      this.onEdit(box);
    });
    return box;
  }

  /** @type {(schema: Fields, value: string, path: Path, label: string) => HTMLElement} */
  #line(schema, value, path, label) {
    if (schema.enum || schema["x-type"] === "flag") {
      return this.#box("select", value, path, label, [...new Set(["", ...wordsOf(schema), value])]);
    }
    const box = this.#box(value.includes("\n") ? "textarea" : "input", value, path, label);
    const choose = async () => {
      const picked = await pick(label, choicesFor(schema) ?? []);
      if (picked) this.#reshape(path, picked);
    };
    // Such a field settles what the others take, so it is only ever picked.
    if (schema.choices) Object.assign(box, { readOnly: true, onclick: choose });
    const byFields = groupForm(schema, {}) && !value;
    return el(
      "div",
      { class: "line" },
      box,
      hasChoices(schema) && button("Pick", choose, "", `Pick ${label}`),
      byFields && button("Describe", () => this.#reshape(path, {}), "", `Describe ${label}`),
    );
  }

  /** @type {(value: string, path: Path, label: string) => HTMLElement} */
  #prose(value, path, label) {
    const box = this.#box("textarea", value, path, label);
    box.rows = Math.min(14, Math.ceil(value.length / 45) + 1);
    /** @type {(title: string, groups: any, open: string, close: string) => Promise<void>} */
    const insert = async (title, groups, open, close) => {
      const picked = await pick(title, groups);
      if (!picked) return;
      box.setRangeText(open + picked + close, box.selectionStart, box.selectionEnd, "end");
      box.dispatchEvent(new Event("input"));
      box.focus();
    };
    const link = () => insert("Link to", choicesFor({ "x-type": "prose" }), "[[", "]]");
    const cite = () => insert("Show a value", call("placeholders", { key: this.key, path }), "{", "}");
    const tools = [
      button("Link", link, "slim", `Put a link in ${label}`),
      button("Value", cite, "slim", `Put a value in ${label}`),
    ];
    return el("div", { class: "prose" }, box, row(...tools));
  }

  /** @type {(schema: Fields, value: Fields, path: Path, label: string) => HTMLElement} */
  #folded(schema, value, path, label) {
    const id = idOf(path);
    const inside = () => el("div", {}, this.#control(schema, value, path, label));
    const title = outline(value.name || value.title || Object.values(value).slice(0, 2)) || label;
    const fold = el("details", { class: "fold", open: this.#unfolded.has(id) }, el("summary", {}, title));
    if (fold.open) fold.append(inside());
    fold.addEventListener("toggle", () => {
      this.#unfolded[fold.open ? "add" : "delete"](id);
      if (!fold.open || fold.children.length > 1) return;
      fold.append(inside());
      this.mark(this.#problems);
    });
    return fold;
  }

  /** @type {(schema: Fields, values: any[], path: Path, label: string) => HTMLElement} */
  #list(schema, values, path, label) {
    const items = values.map((value, at) => {
      const [own, name] = [[...path, at], `${label} ${at + 1}`];
      const control = isGroup(value)
        ? this.#folded(schema, value, own, name)
        : this.#control(schema, value, own, name);
      return el("div", { class: "list-item", "data-id": idOf(own) }, control, this.#remover(own, name));
    });
    const add = async () => {
      const by = schema["x-cases"]?.by;
      const first = by ? fieldsIn(schema, {})[by] : schema;
      const picked = hasChoices(first)
        ? await pick(by ? first.title : label, choicesFor(first) ?? [], !by)
        : null;
      if (picked === "") return;
      this.#reshape([...path, values.length], by ? { [by]: picked } : (picked ?? blank(schema)));
    };
    return el("div", {}, items, button("Add", add, "slim add", `Add to ${label}`));
  }

  /** @type {(schema: Fields, value: Fields, path: Path, holder: string) => HTMLElement} */
  #group(schema, value, path, holder) {
    const known = fieldsIn(schema, value);
    const others = schema.additionalProperties ?? Object.keys(known).length === 0;
    /** @type {(key: string) => Fields} */
    const schemaOf = (key) => (Object.hasOwn(known, key) ? known[key] : isGroup(others) ? others : {});
    const standing = standingIn(schema, value, known);
    const keys = inOrder([...standing, ...Object.keys(value)], known, schema["x-columns"]);
    const titleOf = (/** @type {string} */ key) => known[key]?.title ?? inWords(key);
    const fields = keys.map((key) => {
      const [own, inner, label] = [[...path, key], schemaOf(key), titleOf(key)];
      const shown = Object.hasOwn(value, key) && value[key] !== "" ? value[key] : blank(inner);
      const isFixed = standing.includes(key) && !(isGroup(shown) && inner.anyOf);
      return el(
        "div",
        {
          class: "editor-field",
          "data-id": idOf(own),
          role: typeof shown === "object" && "group",
          "aria-label": typeof shown === "object" && label,
        },
        el(
          "div",
          { class: "field-head" },
          el("label", { for: idOf(own) }, label),
          !isFixed && this.#remover(own, label),
        ),
        inner.description && el("p", { class: "hint" }, inner.description),
        this.#control(inner, shown, own, label),
      );
    });
    const unused = Object.keys(known).filter((key) => !keys.includes(key));
    const add = async () => {
      const choices = unused.map((key) => ({
        value: key,
        label: titleOf(key),
        note: known[key].description,
      }));
      const key = await pick("Add a field", [["", choices]], Boolean(others));
      if (key) this.#reshape([...path, key], Object.hasOwn(value, key) ? value[key] : blank(schemaOf(key)));
    };
    return el(
      "div",
      { class: "group" },
      fields,
      (unused.length > 0 || Boolean(others)) && button(`Add a field to ${holder}`, add, "slim add"),
    );
  }
}
