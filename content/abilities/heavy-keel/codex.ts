import { percent } from "../../../client/ui/base/format.ts";
import { defineAbilityCodex } from "../../../client/ui/codex/ability-codex.ts";
import definition from "./definition.ts";

export default defineAbilityCodex(definition, {
  preview: ({ damage }, hero) => [percent(hero.damage), percent(hero.damage + (hero.upgraded.maxHp / 100) * damage)],
  adjust({ damage }, total, { upgraded }) {
    total.damage += (upgraded.maxHp / 100) * damage;
  },
});
