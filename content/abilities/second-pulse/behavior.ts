import { defineAbilityBehavior, type AbilityContext } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

const isFull = ({ hero, rules }: AbilityContext<{ fullAbove: number }>): boolean =>
  hero.hp >= hero.maxHp * rules.fullAbove;

export default defineAbilityBehavior(definition, {
  adjust(ability, total, own) {
    if (isFull(ability)) total.fireRate += own.regeneration * ability.rules.shots;
  },
  onFire(ability) {
    if (isFull(ability)) ability.showSparingly();
  },
});
