import * as z from "zod/mini";
import { DIFFICULTIES, type Difficulty, type Mode } from "../protocol/names.ts";

/** A level's three medals: a win, a win with rank A or S, and a win that meets its challenge. */
export const MEDALS = ["win", "rank", "challenge"] as const;
export type Medal = (typeof MEDALS)[number];

/** What one run of a built-in mode adds to one player's progress. */
export interface Award {
  /** The index of the furthest stage that the player saw. A mode that is no level counts rounds or rooms. */
  readonly stage: number;
  readonly medals: readonly Medal[];
  /** The time of a win that the player fought from the level's start. */
  readonly seconds?: number | undefined;
}

const levelProgress = z.object({
  medals: z.array(z.enum(MEDALS)),
  /** The index of the furthest stage reached. */
  stage: z.int(),
  bestSeconds: z.partialRecord(z.enum(DIFFICULTIES), z.number()),
});

/** The answer to `GET /api/progress`. A level that has not been played is absent. */
export const progressSchema = z.object({ levels: z.record(z.string(), levelProgress) });

export type CampaignProgress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: CampaignProgress = { levels: {} };

/** Adding an award is idempotent, and the order of awards does not matter. */
export function withAward(
  { levels }: CampaignProgress,
  mode: Mode,
  difficulty: Difficulty,
  { stage, medals, seconds }: Award,
): CampaignProgress {
  const before = levels[mode] ?? { medals: [], stage: 0, bestSeconds: {} };
  const best = Math.min(before.bestSeconds[difficulty] ?? Infinity, seconds ?? Infinity);
  const after = {
    medals: MEDALS.filter((medal) => before.medals.includes(medal) || medals.includes(medal)),
    stage: Math.max(before.stage, stage),
    bestSeconds: best < Infinity ? { ...before.bestSeconds, [difficulty]: best } : before.bestSeconds,
  };
  return { levels: { ...levels, [mode]: after } };
}
