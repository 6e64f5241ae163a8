// The words of what a player can choose, and of what opens it.
import { levelNumber } from "../../content/campaign.ts";
import { MODES } from "../../content/catalog.ts";
import { countToward, type Condition, type Pickable } from "../../content/unlocks.ts";
import type { CampaignProgress } from "../../shared/campaign/progress.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import type { ModeOptions } from "../../shared/protocol/runs.ts";
import { heroName, modeName, weaponName } from "./content.ts";
import { findMessage, t } from "./text.ts";

/** A switch has one set of words under its name, and any other option a set for each value, under its plural. */
function wordsOf({ type, id }: Pickable, part: "name" | "line"): string | undefined {
  if (type === "hero") return findMessage(`heroes.${String(id)}.${part}`);
  if (type === "weapon") return findMessage(`weapons.${String(id)}.${part}`);
  const mode = MODES.all.find(({ options }) => options?.[type])?.id ?? "";
  return findMessage(
    typeof id === "boolean" ? `modes.${mode}.${type}.${part}` : `modes.${mode}.${type}s.${id}.${part}`,
  );
}

export const pickableName = (pickable: Pickable): string =>
  pickable.id === false ? t("choices.standard") : (wordsOf(pickable, "name") ?? String(pickable.id));

/** One short sentence about it. */
export const pickableLine = (pickable: Pickable): string => wordsOf(pickable, "line") ?? "";

/** What a type of choice is called, such as "Arena". */
export const typeName = (type: string): string => findMessage(`choices.types.${type}`) ?? type;

export const loadoutName = ({ hero, weapon }: Loadout): string => `${heroName(hero)} · ${weaponName(weapon)}`;

export const optionNames = (options: ModeOptions = {}): string[] =>
  Object.entries(options).map(([type, id]) => pickableName({ type, id }));

/** A condition that counts something also says how far the player has got. */
export function conditionText(condition: Condition, progress: CampaignProgress): string {
  if (condition.type === "win") {
    const number = levelNumber(condition.mode);
    return t("choices.conditions.win", { mode: number ? t("campaign.level", { number }) : modeName(condition.mode) });
  }
  const values = { goal: condition.count, done: countToward(condition, progress) };
  return condition.type === "medals"
    ? t("choices.conditions.medals", values)
    : t(`choices.conditions.${condition.type}`, { ...values, mode: modeName(condition.mode) });
}
