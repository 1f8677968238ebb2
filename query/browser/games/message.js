/** @import { Child } from "./dom.js" */

import { fill, h } from "./dom.js";

/** Return the line that answers each move. Screen readers read it out. */
export function messageLine() {
  const element = h("p", { class: "message", role: "status" });
  return {
    element,
    /**
     * @param {"plain" | "good" | "bonus" | "bad"} tone
     * @param {Child[]} parts
     */
    say(tone, ...parts) {
      fill(element, h("span", { class: `said ${tone}` }, ...parts));
    },
    clear: () => fill(element),
  };
}
