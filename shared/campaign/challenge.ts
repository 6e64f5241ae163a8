import { isKill, type GameEvent } from "../protocol/events.ts";
import { isHeroId, type GoalId, type Strength } from "../protocol/names.ts";

/** Whether an event adds one to each thing that a challenge can count. The whole party's events count. */
const COUNTS = {
  hits: (event) => event.type === "hit" && isHeroId(event.source) && !isHeroId(event.target),
  hitsTaken: (event) => event.type === "hit" && isHeroId(event.target),
  kills: isKill,
  downs: (event) => event.type === "death" && isHeroId(event.id),
  blocks: (event) => event.type === "block",
  dodges: (event) => event.type === "dodge",
  acts: (event) => event.type === "act",
  perfects: (event) => event.type === "judge" && event.grade === "perfect",
  misses: (event) => event.type === "judge" && event.grade === "miss",
  rises: (event) => event.type === "rise",
  holds: (event) => event.type === "hold",
  // A run's first phase is announced in its count-in.
  flips: (event) => event.type === "phase" && event.t > 0,
} satisfies Record<string, (event: GameEvent) => boolean>;

export const CHALLENGE_COUNTS = [...(Object.keys(COUNTS) as (keyof typeof COUNTS)[]), "seconds"] as const;

/** One limit of a level's challenge. A win meets the challenge if it keeps within them all. */
export interface ChallengeLimit {
  readonly count: (typeof CHALLENGE_COUNTS)[number];
  /** Counts only these moves or acts. `strike` stands for all three of the chain. */
  readonly moves?: readonly string[] | undefined;
  /** Counts only hits in which the enemy has this strength. */
  readonly strength?: Strength | undefined;
  /** Counts only in the stage with this goal. */
  readonly during?: GoalId | undefined;
  readonly atLeast?: number | undefined;
  readonly atMost?: number | undefined;
}

export interface ChallengeState {
  /** One for each limit. */
  readonly counts: number[];
  goal: GoalId | undefined;
  goalMs: number;
}

export const newChallengeState = (limits: readonly ChallengeLimit[]): ChallengeState => ({
  counts: limits.map(() => 0),
  goal: undefined,
  goalMs: 0,
});

function passesFilters({ moves, strength }: ChallengeLimit, event: GameEvent): boolean {
  const move = "move" in event ? event.move : "act" in event ? event.act : "";
  if (moves && !moves.includes(move) && !moves.includes(move.replace(/\d$/, ""))) return false;
  return !strength || ("strength" in event && event.strength === strength);
}

/** Adds one event to the counts. It must be given a run's events in order. */
export function countChallenge(limits: readonly ChallengeLimit[], state: ChallengeState, event: GameEvent): void {
  const endsStage = event.type === "goal" || event.type === "end";
  const stageSeconds = endsStage ? Math.max(0, event.t - state.goalMs) / 1000 : 0;
  for (const [index, limit] of limits.entries()) {
    if (limit.during !== undefined && limit.during !== state.goal) continue;
    const added =
      limit.count === "seconds" ? stageSeconds : Number(COUNTS[limit.count](event) && passesFilters(limit, event));
    state.counts[index] = (state.counts[index] ?? 0) + added;
  }
  if (event.type !== "goal") return;
  state.goal = event.goal;
  state.goalMs = Math.max(0, event.t);
}

export const isWithin = ({ atLeast = 0, atMost = Infinity }: ChallengeLimit, count = 0): boolean =>
  count >= atLeast && count <= atMost;

export const meetsChallenge = (limits: readonly ChallengeLimit[], counts: readonly number[]): boolean =>
  limits.length > 0 && limits.every((limit, index) => isWithin(limit, counts[index]));
