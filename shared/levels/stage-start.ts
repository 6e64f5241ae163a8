import type { ModeDefinition } from "../content/mode.ts";
import type { Position } from "../protocol/space.ts";
import { INSIDE_GATE, type LevelLayout } from "./level-layout.ts";
import type { Level } from "./level.ts";

/** Whether a lost run can go on from this stage: it is a checkpoint, or the first beyond the gate. */
export const isResumePoint = ({ stages }: Level, index: number): boolean =>
  stages[index]?.checkpoint === true || stages[index - 1]?.until.type === "gate";

/** Why a run of this mode cannot begin at the stage with this goal. */
export function startGoalFault({ id, level }: ModeDefinition, goal: string): string | undefined {
  const goals = level?.stages.map((stage) => stage.goal);
  if (!goals) return `${id} is not a level, so it has no stages`;
  return goals.includes(goal) ? undefined : `${id} has no stage with that goal. Its stages are ${goals.join(", ")}`;
}

/** Where heroes start in a run that begins at this stage: the latest place that the stages up to it have named. */
export function entranceOfStage({ stages }: Level, index: number, layout: LevelLayout): Position {
  const { entrance, placeOf, gateX, gateZ, terrain } = layout;
  for (let at = index; at >= 0; at--) {
    const own = stages[at]?.entrance;
    const until = stages[at - 1]?.until;
    if (own) return placeOf(own);
    if (until?.type === "reach") return placeOf(until);
    if (until?.type === "gate" && gateX !== undefined)
      return { x: Math.min(gateX + INSIDE_GATE, terrain.right), y: entrance.y, z: gateZ };
  }
  return entrance;
}

/** The tempo that the stages up to and including this one have last set, if any has. */
export const bpmOfStage = ({ stages }: Level, index: number): number | undefined =>
  stages
    .slice(0, index + 1)
    .flatMap(({ actions = [] }) => actions)
    .findLast((action) => action.do === "tempo")?.bpm;
