// Asking the service. query/service/questions.py lists the questions.

/** @import { Values } from "./address.js" */

import { askEngine } from "./site/engine.js";
import { site } from "./site/settings.js";

/** Text, or an option with the value that is suggested for it. */
/** @typedef {string | {option: string, value: string | null}} Part */
/** @typedef {{notes?: Part[][]}} Noted */

/** Whether this is the static site, where the engine runs on the device and nothing is sent anywhere. */
export const isSite = site !== null;

const TOO_LONG = "That is too much text to send.";
const UNREACHABLE = "The server is not answering. It may have been stopped, or you may be offline.";
const TOO_SLOW = "The server is taking too long to answer.";
const SPARE_SECONDS = 10; // for the network, beyond the server's own limit

let serverSeconds = 5;

/** Say how long the server may work on a question. @param {number} seconds */
export function setServerTimeout(seconds) {
  serverSeconds = seconds;
}

export class Problem extends Error {
  /**
   * @param {Part[]} parts
   * @param {string | null} option The field that it is about.
   * @param {boolean} mayPass Whether asking again could succeed.
   */
  constructor(parts, option, mayPass) {
    super("The server refused a question.");
    this.parts = parts;
    this.option = option;
    this.mayPass = mayPass;
  }
}

/**
 * Return the JSON that asks with these values. Empty values are left out.
 * @param {Values} values
 */
function bodyOf(values) {
  return JSON.stringify(Object.fromEntries(Object.entries(values).filter(([, value]) => value !== "")));
}

/**
 * Return the answer to a question, or throw a Problem.
 * @param {string} name
 * @param {Values} values
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>}
 */
export async function ask(name, values, signal) {
  const body = bodyOf(values);
  if (!site) return fetchJson(`app/${name}`, { method: "POST", body }, signal);
  if (name === "setup" && body === "{}") return site.setup;
  if (new Blob([body]).size > site.most_bytes) throw new Problem([TOO_LONG], null, false);
  return unlessError(JSON.parse(await askEngine(name, body, signal)));
}

/** Return a function like `ask` that keeps each name's last answer, and does not ask for that again. */
export function askOnce() {
  /** @type {Map<string, {body: string, answer: unknown}>} */
  const kept = new Map();
  return /** @type {typeof ask} */ (
    async (name, values, signal) => {
      const [body, last] = [bodyOf(values), kept.get(name)];
      const answer = body === last?.body ? last.answer : await ask(name, values, signal);
      kept.set(name, { body, answer });
      return answer;
    }
  );
}

/**
 * Return the JSON at one of the server's addresses, or throw a Problem.
 * @param {string} url
 * @param {RequestInit} options
 * @param {AbortSignal} signal
 * @returns {Promise<unknown>}
 */
export async function fetchJson(url, options, signal) {
  signal.throwIfAborted();
  const request = new AbortController();
  const callOff = () => request.abort();
  signal.addEventListener("abort", callOff);
  const timer = setTimeout(callOff, (serverSeconds + SPARE_SECONDS) * 1000);
  const response = await fetch(url, { ...options, signal: request.signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  clearTimeout(timer);
  signal.throwIfAborted();
  if (!body && request.signal.aborted) throw new Problem([TOO_SLOW], null, true);
  if (response?.status === 413) throw new Problem([TOO_LONG], null, false);
  if (!response || !body) throw new Problem([UNREACHABLE], null, true);
  return unlessError(body);
}

/** @param {{error?: string, parts?: Part[], option: string | null, may_pass?: boolean}} body */
function unlessError(body) {
  if (body.error) throw new Problem(body.parts ?? [body.error], body.option, body.may_pass ?? true);
  return body;
}
