import { DIMENSIONS, type Build, type Dimension } from "../../../shared/protocol/growth.ts";
import type { EnemyMove } from "../../../shared/protocol/names.ts";
import type { HeroTally, RunTally } from "../../../shared/stats/tally.ts";
import { investedIn } from "../growth/build.ts";
import { linkOf } from "../growth/glyphs.ts";
import { pressesOf, sum } from "../../../shared/stats/rank.ts";

/** One piece of advice, with the figure from the run that calls for it. */
export type Tip =
  | { readonly about: "idle" | "slam" | "noLinks" }
  | { readonly about: "neglected"; readonly dimension: Dimension; readonly share: number }
  | { readonly about: "misses" | "strongHits" | "perfects" | "flawless"; readonly share: number }
  | { readonly about: "anchors"; readonly count: number }
  | { readonly about: "move"; readonly move: EnemyMove; readonly damage: number };

/** Fewer presses, hits, purchases or anchors than this show no habit. */
const MIN_SAMPLE = 6;
const TOO_MANY_MISSES = 0.3;
const TOO_MANY_STRONG_HITS = 0.65;
/** One move taking this share of a hero's health is worth learning. */
const COSTLY_MOVE = 0.25;
const NEARLY_ALL = 0.9;
/** A dimension is neglected when it has less than half of an even share of the build. */
const NEGLECTED = 1 / 6;

/** The moves that hurt, worst first. */
export const damageSources = (hero: HeroTally): { move: EnemyMove; damage: number }[] =>
  Object.entries(hero.damageTaken)
    .map(([move, damage = 0]) => ({ move, damage }))
    .filter(({ damage }) => damage > 0)
    .sort((a, b) => b.damage - a.damage);

function combatTip(hero: HeroTally): Tip | undefined {
  const onMinions = hero.hitsOn.strong + hero.hitsOn.weak;
  const onStrong = hero.hitsOn.strong / onMinions;
  if (onMinions >= MIN_SAMPLE && onStrong > TOO_MANY_STRONG_HITS) return { about: "strongHits", share: onStrong };
  return hero.slams === 0 && sum(Object.values(hero.hitsOn)) >= MIN_SAMPLE ? { about: "slam" } : undefined;
}

function buildTip(build: Build): Tip | undefined {
  const invested = DIMENSIONS.map((name) => investedIn(name, build));
  if (sum(invested) < MIN_SAMPLE) return undefined;
  const least = Math.min(...invested);
  const dimension = DIMENSIONS[invested.indexOf(least)];
  const share = least / sum(invested);
  if (dimension && share < NEGLECTED) return { about: "neglected", dimension, share };
  return build.abilities.some(linkOf) ? undefined : { about: "noLinks" };
}

/** An Expedition is about learning each attack's answer, so the one that hurt most comes before any other fault. */
export function expeditionTip(run: RunTally, hero: HeroTally, maxHp: number, build?: Build): Tip {
  const [worst] = damageSources(hero);
  return worst ? { about: "move", ...worst } : tipFor(run, hero, maxHp, build);
}

/** A tip about the most basic thing that the player did badly. `build` is given in a mode with upgrades. */
export function tipFor(run: RunTally, hero: HeroTally, maxHp: number, build?: Build): Tip {
  const presses = pressesOf(hero);
  if (presses < MIN_SAMPLE) return { about: "idle" };
  const missed = hero.grades.miss / presses;
  if (missed > TOO_MANY_MISSES) return { about: "misses", share: missed };
  const habit = build ? run.outcome !== "won" && buildTip(build) : combatTip(hero);
  if (habit) return habit;
  const [worst] = damageSources(hero);
  if (worst && worst.damage >= COSTLY_MOVE * maxHp) return { about: "move", ...worst };
  if (hero.anchorsHeld === 0 && run.anchors >= MIN_SAMPLE) return { about: "anchors", count: run.anchors };
  const perfect = hero.grades.perfect / presses;
  return { about: perfect >= NEARLY_ALL ? "flawless" : "perfects", share: perfect };
}
