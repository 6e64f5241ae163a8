import { burstGain, defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ most, damage }, hero) => burstGain(hero, Math.min(most, hero.regeneration * hero.beatSeconds * damage)),
});
