// Texts by word, such as clues and corrections, which a choice holds as JSON.

/**
 * Return the texts that a choice holds. The address may hold anything.
 * @param {string} json
 * @returns {Map<string, string>}
 */
export function byWord(json) {
  try {
    return new Map(Object.entries(JSON.parse(json)).filter(([, text]) => typeof text === "string"));
  } catch {
    return new Map();
  }
}

/** Return texts by word as the value of a choice. @param {Iterable<[string, string]>} texts */
export function asChoice(texts) {
  const entries = [...texts];
  return entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : "";
}
