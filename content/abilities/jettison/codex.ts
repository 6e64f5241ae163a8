import { defineAbilityCodex, speedGain } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ speed }, hero) => speedGain(hero, (hero.maxHp / 2 / 100) * speed),
});
