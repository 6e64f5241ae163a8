import { defineAbilityBehavior, type AbilityContext } from "../../../server/sim/abilities/ability-context.ts";
import { nextId } from "../../../server/sim/state/world.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { FieldView } from "../../../shared/protocol/view.ts";
import { areaOf, encloses, extendTrail, LONGEST_STRIDE, type TrailPoint } from "../../../shared/space/loops.ts";
import definition from "./definition.ts";

interface Abyss {
  readonly field: FieldView; /** The damage of a pulse, as a share of the hero's attack. */
  readonly share: number;
  pulseTick: number;
}

interface Memory {
  trail: TrailPoint[];
  abysses: Abyss[];
}

type Context = AbilityContext<ReturnType<typeof definition.rulesIn>, Memory>;

function open(ability: Context, loop: readonly Point[]): void {
  const { hero, run, rules, memory } = ability;
  const side = Math.sqrt(areaOf(loop));
  const outline = loop.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  const [knot] = outline;
  if (!knot || side < rules.leastSide) return;
  const endTick = ability.tickAfter(rules.fieldBeats);
  const field = { id: nextId(run.world), source: hero.id, outline, startTick: hero.tick, endTick };
  run.world.fields.push(field);
  memory.abysses.push({ field, share: (rules.damage * side) / 100, pulseTick: hero.tick });
  ability.show(knot);
}

function pulse(ability: Context, abyss: Abyss): void {
  abyss.pulseTick = ability.run.tempo.tickAfter(abyss.pulseTick, ability.rules.pulseBeats);
  for (const enemy of ability.enemies) {
    if (encloses(abyss.field.outline, ability.positionOf(enemy))) ability.damage(enemy, abyss.share);
  }
}

const EMPTY: Memory = { trail: [], abysses: [] };

export default defineAbilityBehavior(definition, {
  memory: EMPTY,
  onRoom({ memory }) {
    memory.trail = [];
    memory.abysses = [];
  },
  onStride(ability, stride) {
    const { hero, rules, memory } = ability;
    if (stride > LONGEST_STRIDE) memory.trail = [];
    for (const loop of extendTrail(memory.trail, hero, hero.tick, ability.tickAfter(-rules.trailBeats)))
      open(ability, loop);
    if (memory.abysses.length === 0) return;
    memory.abysses = memory.abysses.filter(({ field }) => hero.tick < field.endTick);
    for (const abyss of memory.abysses) if (hero.tick >= abyss.pulseTick) pulse(ability, abyss);
  },
});
