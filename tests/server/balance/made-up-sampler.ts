import { CLAIMS } from "../../../server/balance/claims/catalog.ts";
import { judgeClaim } from "../../../server/balance/claims/judge.ts";

export const check = (id, sampler, stopped) =>
  judgeClaim(
    CLAIMS.find((claim) => claim.id === id),
    sampler,
    stopped,
  );

/** The subjects of a claim's findings that were not shown to hold. A claim that fails leaves its others undecided. */
export async function faultsOf(id, sampler) {
  const { verdict, findings } = await check(id, sampler);
  return findings.filter((each) => verdict !== "holds" && each.verdict === verdict).map(({ subject }) => subject);
}

/** A sampler whose runs `runOf(seed, difficulty, bot, options)` makes up, to test how a claim judges them. */
export const madeUpSampler = (fields, runOf) => ({
  ...fields,
  async sample(difficulty, bot, count, options = {}) {
    const runs = [];
    for (let seed = 0; runs.length < count; seed++) {
      if (options.where?.(seed) ?? true) runs.push(runOf(seed, difficulty, bot, options));
    }
    return runs;
  },
});

/** These fill 0 to 1 evenly, so the share of any first seeds that is under a rate is very near that rate. */
export const evenly = (seed) => ((seed + 1) * Math.SQRT2) % 1;
