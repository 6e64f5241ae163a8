import { CATALOG, modeOf } from "../../../content/catalog.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import type { Difficulty, EnemyMove } from "../../../shared/protocol/names.ts";
import { whole } from "../format.ts";
import { modeOrLevelOf } from "../run-choice.ts";
import { exactly } from "../statistics/conditions.ts";
import { noteTelegraph, type Telegraph, type Telegraphs } from "../telegraphs.ts";
import type { DesignClaim, Evidence } from "./claim.ts";
import type { Sampler } from "./sampler.ts";

const LEAST_MS = 400;
/** Beats' times are fractions of a ms, whose rounding must not fail a telegraph of exactly the least length. */
const SLACK = 1e-6;
/** The ends of the ladder, between which a step's warnings lie. */
const STEPS: readonly Difficulty[] = ["1", "9"];
/** A telegraph does not vary by chance, so runs are needed only to meet every attack. */
const RUNS = 4;
/** A hero who takes no damage meets the whole mode. */
const UNHARMED = { threat: { damage: 0 } };

function movesOf(sampler: Sampler): EnemyMove[] {
  const { enemies, hazards } = modeOf(modeOrLevelOf(sampler.choice));
  const definitions = enemies.map((kind) => CATALOG.enemies.get(kind));
  return [
    ...new Set([...definitions.flatMap((each) => [...Object.keys(each.moves ?? {}), ...attacksOf(each)]), ...hazards]),
  ];
}

const describe = ([move, { ms, beats }]: [EnemyMove, Telegraph]): string =>
  `${move} ${whole(ms)} ms (beats: ${Number(beats.toFixed(2))})`;

async function measure(sampler: Sampler): Promise<Evidence> {
  const options = { change: UNHARMED, timesTelegraphs: true };
  const samples = STEPS.map((step) => sampler.sample(step, "average", Math.min(RUNS, sampler.budget), options));
  const shortest: Telegraphs = {};
  for (const { telegraphs } of (await Promise.all(samples)).flat())
    for (const [move, telegraph] of Object.entries(telegraphs)) if (telegraph) noteTelegraph(shortest, move, telegraph);
  const timed = (Object.entries(shortest) as [EnemyMove, Telegraph][]).sort(([, a], [, b]) => a.ms - b.ms);
  const short = timed.filter(([, { ms, beats }]) => ms < LEAST_MS - SLACK || beats < 1 - SLACK);
  const unmet = movesOf(sampler).filter((move) => !shortest[move]);
  const parts = [
    short.length > 0 ? `too short: ${short.map(describe).join(", ")}` : `${timed.length} attacks`,
    ...(short.length > 0 ? [] : timed.slice(0, 1).map((each) => `the shortest ${describe(each)}`)),
    ...(unmet.length > 0 ? [`never made: ${unmet.join(", ")}`] : []),
  ];
  return { condition: exactly(short.length === 0), measured: parts.join(", ") };
}

export const TELEGRAPH_CLAIM: DesignClaim = {
  id: "attacks-are-telegraphed",
  statement: () => `Every attack is shown for at least a beat and ${LEAST_MS} ms before it lands or is fired`,
  tests: (sampler) => [{ subject: "steps 1 and 9", measure: () => measure(sampler) }],
};
