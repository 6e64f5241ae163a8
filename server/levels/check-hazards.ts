import { ATTACKS, ENEMIES } from "../../content/catalog.ts";
import { hazardsOf } from "../../shared/levels/hazards.ts";
import { rectOf, type LevelLayout } from "../../shared/levels/level-layout.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { REACH_BEHIND } from "../../shared/space/hitbox.ts";
import { clearanceAt, isInside, terrainOf } from "../../shared/space/terrain.ts";
import { checkHasFloor } from "./check-features.ts";
import { checkAmong, refuse, type KeyPath } from "./problem.ts";

/** A hero must have a beat in which to cross. */
const LEAST_CYCLE_BEATS = 2;

/** Throws a `LevelProblem` for a hazard or a breakable that names something which is not there. */
export function checkHazardIds({ hazards = [], breakables = [], stages }: Level): void {
  const goals = stages.map(({ goal }) => goal);
  const ids = breakables.map(({ id }) => id);
  const attacks = ATTACKS.all.filter(({ isHazard }) => isHazard).map(({ id }) => id);
  const checkGoal = (goal: string | undefined, path: KeyPath): void => {
    if (goal !== undefined) checkAmong(goal, goals, "stage's goal", path);
  };
  hazards.forEach(({ attack, from, until, needs }, index) => {
    checkAmong(attack, attacks, "hazard's attack", ["hazards", index, "attack"]);
    checkGoal(from, ["hazards", index, "from"]);
    checkGoal(until, ["hazards", index, "until"]);
    if (needs !== undefined) checkAmong(needs, ids, "breakable", ["hazards", index, "needs"]);
  });
  breakables.forEach(({ id, enemy, from }, index) => {
    const path = ["breakables", index];
    if (ids.indexOf(id) < index) refuse([...path, "id"], "is the id of an earlier breakable too");
    checkAmong(enemy, ENEMIES.ids, "enemy", [...path, "enemy"]);
    if (ENEMIES.get(enemy).rank === "boss") refuse([...path, "enemy"], `is "${enemy}", but a boss is no breakable`);
    checkGoal(from, [...path, "from"]);
  });
  stages.forEach(({ until, anchors }, index) => {
    if (until.type !== "broken") return;
    const path = ["stages", index, "until"];
    if (!anchors) refuse(path, "can never hold in the Future: the stage needs `anchors: true`");
    until.ids.forEach((id, item) => {
      checkAmong(id, ids, "breakable", [...path, "ids", item]);
      const { from, bossStage } = breakables[ids.indexOf(id)] ?? {};
      if (until.ids.indexOf(id) < item) refuse([...path, "ids", item], "is given twice");
      if (bossStage || (from && goals.indexOf(from) > index)) refuse(path, `can never hold: ${id} is not placed yet`);
    });
  });
}

/** Throws a `LevelProblem` for a hazard or a breakable whose place or timing cannot work. */
export function checkHazards(level: Level, layout: LevelLayout, rules: Rules): void {
  const { terrain, gateX, entrance } = layout;
  hazardsOf(level, rules).forEach(({ left, right, top, bottom, cycleBeats, strikes, goals }, index) => {
    const path = ["hazards", index];
    if (right - left < REACH_BEHIND) refuse(path, `must have left at least ${REACH_BEHIND} px before right`);
    if (top > bottom) refuse(path, "must have top before bottom");
    if (cycleBeats < LEAST_CYCLE_BEATS)
      refuse([...path, "cycleBeats"], `is ${cycleBeats}, but must be ${LEAST_CYCLE_BEATS} or more`);
    if (strikes.some((beat) => beat >= cycleBeats))
      refuse([...path, "strikes"], `must be beats of the cycle, from 0 to ${cycleBeats - 1}`);
    if (goals.length === 0) refuse([...path, "until"], "is a stage before the one under from");
  });
  const gateStage = level.stages.findIndex(({ until }) => until.type === "gate");
  level.breakables?.forEach((breakable, index) => {
    const path = ["breakables", index];
    const place = layout.placeOf(breakable);
    const isAfterGate = gateStage >= 0 && level.stages.findIndex(({ goal }) => goal === breakable.from) > gateStage;
    if (!isInside(place, terrain)) refuse(path, "is off the terrain");
    if (gateX !== undefined && place.x > gateX !== isAfterGate)
      refuse(path, "is on the other side of the gate when it is placed. Give it another stage under from");
    checkHasFloor(breakable, layout, false, path);
    breakable.walls?.forEach((given, item) => {
      const wall = rectOf(given, level, rules);
      const isOver = (point: typeof place): boolean =>
        clearanceAt(point, terrainOf(terrain, [wall])) < rules.hero.radius;
      if (wall.left >= wall.right || wall.top > wall.bottom)
        refuse([...path, "walls", item], "must have left before right, and top before bottom");
      if (isOver(place) || isOver(entrance))
        refuse([...path, "walls", item], "stands on its breakable or the entrance");
      if (wall.right < place.x && wall.left > entrance.x && wall.top <= terrain.top && wall.bottom >= terrain.bottom)
        refuse([...path, "walls", item], "cuts its own breakable off from the entrance");
    });
  });
}
