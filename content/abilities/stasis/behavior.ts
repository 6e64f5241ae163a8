import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  onHold(ability) {
    const { hero, run, rules } = ability;
    ability.show(hero, rules.radius);
    // Segments already chosen are walked to their end, so the freeze runs from the next beat.
    const untilTick = run.tempo.tickAfter(run.world.anchor?.dueTick ?? hero.tick, rules.beats + 1);
    for (const enemy of ability.allWithin(hero, rules.radius)) enemy.frozenTick = untilTick;
  },
});
