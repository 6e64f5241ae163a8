import { beatToTick, msToTicks, TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import { isAirborne, isDashing, isDown, isOverheated, isRooted, isStunned } from "../../../../shared/hero/status.ts";
import { airTicks } from "../../../../shared/hero/stats.ts";
import type { Level1Kind, Phase } from "../../../../shared/protocol/names.ts";
import type { EnemyView, HeroView } from "../../../../shared/protocol/view.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import { progress } from "../easing.ts";
import type { Clip } from "../rig/pose.ts";
import { BOSS_CLIPS } from "../../../../content/enemies/boss/clips.ts";
import type { EnemyClips } from "../rig/enemy-clips.ts";
import { HERO_CLIPS } from "../../../../content/heroes/wanderer/clips.ts";
import { MELEE_CLIPS } from "../../../../content/enemies/melee/clips.ts";
import { RANGED_CLIPS } from "../../../../content/enemies/ranged/clips.ts";

/** What the view does not say about a figure, and where its choice of clip goes. */
export interface Player {
  /** The song's beat, fractional. */
  readonly beat: number;
  readonly isMoving: boolean;
  /** Px moved the way that it faces, less px moved backward. */
  readonly walked: number;
  /** Since a hero's perfect reload, or since an enemy came down from a leap. */
  readonly beatsSinceCue: number;
  play(clip: Clip, time: number): void;
}

export function clipsOf(kind: Level1Kind, phase: Phase): EnemyClips {
  if (kind === "boss") return BOSS_CLIPS[phase];
  return kind === "melee" ? MELEE_CLIPS : RANGED_CLIPS;
}

export function poseHero(player: Player, hero: HeroView, hasWon: boolean, rules: Rules): void {
  const { tick } = hero;
  const attack = HERO_CLIPS[hero.attack];
  const attackBeats = (tick - hero.attackTick) / TICKS_PER_BEAT;
  const isFree = !player.isMoving && !isAirborne(hero);
  // On the move a follow-through is cut short, or the hero would slide along in it.
  // A shot on the move is only the gun arm's business.
  const isAttacking = attackBeats < (isFree ? attack.length : hero.attack === "shoot" ? 0 : 0.3) || isRooted(hero);
  const landedBeats = (tick - hero.jumpTick - airTicks(hero)) / TICKS_PER_BEAT;
  const isChaining = hero.chain > 0 && tick - hero.attackTick <= msToTicks(rules.hero.strike.chainMs);

  if (isDown(hero) && hero.reviveTicks > 0) {
    player.play(HERO_CLIPS.revive, hero.reviveTicks / beatToTick(rules.coop.reviveBeats));
  } else if (isDown(hero)) player.play(HERO_CLIPS.down, player.beat);
  else if (hasWon) player.play(HERO_CLIPS.victory, player.beat);
  else if (isStunned(hero)) player.play(HERO_CLIPS.hitstun, (tick - hero.stunTick) / TICKS_PER_BEAT);
  else if (isDashing(hero) && (!isAttacking || hero.dashTick >= hero.attackTick)) player.play(HERO_CLIPS.dash, 0);
  else if (isAttacking && hero.attackTick >= hero.dashTick) player.play(attack, attackBeats);
  else if (isAirborne(hero)) player.play(HERO_CLIPS.jump, (tick - hero.jumpTick) / airTicks(hero));
  else if (player.isMoving) player.play(HERO_CLIPS.run, player.beat);
  else if (landedBeats < HERO_CLIPS.land.length) player.play(HERO_CLIPS.land, landedBeats);
  else if (player.beatsSinceCue < HERO_CLIPS.reload.length) player.play(HERO_CLIPS.reload, player.beatsSinceCue);
  else if (isChaining) player.play(hero.chain === 1 ? HERO_CLIPS.readyLow : HERO_CLIPS.readyHigh, player.beat);
  else player.play(isOverheated(hero) ? HERO_CLIPS.overheat : HERO_CLIPS.idle, player.beat);
}

export function poseEnemy(player: Player, enemy: EnemyView, tick: number, clips: EnemyClips): void {
  const { act, state } = enemy;
  const stateBeats = (tick - enemy.stateTick) / TICKS_PER_BEAT;
  const actShare = progress(tick, enemy.actTick, enemy.actEndTick);
  const followBeats = (tick - enemy.lastMoveTick) / TICKS_PER_BEAT;
  const follow = clips.moves[enemy.lastMove]?.followThrough;
  const windUp = act === "none" || act === "tell" || act === "breather" ? undefined : clips.moves[act]?.windUp;

  if (state === "dormant" && clips.dormant) player.play(clips.dormant, 0);
  else if (state === "leap" && clips.leap) player.play(clips.leap, progress(tick, enemy.stateTick, enemy.stateEndTick));
  else if (state === "stagger" && clips.stagger) player.play(clips.stagger, stateBeats);
  else if (follow && followBeats >= 0 && followBeats < follow.length) player.play(follow, followBeats);
  else if (windUp) player.play(windUp, actShare);
  else if (state === "cast" && clips.cast) player.play(clips.cast, player.beat);
  else if (state === "dash" && clips.dash) player.play(clips.dash, 0);
  else if (act === "tell" && clips.tell) player.play(clips.tell, actShare);
  else if (act === "breather" && clips.breather) player.play(clips.breather, player.beat);
  else if (enemy.z > 0 && clips.air) player.play(clips.air, 0);
  else if (clips.landing && player.beatsSinceCue < clips.landing.length)
    player.play(clips.landing, player.beatsSinceCue);
  else if (player.isMoving) player.play(clips.walk, player.walked / clips.stride);
  else player.play(clips.idle, player.beat);
}
