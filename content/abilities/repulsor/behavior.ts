import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { isQuietRoom } from "../../../server/sim/state/world.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onBeat(ability, beat) {
    const { hero, run } = ability;
    const { everyBeats, distance, damage, radius } = ability.rules;
    // It pulses a beat early, since a shove takes effect on the next beat.
    if ((beat + 1) % everyBeats !== 0 || run.world.upgradeStep || isQuietRoom(run.world)) return;
    for (const enemy of ability.allWithin(hero, radius)) ability.shove(enemy, distance);
    ability.blast(hero, radius, damage);
  },
});
