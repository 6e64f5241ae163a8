import { percent } from "../../../client/ui/base/format.ts";
import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ bonus }, { rules: { groove } }) => [percent(1 + groove.bonus), percent(1 + groove.bonus + bonus)],
});
