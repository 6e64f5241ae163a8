import type { HeroHints } from "../../shared/content/hero.ts";
import { isDown, isStanding } from "../../shared/hero/status.ts";
import type { Level, LevelStage } from "../../shared/levels/level.ts";
import type { EnemyView, HeroView } from "../../shared/protocol/actors.ts";
import type { Point } from "../../shared/protocol/space.ts";
import type { PickupView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { strengthIn } from "../../shared/rules/strength.ts";
import type { Restriction } from "../../shared/protocol/names.ts";
import { isBreakable } from "../../shared/space/breakables.ts";
import { lengthOf, nearestTo } from "../../shared/space/geometry.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { NEVER, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { wantsBroken } from "./breakables.ts";
import type { BuildHints } from "./hints.ts";

/** A bot's random draws for one beat, which decide the mistakes that it makes on that beat. */
export interface BeatRolls {
  readonly beat: number;
  /** The tick in which the beat falls. */
  readonly beatTick: number;
  /** The song time of the bot's presses for this beat, timing error included. */
  readonly pressMs: number;
  /** The timing error of a press that is not timed to a beat. */
  readonly uncuedErrorMs: number;
  readonly lapsed: boolean;
  /** Whether the bot reacts to hitboxes and shots. */
  readonly noticesDanger: boolean;
  /** Whether the bot takes phases and energy into account. */
  readonly choosesWell: boolean;
  /** How far the bot misjudges its target's position, in px. */
  readonly aimErrorX: number;
  readonly aimErrorY: number;
  /** Decides a choice that the bot makes at random. */
  readonly coinFlip: boolean;
}

/** Everything that a bot's tactics may read when they make a decision. */
export interface BotPerception {
  readonly view: WorldView;
  readonly hero: HeroView;
  readonly tick: number;
  /** The first tick at which a decision made now can become input. */
  readonly actTick: number;
  readonly rules: Rules;
  readonly tempo: TempoMap;
  readonly level: Level | undefined;
  /** The stage that is being played, in a level. */
  readonly stage: LevelStage | undefined;
  /** Whether the level is a practice level, whose lessons the bot stays close to. */
  readonly isPractice: boolean;
  readonly heroHints: HeroHints;
  readonly buildHints: BuildHints;
  readonly rolls: BeatRolls;
  readonly restrictions: readonly Restriction[];
  readonly isStandIn: boolean;
}

/** How a bot plays one kind of level. Both methods give their results to the bot's `InputScheduler`. */
export interface Tactics {
  /** Decides where to walk, and when to jump. It is called every `THINK_TICKS`. */
  planMovement(perception: BotPerception): void;
  /** Decides the presses for `rolls.beat`. */
  planBeat(perception: BotPerception): void;
}

/** A bot plans its movement ten times a second. */
export const THINK_TICKS = 6;

export const considersPhase = ({ restrictions }: BotPerception): boolean => !restrictions.includes("phase-blind");

export const considersEra = ({ restrictions }: BotPerception): boolean => !restrictions.includes("era-blind");

export const isAwake = (enemy: EnemyView): boolean => enemy.state !== "dormant";

const isPastBarrier = (enemy: EnemyView, { view, hero }: BotPerception): boolean =>
  view.terrain.features?.barriers.some((x) => x > hero.x !== x > enemy.x) ?? false;

/** Whether an enemy is not shut out behind a barrier or a locked gate. A leap takes it over the gate. */
export const isReachable = (enemy: EnemyView, perception: BotPerception): boolean =>
  !isPastBarrier(enemy, perception) &&
  !(perception.view.gate?.state === "locked" && enemy.x < perception.view.gate.x && enemy.state !== "leap");

/** Whether the bot would attack this enemy now. A breakable cannot be hurt in the Future. */
export function isTarget(enemy: EnemyView, perception: BotPerception): boolean {
  const { terrain, phase } = perception.view;
  if (!isAwake(enemy) || enemy.invulnerableTick === NEVER || !isReachable(enemy, perception)) return false;
  return !isBreakable(terrain, enemy.id) || (phase === "past" && wantsBroken(enemy, perception));
}

export const nearestTarget = (perception: BotPerception, from: Point): EnemyView | undefined =>
  nearestTo(from, perception.view.enemies, (enemy) => isTarget(enemy, perception));

/** The downed ally who is nearest to the hero, if no other who is standing is nearer to that ally. */
export function allyToRevive({ view, hero }: BotPerception): HeroView | undefined {
  const downed = view.heroes.some(isDown) ? nearestTo(hero, view.heroes, isDown) : undefined;
  return downed && nearestTo(downed, view.heroes, isStanding) === hero ? downed : undefined;
}

/** The nearest useful pickup that the hero can reach from a point before it expires. */
export function pickupInReach({ view, hero, actTick }: BotPerception, { x, y }: Point): PickupView | undefined {
  let nearest: PickupView | undefined;
  let least = Infinity;
  for (const pickup of view.pickups) {
    const distance = lengthOf(x - pickup.x, y - pickup.y);
    const isUseful = pickup.kind === "shard" || hero.hp < hero.maxHp;
    if (!isUseful || distance >= least || distance >= ((pickup.endTick - actTick) * hero.speed) / TICKS_PER_SECOND)
      continue;
    nearest = pickup;
    least = distance;
  }
  return nearest;
}

export const isStrong = (enemy: EnemyView, { view }: BotPerception): boolean =>
  strengthIn(enemy, view.phase) === "strong";
