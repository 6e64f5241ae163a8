import { Axis } from "../../../server/balance/tune/axis.ts";
import { logistic } from "../../../server/balance/tune/response-model.ts";
import { Search } from "../../../server/balance/tune/search.ts";
import { Random } from "../../../shared/random.ts";

/**
 * Searches a made-up game, in which `logOddsOf(...values)` gives each bot's log-odds of winning. A range is
 * `[low, high, start, whole]`. Returns the result with its values, their true win rates and each bot's runs in all.
 */
export async function searchFakeGame({ ranges, logOddsOf, winRates, isPlayable = () => true, ...options }) {
  const axes = ranges.map(([low, high, start, whole]) => new Axis({ low, high, whole }, start));
  const valuesAt = (point) => axes.map((axis, index) => axis.valueAt(point[index]));
  const attempts = [];
  async function play(points, seed, runs) {
    return points.map(valuesAt).map((values) => {
      attempts.push({ values, seed, runs });
      return logOddsOf(...values).map((logOdds, bot) => {
        const luck = Array.from({ length: runs }, (_, run) => new Random(seed + run, `bot ${bot}`).next());
        return { wins: luck.filter((draw) => draw < logistic(logOdds)).length, runs, score: logOdds };
      });
    });
  }
  const problem = { axes, winRates, tolerance: 0.05, runs: 500, seed: 1, play, ...options };
  const result = await new Search({ ...problem, isPlayable: (point) => isPlayable(...valuesAt(point)) }).run();
  const values = valuesAt(result.point);
  const rates = logOddsOf(...values).map(logistic);
  const worstMiss = Math.max(...rates.map((rate, bot) => Math.abs(rate - winRates[bot])));
  return { ...result, values, rates, worstMiss, attempts, played: attempts.reduce((all, { runs }) => all + runs, 0) };
}
