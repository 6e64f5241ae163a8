import "@fontsource/oxanium/latin-500.css";
import "@fontsource/oxanium/latin-700.css";
import { languageTag, type Language } from "../../shared/text/languages.ts";

/**
 * Fetches a language's fonts before the canvas draws text with them. The Chinese font's style sheet is large, so only
 * Chinese asks for it. If a font fails to load, the system's font is used.
 */
export async function loadFonts(language: Language): Promise<void> {
  await Promise.allSettled([
    document.fonts.load("500 1em Oxanium"),
    document.fonts.load("700 1em Oxanium"),
    new Intl.Locale(languageTag(language)).maximize().script?.startsWith("Han") && import("./chinese-font.ts"),
  ]);
}
