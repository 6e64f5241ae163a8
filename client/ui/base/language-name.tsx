import type { JSX } from "preact";
import { languageName, languageTag, type Language } from "../../../shared/text/languages.ts";

/** A language's own name for itself, marked so that a screen reader pronounces it in that language. */
export const LanguageName = ({ language }: { readonly language: Language }): JSX.Element => (
  <span lang={languageTag(language)}>{languageName(language)}</span>
);
