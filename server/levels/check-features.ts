import { valueOf, type LevelLayout } from "../../shared/levels/level-layout.ts";
import type { Level, LevelPlace } from "../../shared/levels/level.ts";
import { PHASES } from "../../shared/protocol/names.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { floorBelow, isLift } from "../../shared/space/floors.ts";
import { lengthOf } from "../../shared/space/geometry.ts";
import { refuse, type KeyPath } from "./problem.ts";

/** A lift's cycle, in beats. The ground remembers its eras for no longer than the longest. */
const CYCLE_BEATS = { least: 4, most: 16 };
/** The narrowest pit that a hero can fall into, and the narrowest ground that it can be put back on. In hero widths. */
const LEAST_WIDTHS = 2;

/** Throws a `LevelProblem` for a place that is in mid-air. One for a hero needs a floor in both eras. */
export function checkHasFloor(place: LevelPlace, layout: LevelLayout, isForHero: boolean, path: KeyPath): void {
  const { features } = layout.terrain;
  const { x, z } = layout.placeOf(place);
  const eras = PHASES.filter((era) => (features ? floorBelow(features, era, x, z) : 0) === z);
  if (eras.length === 0) refuse(path, `has no floor under it, at x ${x} and z ${z}`);
  if (isForHero && eras.length < PHASES.length)
    refuse(path, `has a floor only in the ${eras.join()}, and needs one in both eras`);
}

function checkCurrents({ view }: Level, layout: LevelLayout, { hero }: Rules): void {
  layout.terrain.features?.currents.forEach(({ left, right, top, bottom, z, speedX, speedY, pattern }, index) => {
    const path = ["terrain", "currents", index];
    const fastest = lengthOf(speedX, speedY) * Math.max(...pattern.map(Math.abs));
    if (left >= right || top > bottom) refuse(path, "must have left before right, and top before bottom");
    if (view === "side" && speedY !== 0) refuse([...path, "speedY"], "is only for a top view");
    if (fastest === 0) refuse(path, "never moves: it needs a speedX or a speedY, and a pattern that is not all 0");
    if (fastest >= hero.speed)
      refuse(path, `is ${Math.round(fastest)} px/s at its fastest, and must be slower than a hero's ${hero.speed}`);
    if (z !== 0) checkHasFloor({ x: (left + right) / 2, z }, layout, false, path);
  });
}

/** Throws a `LevelProblem` for a platform, a pit, a current or a barrier that cannot work. */
export function checkFeatures(level: Level, layout: LevelLayout, rules: Rules): void {
  const { platforms = [], pits = [] } = layout.terrain.features ?? {};
  const leastWidth = LEAST_WIDTHS * 2 * rules.hero.radius;
  for (const key of ["platforms", "pits"] as const)
    if (level.view === "top" && level.terrain[key]?.length) refuse(["terrain", key], "are only for a side view");
  platforms.forEach((platform, index) => {
    const path = ["terrain", "platforms", index];
    const { least, most } = CYCLE_BEATS;
    if (platform.left >= platform.right) refuse(path, "must have left before right");
    if (isLift(platform) && platform.solid) refuse([...path, "solid"], "cannot be used with rise");
    if (isLift(platform) && (platform.cycleBeats < least || platform.cycleBeats > most))
      refuse([...path, "cycleBeats"], `is ${platform.cycleBeats}, but must be from ${least} to ${most}`);
  });
  pits.forEach((pit, index) => {
    const path = ["terrain", "pits", index];
    if (pit.right - pit.left < leastWidth) refuse(path, `must be at least ${leastWidth} px wide`);
    if (
      pits.some((other) => other !== pit && other.left < pit.right + leastWidth && other.right > pit.left - leastWidth)
    )
      refuse(path, `must be at least ${leastWidth} px from the next pit. Make the two one, with a platform in it`);
  });
  checkCurrents(level, layout, rules);
  level.terrain.barriers?.forEach(({ x, until }, index) => {
    const path = ["terrain", "barriers", index];
    const opens = level.stages.findIndex(({ goal }) => goal === until);
    const at = valueOf(x, level, rules);
    if (opens < 0) refuse([...path, "until"], `is "${until}", which is no stage's goal`);
    level.stages.slice(0, opens + 1).forEach(({ until: condition }, stage) => {
      const wanted = condition.type === "reach" ? condition.x : condition.type === "gate" ? level.gate?.x : undefined;
      if (wanted !== undefined && valueOf(wanted, level, rules) > at - rules.hero.radius)
        refuse(["stages", stage, "until"], `can never hold: the barrier at ${at} is closed until "${until}"`);
    });
  });
}
