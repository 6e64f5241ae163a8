import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ most, thrust }, { damage }) => [0, Math.min(most, thrust * damage)],
});
