import { ENEMIES, modeOf, MODES, type ModeOrLevel } from "../../content/catalog.ts";
import { playedRules, playsBy } from "../../content/played-rules.ts";
import type { Level, Quantity } from "../../shared/levels/level.ts";
import { DIFFICULTIES, type Difficulty } from "../../shared/protocol/names.ts";
import type { RuleOrder, Rules } from "../../shared/rules/rules.ts";
import { admits } from "../../shared/rules/spec.ts";
import { TuningError } from "./check.ts";
import { describeRange } from "./shape.ts";
import { rulesFor, type Step, type Tuning } from "./tuning.ts";

const COMMON_ORDERS: readonly RuleOrder[] = [
  ["beat.perfectMs", "at most", "beat.goodMs", "the Perfect window is wider than the Good one"],
  ["hero.gun.reloadBeats", "at most", "hero.gun.overheatBeats", "the beat for a reload comes after the overheat"],
];

export interface Contradiction {
  /** The key of a level file at which it shows, if it is in the level's own places. */
  readonly path: readonly string[];
  readonly problem: string;
}

/** A level's places, which must be in order too. Each is its rule's path, or else its key in the file. */
function ordersOfLevel(level: Level, values: Record<string, number>): [RuleOrder, string][] {
  const { id, terrain, entrance, gate, arena } = level;
  const keys = new Map<string, string>();
  function term(key: string, quantity: Quantity | undefined): string {
    const path = typeof quantity === "string" ? `${id}.${quantity}` : key;
    if (typeof quantity === "number") values[key] = quantity;
    keys.set(path, typeof quantity === "string" ? `numbers.${quantity}.value` : key);
    return path;
  }
  const [left, right] = [term("terrain.left", terrain.left), term("terrain.right", terrain.right)];
  const [top, bottom] = [term("terrain.top", terrain.top), term("terrain.bottom", terrain.bottom)];
  const [arenaLeft, arenaRight] = [term("arena.left", arena?.left), term("arena.right", arena?.right)];
  const [start, gateX] = [term("entrance.x", entrance.x), term("gate.x", gate?.x)];
  const orders: RuleOrder[] = [
    [start, "less than", gateX, "the gate is behind the hero"],
    [arenaLeft, "less than", arenaRight, "the arena has no width"],
    [arenaRight, "at most", gateX, "minions can appear behind the sealed gate"],
    [gateX, "less than", right, "the boss room has no width"],
    [left, "less than", right, "the terrain has no width"],
    [top, level.view === "top" ? "less than" : "at most", bottom, "the terrain has no depth"],
    ...(level.view === "side"
      ? [[bottom, "at most", top, "a side view has more than one line of ground"] as const]
      : []),
  ];
  return orders.map((order) => [order, keys.get(order[0]) ?? ""]);
}

/** The first pair of rules, or of a level's places, that is the wrong way round. */
export function contradictionIn(mode: ModeOrLevel, rules: Rules): Contradiction | undefined {
  const { level, enemies } = modeOf(mode);
  const values = playedRules(mode, rules);
  const unplaced = (order: RuleOrder): [RuleOrder, string] => [order, "rules"];
  const orders = [
    ...COMMON_ORDERS.map(unplaced),
    ...(level ? ordersOfLevel(level, values) : []),
    ...enemies.flatMap((kind) => ENEMIES.get(kind).ruleOrders ?? []).map(unplaced),
  ];
  for (const [[lowPath, relation, highPath, otherwise], key] of orders) {
    const [low = -Infinity, high = Infinity] = [values[lowPath], values[highPath]];
    if (low < high || (low === high && relation === "at most")) continue;
    return {
      path: key.split("."),
      problem: `${lowPath} (${low}) must be ${relation} ${highPath} (${high}), or ${otherwise}`,
    };
  }
  return undefined;
}

/** Whether a rule can affect a run of this mode, with some hero and weapon. */
export function isReadBy(mode: ModeOrLevel): (path: string) => boolean {
  const isPlayed = playsBy(mode);
  return (path) => isPlayed(path) || /^(?:heroes|weapons)\./.test(path);
}

/** What `checkTogether` would refuse in one mode and difficulty, if anything. */
export function problemIn(mode: ModeOrLevel, difficulty: Difficulty, tunings: readonly Tuning[]): string | undefined {
  const steps: Step[] = [];
  const rules = rulesFor(mode, difficulty, tunings, (step) => steps.push(step));
  const isRead = isReadBy(mode);
  for (const { path, rule, value, relative } of steps) {
    if (relative && !admits(rule, value) && isRead(path))
      return `${path} is ${relative.before}, and ${relative.text} makes it ${String(value)}, but it must be ${describeRange(rule)}`;
  }
  return contradictionIn(mode, rules)?.problem;
}

/**
 * Throws a `TuningError`, in which `source` names the tunings, if a relative change takes a rule past its limits, or if
 * they leave two rules that contradict each other.
 */
export function checkTogether(
  tunings: readonly Tuning[],
  source: string,
  modes: readonly ModeOrLevel[] = MODES.ids,
  difficulties: readonly Difficulty[] = DIFFICULTIES,
): void {
  if (tunings.length === 0) return;
  for (const mode of modes) {
    for (const difficulty of difficulties) {
      const problem = problemIn(mode, difficulty, tunings);
      if (problem) throw new TuningError(`${source}: in ${modeOf(mode).id} on ${difficulty}, ${problem}`);
    }
  }
}
