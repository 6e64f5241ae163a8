import type { LevelStage } from "../../shared/levels/level.ts";
import { refuse, type KeyPath } from "./problem.ts";

/** Throws a `LevelProblem` unless each link of a stage joins two enemies that appear together. */
export function checkLinks({ actions = [] }: LevelStage, path: KeyPath): void {
  const spawns = actions.filter((action) => action.do === "spawn");
  for (const spawn of spawns) {
    if (spawn.link === undefined) continue;
    const at = [...path, "actions", actions.indexOf(spawn), "link"];
    const pair = spawns.filter(({ link }) => link === spawn.link);
    if (pair.length !== 2) refuse(at, `must be on two spawns of its stage, and is on ${pair.length}`);
    if (spawn.asleep) refuse(at, "cannot be used with asleep");
    if (pair.some(({ warned }) => !warned !== !spawn.warned)) refuse(at, "needs both spawns warned, or neither");
  }
}
