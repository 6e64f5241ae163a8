import { RULE_BAR_BEATS } from "../time/tempo-map.ts";
import type { EnemyMove } from "./names.ts";

/** A call lasts so many beats, and so does its answer, which follows at once. */
export const CALL_BEATS = RULE_BAR_BEATS;

/** The move of the hit that a clean answer deals its caller. */
export const CLEAN_ANSWER = "answer";

export interface CallNote {
  /** Beats from the start of the call. Only a low note may fall between beats, since Jump is not graded. */
  readonly beat: number;
  /** The attack that repeats it in the answer. */
  readonly move: EnemyMove;
  /** A hero jumps a low note, and dashes through any other. */
  readonly isLow: boolean;
}

/**
 * A rhythm that an enemy drums from `startBeat`, and that attacks on every hero then repeat. It is in the view from the
 * beat before, so that its sound can be scheduled, until every hero's timeline has met its last attack.
 */
export interface CallView {
  readonly id: number;
  readonly source: number;
  readonly startBeat: number;
  readonly notes: readonly CallNote[];
}

export const answerStartOf = ({ startBeat }: CallView): number => startBeat + CALL_BEATS;
export const answerEndOf = ({ startBeat }: CallView): number => startBeat + 2 * CALL_BEATS;

/** The beat on which a note is drummed, and the beat on which its attack lands. */
export const drummedBeatOf = ({ startBeat }: CallView, { beat }: CallNote): number => startBeat + beat;
export const answerBeatOf = (call: CallView, { beat }: CallNote): number => answerStartOf(call) + beat;

/** The call that is being drummed or answered on a beat, which may be fractional. */
export const callAt = (calls: readonly CallView[], beat: number): CallView | undefined =>
  calls.find((call) => beat >= call.startBeat && beat < answerEndOf(call));
