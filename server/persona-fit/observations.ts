import type { Trait } from "../../shared/protocol/persona-fit.ts";
import type { Evidence, Observation, Signal, TimedPress } from "./evidence.ts";

/** The traits that no recording shows directly, each with the signals that depend on it. */
export const SIGNALS = {
  aimError: ["aimOnPlane", "aimInLane"],
  lapses: ["idle"],
  judgement: ["evades", "attacksInDash", "picksWeak", "hitUnderFire", "dashesUnderFire"],
} as const satisfies Partial<Record<Trait, readonly Signal[]>>;

export type IndirectTrait = keyof typeof SIGNALS;

const ATTACKS: readonly TimedPress["action"][] = ["strike", "shoot", "slam", "fire"];

/** Scores what the hero did in each situation. `biasMs` says which beat a press was meant for. */
export function observationsOf(evidence: Evidence, biasMs: number): Observation[] {
  const { tempo, presses, situations, hitsTakenMs, aims } = evidence;
  const beatOf = ({ action, ms }: TimedPress): number => tempo.nearestBeat(action === "fire" ? ms : ms - biasMs);
  const beatsOf = (...actions: TimedPress["action"][]): Set<number> =>
    new Set(presses.filter(({ action }) => actions.includes(action)).map(beatOf));
  const [attacks, dashes, jumps, anchors] = [beatsOf(...ATTACKS), beatsOf("dash"), beatsOf("jump"), beatsOf("anchor")];
  const attackBeats = presses.filter(({ action }) => ATTACKS.includes(action) && action !== "fire").map(beatOf);
  const crowded = new Set(attackBeats.filter((beat, index) => beat === attackBeats[index - 1]));
  const hits = new Set(hitsTakenMs.map((ms) => Math.floor(tempo.beatAt(ms))));

  const observations = [...aims];
  for (const { beat, hasTarget, isThreatened, isInReach, isUnderFire } of situations) {
    const note = (signal: Signal, isSo: boolean): number =>
      observations.push({ signal, ms: tempo.msAt(beat), value: Number(isSo) });
    // A coming dash can take the place of this beat's shot, and the last beat's mashing can spill into this one.
    if (hasTarget && !dashes.has(beat + 1) && !crowded.has(beat - 1))
      note("idle", !attacks.has(beat) && !dashes.has(beat) && !anchors.has(beat));
    if (isThreatened) note("evades", dashes.has(beat) || jumps.has(beat));
    if (isInReach && dashes.has(beat)) note("attacksInDash", attacks.has(beat));
    if (isUnderFire) note("hitUnderFire", hits.has(beat));
    if (isUnderFire && !isThreatened) note("dashesUnderFire", dashes.has(beat));
  }
  return observations;
}
