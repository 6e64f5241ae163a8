import type { Run } from "../../../../server/sim/state/run.ts";
import { nextId } from "../../../../server/sim/state/world.ts";
import { exactDamage } from "../../../../shared/rules/strength.ts";
import { REACH_BEHIND } from "../../../../shared/space/hitbox.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import geyser from "../../../attacks/geyser/definition.ts";

/** Called on each beat of a fight. A geyser is a hitbox with no maker, so it is marked, dodged and predicted as any is. */
export function addGeysers({ world, rules, tempo }: Run, beat: number): void {
  const { damage, height, windUpBeats } = geyser.rulesIn(rules);
  for (const { left, right, top, bottom, beat: barBeat } of world.room?.hazards ?? []) {
    if (tempo.barAt(beat + windUpBeats).beat !== barBeat) continue;
    const id = nextId(world);
    world.hitboxes.push({
      id,
      source: id,
      move: geyser.id,
      strength: "boss",
      x: left + REACH_BEHIND,
      y: (top + bottom) / 2,
      z: 0,
      dirX: 1,
      dirY: 0,
      shape: "box",
      reach: right - left - REACH_BEHIND,
      halfWidth: (bottom - top) / 2,
      height,
      startTick: world.tick,
      landTick: tempo.tickOf(beat + windUpBeats),
      cancelTick: NEVER,
      damageSpec: { damage: exactDamage(damage * rules.expedition.harm), share: 0, interrupts: false, knockback: 0 },
    });
  }
}
