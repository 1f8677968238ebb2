// The texts that a player reads, from one of the catalogues in data/catalogues/.

/**
 * @typedef {object} Catalogue
 * @property {string} code Such as "fr".
 * @property {string} locale For plurals, numbers and dates.
 * @property {Record<string, Record<string, string>>} texts By section and name, in i18next's JSON format.
 */

/** @type {Catalogue} */
let catalogue = { code: "en", locale: "en", texts: {} };

/** Take all texts from a catalogue from now on, and mark the document as in its language. @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  catalogue = chosen;
  document.documentElement.lang = chosen.code;
}

/** Return the locale in which dates are to be written. */
export function locale() {
  return catalogue.locale;
}

/**
 * Return the text of a key such as "count.steps", filled in. The value `count` chooses its plural form.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function text(key, values = {}) {
  return richText(key, values).join("");
}

/**
 * Return a text as an element's children, so that its values may be elements too.
 * @param {string} key
 * @param {Record<string, string | number | Node>} values
 */
export function richText(key, values) {
  const [section, name] = key.split(".");
  const texts = catalogue.texts[section] ?? {};
  const plural = new Intl.PluralRules(catalogue.locale).select(Number(values.count));
  const wording = texts[name] ?? texts[`${name}_${plural}`] ?? texts[`${name}_other`] ?? key;
  return wording.split(/\{\{(\w+)\}\}/).map((part, n) => {
    const value = n % 2 === 0 ? part : values[part];
    return typeof value === "number" ? value.toLocaleString(catalogue.locale) : value;
  });
}
