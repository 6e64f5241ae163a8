import { BEATS_PER_BAR, beatToTick, NEVER } from "../../../../shared/time/ticks.ts";
import { expeditionDamage } from "../../../../shared/rules/strength.ts";
import { REACH_BEHIND } from "../../../../shared/space/hitbox.ts";
import { nextId, type Run } from "../../world.ts";

/** On each beat of a fight. A geyser is a blow with no maker, so it is marked, dodged and predicted as any blow is. */
export function stokeHazards({ world, rules }: Run, beat: number): void {
  const { height, windUpBeats } = rules.attacks.geyser;
  const damage = expeditionDamage(rules, rules.attacks.geyser.damage);
  for (const { left, right, top, bottom, beat: barBeat } of world.room?.hazards ?? []) {
    if ((beat + windUpBeats) % BEATS_PER_BAR !== barBeat) continue;
    const id = nextId(world);
    world.hitboxes.push({
      id,
      source: id,
      move: "geyser",
      strength: "boss",
      x: left + REACH_BEHIND,
      y: (top + bottom) / 2,
      dirX: 1,
      dirY: 0,
      shape: "box",
      reach: right - left - REACH_BEHIND,
      halfWidth: (bottom - top) / 2,
      height,
      startTick: world.tick,
      landTick: beatToTick(beat + windUpBeats),
      cancelTick: NEVER,
      damageSpec: { source: id, move: "geyser", damage, share: 0, interrupts: false, knockback: 0, strength: "boss" },
    });
  }
}
