import { DIFFICULTIES, RUN_MODES, type Difficulty, type RunMode } from "../../shared/protocol/names.ts";
import { playedRules } from "../../shared/rules/played.ts";
import { TuningError } from "./check.ts";
import { rulesFor, type Tuning } from "./tuning.ts";

type Order = readonly [low: string, relation: "at most" | "less than", high: string, otherwise: string];

/** Pairs of rules that make sense in one order only. The first that is broken is reported. */
const ORDERS: readonly Order[] = [
  ["beat.perfectMs", "at most", "beat.goodMs", "the Perfect window is wider than the Good one"],
  ["hero.gun.reloadBeats", "at most", "hero.gun.overheatBeats", "the beat for a reload comes after the overheat"],
  ["level1.heroSpawn", "less than", "level1.gate", "the gate is behind the hero"],
  ["level1.arenaLeft", "less than", "level1.arenaRight", "the arena has no width"],
  ["level1.arenaRight", "at most", "level1.gate", "minions can appear behind the sealed gate"],
  ["level1.gate", "less than", "level1.bossRoomRight", "the boss room has no width"],
  ["enemies.boss.nearRange", "at most", "enemies.boss.farRange", "a hero can be both near and far"],
  ["enemies.boss.special.minGapBeats", "at most", "enemies.boss.special.maxGapBeats", "no gap fits between them"],
];

/** The first contradiction in the rules of one mode and difficulty. */
function contradictionIn(mode: RunMode, difficulty: Difficulty, tunings: readonly Tuning[]): string | undefined {
  const values = playedRules(mode, rulesFor(mode, difficulty, tunings));
  for (const [lowPath, relation, highPath, otherwise] of ORDERS) {
    const [low = -Infinity, high = Infinity] = [values[lowPath], values[highPath]];
    if (low > high || (low === high && relation === "less than"))
      return `${lowPath} (${low}) must be ${relation} ${highPath} (${high}), or ${otherwise}`;
  }
  return undefined;
}

/** Throws a `TuningError`, in which `source` names the tunings, if they leave two rules that contradict each other. */
export function checkTogether(
  tunings: readonly Tuning[],
  source: string,
  modes: readonly RunMode[] = RUN_MODES,
  difficulties: readonly Difficulty[] = DIFFICULTIES,
): void {
  if (tunings.length === 0) return;
  for (const mode of modes) {
    for (const difficulty of difficulties) {
      const contradiction = contradictionIn(mode, difficulty, tunings);
      if (contradiction) throw new TuningError(`${source}: in ${mode} on ${difficulty}, ${contradiction}`);
    }
  }
}
