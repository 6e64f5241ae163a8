import { changeSettings } from "../../../client/settings/settings.ts";
import { loadMessages } from "../../../client/text/text.ts";
import catalogues from "../../../generated/locales/lab.ts";
import type { Language } from "../../../shared/text/languages.ts";

/** Chooses a language and waits for its messages, which a page loads as it starts. */
export function useLanguage(language: Language): Promise<void> {
  changeSettings({ language });
  return loadMessages(catalogues);
}
