import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ heal }, { maxHp }) => [0, maxHp * heal],
});
