import { effect } from "@preact/signals";
import { render, type ComponentChild } from "preact";
import { languageTag } from "../../shared/text/languages.ts";
import { followLanguageSetting, language, type CatalogueLoaders } from "../text/text.ts";
import { loadFonts } from "./fonts.ts";
import { elementById } from "./page.ts";
import { guardAgainstBrowserTranslation } from "./browser-translation.ts";

/**
 * Loads the page's messages, calls `start` and renders the screens that it returns. `public/browser-check.js` reports a
 * page that has not called this by its `load` event, and one that fails here.
 */
export function mount(catalogues: CatalogueLoaders, start: () => ComponentChild): void {
  const root = document.documentElement;
  root.toggleAttribute("data-started", true);
  const show = (): void => {
    effect(() => {
      root.lang = languageTag(language.value);
      void loadFonts(language.value);
    });
    const [screens, container] = [start(), elementById("screens")];
    guardAgainstBrowserTranslation(container, () => render(screens, container));
  };
  followLanguageSetting(catalogues)
    .then(show)
    .catch((error: unknown) => {
      reportError(error);
      dispatchEvent(new Event("anchor-failed"));
    });
}
