import { ENEMIES } from "../../content/catalog.ts";
import { needsFloor } from "../../shared/content/enemy.ts";
import { INSIDE_GATE, layoutOfLevel, valueOf } from "../../shared/levels/level-layout.ts";
import { enemiesOfAction, modeOfLevel } from "../../shared/levels/level-mode.ts";
import {
  MAX_LEVEL_ENEMIES,
  type Level,
  type LevelAction,
  type LevelPlace,
  type LevelStage,
  type Quantity,
} from "../../shared/levels/level.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { Paths } from "../../shared/space/paths.ts";
import { clearanceAt, clearOfCover } from "../../shared/space/terrain.ts";
import { TempoMap } from "../../shared/time/tempo-map.ts";
import { TIME_LIMIT_TICKS } from "../../shared/time/ticks.ts";
import { checkFeatures, checkHasFloor } from "./check-features.ts";
import { checkLinks } from "./check-links.ts";
import { checkHazards } from "./check-hazards.ts";
import { refuse, type KeyPath } from "./problem.ts";

/** The enemies that the stages so far have brought, and how they stand. */
interface EnemyCounts {
  brought: number;
  /** Those that can be killed, and that no earlier stage has counted. */
  killable: number;
  asleep: number;
  /** These two cannot be killed, and a target does not attack. */
  partner: number;
  target: number;
  isGateLocked: boolean;
}

function count(action: LevelAction, counts: EnemyCounts, path: KeyPath): void {
  const { length } = enemiesOfAction(action);
  counts.brought += length;
  if (counts.brought > MAX_LEVEL_ENEMIES)
    refuse(path, `brings more enemies than the ${MAX_LEVEL_ENEMIES} that a level may have`);
  if (action.do === "spawnAhead" && action.replace)
    counts.killable = counts.asleep = counts.partner = counts.target = 0;
  if (action.do === "spawn" && action.asleep) {
    if (!ENEMIES.get(action.enemy).canSleep)
      refuse([...path, "asleep"], `cannot be used: ${action.enemy} does not sleep`);
    if (action.warned) refuse([...path, "warned"], "cannot be used with asleep");
    counts.asleep++;
  } else if (action.do === "spawnAhead" && action.role) {
    counts[action.role]++;
  } else if (action.do === "wake") {
    if (counts.asleep === 0) refuse(path, "wakes nobody: no enemy has been spawned asleep");
    counts.killable += counts.asleep;
    counts.asleep = 0;
  } else {
    counts.killable += length;
  }
}

function checkCanEnd(
  { until, anchors, refillsAmmo }: LevelStage,
  level: Level,
  counts: EnemyCounts,
  path: KeyPath,
): void {
  const never = (cause: string): never => refuse(path, `can never hold: ${cause}`);
  if (until.type === "kills") {
    if (until.count > counts.killable)
      never(`it needs ${until.count} kills, and ${counts.killable} enemies are left to kill`);
    counts.killable -= until.count;
  } else if (until.type === "gate") {
    if (!level.gate || counts.isGateLocked) never(level.gate ? "the gate is locked already" : "the level has no gate");
    Object.assign(counts, { isGateLocked: true, killable: 0, partner: 0, target: 0 });
  } else if ((until.type === "flips" || until.type === "holds") && !anchors) {
    never("the stage needs `anchors: true`");
  } else if (until.type === "hits" && counts.killable + counts.partner + counts.target === 0) {
    never("there is no enemy to hit");
  } else if (until.type === "dodges" && counts.killable + counts.partner === 0) {
    never("there is no enemy that attacks");
  } else if (until.type === "acts" && refillsAmmo && ["overheat", "reload", "jam"].includes(until.act)) {
    never("with `refillsAmmo` the gun never overheats");
  }
}

/** Throws a `LevelProblem` for a place that the party cannot reach, and for a stage that cannot end. */
export function checkStages(level: Level, rules: Rules): void {
  const layout = layoutOfLevel(level, rules);
  const { terrain, gateX, entrance, centre } = layout;
  const { radius } = rules.hero;
  const tempo = new TempoMap(modeOfLevel(level).tempo);
  let waitedBeats = tempo.countInBeats;
  const counts: EnemyCounts = { brought: 0, killable: 0, asleep: 0, partner: 0, target: 0, isGateLocked: false };

  function checkWithin(quantity: Quantity | undefined, low: number, high: number, path: KeyPath): void {
    const value = quantity === undefined ? low : valueOf(quantity, level, rules);
    if (value >= low && value <= high) return;
    const at = typeof quantity === "string" ? ["numbers", quantity, "value"] : path;
    refuse(at, `is ${value}, which is off the ground that the party can reach there, from ${low} to ${high}`);
  }

  function checkPlace({ x, y }: LevelPlace, path: KeyPath): void {
    const [left, right] = counts.isGateLocked
      ? [gateX ?? terrain.left, terrain.right]
      : [terrain.left, gateX ?? terrain.right];
    checkWithin(x, left, right, [...path, "x"]);
    checkWithin(y, terrain.top, terrain.bottom, [...path, "y"]);
  }

  function checkReachable({ x, y = centre.y }: LevelPlace, path: KeyPath): void {
    const place = clearOfCover({ x: valueOf(x, level, rules), y: valueOf(y, level, rules) }, radius, terrain);
    if (Paths.over(terrain, radius).way(entrance, place).length === Infinity)
      refuse(path, "is cut off from the entrance by cover");
  }

  function checkSpawn(place: LevelPlace & { readonly enemy: string; readonly asleep?: boolean }, path: KeyPath): void {
    // A sleeper may wait in the boss room.
    if (place.asleep) checkWithin(place.x, terrain.left, terrain.right, [...path, "x"]);
    checkPlace(place.asleep ? { ...place, x: counts.isGateLocked ? terrain.right : terrain.left } : place, path);
    checkReachable(place, path);
    if (needsFloor(ENEMIES.get(place.enemy))) checkHasFloor(place, layout, false, path);
  }

  function checkHeroPlace(place: LevelPlace, path: KeyPath): void {
    checkPlace(place, path);
    checkReachable(place, path);
    checkHasFloor(place, layout, true, path);
  }

  checkFeatures(level, layout, rules);
  checkHazards(level, layout, rules);
  checkPlace(level.entrance, ["entrance"]);
  checkHasFloor(level.entrance, layout, true, ["entrance"]);
  if (clearanceAt(entrance, terrain) < radius) refuse(["entrance"], "is inside cover");
  terrain.cover.forEach(({ left, right, top, bottom }, index) => {
    if (level.view === "side") refuse(["terrain", "cover"], "would wall off the lane: only a top view has cover");
    if (left > right || top > bottom)
      refuse(["terrain", "cover", index], "must have left before right, and top before bottom");
  });
  for (const key of ["left", "right", "centre"] as const)
    checkWithin(level.arena?.[key], terrain.left, terrain.right, ["arena", key]);
  if (gateX !== undefined && terrain.right - gateX < radius)
    refuse(["gate", "x"], "leaves no room for a hero beyond the gate");
  if (gateX !== undefined) checkHasFloor({ x: gateX + INSIDE_GATE, z: layout.gateZ }, layout, true, ["gate"]);
  level.stages.forEach((stage, index) => {
    if (stage.entrance) checkHeroPlace(stage.entrance, ["stages", index, "entrance"]);
    if (stage.until.type === "reach") checkHeroPlace(stage.until, ["stages", index, "until"]);
    if (level.stages.findIndex(({ goal }) => goal === stage.goal) < index)
      refuse(["stages", index, "goal"], "is the goal of an earlier stage too");
    (stage.actions ?? []).forEach((action, order) => {
      const path = ["stages", index, "actions", order];
      count(action, counts, path);
      if (action.do === "spawn") checkSpawn(action, path);
      if (action.do === "reinforce")
        action.enemies.forEach((each, item) => checkSpawn(each, [...path, "enemies", item]));
    });
    checkLinks(stage, ["stages", index]);
    checkCanEnd(stage, level, counts, ["stages", index, "until"]);
    if (stage.until.type === "beats") waitedBeats += stage.until.count;
    if (tempo.tickOf(waitedBeats) >= TIME_LIMIT_TICKS)
      refuse(["stages", index, "until"], "can never hold: a run ends after 30 minutes");
  });
}
