import type { CellResult } from "../../shared/protocol/lab.ts";
import {
  leavesRoom,
  VERDICT_LIMITS,
  withVerdict,
  type AbilityEffect,
  type AbilityRanking,
  type AbilityVerdict,
} from "../../shared/protocol/lab-abilities.ts";
import { percent, points, whole, withInterval } from "../balance/format.ts";
import { formatTable } from "./lab-output.ts";

const VERDICTS: Record<AbilityVerdict, string> = {
  tooStrong: "too strong",
  trap: "trap",
  fair: "fair",
  undecided: "undecided",
  untested: "screen only",
};

const formatEffect = (effect: Pick<AbilityEffect, "winRateDelta" | "interval"> | null | undefined): string =>
  effect ? withInterval(effect.winRateDelta, effect.interval, points) : "";

const wholePoints = (delta: number): string => whole(delta * 100);

/** Every ability, the strongest first, with the figures of the screen. Those that have no rank come last. */
export function abilityTable(name: string, { survival, abilityEffects, abilityRanking }: CellResult): string[] {
  if (!abilityEffects || !abilityRanking) return [];
  const ranked = new Map(abilityRanking.abilities.map((ability) => [ability.id, ability]));
  const ids = new Set([...ranked.keys(), ...Object.keys(abilityEffects.effects)]);
  const rows = [...ids].map((id) => {
    const [rank, picks, effects] = [ranked.get(id), survival?.abilities[id], abilityEffects.effects[id]];
    return [
      `  ${id}`,
      ...(rank ? [VERDICTS[rank.verdict], points(rank.estimate)] : ["", ""]),
      percent(picks?.pickRate ?? 0),
      picks ? percent(picks.winRate) : "",
      formatEffect(effects?.forced),
      formatEffect(effects?.banned),
    ];
  });
  const header = [name, "verdict", "estimate", "picked", "won", "forced, in points", "banned, in points"];
  return [
    formatTable([header, ...rows], 2),
    `The last two columns are the screen, with intervals that allow for all ${ids.size} comparisons.`,
    "Its largest figures are mostly luck. The estimate allows for that, and includes any retest.",
    "",
  ];
}

function retestLines({ abilities, retestSeed, retestRuns }: AbilityRanking): string[] {
  const rows = abilities.flatMap(({ id, verdict, retest }) =>
    retest ? [[`  ${id}`, VERDICTS[verdict], formatEffect(retest), whole(retest.runs)]] : [],
  );
  if (rows.length === 0) {
    const advice = retestRuns === 0 ? " Give --runs 40 or more, or --retest-runs." : "";
    return [`  Nothing was retested, so no figure is confirmed.${advice}`];
  }
  const [extreme, fair] = [VERDICT_LIMITS.extreme, VERDICT_LIMITS.fair].map(wholePoints);
  return [
    formatTable([["  retested", "verdict", "forced, in points", "seeds"], ...rows], 2),
    `  Each is bought after round 1, on fresh seeds from ${retestSeed}, until it is sure or has played ${whole(retestRuns)} (--retest-runs).`,
    `  Too strong surely gains over ${extreme} points, a trap surely costs over ${extreme}, and fair is surely within ${fair}.`,
  ];
}

export function abilityAnswer(name: string, { winRate, abilityEffects, abilityRanking }: CellResult): string[] {
  if (!abilityEffects || !abilityRanking) return [];
  const { screenLimit } = abilityRanking;
  const [strong = "", traps = ""] = (["tooStrong", "trap"] as const).map(
    (verdict) =>
      withVerdict(abilityRanking, verdict)
        .map(({ id }) => id)
        .join(", ") || "none confirmed",
  );
  const caveat = leavesRoom(winRate)
    ? screenLimit !== null &&
      `A screen of ${whole(abilityEffects.runs)} runs can miss an effect of under about ${wholePoints(screenLimit)} points.`
    : `These bots win ${percent(winRate)}, which leaves an effect little room to show. Try another --bot or --difficulty.`;
  return [
    `Which ability is too strong, and which is a trap? (${name})`,
    `  Too strong: ${strong}. Traps: ${traps}.`,
    ...retestLines(abilityRanking),
    ...(caveat ? [`  ${caveat}`] : []),
    "",
  ];
}
