import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { findEnemy } from "../../../server/sim/state/world.ts";
import { isHittableAt } from "../../../server/sim/world/position-history.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  // The ids of the enemies that this hero has set alight.
  memory: { burning: [] as number[] },
  onHit(ability, enemy, { isFirstOnEnemy }) {
    const { burning } = ability.memory;
    if (!isFirstOnEnemy || enemy.hp <= 0) return;
    enemy.burnTick = ability.tickAfter(ability.rules.beats);
    if (!burning.includes(enemy.id)) burning.push(enemy.id);
    ability.showSparingly(enemy);
  },
  onBeat(ability) {
    const { hero, run, memory } = ability;
    const burning = memory.burning
      .flatMap((id) => findEnemy(run.world, id) ?? [])
      .filter(({ burnTick }) => hero.tick <= burnTick);
    memory.burning = burning.map(({ id }) => id);
    for (const enemy of burning) if (isHittableAt(enemy, hero.tick)) ability.damage(enemy, ability.rules.damage);
  },
});
