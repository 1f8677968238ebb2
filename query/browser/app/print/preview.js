// The worksheet inside the page: shrunk to fit on screen, and all that is printed.
// It is in a shadow tree, since a browser would cut a frame off at the end of the first page.

import { button, fill, h } from "../../games/dom.js";
import { icon } from "../../games/icons.js";
import { text } from "../../games/text.js";

/**
 * Return the preview, in which each puzzle has a button that replaces it.
 * @param {(number: number) => void} replace
 * @param {AbortSignal} leaving
 */
export function preview(replace, leaving) {
  const element = h("div", { class: "preview", role: "region", "aria-label": text("print.preview") });
  const root = element.attachShadow({ mode: "open" });
  const body = h("body", { part: "sheet" });
  const [styles, pageStyles] = [new CSSStyleSheet(), new CSSStyleSheet()];
  root.append(body);
  root.adoptedStyleSheets = [styles];
  document.adoptedStyleSheets = [pageStyles]; // since @page and @font-face count only in the document
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(element);
  observer.observe(body);
  leaving.addEventListener("abort", () => {
    observer.disconnect();
    document.adoptedStyleSheets = [];
  });

  function fit() {
    if (body.offsetWidth === 0) return;
    element.style.setProperty("--scale", String(element.clientWidth / body.offsetWidth));
    element.style.setProperty("--height", `${body.offsetHeight}px`);
  }

  /** @param {string} html */
  function show(html) {
    const { css, sheet } = parseSheet(html);
    styles.replaceSync(css);
    const pageRules = [...styles.cssRules].filter(
      (rule) => rule instanceof CSSPageRule || rule instanceof CSSFontFaceRule,
    );
    pageStyles.replaceSync(pageRules.map((rule) => rule.cssText).join("\n"));
    body.lang = sheet.documentElement.lang;
    body.className = sheet.querySelector("main")?.className ?? "";
    fill(body, ...sheet.querySelectorAll(".paper"));
    const buttons = Array.from(body.querySelectorAll(".puzzle:not(.copy)"), (puzzle, place) => {
      // A book prints the puzzles in another order, and a mixed class's sheet prints each three times.
      const printed = puzzle.querySelector(".number")?.textContent ?? "";
      const number = Number(puzzle.closest("[data-place]")?.getAttribute("data-place") ?? printed);
      const slot = String(place + 1);
      puzzle.part.add("puzzle");
      puzzle.append(h("slot", { name: slot }));
      const label = text("print.replace_puzzle", { number: printed });
      const corner = puzzle.matches(".hidden, .guided:not(.level)") ? "by-boxes" : "";
      const attributes = {
        class: `button replace ${corner}`,
        id: `replace-${slot}`,
        slot,
        "aria-label": label,
      };
      return button(attributes, () => replace(number), icon("replace"), h("span", {}, text("print.replace")));
    });
    fill(element, ...buttons);
  }

  return { element, show };
}

/**
 * Return a worksheet's document and its style sheet.
 * This page's policy refuses styles in markup, so they are taken out and then set by script. A user's text
 * cannot be mistaken for them, since its quotes and brackets are escaped.
 * @param {string} html
 */
function parseSheet(html) {
  const [head, css, rest] = html.split(/<\/?style>/);
  const markup = (head + rest).replaceAll(' style="', ' data-style="').replace(/<link [^>]*>/, "");
  const sheet = new DOMParser().parseFromString(markup, "text/html");
  for (const styled of sheet.querySelectorAll("[data-style]"))
    if (styled instanceof HTMLElement) styled.style.cssText = styled.dataset.style ?? "";
  return { css, sheet };
}
