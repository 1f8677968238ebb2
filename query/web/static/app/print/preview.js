// A worksheet as it will print, shrunk to fit.

import { h } from "../../games/dom.js";

const WIDTH = 840; // pixels that the sheet is laid out in

/**
 * Return a preview of the worksheet at a URL. It is a new frame each time, since sending one to another
 * address would be a step for Back.
 * @param {string} url
 */
export function preview(url) {
  const frame = h("iframe", { src: url, title: "The worksheet", width: WIDTH });
  const element = h("div", { class: "preview" }, frame);
  const fit = () => element.style.setProperty("--scale", String(element.clientWidth / WIDTH));
  new ResizeObserver(fit).observe(element);
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  return { element, print: () => loaded.then(() => frame.contentWindow?.print()) };
}

/** Give the browser a file to save. @param {string} html @param {string} name */
export function saveFile(html, name) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  h("a", { href, download: `${name}.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
