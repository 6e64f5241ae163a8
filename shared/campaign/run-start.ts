import type { ModeDefinition } from "../content/mode.ts";
import type { Level } from "../levels/level.ts";
import { isResumePoint, startGoalFault } from "../levels/stage-start.ts";
import type { GoalId } from "../protocol/names.ts";
import { scaleTempo } from "../time/change-tempo.ts";
import type { Tempo } from "../time/tempo-map.ts";
import { tempoSchema } from "../time/tempo-schema.ts";

export const MIN_PRACTICE_TEMPO = 0.7;

/** Starts a level at one of its stages. Such a run is never ranked. */
export interface RunStart {
  readonly goal: GoalId;
  /**
   * A share of the tempo, which makes the run practice: it may start at any stage, and earns nothing. Without it the run
   * goes on from a checkpoint, and can earn the level.
   */
  readonly practiceTempo?: number | undefined;
}

export const stageIndexOf = ({ stages }: Level, goal: GoalId | undefined): number =>
  stages.findIndex((stage) => stage.goal === goal);

/** The goal of the stage from which a run that was lost in this one can go on, if there is any but the first. */
export const resumeGoalAt = (level: Level, stage: number): GoalId | undefined =>
  level.stages.findLast((_, index) => index > 0 && index <= stage && isResumePoint(level, index))?.goal;

/** Why a run of this mode cannot start so. `tempo` is the one that the run would otherwise have. */
export function startFault(mode: ModeDefinition, start: RunStart, tempo: Tempo = mode.tempo): string | undefined {
  const { goal, practiceTempo } = start;
  const fault = startGoalFault(mode, goal);
  if (fault || !mode.level) return fault;
  if (practiceTempo !== undefined)
    return tempoSchema.safeParse(scaleTempo(tempo, practiceTempo)).success
      ? undefined
      : "that tempo is too slow to play";
  const isResumable = resumeGoalAt(mode.level, stageIndexOf(mode.level, goal)) === goal;
  return isResumable ? undefined : "that stage is no checkpoint, so it needs a practiceTempo";
}
