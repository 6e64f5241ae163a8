import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onFlip(ability) {
    const { hero, run, rules } = ability;
    const weak = ability.enemies.filter((enemy) => strengthIn(enemy, run.world.phase) === "weak");
    const limit = rules.most * hero.stats.attack * hero.power;
    ability.show();
    for (const enemy of weak) ability.damageExactly(enemy, Math.min(limit, enemy.maxHp * rules.share));
  },
});
