import { computed, signal } from "@preact/signals";
import type { Resource } from "i18next";
import { closestLanguage, LANGUAGES, type Language } from "../../shared/text/languages.ts";
import { createTranslator, type Translate, type Translator } from "../../shared/text/translator.ts";
import { settings } from "../settings/settings.ts";

/** Fetches one page's messages in each language. These are generated from locales/ and content/. */
export type CatalogueLoaders = Record<Language, () => Promise<{ default: Resource }>>;

/** Reading it subscribes a component to changes of language. It has no messages until `loadMessages` has resolved. */
const translator = signal(createTranslator("en", {}));

/** The language on screen. It trails the setting until the new language's messages have arrived. */
export const language = computed(() => translator.value.language);

export const t: Translate = (key, ...values) => translator.value.t(key, ...values);
export const findMessage: Translator["find"] = (key, values) => translator.value.find(key, values);
export const idsUnder: Translator["idsUnder"] = (prefix) => translator.value.idsUnder(prefix);

export const interpolate: Translator["interpolate"] = (message, values) =>
  translator.value.interpolate(message, values);

/** The language that the settings, or else the browser, ask for. */
export const wantedLanguage = computed((): Language => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  return closestLanguage("navigator" in globalThis ? navigator.languages : [], LANGUAGES) ?? "en";
});

/** Fetches the language that the settings ask for, and switches to it unless they have changed again meanwhile. */
export async function loadMessages(loaders: CatalogueLoaders): Promise<void> {
  const wanted = wantedLanguage.peek();
  const { default: resources } = await loaders[wanted]();
  if (wanted !== wantedLanguage.peek()) return loadMessages(loaders);
  translator.value = createTranslator(wanted, resources);
}

/** Resolves once the first language has loaded. If a later one fails to load, the page keeps the one that it has. */
export async function followLanguageSetting(loaders: CatalogueLoaders): Promise<void> {
  await loadMessages(loaders);
  wantedLanguage.subscribe((wanted) => {
    if (wanted !== language.peek()) loadMessages(loaders).catch(console.warn);
  });
}
