import * as z from "zod/mini";
import { CONTENT_ID, DIFFICULTIES, MAX_HEROES, OUTCOMES, BOT_NAMES } from "./names.ts";

/** `interrupted` is a run that the server ended, and `abandoned` one that its players left or restarted. */
const ENDINGS = [...OUTCOMES, "interrupted", "abandoned"] as const;
export type Ending = (typeof ENDINGS)[number];

export const RUN_ID = /^[\w-]{22}$/;
/** A guest's browser generates the token. The server stores only its hash. */
export const GUEST_TOKEN = /^[\w-]{22,64}$/;

/** Players who join a run after this many are not listed in it. */
export const MAX_RUN_PLAYERS = 64;

const count = z.int().check(z.minimum(0));
/** The id of a mode or of a piece of content. This version need not know it. */
export const contentId = z.string().check(z.regex(CONTENT_ID));
const digest = z.string().check(z.regex(/^\w{1,64}$/));

/**
 * A schema for a list of at most `most` items. The length is checked first, so that a huge list costs one error and not
 * one for each item.
 */
export const boundedList = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> =>
  z.pipe(
    z.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    z.array(item),
  );

/** One player's time in one seat. The name is untrusted text. */
export const runPlayer = z.object({
  seat: count.check(z.lt(MAX_HEROES)),
  name: z.string().check(z.maxLength(256)),
  bot: z.optional(z.enum(BOT_NAMES)),
  fromTick: count,
  /** The ids of the hero and weapon that the player began with. Runs stored before there was a choice lack them. */
  hero: z.optional(contentId),
  weapon: z.optional(contentId),
});

/** How a run's level, tempo and start differ from its mode's own. The recording holds both in full. */
const runVariant = z.object({
  /** A digest of the level file, whose id is the run's `mode`. */
  level: z.optional(digest),
  /** A steady tempo, or else a digest of the list of beat times. */
  bpm: z.optional(z.number()),
  beats: z.optional(digest),
  beatsPerBar: z.optional(count),
  /** The goal of the stage at which it began, in practice or after a loss. */
  startGoal: z.optional(contentId),
});

const optionValue = z.union([contentId, z.int(), z.boolean()]);
/** What a player has chosen among a mode's options, such as its arena, by name. This version need not know them. */
export const modeOptions = z.record(contentId, optionValue);

export const runSummary = z.object({
  id: z.string().check(z.regex(RUN_ID)),
  endedAt: z.iso.datetime(),
  mode: contentId,
  difficulty: z.enum(DIFFICULTIES),
  /** The most heroes that the run had at once, not counting brief visitors (see `PartySize`). */
  party: count,
  rulesVersion: z.string(),
  /** For a daily run, the UTC date whose seed it used. */
  daily: z.optional(z.iso.date()),
  variant: z.optional(runVariant),
  /** Those that are not the default. Each set of them has its own boards. */
  options: z.optional(modeOptions),
  outcome: z.enum(ENDINGS),
  seconds: z.number().check(z.minimum(0)),
  /** Rounds survived, in a mode that has them. */
  rounds: count,
  /** How far along its main route an Expedition got. Runs stored by c52e60d lack this. */
  progress: z.optional(z.object({ reached: count, of: count })),
  kills: count,
  isPublic: z.boolean(),
  hasBot: z.boolean(),
  /** Its rules, level or tempo differ from those of its mode's standard board. */
  isTuned: z.boolean(),
  isRanked: z.boolean(),
  /** The players, in order of arrival. */
  players: boundedList(runPlayer, MAX_RUN_PLAYERS),
});

/** `standIn` means that stand-in bots fought with no player for too long. Such a run is stored with `hasBot`. */
export type UnrankedReason = "private" | "tuned" | "bot" | "standIn" | "practice" | "continued";

export function whyUnranked(run: Pick<RunSummary, "isPublic" | "hasBot" | "isTuned">): UnrankedReason | undefined {
  if (!run.isPublic) return "private";
  if (run.isTuned) return "tuned";
  return run.hasBot ? "bot" : undefined;
}

/** The seed of a daily run is the date's digits, so that `sim --seed 20260131` plays the route of 31 January 2026. */
export const seedOfDay = (day: string): number => Number(day.replaceAll("-", ""));

export type OptionValue = z.infer<typeof optionValue>;
export type ModeOptions = Readonly<z.infer<typeof modeOptions>>;
export type RunPlayer = z.infer<typeof runPlayer>;
export type RunVariant = z.infer<typeof runVariant>;
export type RunSummary = z.infer<typeof runSummary>;

export interface StoredRun extends RunSummary {
  /** False if the recording has been removed to fit the cap, or if its frames could not be baked. */
  readonly hasReplay: boolean;
  /** Only in a guest's own history: whether that guest has withdrawn from it. */
  readonly isWithdrawn?: boolean;
}

/** The answer to `GET /api/runs/ID`. */
export interface RunWithRank extends StoredRun {
  /** The run's rank on its board, if it is ranked. */
  readonly rank?: number | undefined;
}

export interface RunPage {
  readonly runs: readonly StoredRun[];
  /** Pass this as `after` to fetch the next page. The last page has none. */
  readonly next?: string;
}

/** Identifies a board among those of one mode, difficulty and party size. */
export type BoardName = Pick<RunSummary, "rulesVersion" | "daily">;

export interface BoardPage extends BoardName {
  readonly entries: readonly (StoredRun & { readonly rank: number })[];
  readonly next?: string;
  /** The boards of this mode, difficulty and party size that have had an entry, the newest first. */
  readonly boards: readonly BoardName[];
}

/** The progress of storing a room's latest run. The run is in the database only once it is `saved`. */
export interface SaveView {
  readonly runId: string;
  readonly state: "saving" | "retrying" | "saved";
}

/** One entry of `GET /api/saves`: a solo run that waits in the database for its player. */
export interface SavedRun extends Pick<
  RunSummary,
  "mode" | "difficulty" | "daily" | "variant" | "options" | "seconds" | "rounds" | "progress"
> {
  /** The room's seat code, with which a `join` entry continues the run. */
  readonly code: string;
  readonly savedAt: string;
  /** False if its player left it without saving. Such a run is kept for less long. */
  readonly isSaved: boolean;
}

/**
 * A guest's settings and progress, as their browser stores them. The server stores the object without interpreting it.
 */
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
  /** If this is missing, the withdrawal covers all of the guest's runs. */
  readonly runId?: string | undefined;
}
