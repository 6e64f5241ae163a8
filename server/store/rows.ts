import { TICKS_PER_SECOND } from "../../shared/beat/time.ts";
import { ranksByRounds } from "../../shared/protocol/runs.ts";
import { currentRulesVersion, rulesVersionOf } from "../replay/versions.ts";
import type { FinishedRun } from "../rooms/scribe.ts";
import type { Tables } from "./database.ts";
import { guestOf } from "./listings.ts";

/** More than any run's kills, so that one more round beats them all. */
const ROUND_WORTH = 1e9;

export function runRow(run: FinishedRun): Tables["runs"] {
  const { id, endedAt, mode, difficulty, party, outcome, rounds, kills, lastTick, isPublic, hasBot } = run;
  const rulesVersion = rulesVersionOf(run.setup.rules);
  const isTuned = rulesVersion !== currentRulesVersion(mode, difficulty);
  const counts = ranksByRounds(mode) ? outcome !== "interrupted" && outcome !== "abandoned" : outcome === "won";
  return {
    ...{ id, endedAt, mode, difficulty, party, rulesVersion, outcome, rounds, kills },
    daily: run.daily ?? "",
    seconds: Number((lastTick / TICKS_PER_SECOND).toFixed(3)),
    score: ranksByRounds(mode) ? -(rounds * ROUND_WORTH + kills) : lastTick,
    isPublic: Number(isPublic),
    hasBot: Number(hasBot),
    isTuned: Number(isTuned),
    isRanked: Number(counts && isPublic && !hasBot && !isTuned),
  };
}

export const playerRows = ({ id, players }: FinishedRun): Tables["players"][] =>
  players.map(({ seat, name, bot, fromTick, guestToken }, place) => ({
    ...{ runId: id, place, seat, name, fromTick },
    bot: bot ?? null,
    guest: guestToken ? guestOf(guestToken) : null,
  }));
