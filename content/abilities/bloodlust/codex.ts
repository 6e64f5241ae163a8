import { defineAbilityCodex, speedGain } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ speed, stacks }, hero) => speedGain(hero, speed * stacks),
});
