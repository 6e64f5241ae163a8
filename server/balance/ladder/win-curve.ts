import type { Level } from "../../../shared/levels/level.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { isWon, type RunRecord } from "../run-record.ts";
import { sum } from "../totals.ts";

// A level's bots play alike whatever HP they have. So a run at a harmless `threat.damage` says at which factor it would
// have been lost, and one batch of such runs gives the win rate at every factor.

export const HARMLESS = 0.001;
/** The blur of a curve made from one run, as a logarithm of factors. It shrinks as runs are added. */
const BLUR = 0.25;

/** The least `threat.damage` that would have downed the hero of this solo run, which was played under `rules`. */
export function lethalFactor(record: RunRecord, { stages }: Level, rules: Rules): number {
  if (!isWon(record)) return 0;
  const { hp } = rules.hero;
  const hpLostIn = (stage: number): number =>
    sum(record.places.flatMap(({ order, sources }) => (order === stage ? sources.map(({ hpLost }) => hpLost) : [])));
  const losses = stages.map((_, stage) => hpLostIn(stage) / rules.threat.damage);
  // The hero falls if any stretch of stages takes its full HP and all that the checkpoints within it give back.
  let least = Infinity;
  for (let first = 0; first < stages.length; first++) {
    let [had, lost] = [hp, 0];
    for (let last = first; last < stages.length; last++) {
      if (last > first && stages[last]?.checkpoint) had += hp * rules.campaign.checkpointHeal;
      lost += losses[last] ?? 0;
      least = Math.min(least, had / lost);
    }
  }
  return least;
}

/** The win rate at a factor, smoothed so that a fit does not lean on single runs. */
export function winRateAt(lethalFactors: readonly number[], factor: number): number {
  const sharpness = Math.sqrt(lethalFactors.length) / BLUR;
  return sum(lethalFactors.map((lethal) => 1 / (1 + (factor / lethal) ** sharpness))) / lethalFactors.length;
}
