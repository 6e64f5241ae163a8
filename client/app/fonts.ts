import "@fontsource/oxanium/latin-500.css";
import "@fontsource/oxanium/latin-700.css";
import type { Language } from "../text/bilingual.ts";

/**
 * Fetches what a language needs before the canvas letters with it. Even the list of the Chinese font's slices is large,
 * so English never asks for it. A font that fails to come leaves the system's in its place.
 */
export async function loadFonts(language: Language): Promise<void> {
  await Promise.allSettled([
    document.fonts.load("500 1em Oxanium"),
    document.fonts.load("700 1em Oxanium"),
    language === "zh" && import("./chinese-font.ts"),
  ]);
}
