// The server's picture of all the shortest ladders, with words that can be tapped.

import { button, fill, h } from "../../games/dom.js";

const READABLE_SCALE = 0.7; // below this, it can be enlarged to scroll sideways
const WIDEST_BESIDE = 400; // pixels. A wider one goes under the ladder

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

  function toggleSize() {
    fill(zoom, frame.classList.toggle("enlarged") ? "Fit to the screen" : "Enlarge");
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0);
  }
  const zoom = button({}, toggleSize, "Enlarge");
  const readableWidth = Number(drawing.getAttribute("width")) * READABLE_SCALE;
  const offerZoom = () => zoom.toggleAttribute("hidden", frame.clientWidth >= readableWidth);
  new ResizeObserver(offerZoom).observe(frame);
  frame.classList.toggle("wide", readableWidth > WIDEST_BESIDE);
  frame.style.setProperty("--readable-width", `${readableWidth}px`);
  return [zoom, frame];
}
