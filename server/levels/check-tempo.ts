import type { Level } from "../../shared/levels/level.ts";
import { refuse } from "./problem.ts";

/** Throws a `LevelProblem` unless the level has one tempo to start at, and allows each change that its stages make. */
export function checkTempo({ tempo: { bpm, maxBpm, beats }, stages }: Level): void {
  if ((bpm === undefined) === (beats === undefined)) refuse(["tempo"], "needs either bpm or beats");
  if (maxBpm !== undefined && maxBpm < (bpm ?? Infinity))
    refuse(["tempo", "maxBpm"], beats ? "cannot be used with beats" : `is ${maxBpm}, but must be ${bpm} or more`);
  stages.forEach(({ actions = [] }, index) => {
    actions.forEach((action, order) => {
      if (action.do !== "tempo") return;
      const path = ["stages", index, "actions", order];
      if (action.bpm > (maxBpm ?? 0)) refuse(path, `needs the level's tempo to have a maxBpm of ${action.bpm} or more`);
      if (actions.findIndex((each) => each.do === "tempo") < order)
        refuse(path, "is its stage's second change of tempo");
    });
  });
}
