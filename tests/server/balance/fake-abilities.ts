import { ABILITIES } from "../../../content/catalog.ts";
import { assignAbilities } from "../../../server/balance/abilities/assignment.ts";
import { AbilityStudy } from "../../../server/balance/abilities/study.ts";
import { sum } from "../../../server/balance/totals.ts";
import { Random } from "../../../shared/random.ts";

/** How often a seed's luck is the same with and without an ability. At this rate about 40% of pairs differ, as in Survival. */
const SHARED_LUCK = 0.2;

/**
 * Studies a game that is won half the time, plus the `effects` of the abilities that are forced. `trial` changes all of
 * its luck. Retests stop, as on Ctrl-C, after `stopAfter` batches. Also returns every seed that they played.
 */
export async function fakeStudy({ effects = {}, runs, budget, trial = 1, rate = 0.5, stopAfter = Infinity }) {
  const random = new Random(trial, "fake abilities");
  const chanceWith = (ids) => rate + sum(ids.map((id) => effects[id] ?? 0));
  const study = new AbilityStudy(ABILITIES.ids, { seed: runs, budget });
  for (let seed = 0; seed < runs; seed++)
    study.screen.add(seed, random.chance(chanceWith(assignAbilities(seed).forced)));

  const [seeds, played] = [[], { runs: 0, batches: 0 }];
  await study.retest(async function* (ids, first, count) {
    for (let start = first; start < first + count && played.batches++ < stopAfter; start += 10) {
      const lucks = Array.from({ length: Math.min(10, first + count - start) }, (_, index) => {
        seeds.push(start + index);
        return random.next();
      });
      played.runs += lucks.length * (ids.length + 1);
      const forced = (id) =>
        lucks.map((luck) => (random.chance(SHARED_LUCK) ? luck : random.next()) < chanceWith([id]));
      yield await Promise.resolve([lucks.map((luck) => luck < rate), ...ids.map(forced)]);
    }
  });
  return { study, ranking: study.ranking(), seeds, retestRuns: played.runs };
}
