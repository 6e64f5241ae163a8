export const DEFAULT_CAP_BYTES = 1000e6;
/** A board's recordings down to this place are the last to go. */
export const TOP_PLACES = 10;
/** The newest runs by people keep this share of the cap, whatever else would fill it. */
const NEWEST_SHARE = 0.25;
/** Once over the cap, up to this share more is freed, so that not every run has to weigh every recording. */
const SLACK_SHARE = 0.01;

export interface StoredRecording {
  readonly runId: string;
  readonly endedAt: string;
  readonly size: number;
  readonly hasPerson: boolean;
  /** Its place on its board, counted no further than just past the top ones. Undefined for an unranked run. */
  readonly place: number | undefined;
}

/** In the order in which they go. */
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

/** The recordings that must go for the rest to fit. Within a tier the lowest place goes first, and then the oldest. */
export function chooseRemovals(recordings: readonly StoredRecording[], capBytes: number): Removal[] {
  let excess = recordings.reduce((sum, { size }) => sum + size, -capBytes);
  if (excess <= 0) return [];
  const candidates: Removal[] = [];
  let newestBytes = 0;
  for (const recording of recordings.toSorted((a, b) => b.endedAt.localeCompare(a.endedAt))) {
    const counts = recording.hasPerson && recording.size <= capBytes;
    // The very newest outranks most others even if it is larger than the whole share.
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
