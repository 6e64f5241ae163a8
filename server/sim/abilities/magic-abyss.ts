import { beatToTick } from "../../../shared/time/ticks.ts";
import type { FieldView, Point } from "../../../shared/protocol/view.ts";
import { areaOf, encloses, LONGEST_STRIDE, LoopTrail } from "../../../shared/space/loops.ts";
import { nextId } from "../world.ts";
import type { Ability } from "./hooks.ts";

interface Abyss {
  readonly field: FieldView;
  readonly share: number;
  pulseTick: number;
}

export const magicAbyss: Ability<"magicAbyss"> = (bearer, rules) => {
  const { hero, run } = bearer;
  const trail = new LoopTrail(beatToTick(rules.trailBeats));
  let abysses: Abyss[] = [];

  function open(loop: readonly Point[]): void {
    const side = Math.sqrt(areaOf(loop));
    const outline = loop.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    const [knot] = outline;
    if (!knot || side < rules.leastSide) return;
    const endTick = hero.tick + beatToTick(rules.fieldBeats);
    const field = { id: nextId(run.world), source: hero.id, outline, startTick: hero.tick, endTick };
    run.world.fields.push(field);
    abysses.push({ field, share: (rules.damage * side) / 100, pulseTick: hero.tick });
    bearer.show(knot);
  }

  function pulse(abyss: Abyss): void {
    abyss.pulseTick += beatToTick(rules.pulseBeats);
    for (const enemy of bearer.foes) {
      if (encloses(abyss.field.outline, bearer.placeOf(enemy))) bearer.harm(enemy, abyss.share);
    }
  }

  return {
    onRoom() {
      trail.points = [];
      abysses = [];
    },
    onStride(stride) {
      if (stride > LONGEST_STRIDE) trail.points = [];
      for (const loop of trail.extend(hero, hero.tick)) open(loop);
      if (abysses.length === 0) return;
      abysses = abysses.filter(({ field }) => hero.tick < field.endTick);
      for (const abyss of abysses) if (hero.tick >= abyss.pulseTick) pulse(abyss);
    },
  };
};
