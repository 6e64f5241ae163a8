import * as z from "zod/mini";
import { DIFFICULTIES, MAX_HEROES, MODES, OUTCOMES, PERSONAS, type RunMode } from "./names.ts";

/** `interrupted` is a run that the server ended, and `abandoned` one that its players left or restarted. */
const ENDINGS = [...OUTCOMES, "interrupted", "abandoned"] as const;
export type Ending = (typeof ENDINGS)[number];

export const RUN_ID = /^[\w-]{22}$/;
/** Made by the guest's browser. The server keeps only its hash. */
export const GUEST_TOKEN = /^[\w-]{22,64}$/;

/** Its board puts most rounds first, and then most kills. Any other puts the fastest win first. */
export const ranksByRounds = (mode: RunMode): boolean => mode === "survival";

const count = z.int().check(z.minimum(0));

/** One stay in a seat. A name is untrusted text. */
const runPlayer = z.object({
  seat: count.check(z.lt(MAX_HEROES)),
  name: z.string().check(z.maxLength(256)),
  bot: z.optional(z.enum(PERSONAS)),
  fromTick: count,
});

export const runSummary = z.object({
  id: z.string().check(z.regex(RUN_ID)),
  endedAt: z.iso.datetime(),
  mode: z.enum(MODES),
  difficulty: z.enum(DIFFICULTIES),
  /** The most heroes that it had at once. */
  party: count,
  rulesVersion: z.string(),
  /** The UTC date whose seed it was played on. */
  daily: z.optional(z.iso.date()),
  outcome: z.enum(ENDINGS),
  seconds: z.number().check(z.minimum(0)),
  /** Rounds survived, in a mode that has them. */
  rounds: count,
  kills: count,
  isPublic: z.boolean(),
  hasBot: z.boolean(),
  isTuned: z.boolean(),
  isRanked: z.boolean(),
  /** In order of arrival. */
  players: z.array(runPlayer),
});

export type RunPlayer = z.infer<typeof runPlayer>;
export type RunSummary = z.infer<typeof runSummary>;

export interface StoredRun extends RunSummary {
  /** False once its recording has made room for others. */
  readonly hasReplay: boolean;
}

export interface RunPage {
  readonly runs: readonly StoredRun[];
  /** Given as `after`, it fetches the next page. Missing on the last. */
  readonly next?: string;
}

/** Among the boards of one mode, difficulty and party size. */
export type BoardName = Pick<RunSummary, "rulesVersion" | "daily">;

export interface BoardPage extends BoardName {
  readonly entries: readonly (StoredRun & { readonly rank: number })[];
  readonly next?: string;
  /** Those that have had an entry, the newest first. */
  readonly boards: readonly BoardName[];
}

/** How the storing of a room's latest run stands. Only `saved` is a promise. */
export interface SaveView {
  readonly runId: string;
  readonly state: "saving" | "retrying" | "saved" | "failed";
}
