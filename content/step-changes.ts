import type { Difficulty } from "../shared/protocol/names.ts";
import { modeOf, type ModeOrLevel } from "./catalog.ts";
import { playedRules } from "./played-rules.ts";
import { resolveRules } from "./rules.ts";

/** Each is a name, and the rules whose rise or fall it stands for. Where rules disagree, the first to differ counts. */
const TRENDS = [
  ["numbers", /\.chasersPerBar$/],
  ["timing", /^beat\.(?:good|perfect)Ms$/],
  ["grace", /^hero\.hitGraceMs$/],
  ["healing", /\.(?:clear|checkpoint)Heal$/],
  ["warnings", /\.(?:warning|windUp)Beats$/],
  ["shots", /^(?:attacks\.\w+|enemies\.\w+\.bolt)\.speed$/],
  ["openings", /^enemies\.\w+\.(?:rest|breather|dazed)Beats$/],
  ["reinforcements", /\.reinforcementBeats$/],
] as const;

/** A figure as a factor on Normal's, which is a range if enemies differ; or the way in which some rules have moved. */
export type StepChange =
  | { readonly figure: "heroHp" | "damage" | "enemyHp"; readonly least: number; readonly most: number }
  | { readonly trend: (typeof TRENDS)[number][0]; readonly way: "more" | "less" };

/** How a step differs from Normal in a mode, with what a player would notice most first. */
export function stepChanges(mode: ModeOrLevel, difficulty: Difficulty): StepChange[] {
  const normal = playedRules(mode, resolveRules(mode, "normal"));
  const step = playedRules(mode, resolveRules(mode, difficulty));
  const factor = (path: string): number => (step[path] === normal[path] ? 1 : (step[path] ?? 1) / (normal[path] ?? 1));
  const ofEnemies = (stat: string, common: number): number[] =>
    modeOf(mode).enemies.map((kind) => common * factor(`enemies.${kind}.${stat}`));
  const figures = [
    ["heroHp", [factor("hero.hp")]],
    ["damage", ofEnemies("attack", factor("threat.damage") * factor("expedition.harm"))],
    ["enemyHp", ofEnemies("hp", factor("threat.hp"))],
  ] as const;
  const changed = Object.keys(step).filter((path) => step[path] !== normal[path]);
  return [
    ...figures
      .filter(([, factors]) => factors.some((each) => each !== 1))
      .map(([figure, factors]) => ({ figure, least: Math.min(...factors), most: Math.max(...factors) })),
    ...TRENDS.flatMap(([trend, pattern]): StepChange[] => {
      const path = changed.find((each) => pattern.test(each));
      return path === undefined ? [] : [{ trend, way: factor(path) > 1 ? "more" : "less" }];
    }),
  ];
}
