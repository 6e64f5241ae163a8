import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ share }) => [0, 100 * share],
});
