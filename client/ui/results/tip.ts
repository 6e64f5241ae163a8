import { ENEMY_MOVES, type EnemyMove } from "../../../shared/protocol/names.ts";
import type { HeroTally, RunTally } from "../../../shared/stats/tally.ts";
import { pressesOf, sum } from "./rank.ts";

/** One piece of advice, with the figure from the run that calls for it. */
export type Tip =
  | { readonly about: "idle" | "slam" }
  | { readonly about: "misses" | "strongHits" | "perfects" | "flawless"; readonly share: number }
  | { readonly about: "anchors"; readonly count: number }
  | { readonly about: "move"; readonly move: EnemyMove; readonly damage: number };

/** Fewer presses, hits or anchors than this show no habit. */
const LEAST_SAMPLE = 6;
const TOO_MANY_MISSES = 0.3;
const TOO_MANY_STRONG_HITS = 0.65;
/** One move taking this share of a hero's health is worth learning. */
const COSTLY_MOVE = 0.25;
const NEARLY_ALL = 0.9;

/** The moves that hurt, worst first. */
export const damageSources = (hero: HeroTally): { move: EnemyMove; damage: number }[] =>
  ENEMY_MOVES.map((move) => ({ move, damage: hero.damageTaken[move] ?? 0 }))
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage);

/** The most basic thing that the run did badly. */
export function tipFor(run: RunTally, hero: HeroTally, maxHp: number): Tip {
  const presses = pressesOf(hero);
  if (presses < LEAST_SAMPLE) return { about: "idle" };
  const missed = hero.grades.miss / presses;
  if (missed > TOO_MANY_MISSES) return { about: "misses", share: missed };
  const onMinions = hero.hitsOn.strong + hero.hitsOn.weak;
  const onStrong = hero.hitsOn.strong / onMinions;
  if (onMinions >= LEAST_SAMPLE && onStrong > TOO_MANY_STRONG_HITS) return { about: "strongHits", share: onStrong };
  if (hero.slams === 0 && sum(Object.values(hero.hitsOn)) >= LEAST_SAMPLE) return { about: "slam" };
  const [worst] = damageSources(hero);
  if (worst && worst.damage >= COSTLY_MOVE * maxHp) return { about: "move", ...worst };
  if (hero.anchorsHeld === 0 && run.anchors >= LEAST_SAMPLE) return { about: "anchors", count: run.anchors };
  const perfect = hero.grades.perfect / presses;
  return { about: perfect >= NEARLY_ALL ? "flawless" : "perfects", share: perfect };
}
