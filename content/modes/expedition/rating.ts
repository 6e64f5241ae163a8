import { cycleBeats, type Pattern, type Phrase } from "../../../shared/content/attack.ts";
import type { EnemyKind } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { attackRules, enemyRules, type Rules } from "../../../shared/rules/rules.ts";
import { blockedBy } from "../../../shared/space/relief.ts";
import { clearanceAt, isCoverBetween, isInside } from "../../../shared/space/terrain.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { CATALOG, ENEMIES } from "../../catalog.ts";
import { CELL, layOut, type RoomLayout } from "./layout.ts";
import type { RoomDesign } from "./rooms.ts";
import { toughnessAt } from "./route.ts";

/** How hard a room is on paper. A room with no fight is 0. */
export interface Rating {
  /** The damage that its enemies could do in the time that it takes to kill them, where the first hound is 1. */
  readonly enemy: number;
  /** 1 for bare floor. Cover lowers it and grates raise it. */
  readonly terrain: number;
  /** The two compound: this is their product. */
  readonly overall: number;
}

/** A square of grate counts against a room as this many squares in the open do. */
const GRATE_WEIGHT = 3;

const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + valueOf(item), 0);

/** Damage a beat, if each wave hit once. */
function pressureOf(kind: EnemyKind, rules: Rules): number {
  const damageOf = ({ move, waves = 1 }: Pattern): number =>
    waves * attackRules(rules, move).damage * enemyRules(rules, kind).attack;
  const { cycles } = ENEMIES.get(kind);
  if (cycles) {
    const { lastStageAttack = 1 } = enemyRules(rules, kind);
    const damageIn = (phrases: readonly Phrase[]): number =>
      (phrases === cycles.at(-1) ? lastStageAttack : 1) * sumOf(phrases, ({ patterns }) => sumOf(patterns, damageOf));
    return sumOf(cycles, damageIn) / sumOf(cycles.flat(), ({ bars }) => bars * RULE_BAR_BEATS);
  }
  const patterns = ENEMIES.get(kind).tactics?.patterns;
  // An enemy with a behaviour of its own is taken to land its attack once a bar.
  if (!patterns) return enemyRules(rules, kind).attack / RULE_BAR_BEATS;
  return sumOf(patterns, damageOf) / sumOf(patterns, (pattern) => cycleBeats(pattern, kind, "strong", rules, CATALOG));
}

/** Killed one by one in any order, each enemy attacks through its own HP and half of the others'. */
function threatOf(group: readonly EnemyKind[], rules: Rules): number {
  const hp = sumOf(group, (kind) => enemyRules(rules, kind).hp);
  return sumOf(group, (kind) => (pressureOf(kind, rules) * (hp + enemyRules(rules, kind).hp)) / 2);
}

/** The share of the floor in the line of fire from an enemy's place, and the share that is grates. */
function terrainOf({ terrain, hazards, standing, batches }: RoomLayout): number {
  const floor: Point[] = [];
  for (let y = CELL / 2; y < terrain.bottom; y += CELL) {
    for (let x = CELL / 2; x < terrain.right; x += CELL)
      if (clearanceAt({ x, y }, blockedBy(terrain, "pits")) > 0) floor.push({ x, y });
  }
  const shareOf = (isSo: (square: Point) => boolean): number => floor.filter(isSo).length / floor.length;
  const spawns = [...standing, ...batches.flat()];
  const exposure = sumOf(spawns, (spawn) => shareOf((square) => !isCoverBetween(spawn, square, terrain)));
  const grates = shareOf((square) => hazards.some((hazard) => isInside(square, hazard)));
  return (spawns.length > 0 ? exposure / spawns.length : 1) + GRATE_WEIGHT * grates;
}

/** At a `step` of the route, it counts the toughness that enemies have gained by then. */
export function rateRoom(design: RoomDesign, rules: Rules, step = 0): Rating {
  const { hp, attack } = toughnessAt(step, rules);
  const layout = layOut(design);
  const [first = [], ...later] = layout.batches;
  const groups = [[...layout.standing, ...first], ...later].map((group) => group.map(({ kind }) => kind));
  const enemy = (hp * attack * sumOf(groups, (group) => threatOf(group, rules))) / threatOf(["hound"], rules);
  const terrain = terrainOf(layout);
  return { enemy, terrain, overall: enemy * terrain };
}
