// The API's manual, drawn from its OpenAPI description.

/** @import { View } from "./view.js" */

import { h } from "../games/dom.js";
import { Answer } from "./answer.js";
import { ask } from "./ask.js";
import { heading } from "./view.js";

/** @typedef {{type: string, enum?: string[], default?: unknown, maximum?: number}} Schema */
/** @typedef {{name: string, required: boolean, description: string, schema?: Schema}} Parameter */
/** @typedef {{description: string, parameters: Parameter[], "x-example": string}} Operation */
/** @typedef {{get: Operation, post?: object}} Path */

const ERRORS =
  'An error is {"error": …, "option": …}, with status 400 for bad input, 422 for the impossible, ' +
  "and 503 for giving up. It is all described in ";

/** @type {View} */
export function apiView({ signal }) {
  const answer = new Answer(signal);
  answer.follow(async (waiting) => {
    const { paths } = /** @type {{paths: Record<string, Path>}} */ (await ask("openapi.json", {}, waiting));
    return () => answer.show(...Object.entries(paths).map(([name, path]) => section(name, path)));
  });
  return h(
    "div",
    { class: "manual" },
    heading("The JSON API", "Each route answers as its wl-query command does with --json, plus any notes."),
    h("p", {}, ERRORS, h("a", { href: "openapi.json" }, "openapi.json"), "."),
    answer.element,
  );
}

/** @param {string} name @param {Path} path */
function section(name, { get, post }) {
  const example = [name.slice(1), get["x-example"]].filter(Boolean).join("?");
  const terms = get.parameters.flatMap((parameter) => [
    h("dt", {}, h("code", {}, parameter.name), " ", h("span", { class: "quiet" }, kindOf(parameter))),
    h("dd", {}, parameter.description),
  ]);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, `${post ? "GET or POST" : "GET"} ${name}`),
    h("p", {}, get.description),
    h("p", {}, h("a", { href: example }, h("code", {}, example))),
    h("details", { class: "more" }, h("summary", {}, "Parameters"), h("dl", {}, ...terms)),
  );
}

/** @param {Parameter} parameter */
function kindOf({ required, schema = { type: "JSON" } }) {
  const facts = [schema.enum?.join(" | ") ?? schema.type.replace("array", "repeatable")];
  if (required) facts.push("required");
  if (schema.default) facts.push(`default ${schema.default}`);
  if (schema.maximum) facts.push(`at most ${schema.maximum}`);
  return facts.join(", ");
}
