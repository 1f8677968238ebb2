// The link that opens a list's game. It carries the puzzles in its fragment, which no host is sent.

/** @import { Values } from "../address.js" */

import { toBase64, unpack } from "../../games/packing.js";
import { linkTo } from "../address.js";

const CARRIED = ["puzzles", "language", "title", "clues_from", "block"];
const PRIVATE_NAME =
  /^[^.]*$|\.(localhost|localdomain|local|lan|home|corp|internal|intranet|private|test|invalid|arpa)$/;
const PRIVATE_NUMBER =
  /^(?=[\d.]+$)(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;

/** Return whether a family at home could reach this app, as far as its address tells. */
export function isPublic() {
  const host = location.hostname.replace(/\.$/, "");
  return host.startsWith("[")
    ? /^\[[23]\w{3}:/.test(host)
    : !PRIVATE_NAME.test(host) && !PRIVATE_NUMBER.test(host);
}

/**
 * Return the link to some puzzles. Packing them keeps a QR code small, and the answers out of sight.
 * @param {Values} values
 */
export async function practiceLink(values) {
  const json = new Blob([JSON.stringify(CARRIED.map((name) => values[name]))]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const list = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(linkTo("practice", { list }), location.origin + location.pathname).href;
}

/**
 * Return the values that a link carries, or null if it is damaged.
 * @param {string} list
 * @returns {Promise<Values | null>}
 */
export async function carriedBy(list) {
  try {
    const values = await unpack(list.replaceAll("-", "+").replaceAll("_", "/"), "deflate");
    return Object.fromEntries(CARRIED.map((name, place) => [name, String(values[place] ?? "")]));
  } catch {
    return null;
  }
}
