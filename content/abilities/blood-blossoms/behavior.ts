import { defineAbilityBehavior } from "../../../server/sim/abilities/ability-context.ts";
import { isQuietRoom, nextId } from "../../../server/sim/state/world.ts";
import { Random } from "../../../shared/random.ts";
import { headingAt } from "../../../shared/space/angles.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import definition from "./definition.ts";

export default defineAbilityBehavior(definition, {
  memory: { bits: 0 },
  onEquip({ hero, run, memory }) {
    memory.bits = new Random(run.seed, `blossoms ${hero.id}`).state.bits;
  },
  onBeat({ id, hero, run: { world, tempo }, rules, memory }, beat) {
    if (beat % rules.everyBeats !== 0 || world.upgradeStep || isQuietRoom(world)) return;
    const random = new Random(memory);
    const [heading, away] = [headingAt(random.next()), random.between(0.4, 1) * rules.distance];
    const place = { x: hero.x, y: hero.y };
    moveBody(place, heading.x * away, heading.y * away, hero.stats.radius, world.terrain);
    const span = { startTick: world.tick, endTick: tempo.tickAfter(world.tick, rules.lastBeats) };
    world.pickups.push({ id: nextId(world), kind: "flower", ...place, ...span, value: rules.heal, ability: id });
  },
});
