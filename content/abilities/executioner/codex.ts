import { percent } from "../../../client/ui/base/format.ts";
import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ below }) => [percent(1), percent(1 - below)],
});
