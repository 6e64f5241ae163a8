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
  const candidates: Removal[] = [];
  let newestBytes = 0;
  for (const recording of recordings.toSorted((a, b) => b.endedAt.localeCompare(a.endedAt))) {
    const counts = recording.hasPerson && recording.size <= capBytes;
    // The single newest run gets a high tier even if it is larger than the whole reserved share.
    const isNewest = counts && newestBytes === 0;
    if (counts) newestBytes += recording.size;
    if (counts && newestBytes <= NEWEST_SHARE * capBytes) continue;
    candidates.push({ ...recording, tier: tierOf(recording, isNewest, capBytes) });
  }
  const order = ({ tier }: Removal): number => TIERS.indexOf(tier);
  candidates.reverse().sort((a, b) => order(a) - order(b) || (b.place ?? 0) - (a.place ?? 0));

  const removals: Removal[] = [];
  for (const next of candidates) {
    const isSpare = order(next) < TIERS.indexOf("top ten") && next.size - excess <= SLACK_SHARE * capBytes;
    if (excess <= 0 && !(isSpare && next.tier === removals.at(-1)?.tier)) break;
    removals.push(next);
    excess -= next.size;
  }
  return removals;
}
