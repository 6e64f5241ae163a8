import { batch, computed, signal } from "@preact/signals";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { msToTicks, TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import { isStanding } from "../../shared/hero/status.ts";
import type { Boon, RoomView } from "../../shared/protocol/expedition.ts";
import type { AbilityId, Build } from "../../shared/protocol/growth.ts";
import type { Phase, Mode } from "../../shared/protocol/names.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { GoalView, WorldView } from "../../shared/protocol/view.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { distanceBetween, nearestTo } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Frame } from "../frame.ts";
import { runLevel } from "../text/level-words.ts";

/** The parts of a hero that the upgrade screen and the results read. A debt is shown as 0 gold. */
type HeroSummary = Pick<HeroView, "id" | "kind" | "weapon" | "stats" | "gold" | "build" | "counters">;

/** A hero in a mode that has upgrade steps. */
export type HeroGrowth = HeroSummary & { readonly build: Build };

/** The upgrade screen opens late, so that the enemies fade out and a player who is still pressing buys nothing. */
const UPGRADE_SCREEN_DELAY_TICKS = msToTicks(1000);

/** From the edge of an altar's pad, in px: far enough to read its terms before stepping on. */
const READING_DISTANCE = 120;

/** This is updated only in an upgrade step and once the run has ended. */
const heroes = signal<readonly HeroSummary[]>([]);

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
  tempo: signal(new TempoMap()),
  hasGrowth: signal(false),
  room: signal<RoomView>(),
  /** The ability on the altar that the hero is beside, while it may still take a boon. */
  relic: signal<AbilityId>(),
  /** The boon that the hero has taken in this room, whose story it is then told. */
  boon: signal<Boon>(),
  hasDepth: signal(false),
  heroes,
  heroGrowth: computed(() => heroes.value.filter((hero): hero is HeroGrowth => hero.build !== undefined)),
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

/** A boon is given to a hero who stands at its altar, so the nearest as it is first seen to be taken is the one. */
function takenBoon({ view: { heroes, room, visit }, heroId }: Frame): Boon | undefined {
  const hero = heroes.find(({ id }) => id === heroId);
  if (!hero || !room || !visit?.boonTakers.includes(hero.id)) return undefined;
  return scene.boon.peek() ?? nearestTo(hero, room.altars, () => true)?.boon;
}

function updateGrowth(view: WorldView | undefined): void {
  const step = view?.outcome ? undefined : view?.upgradeStep;
  const isOpen = view && step && view.tick >= step.startTick + UPGRADE_SCREEN_DELAY_TICKS;
  scene.upgradeSecondsLeft.value = isOpen
    ? Math.max(0, Math.ceil((step.deadlineTick - view.tick) / TICKS_PER_SECOND))
    : undefined;
  scene.isUpgrading.value = isOpen === true;
  if (!view?.upgradeStep && !view?.outcome) return;
  const summaries = view.heroes.map(({ id, kind, weapon, stats, gold, build, counters }) => ({
    ...{ id, kind, weapon, stats, build, counters },
    gold: Math.max(0, gold),
  }));
  if (JSON.stringify(summaries) !== JSON.stringify(heroes.peek())) heroes.value = summaries;
}

export function updateScene(shown: Frame | undefined, own: Frame | undefined): void {
  const goal = own?.view.goal;
  batch(() => {
    scene.isShown.value = shown !== undefined;
    if (shown) {
      scene.phase.value = shown.view.phase;
      scene.beat.value = Math.floor(shown.tempo.beatAt(shown.pictureMs));
    }
    scene.countingIn.value = (own?.countIn ?? 0) > 0;
    scene.isDown.value = own?.view.heroes.some((hero) => hero.id === own.heroId && !isStanding(hero)) ?? false;
    scene.rules.value = own?.rules;
    scene.mode.value = own?.view.mode;
    runLevel.value = own?.level;
    if (own) scene.tempo.value = own.tempo;
    scene.hasGrowth.value = own?.view.heroes.some(({ build }) => build !== undefined) ?? false;
    scene.room.value = own?.view.room;
    scene.relic.value = own && nearbyRelic(own);
    scene.boon.value = own && takenBoon(own);
    scene.hasDepth.value = own !== undefined && !isLane(own.view.terrain);
    updateGrowth(own?.view);
    if (!sameGoal(goal, scene.goal.peek()))
      scene.goal.value = goal && { id: goal.id, done: goal.done, total: goal.total };
  });
}
