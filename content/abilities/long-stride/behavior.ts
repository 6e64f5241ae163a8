import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import definition from "./definition.ts";

/** The cosine of the sharpest turn that still counts as running straight. */
const STRAIGHT = 0.7;

export default defineAbilityBehavior(definition, {
  memory: { headingX: 0, headingY: 0, sinceTick: 0 },
  onEquip({ hero, memory }) {
    memory.sinceTick = hero.tick;
  },
  onStride({ hero, memory }) {
    const pace = lengthOf(hero.velocityX, hero.velocityY);
    const [x, y] = pace > 0 ? [hero.velocityX / pace, hero.velocityY / pace] : [0, 0];
    if (x * memory.headingX + y * memory.headingY < STRAIGHT) memory.sinceTick = hero.tick;
    memory.headingX = x;
    memory.headingY = y;
  },
  adjust(ability, total) {
    const { hero, run, rules, memory } = ability;
    const share = Math.min(1, (hero.tick - memory.sinceTick) / run.tempo.ticksIn(rules.beats, memory.sinceTick));
    total.speed += Math.round(rules.speed * share);
    if (share === 1) ability.showSparingly();
  },
});
