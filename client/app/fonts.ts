import "@fontsource/oxanium/latin-500.css";
import "@fontsource/oxanium/latin-700.css";
import { languageTag, type Language } from "../../shared/text/languages.ts";

/**
 * Fetches what a language needs before the canvas letters with it. Even the list of the Chinese font's slices is large,
 * so only Chinese asks for it. A font that fails to come leaves the system's in its place.
 */
export async function loadFonts(language: Language): Promise<void> {
  await Promise.allSettled([
    document.fonts.load("500 1em Oxanium"),
    document.fonts.load("700 1em Oxanium"),
    new Intl.Locale(languageTag(language)).maximize().script?.startsWith("Han") && import("./chinese-font.ts"),
  ]);
}
