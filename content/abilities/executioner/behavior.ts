import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHit(ability, enemy) {
    const left = enemy.hp - enemy.minHp;
    // Each of a boss's stages is a life of its own, so that the last is not cut shorter than the others.
    const lives = ability.run.content.enemies.get(enemy.kind).stages ?? enemy.size;
    if (left <= 0 || left >= (enemy.maxHp * ability.rules.below) / lives) return;
    ability.show(ability.positionOf(enemy));
    ability.damageExactly(enemy, Math.ceil(left));
  },
});
