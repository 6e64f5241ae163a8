import languages from "../../generated/locales/languages.ts";

/** The name of a file in locales/, such as `en`. */
export type Language = keyof typeof languages;

/** English comes first. */
export const LANGUAGES = Object.keys(languages) as [Language, ...Language[]];

/** What the language calls itself. */
export const languageName = (language: Language): string => languages[language].name;

/** The value for HTML's `lang` attribute, which may add a script: `zh` is `zh-Hans`. */
export const languageTag = (language: Language): string => languages[language].tag;

/** From most to least exact, such as `zh-Hant-TW`, `zh-Hant` and `zh`. A malformed tag has none. */
function formsOf(tag: string): string[] {
  try {
    const { baseName, language, script } = new Intl.Locale(tag).maximize();
    return [baseName, `${language}-${script}`, language];
  } catch {
    return [];
  }
}

/** The closest of `available` to the first of a browser's tags that has a match at all. */
export function closestLanguage<Code extends string>(
  tags: readonly string[],
  available: readonly Code[],
): Code | undefined {
  return tags
    .flatMap(formsOf)
    .map((form) => available.find((code) => formsOf(code).includes(form)))
    .find((code) => code !== undefined);
}
