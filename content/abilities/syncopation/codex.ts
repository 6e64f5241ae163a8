import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: (_, { beatsPerBar }) => [beatsPerBar, 2 * beatsPerBar],
});
