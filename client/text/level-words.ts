import { computed, signal } from "@preact/signals";
import type { Level } from "../../shared/levels/level.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { closestLanguage, languageTag } from "../../shared/text/languages.ts";
import type { MessageValues } from "../../shared/text/translator.ts";
import { findMessage, interpolate, language } from "./text.ts";

/** The level of the run on screen. Only a user's level file has `words`: a built-in level's are in the catalogues. */
export const runLevel = signal<Level>();

/** The level's own messages by their full keys: in the player's language, else in English, else in any that it has. */
const levelMessages = computed(() => {
  const { id, words = {} } = runLevel.value ?? {};
  const codes = Object.keys(words);
  const preferred = [languageTag(language.value), "en"].map((tag) => closestLanguage([tag], codes));
  const trees = [...codes, ...preferred.reverse()].flatMap((code) => (code ? words[code] : undefined) ?? []);
  return new Map(
    trees.flatMap((tree) =>
      typeof tree === "object" ? Object.entries(flattenRules<string>(tree, `modes.${id}.`)) : [],
    ),
  );
});

/** Looks in the run's level file before the catalogues. That file is untrusted, so its text can only fill placeholders. */
export function findRunMessage(key: string, values?: MessageValues): string | undefined {
  const own = levelMessages.value.get(key);
  return own === undefined ? findMessage(key, values) : interpolate(own, values ?? {});
}
