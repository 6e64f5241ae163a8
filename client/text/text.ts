import { computed } from "@preact/signals";
import { settings } from "../settings/settings.ts";
import { components } from "./abilities/components.ts";
import { links } from "./abilities/links.ts";
import { preferredLanguage, type Language } from "./bilingual.ts";
import { codex } from "./codex.ts";
import { controls } from "./controls.ts";
import { expeditionCodex } from "./expedition-codex.ts";
import { expeditionGrowth } from "./expedition-growth.ts";
import { expeditionHints } from "./expedition-hints.ts";
import { expedition } from "./expedition.ts";
import { fight } from "./fight.ts";
import { goals } from "./goals.ts";
import { growth } from "./growth.ts";
import { hud } from "./hud.ts";
import { menus } from "./menus.ts";
import { myData } from "./my-data.ts";
import { names } from "./names.ts";
import { notices } from "./notices.ts";
import { options } from "./options.ts";
import { party } from "./party.ts";
import { records } from "./records.ts";
import { results } from "./results.ts";

export const language = computed((): Language => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  return preferredLanguage("navigator" in globalThis ? navigator.languages : []);
});

/** Every text in the current language, by area. */
export const text = computed(() => ({
  abilities: { ...links[language.value], ...components[language.value] },
  controls: controls[language.value],
  myData: myData[language.value],
  names: names[language.value],
  codex: codex[language.value],
  expedition: expedition[language.value],
  expeditionCodex: expeditionCodex[language.value],
  expeditionGrowth: expeditionGrowth[language.value],
  expeditionHints: expeditionHints[language.value],
  fight: fight[language.value],
  goals: goals[language.value],
  growth: growth[language.value],
  hud: hud[language.value],
  menus: menus[language.value],
  notices: notices[language.value],
  options: options[language.value],
  party: party[language.value],
  records: records[language.value],
  results: results[language.value],
}));
