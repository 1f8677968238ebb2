// The API's manual, drawn from its OpenAPI description.

/** @import { View } from "./view.js" */

import { h } from "../games/dom.js";
import { Answer } from "./answer.js";
import { fetchJson } from "./ask.js";
import { heading } from "./view.js";

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {unknown} [default]
 * @property {number} [maximum]
 * @property {Schema[]} [anyOf]
 * @property {Schema} [items]
 * @property {Schema[]} [prefixItems]
 * @property {Record<string, Schema>} [properties]
 */
/** @typedef {Record<string, Schema>} Records */
/** @typedef {{name: string, required: boolean, description: string, schema?: Schema}} Parameter */
/** @typedef {{200: {content: Record<string, {schema?: Schema}>}}} Responses */
/** @typedef {{description: string, parameters: Parameter[], responses: Responses, "x-example": string}} Operation */
/** @typedef {{get: Operation, post?: object}} Path */
/** @typedef {{paths: Record<string, Path>, components: {schemas: Records}}} Description */

const ERRORS =
  'An error is {"error": …, "option": …}, with status 400 for bad input, 422 for the impossible, ' +
  "and 503 for giving up. It is all described in ";

/** @type {View} */
export function apiView({ signal }) {
  const answer = new Answer(signal);
  answer.follow(async (waiting) => {
    const { paths, components } = /** @type {Description} */ (await fetchJson("openapi.json", {}, waiting));
    const sections = Object.entries(paths).map(([name, path]) => section(name, path, components.schemas));
    return () => answer.show(...sections);
  });
  return h(
    "div",
    { class: "manual" },
    heading("The JSON API", "Each route answers as its wl-query command does with --json, plus any notes."),
    h("p", {}, ERRORS, h("a", { href: "openapi.json" }, "openapi.json"), "."),
    answer.element,
  );
}

/** @param {string} name @param {Path} path @param {Records} records */
function section(name, { get, post }, records) {
  const example = [name.slice(1), get["x-example"]].filter(Boolean).join("?");
  const terms = get.parameters.flatMap((parameter) => [
    term(parameter.name, kindOf(parameter)),
    h("dd", {}, parameter.description),
  ]);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, `${post ? "GET or POST" : "GET"} ${name}`),
    h("p", {}, get.description),
    h("p", {}, h("a", { href: example }, h("code", {}, example))),
    h("details", { class: "more" }, h("summary", {}, "Parameters"), h("dl", {}, ...terms)),
    h(
      "details",
      { class: "more" },
      h("summary", {}, "Answer"),
      h("dl", {}, ...answers(get.responses, records)),
    ),
  );
}

/** Return the terms for each kind of answer that a route gives. @param {Responses} responses @param {Records} records */
function answers(responses, records) {
  return Object.entries(responses[200].content).flatMap(([mediaType, { schema = {} }]) => {
    if (mediaType !== "application/json") return [term(mediaType, "a file"), h("dd")];
    const kinds = Object.keys(schema).length > 0 ? (schema.anyOf ?? [schema]) : [];
    return kinds.flatMap((kind) => [term(typeOf(kind), ""), h("dd", {}, ...fields(kind, records))]);
  });
}

/**
 * Return the description and the fields of each record in a type.
 * @param {Schema} schema
 * @param {Records} records
 * @returns {HTMLElement[]}
 */
function fields({ $ref, anyOf = [], items }, records) {
  if (!$ref) return (items ? [items] : anyOf).flatMap((inner) => fields(inner, records));
  const { description, properties = {} } = records[lastPart($ref)];
  const terms = Object.entries(properties).flatMap(([name, field]) => [
    term(name, typeOf(field)),
    h("dd", {}, field.description ?? null, ...fields(field, records)),
  ]);
  return [h("p", {}, description ?? null), h("dl", {}, ...terms)];
}

/** Return a type as TypeScript writes it. @param {Schema} schema @returns {string} */
function typeOf({ $ref, anyOf, items, prefixItems, type = "any" }) {
  if ($ref) return lastPart($ref);
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (prefixItems) return `[${prefixItems.map(typeOf).join(", ")}]`;
  if (items) return items.anyOf ? `(${typeOf(items)})[]` : `${typeOf(items)}[]`;
  return type;
}

/** @param {string} reference */
function lastPart(reference) {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

/** @param {string} name @param {string} kind */
function term(name, kind) {
  return h("dt", {}, h("code", {}, name), " ", h("span", { class: "quiet" }, kind));
}

/** @param {Parameter} parameter */
function kindOf({ required, schema = { type: "JSON" } }) {
  const facts = [schema.type?.replace("array", "repeatable")];
  if (required) facts.push("required");
  if (schema.default) facts.push(`default ${schema.default}`);
  if (schema.maximum) facts.push(`at most ${schema.maximum}`);
  return facts.join(", ");
}
