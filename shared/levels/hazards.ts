import type { Phase } from "../protocol/names.ts";
import type { Point, Rect } from "../protocol/space.ts";
import type { WorldView } from "../protocol/view.ts";
import type { Rules } from "../rules/rules.ts";
import { layoutOfLevel, valueOf } from "./level-layout.ts";
import type { Level, Quantity } from "./level.ts";

/** An area that an attack with no maker strikes. It stands on a floor at the height `z`. */
export interface HazardArea extends Rect {
  readonly z: number;
  /** The way that its warning fills and that it throws a hero: 1 for right and -1 for left. */
  readonly dirX: number;
}

/** One of a level's hazards, in px and beats. It is no part of a run's state, because the level and the view give it. */
export interface Hazard extends HazardArea {
  readonly attack: string;
  readonly cycleBeats: number;
  /** The beats of each cycle on which it strikes, from 0. The first cycle starts on the run's beat 0. */
  readonly strikes: readonly number[];
  readonly era: Phase | undefined;
  /** The goals of the stages in which it runs. */
  readonly goals: readonly string[];
  readonly hurtsEnemies: boolean;
  /** The id of the breakable without which it does not run. */
  readonly needs: string | undefined;
}

/** A hazard is `missing` once its breakable is broken, and `idle` outside its stages or before that is placed. */
export type HazardState = "running" | "idle" | "otherEra" | "missing";

function resolveHazards(level: Level, rules: Rules): Hazard[] {
  const { terrain } = layoutOfLevel(level, rules);
  const value = (quantity: Quantity): number => valueOf(quantity, level, rules);
  const goals = level.stages.map(({ goal }) => goal);
  return (level.hazards ?? []).map((hazard) => ({
    attack: hazard.attack,
    left: value(hazard.left),
    right: value(hazard.right),
    top: value(hazard.top ?? terrain.top),
    bottom: value(hazard.bottom ?? terrain.bottom),
    z: value(hazard.z ?? 0),
    dirX: hazard.toward === "left" ? -1 : 1,
    cycleBeats: value(hazard.cycleBeats),
    strikes: hazard.strikes ?? [0],
    era: hazard.era,
    goals: goals.slice(
      hazard.from ? goals.indexOf(hazard.from) : 0,
      hazard.until ? goals.indexOf(hazard.until) + 1 : undefined,
    ),
    hurtsEnemies: hazard.hurtsEnemies ?? false,
    needs: hazard.needs,
  }));
}

const NONE: readonly Hazard[] = [];
const known = new WeakMap<Rules, { readonly level: Level; readonly hazards: readonly Hazard[] }>();

/** The result is cached, so this may be called on every frame. */
export function hazardsOf(level: Level | undefined, rules: Rules): readonly Hazard[] {
  if (!level?.hazards) return NONE;
  const found = known.get(rules);
  if (found?.level === level) return found.hazards;
  const hazards = resolveHazards(level, rules);
  known.set(rules, { level, hazards });
  return hazards;
}

export function stateOfHazard({ needs, goals, era }: Hazard, { terrain, goal, phase }: WorldView): HazardState {
  const source = needs ? terrain.features?.breakables.find(({ id }) => id === needs) : undefined;
  if (source?.isBroken) return "missing";
  if ((needs && !source) || !goals.includes(goal.id)) return "idle";
  return era && era !== phase ? "otherEra" : "running";
}

export const strikesOn = ({ cycleBeats, strikes }: Hazard, beat: number): boolean =>
  strikes.includes(beat % cycleBeats);

/** The beats since its last strike and until its next, from a beat that may be fractional. */
export function strikeTimesOf(
  { cycleBeats, strikes }: Hazard,
  beat: number,
): { readonly sinceBeats: number; readonly untilBeats: number } {
  const ages = strikes.map((strike) => (((beat - strike) % cycleBeats) + cycleBeats) % cycleBeats);
  return { sinceBeats: Math.min(...ages), untilBeats: cycleBeats - Math.max(...ages) };
}

/** Whether a point is no further from the area than so many px along each axis. */
export const isNearArea = ({ left, right, top, bottom }: Rect, { x, y }: Point, px: number): boolean =>
  x >= left - px && x <= right + px && y >= top - px && y <= bottom + px;
