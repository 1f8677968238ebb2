// The server's picture of all the shortest ladders, with words that can be tapped.

import { h } from "../../games/dom.js";

const SMALLEST_SCALE = 0.6; // below this it cannot be read, so it scrolls instead

/** @param {string} markup @param {(word: string) => void} onChoose */
export function picture(markup, onChoose) {
  const drawing = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  drawing.setAttribute("role", "img");
  drawing.querySelector(":scope > text")?.remove(); // the caption, which the heading says already
  drawing.addEventListener("click", ({ target }) => {
    const word = target instanceof Element ? target.closest("g")?.querySelector("title")?.textContent : null;
    if (word) onChoose(word);
  });
  const frame = h("div", { class: "picture", tabindex: 0, role: "group", "aria-label": "Picture" }, drawing);
  frame.style.setProperty("--least", `${Number(drawing.getAttribute("width")) * SMALLEST_SCALE}px`);
  requestAnimationFrame(() => frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0));
  return frame;
}
