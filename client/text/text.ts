import { computed } from "@preact/signals";
import { settings } from "../settings/settings.ts";
import { preferredLanguage, type Language } from "./bilingual.ts";
import { controls } from "./controls.ts";
import { names } from "./names.ts";

export const language = computed((): Language => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  return preferredLanguage("navigator" in globalThis ? navigator.languages : []);
});

/** Every text in the current language, by area. */
export const text = computed(() => ({
  controls: controls[language.value],
  names: names[language.value],
}));
