export type Language = "en" | "zh";

/** Pairs an area's texts. The Chinese must have exactly the English's shape, so a missing one does not compile. */
export const bilingual = <Texts>(en: Texts, zh: NoInfer<Texts>): Record<Language, Texts> => ({ en, zh });

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => tag.toLowerCase().split("-")[0]).find((code) => code === "en" || code === "zh");
  return spoken ?? "en";
}
