import { ENEMIES } from "../../content/catalog.ts";
import { layoutOfLevel, valueOf } from "../../shared/levels/level-layout.ts";
import { enemiesOfAction } from "../../shared/levels/level-mode.ts";
import {
  MAX_LEVEL_ENEMIES,
  type Level,
  type LevelAction,
  type LevelStage,
  type Quantity,
} from "../../shared/levels/level.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { clearanceAt } from "../../shared/space/terrain.ts";
import { refuse, type KeyPath } from "./problem.ts";

/** The enemies that the stages so far have brought, and how they stand. */
interface Census {
  brought: number;
  /** Those that can be killed, and that no earlier stage has counted. */
  killable: number;
  asleep: number;
  /** Those that cannot be killed. */
  practice: number;
  isGateLocked: boolean;
}

function count(action: LevelAction, census: Census, path: KeyPath): void {
  const { length } = enemiesOfAction(action);
  census.brought += length;
  if (census.brought > MAX_LEVEL_ENEMIES)
    refuse(path, `brings more enemies than the ${MAX_LEVEL_ENEMIES} that a level may have`);
  if (action.do === "spawnAhead" && action.replace) census.killable = census.asleep = census.practice = 0;
  if (action.do === "spawn" && action.asleep) {
    if (!ENEMIES.get(action.enemy).canSleep)
      refuse([...path, "asleep"], `cannot be used: ${action.enemy} does not sleep`);
    if (action.warned) refuse([...path, "warned"], "cannot be used with asleep");
    census.asleep++;
  } else if (action.do === "spawnAhead" && action.role) {
    census.practice++;
  } else if (action.do === "wake") {
    if (census.asleep === 0) refuse(path, "wakes nobody: no enemy has been spawned asleep");
    census.killable += census.asleep;
    census.asleep = 0;
  } else {
    census.killable += length;
  }
}

function checkCanEnd({ until, anchors }: LevelStage, level: Level, census: Census, path: KeyPath): void {
  const never = (cause: string): never => refuse(path, `can never hold: ${cause}`);
  if (until.type === "kills") {
    if (until.count > census.killable)
      never(`it needs ${until.count} kills, and ${census.killable} enemies are left to kill`);
    census.killable -= until.count;
  } else if (until.type === "gate") {
    if (!level.gate || census.isGateLocked) never(level.gate ? "the gate is locked already" : "the level has no gate");
    census.isGateLocked = true;
  } else if ((until.type === "flips" || until.type === "holds") && !anchors) {
    never("the stage needs `anchors: true`");
  } else if ((until.type === "hits" || until.type === "dodges") && census.killable + census.practice === 0) {
    never("there is no enemy");
  }
}

/** Throws a `LevelProblem` for a place that lies off the terrain, and for a stage that cannot end. */
export function checkStages(level: Level, rules: Rules): void {
  const { terrain, gateX, entrance } = layoutOfLevel(level, rules);
  const census: Census = { brought: 0, killable: 0, asleep: 0, practice: 0, isGateLocked: false };

  function checkWithin(quantity: Quantity | undefined, low: number, high: number, path: KeyPath): void {
    const value = quantity === undefined ? low : valueOf(quantity, level, rules);
    if (value >= low && value <= high) return;
    const at = typeof quantity === "string" ? ["numbers", quantity, "value"] : path;
    refuse(at, `is ${value}, which is off the ground that the party can reach there, from ${low} to ${high}`);
  }

  function checkPlace({ x, y }: Level["entrance"], path: KeyPath): void {
    const [left, right] = census.isGateLocked
      ? [gateX ?? terrain.left, terrain.right]
      : [terrain.left, gateX ?? terrain.right];
    checkWithin(x, left, right, [...path, "x"]);
    checkWithin(y, terrain.top, terrain.bottom, [...path, "y"]);
  }

  checkPlace(level.entrance, ["entrance"]);
  if (clearanceAt(entrance, terrain) < rules.hero.radius) refuse(["entrance"], "is inside cover");
  terrain.cover.forEach(({ left, right, top, bottom }, index) => {
    if (level.view === "side") refuse(["terrain", "cover"], "would wall off the lane: only a top view has cover");
    if (left > right || top > bottom)
      refuse(["terrain", "cover", index], "must have left before right, and top before bottom");
  });
  level.stages.forEach((stage, index) => {
    if (level.stages.findIndex(({ goal }) => goal === stage.goal) < index)
      refuse(["stages", index, "goal"], "is the goal of an earlier stage too");
    (stage.actions ?? []).forEach((action, order) => {
      const path = ["stages", index, "actions", order];
      count(action, census, path);
      if (action.do === "spawn") checkPlace(action, path);
      if (action.do === "reinforce")
        action.enemies.forEach((each, item) => checkPlace(each, [...path, "enemies", item]));
    });
    checkCanEnd(stage, level, census, ["stages", index, "until"]);
  });
}
