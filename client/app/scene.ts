import { batch, signal } from "@preact/signals";
import { BEAT_MS, beatToTick, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { RoomView } from "../../shared/protocol/expedition.ts";
import type { AbilityId, Build } from "../../shared/protocol/growth.ts";
import type { Phase, Mode } from "../../shared/protocol/names.ts";
import type { GoalView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { distanceBetween, nearestTo } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";

/** A hero's gold and build, in a mode that has upgrade steps. */
export interface HeroGrowth {
  readonly id: number;
  /** A negative balance is shown as 0. */
  readonly gold: number;
  readonly build: Build;
  /** The max HP that Trophy Hunter has won. */
  readonly trophies: number;
}

/** The upgrade screen opens late, so that the enemies fade out and a player who is still pressing buys nothing. */
const UPGRADE_SCREEN_DELAY_TICKS = beatToTick(2);

/** From the edge of an altar's pad, in px: far enough to read its terms before stepping on. */
const READING_DISTANCE = 120;

/** The parts of the current frame that the screens read. Each changes seldom, so no screen renders on every frame. */
export const scene = {
  isShown: signal(false),
  phase: signal<Phase>("past"),
  beat: signal(0),
  countingIn: signal(false),
  isDown: signal(false),
  /** The signals from here on describe the visitor's own room or replay, never the demo. */
  goal: signal<GoalView>(),
  rules: signal<Rules>(),
  mode: signal<Mode>(),
  room: signal<RoomView>(),
  /** The ability on the altar that the hero is beside, while it may still take a boon. */
  relic: signal<AbilityId>(),
  hasDepth: signal(false),
  /** Kept up to date in an upgrade step and once the run has ended. */
  heroGrowth: signal<readonly HeroGrowth[]>([]),
  /** Seconds until the upgrade step times out. Undefined while no upgrade screen is shown. */
  upgradeSecondsLeft: signal<number>(),
  isUpgrading: signal(false),
};

const sameGoal = (a: GoalView | undefined, b: GoalView | undefined): boolean =>
  a?.id === b?.id && a?.done === b?.done && a?.total === b?.total;

function nearbyRelic({ view: { heroes, room, visit }, rules, heroId }: Frame): AbilityId | undefined {
  const hero = heroes.find(({ id }) => id === heroId);
  if (!hero || !room || visit?.boonTakers.includes(hero.id)) return undefined;
  const reach = rules.expedition.padRadius + READING_DISTANCE;
  return nearestTo(hero, room.altars, (altar) => distanceBetween(hero, altar) <= reach)?.ability;
}

function updateGrowth(view: WorldView | undefined): void {
  const rest = view?.outcome ? undefined : view?.upgradeStep;
  const isOpen = view && rest && view.tick >= rest.startTick + UPGRADE_SCREEN_DELAY_TICKS;
  scene.upgradeSecondsLeft.value = isOpen
    ? Math.max(0, Math.ceil((rest.deadlineTick - view.tick) / TICKS_PER_SECOND))
    : undefined;
  scene.isUpgrading.value = isOpen === true;
  if (!view?.upgradeStep && !view?.outcome) return;
  const heroGrowth = view.heroes.flatMap(({ id, gold, build, counters }) =>
    build ? { id, gold: Math.max(0, gold), build, trophies: counters?.trophyHunter ?? 0 } : [],
  );
  if (JSON.stringify(heroGrowth) !== JSON.stringify(scene.heroGrowth.peek())) scene.heroGrowth.value = heroGrowth;
}

export function updateScene(shown: Frame | undefined, own: Frame | undefined): void {
  const goal = own?.view.goal;
  batch(() => {
    scene.isShown.value = shown !== undefined;
    if (shown) {
      scene.phase.value = shown.view.phase;
      scene.beat.value = Math.floor(shown.pictureMs / BEAT_MS);
    }
    scene.countingIn.value = (own?.countIn ?? 0) > 0;
    scene.isDown.value = own?.view.heroes.some((hero) => hero.id === own.heroId && !isStanding(hero)) ?? false;
    scene.rules.value = own?.rules;
    scene.mode.value = own?.view.mode;
    scene.room.value = own?.view.room;
    scene.relic.value = own && nearbyRelic(own);
    scene.hasDepth.value = own !== undefined && !isLane(own.view.terrain);
    updateGrowth(own?.view);
    if (!sameGoal(goal, scene.goal.peek()))
      scene.goal.value = goal && { id: goal.id, done: goal.done, total: goal.total };
  });
}
