import { airTicks } from "../../../../shared/hero/stats.ts";
import { isAirborne, isDashing, isDown, isOverheated, isRooted, isStunned } from "../../../../shared/hero/status.ts";
import type { HeroView } from "../../../../shared/protocol/actors.ts";
import { msToTicks } from "../../../../shared/time/ticks.ts";
import { beatsBetween, revivalShare } from "../../beats.ts";
import type { ClipTarget } from "../rig/clip-player.ts";
import type { RenderScene } from "../scene.ts";
import type { HeroClips } from "./hero-look.ts";

/** A hero who moves cuts a strike's follow-through short after this many beats, or it would slide along in that pose. */
const MOVING_FOLLOW_THROUGH_BEATS = 0.3;

/** Chooses a hero's clip from the view. */
export function playHeroClip(
  player: ClipTarget,
  hero: HeroView,
  clips: HeroClips,
  hasWon: boolean,
  { frame, beat }: Pick<RenderScene, "frame" | "beat">,
): void {
  const { tick } = hero;
  const attack = clips[hero.attack];
  const attackBeats = beatsBetween(frame, hero.attackTick, tick);
  const isStill = !player.isMoving && !isAirborne(hero);
  // A shot on the move plays no clip, and only raises the gun arm.
  const movingBeats = hero.attack === "shoot" ? 0 : MOVING_FOLLOW_THROUGH_BEATS;
  const isAttacking = attackBeats < (isStill ? attack.length : movingBeats) || isRooted(hero);
  const landedBeats = beatsBetween(frame, hero.jumpTick + airTicks(hero), tick);
  const isChaining = hero.chain > 0 && tick - hero.attackTick <= msToTicks(hero.stats.strike.chainMs);
  if (isDown(hero) && hero.reviveTicks > 0) player.play(clips.revive, revivalShare(frame, hero));
  else if (isDown(hero)) player.play(clips.down, beat);
  else if (hasWon) player.play(clips.victory, beat);
  else if (isStunned(hero)) player.play(clips.hitstun, beatsBetween(frame, hero.stunTick, tick));
  else if (isDashing(hero) && (!isAttacking || hero.dashTick >= hero.attackTick)) player.play(clips.dash, 0);
  else if (isAttacking && hero.attackTick >= hero.dashTick) player.play(attack, attackBeats);
  else if (isAirborne(hero)) player.play(clips.jump, (tick - hero.jumpTick) / airTicks(hero));
  else if (player.isMoving) player.play(clips.run, beat);
  else if (landedBeats < clips.land.length) player.play(clips.land, landedBeats);
  else if (player.beatsSinceCue < clips.reload.length) player.play(clips.reload, player.beatsSinceCue);
  else if (isChaining) player.play(hero.chain === 1 ? clips.readyLow : clips.readyHigh, beat);
  else player.play(isOverheated(hero) ? clips.overheat : clips.idle, beat);
}
