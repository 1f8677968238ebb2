import { svg } from "./dom.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4 4L19 7",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M6 9l6 6 6-6",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  forward: "M9 5l7 7-7 7",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  pause: "M9 5v14M15 5v14",
  replace: "M20 4v5h-5M19.4 9A8 8 0 1 0 20 13",
  speak: "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
};

/**
 * Return an icon. It is a decoration, so whatever holds it needs words too.
 * @param {keyof typeof STROKES} name
 */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}
