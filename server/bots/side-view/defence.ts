import { msToTicks, NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import { isDashReady } from "../../../shared/hero/status.ts";
import type { MeleeHitboxView } from "../../../shared/protocol/attacks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { hitboxCovers, REACH_BEHIND } from "../../../shared/space/hitbox.ts";
import { distanceBetween, isDirection, nearestTo } from "../../../shared/space/geometry.ts";
import type { PredictedPath, Destination } from "../predicted-path.ts";
import type { BotPerception } from "../perception.ts";
import type { Threat } from "../threats.ts";

/** The margin that the bot tries to keep from a hitbox's edge, in px. */
const CLEARANCE = 16;
/** A jump clears a threat best when the threat first touches at this share of the jump. */
const JUMP_LEAD = 0.4;

export function canDashOn(beat: number, { hero, tempo, restrictions }: BotPerception, path: PredictedPath): boolean {
  const plannedBeat = tempo.nearestBeat(tickToMs(path.dashTick));
  return (
    !restrictions.includes("no-dash") && isDashReady(hero, beat) && beat - plannedBeat >= hero.stats.dash.cooldownBeats
  );
}

/** Whether a dash begun at `tick`, straight at the threat, passes through it. */
export function isDashedThrough(threat: Threat, tick: number, { hero }: BotPerception): boolean {
  const ticks = msToTicks(hero.stats.dash.ms);
  const wait = threat.tick - tick;
  if (threat.speed === 0) return wait >= 0 && wait < ticks;
  return wait >= 2 && wait * threat.speed < (hero.stats.dash.distance + ticks * threat.speed) * 0.85;
}

/** The bot dashes through the attacker, which leaves the hero behind it and in reach. */
export function dashHeading(threat: Threat, from: Point): Point {
  const { hitbox } = threat;
  const distance = hitbox?.shape === "ring" ? distanceBetween(from, hitbox) : 0;
  if (hitbox && isDirection(distance)) return { x: (hitbox.x - from.x) / distance, y: (hitbox.y - from.y) / distance };
  return { x: -threat.dirX, y: -threat.dirY };
}

/** Whether the bot will meet this shot with a parry on the beat before it arrives, and so need not jump it. */
export function awaitsShot(threat: Threat, perception: BotPerception, path: PredictedPath): boolean {
  const { heroHints, tempo, rolls } = perception;
  if (!heroHints.parriesShots || threat.speed === 0) return false;
  const beat = tempo.beatOf(threat.tick);
  // The presses for `rolls.beat` are decided already.
  return (
    beat > rolls.beat && canDashOn(beat, perception, path) && isDashedThrough(threat, tempo.tickOf(beat), perception)
  );
}

/** When to jump the first low threats that there is still time for, once the hero is back on the ground. */
export function jumpTickFor(threats: readonly Threat[], earliestTick: number, { hero }: BotPerception): number {
  const airTicks = msToTicks(hero.stats.jump.ms);
  const groundTick = Math.max(earliestTick, hero.jumpTick + airTicks + 1);
  let first = NEVER;
  for (const threat of threats) {
    if (threat.isLow && threat.tick >= groundTick + airTicks / 8) first = Math.min(first, threat.tick);
  }
  if (first === NEVER) return NEVER;
  let last = first;
  for (const threat of threats)
    if (threat.isLow && threat.tick < first + airTicks / 2) last = Math.max(last, threat.tick);
  return Math.max(groundTick, (first + last) / 2 - airTicks * JUMP_LEAD);
}

export function isJumped(threat: Threat, jumpTick: number, { hero }: BotPerception): boolean {
  const progress = (threat.tick - jumpTick) / msToTicks(hero.stats.jump.ms);
  return threat.isLow && progress > 0.1 && progress < 0.7;
}

function exitFrom(hitbox: MeleeHitboxView, from: Point, { view }: BotPerception): Point | undefined {
  const { left, right, top, bottom } = view.terrain;
  const along = (forward: number): Point => ({
    x: hitbox.x + hitbox.dirX * forward,
    y: hitbox.y + hitbox.dirY * forward,
  });
  const behind = hitbox.shape === "ring" ? hitbox.reach : REACH_BEHIND;
  return nearestTo(
    from,
    [along(hitbox.reach + CLEARANCE), along(-behind - CLEARANCE)],
    ({ x, y }) => x >= left && x <= right && y >= top && y <= bottom,
  );
}

/** Where to stand clear of the first hitbox that can be neither dashed through nor jumped. */
export function stepOut(
  threats: readonly Threat[],
  perception: BotPerception,
  path: PredictedPath,
): Destination | undefined {
  for (const { hitbox, isLow } of threats) {
    if (!hitbox || isLow || canDashOn(perception.tempo.beatOf(hitbox.landTick), perception, path)) continue;
    const exit = hitboxCovers(hitbox, path.placeAt(0)) ? exitFrom(hitbox, path, perception) : path;
    if (exit) return { x: exit.x, y: exit.y, near: 0, far: 0 };
  }
  return undefined;
}
