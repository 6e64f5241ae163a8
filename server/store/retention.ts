export const DEFAULT_CAP_BYTES = 1000e6;
/** The recordings of a board's first places, down to this one, are the last to be removed. */
export const TOP_PLACES = 10;
/** This share of the cap is reserved for the newest runs that people played. */
const NEWEST_SHARE = 0.25;
/**
 * A trim may free this share of the cap more than it must, so that not every later save has to scan all the recordings.
 */
const SLACK_SHARE = 0.01;

export interface StoredRecording {
  readonly runId: string;
  readonly endedAt: string;
  readonly size: number;
  readonly hasPerson: boolean;
  /** The run's rank on its board, counted up to `TOP_PLACES` + 1. Undefined for an unranked run. */
  readonly place: number | undefined;
}

/** The tiers, in the order in which they are removed. */
const TIERS = ["larger than the cap", "bots", "unranked", "ranked", "top ten", "newest", "first place"] as const;

export interface Removal extends StoredRecording {
  readonly tier: (typeof TIERS)[number];
}

function tierOf({ size, hasPerson, place }: StoredRecording, isNewest: boolean, capBytes: number): Removal["tier"] {
  if (size > capBytes) return "larger than the cap";
  if (place === 1) return "first place";
  if (isNewest) return "newest";
  if (place !== undefined) return place <= TOP_PLACES ? "top ten" : "ranked";
  return hasPerson ? "unranked" : "bots";
}

/** The recordings to remove so that the rest fit. Within a tier the lowest rank goes first, and then the oldest. */
export function chooseRemovals(recordings: readonly StoredRecording[], capBytes: number): Removal[] {
  let excess = recordings.reduce((sum, { size }) => sum + size, -capBytes);
  if (excess <= 0) return [];
  const tiers = new Map(TIERS.map((tier): [Removal["tier"], StoredRecording[]] => [tier, []]));
  let newestBytes = 0;
  const oldestFirst = recordings.toSorted((a, b) => (a.endedAt < b.endedAt ? -1 : Number(a.endedAt > b.endedAt)));
  for (const recording of oldestFirst.reverse()) {
    const counts = recording.hasPerson && recording.size <= capBytes;
    // The single newest run gets a high tier even if it is larger than the whole reserved share.
    const isNewest = counts && newestBytes === 0;
    if (counts) newestBytes += recording.size;
    if (counts && newestBytes <= NEWEST_SHARE * capBytes) continue;
    tiers.get(tierOf(recording, isNewest, capBytes))?.push(recording);
  }

  const removals: Removal[] = [];
  for (const [tier, members] of tiers) {
    if (excess <= 0) break;
    const slack = TIERS.indexOf(tier) < TIERS.indexOf("top ten") ? SLACK_SHARE * capBytes : 0;
    for (const next of members.reverse().sort((a, b) => (b.place ?? 0) - (a.place ?? 0))) {
      if (excess <= 0 && next.size - excess > slack) break;
      removals.push({ ...next, tier });
      excess -= next.size;
    }
  }
  return removals;
}
