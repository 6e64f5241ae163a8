import * as z from "zod/mini";
import { TICKS_PER_SECOND } from "../time/ticks.ts";
import { DIFFICULTIES, MAX_HEROES, MODES, OUTCOMES, PERSONAS, type RunMode } from "./names.ts";

/** `interrupted` is a run that the server ended, and `abandoned` one that its players left or restarted. */
const ENDINGS = [...OUTCOMES, "interrupted", "abandoned"] as const;
export type Ending = (typeof ENDINGS)[number];

export const RUN_ID = /^[\w-]{22}$/;
/** Made by the guest's browser. The server keeps only its hash. */
export const GUEST_TOKEN = /^[\w-]{22,64}$/;

/** Its board puts most rounds first, and then most kills. Any other puts the fastest win first. */
export const ranksByRounds = (mode: RunMode): boolean => mode === "survival";

/** Later comers are not named. */
export const MAX_RUN_PLAYERS = 64;

const count = z.int().check(z.minimum(0));

/** The length is checked first, so that a huge list costs one error and not one for each item. */
export const boundedList = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> =>
  z.pipe(
    z.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    z.array(item),
  );

/** One stay in a seat. A name is untrusted text. */
export const runPlayer = z.object({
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
  /** The most heroes that it had at once, not counting passing visitors. */
  party: count,
  rulesVersion: z.string(),
  /** The UTC date whose seed it was played on. */
  daily: z.optional(z.iso.date()),
  outcome: z.enum(ENDINGS),
  seconds: z.number().check(z.minimum(0)),
  /** Rounds survived, in a mode that has them. */
  rounds: count,
  /** How far along its main route an Expedition got. Runs kept by c52e60d lack it. */
  progress: z.optional(z.object({ reached: count, of: count })),
  kills: count,
  isPublic: z.boolean(),
  hasBot: z.boolean(),
  isTuned: z.boolean(),
  isRanked: z.boolean(),
  /** In order of arrival. */
  players: boundedList(runPlayer, MAX_RUN_PLAYERS),
});

/** `standIn` is a run that stand-ins fought alone for too long. It is stored as having had a bot. */
export type UnrankedReason = "private" | "tuned" | "bot" | "standIn";

export function whyUnranked(run: Pick<RunSummary, "isPublic" | "hasBot" | "isTuned">): UnrankedReason | undefined {
  if (!run.isPublic) return "private";
  if (run.isTuned) return "tuned";
  return run.hasBot ? "bot" : undefined;
}

export const isRankedEnding = (mode: RunMode, ending: Ending): boolean =>
  ranksByRounds(mode) ? ending !== "interrupted" && ending !== "abandoned" : ending === "won";

/** Whether a run goes on a board. */
export const isRanked = (run: Pick<RunSummary, "mode" | "outcome" | "isPublic" | "hasBot" | "isTuned">): boolean =>
  isRankedEnding(run.mode, run.outcome) && !whyUnranked(run);

export const secondsOf = (ticks: number): number => Number((ticks / TICKS_PER_SECOND).toFixed(3));

/** The seed of a daily run is the date's digits, so that `sim --seed 20260131` plays the route of 31 January 2026. */
export const seedOfDay = (day: string): number => Number(day.replaceAll("-", ""));

export type RunPlayer = z.infer<typeof runPlayer>;
export type RunSummary = z.infer<typeof runSummary>;

export interface StoredRun extends RunSummary {
  /** False once its recording has made room for others, or if no pictures could be made from its inputs. */
  readonly hasReplay: boolean;
  /** Only in a guest's own history: whether that guest has withdrawn from it. */
  readonly isWithdrawn?: boolean;
}

/** The answer to `GET /api/runs/ID`. */
export interface RunWithRank extends StoredRun {
  /** Its place on its board, if it is ranked. */
  readonly rank?: number | undefined;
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
  readonly state: "saving" | "retrying" | "saved";
}

/** A guest's settings and progress, as their browser stores them. The server keeps it and does not read it. */
export type Profile = Readonly<Record<string, unknown>>;
export const MAX_PROFILE_BYTES = 16_384;

/** The answer to `GET /api/profile`. */
export interface GuestView {
  /** Missing until the guest has asked for a recovery key. */
  readonly profile?: Profile | undefined;
  readonly runs: number;
}

/** The body of `POST /api/history/withdraw`. */
export interface Withdrawal {
  /** `name` blanks the guest's name. `run` also unlists the run, once every person in it has withdrawn. */
  readonly what: "name" | "run";
  /** Without it, all of the guest's runs. */
  readonly runId?: string | undefined;
}
