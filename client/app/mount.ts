import { render, type ComponentChild } from "preact";
import { surviveTranslation } from "./translation.ts";

/** Draws a page's screens. Until it has, `public/browser-check.js` takes the page to have failed. */
export function mount(screens: ComponentChild, container: HTMLElement): void {
  surviveTranslation(container, () => render(screens, container));
  document.documentElement.toggleAttribute("data-started", true);
}
