// Filling in the texts that a player reads. Each is whole, so that a translation may reorder it.

/** @typedef {string | {one: string, other: string}} Wording Of two forms, the value `count` chooses one. */

/**
 * Return a text with its placeholders, such as `{word}`, filled in.
 * @param {Wording} wording
 * @param {Record<string, string | number>} values
 */
export function text(wording, values) {
  return richText(wording, values).join("");
}

/**
 * Return a text as an element's children, so that its values may be elements too.
 * @param {Wording} wording
 * @param {Record<string, string | number | Node>} values
 */
export function richText(wording, values) {
  const form = typeof wording === "string" ? wording : wording[values.count === 1 ? "one" : "other"];
  return form.split(/\{(\w+)\}/).map((part, n) => {
    const value = n % 2 === 0 ? part : values[part];
    return typeof value === "number" ? value.toLocaleString("en") : value;
  });
}
