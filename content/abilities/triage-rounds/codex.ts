import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ hits, heal }, { fireRate }) => [0, (Math.floor(fireRate) / hits) * heal],
});
