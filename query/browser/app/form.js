/** @import { Attributes, Child } from "../games/dom.js" */
/** @import { Values } from "./address.js" */

import { AS_TYPED, fill, h } from "../games/dom.js";
import { replaceAddress } from "../games/open_puzzle.js";
import { load, save } from "../games/saved.js";
import { linkTo, remember } from "./address.js";

/** A list of values, each with its label. @typedef {[string, string][]} Choices */

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {HTMLElement} control
 * @property {HTMLElement} error
 * @property {(value: string) => void} show
 * @property {boolean} [isSwitch]
 * @property {Choices} [choices]
 * @property {(value: string) => void} [takeAdvice] What a suggested value does, if it is not just chosen.
 */

/** A view's choices, which it keeps in the address. Each is named as the API names it. */
export class Form {
  /** @type {Map<string, Field>} */
  fields = new Map();
  /** A callback for each change. @type {(name: string, wasTyped: boolean) => void} */
  onChange = () => {};
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {{names: string[], causes: string[]}[]} */
  #resets = [];
  #view;
  #usual;
  #kept;

  /**
   * @param {string} view
   * @param {Values} usual Every choice, with the value that the address leaves out.
   * @param {URLSearchParams} given
   * @param {string[]} kept The choices that this browser remembers, for an address that has no puzzle.
   * @param {string[]} puzzle The values that hold the puzzle.
   */
  constructor(view, usual, given, kept = [], puzzle = []) {
    this.#view = view;
    this.#usual = usual;
    this.#kept = kept;
    this.values = Object.fromEntries(
      Object.keys(usual).map((name) => [name, given.get(name) ?? usual[name]]),
    );
    if (kept.length === 0 || puzzle.some((name) => given.has(name))) return;
    for (const name of kept) {
      const { value } = load(this.#keyOf(name));
      if (!given.has(name) && typeof value === "string") this.values[name] = value;
    }
    replaceAddress(this.link());
  }

  /** @param {string[]} names @returns {Values} */
  pick(...names) {
    return Object.fromEntries(names.map((name) => [name, this.values[name].trim()]));
  }

  /** @param {string} name */
  isChanged(name) {
    return this.values[name] !== this.#usual[name];
  }

  /** @param {string} name @param {string} value */
  choose(name, value) {
    this.change({ [name]: value });
  }

  /** Call a function now, and after each change. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Have some values start afresh whenever one of some others is changed. @param {string[]} names @param {string[]} causes */
  resetWith(names, causes) {
    this.#resets.push({ names, causes });
  }

  /** Change several values as one step. @param {Values} changes @param {boolean} wasTyped */
  change(changes, wasTyped = false) {
    const [name] = Object.keys(changes);
    const due = this.#resets.filter(({ causes }) => causes.some((cause) => cause in changes));
    const fresh = due.flatMap(({ names }) => names.map((other) => [other, this.#usual[other]]));
    this.#apply({ ...Object.fromEntries(fresh), ...changes });
    remember(this.link(), name, wasTyped);
    this.onChange(name, wasTyped);
  }

  /** Change values without making a step for Back. @param {Values} changes */
  correct(changes) {
    this.#apply(changes);
    replaceAddress(this.link());
    this.onChange(Object.keys(changes)[0], false);
  }

  /**
   * Show an error beside its field. Return false if no visible field can take it.
   * @param {string | null} name
   * @param {Child[]} words
   */
  showError(name, words) {
    const field = this.fields.get(name ?? "");
    if (!field || field.error.closest("[hidden]")) return false;
    fill(field.error, h("span", {}, ...words));
    field.control.setAttribute("aria-invalid", "true");
    field.error.closest("details")?.setAttribute("open", "");
    field.error.scrollIntoView({ block: "nearest" });
    return true;
  }

  /** @param {string | null} name */
  clearError(name) {
    const field = this.fields.get(name ?? "");
    field?.control.removeAttribute("aria-invalid");
    field?.error.replaceChildren();
  }

  /**
   * Make a control one of the fields. Return the element for its errors.
   * @param {string} name
   * @param {Omit<Field, "error">} field
   */
  adopt(name, field) {
    const error = h("p", { class: "field-error", id: `${name}-error`, "aria-live": "polite" });
    field.control.setAttribute("aria-describedby", error.id);
    this.fields.set(name, { ...field, error });
    field.show(this.values[name]);
    return error;
  }

  /** @param {string} name @param {string} label @param {Attributes} attributes */
  text(name, label, attributes = {}) {
    return this.#labelled(
      name,
      label,
      h("input", { class: "field", dir: "auto", ...AS_TYPED, ...attributes }),
    );
  }

  /** @param {string} name @param {string} label @param {string} placeholder */
  lines(name, label, placeholder) {
    const attributes = { class: "field", rows: 7, dir: "auto", autocapitalize: "none", spellcheck: "false" };
    return this.#labelled(name, label, h("textarea", { ...attributes, placeholder }));
  }

  /** @param {string} name @param {string} label @param {Choices} choices */
  menu(name, label, choices) {
    const value = this.values[name];
    const all = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
    const options = all.map(([value, text]) => h("option", { value }, text));
    return this.#labelled(name, label, h("select", { class: "field" }, ...options), choices);
  }

  /** @param {string} name @param {string} label */
  tick(name, label) {
    const control = h("input", { type: "checkbox" });
    control.addEventListener("change", () => this.choose(name, String(control.checked)));
    /** @param {string} value */
    const show = (value) => {
      control.checked = value === "true";
    };
    const error = this.adopt(name, { label, control, show, isSwitch: true });
    return h("div", { class: "control" }, h("label", { class: "tick" }, control, label), error);
  }

  /** @param {string} name @param {string} label @param {Choices} choices */
  segments(name, label, choices) {
    const { element, show } = segments(name, label, choices, (value) => this.choose(name, value));
    return h("div", { class: "control" }, element, this.adopt(name, { label, control: element, show }));
  }

  /** @param {Values} changes */
  #apply(changes) {
    Object.assign(this.values, changes);
    for (const [name, value] of Object.entries(changes)) {
      this.fields.get(name)?.show(value);
      if (this.#kept.includes(name)) save(this.#keyOf(name), () => ({ value }));
    }
    for (const watcher of this.#watchers) watcher();
  }

  /** Return the address of the present values. */
  link() {
    const unusual = Object.entries(this.values).filter(([name]) => this.isChanged(name));
    return linkTo(this.#view, Object.fromEntries(unusual));
  }

  /** @param {string} name */
  #keyOf(name) {
    return `${name} in the ${this.#view} solver`;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
   * @param {Choices} [choices]
   */
  #labelled(name, label, control, choices) {
    control.id = name;
    const isTyped = !control.matches("select");
    control.addEventListener(isTyped ? "input" : "change", () =>
      this.change({ [name]: control.value }, isTyped),
    );
    /** @param {string} value */
    const show = (value) => {
      if (control.value !== value) control.value = value; // which would move the caret
    };
    const error = this.adopt(name, { label, control, show, choices });
    return h("div", { class: "control" }, h("label", { for: name }, label), control, error);
  }
}

/**
 * Return a row of choices, of which one is taken.
 * @param {string} name
 * @param {string} label
 * @param {Choices} choices
 * @param {(value: string) => void} onChoose
 */
export function segments(name, label, choices, onChoose) {
  const radios = choices.map(([value]) => h("input", { type: "radio", name, value }));
  for (const radio of radios) radio.addEventListener("change", () => onChoose(radio.value));
  const labels = choices.map(([, text], place) => h("label", {}, radios[place], text));
  return {
    element: h("fieldset", {}, h("legend", {}, label), h("div", { class: "segments" }, ...labels)),
    /** @param {string} value */
    show(value) {
      for (const radio of radios) radio.checked = radio.value === value;
    },
  };
}
