// What query/site/write.py puts into the page of a static site.

/**
 * @typedef {object} Site
 * @property {string} folder Where this version's files are.
 * @property {number} most_bytes The limit on a question.
 * @property {unknown} setup The answer to that question, so that the forms need not wait for the engine.
 */

/** It is null under a server. @type {Site | null} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "null");
