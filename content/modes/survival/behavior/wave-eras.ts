import type { Run } from "../../../../server/sim/state/run.ts";
import type { Phase } from "../../../../shared/protocol/names.ts";
import { Random } from "../../../../shared/random.ts";
import { otherPhase } from "../../../../shared/rules/strength.ts";
import { RULE_BAR_BEATS } from "../../../../shared/time/tempo-map.ts";

// A wave is the groups that come between two anchors. Most are of one era, so the anchor decides whether they are weak.

/** Groups are called only while the round has long enough left for them to arrive and be fought. */
export const hasTimeForGroups = ({ rules }: Run, beatsLeft: number): boolean =>
  beatsLeft > rules.survival.warningBeats + RULE_BAR_BEATS;

/**
 * The era of the wave that is under way, given that of the beat before. No anchor comes before a round's first wave, so
 * that one is weak. It is undefined if the rules have no waves.
 */
export function waveEraNow({ world, rules }: Run, before: Phase | undefined): Phase | undefined {
  if (rules.survival.waveWarningBeats === 0) return undefined;
  const wave = world.round?.wave;
  return wave && wave.startTick <= world.tick ? wave.era : (before ?? otherPhase(world.phase));
}

export function drawEra({ rules }: Run, random: Random, waveEra: Phase | undefined): Phase {
  if (!waveEra) return random.chance(0.5) ? "past" : "future";
  return random.chance(rules.survival.waveShare) ? waveEra : otherPhase(waveEra);
}

/** Called on each beat of a round. It announces the wave that the next anchor starts, once that is near enough. */
export function announceWave(run: Run, beat: number, chasersPerBeat: number): void {
  const { world, rules, tempo, seed } = run;
  const { round, tick } = world;
  const { everyBeats, warningBeats } = rules.anchor;
  const beatsAhead = everyBeats - ((beat - tempo.countInBeats) % everyBeats);
  if (!round || beatsAhead > rules.survival.waveWarningBeats) return;
  const startTick = tempo.tickOf(beat + beatsAhead);
  const beatsLeft = tempo.beatOf(round.endTick) - beat - beatsAhead;
  // An anchor that falls too early in a round is never announced, and so starts no wave.
  const hasAnchor = beatsAhead >= Math.min(warningBeats, everyBeats - 1);
  if (round.wave?.startTick === startTick || !hasAnchor || !hasTimeForGroups(run, beatsLeft)) return;
  const index = Math.floor((beat + beatsAhead - tempo.beatOf(round.startTick)) / everyBeats);
  const era = drawEra(run, new Random(seed, `wave ${round.number} ${index}`), undefined);
  const beats = Math.min(everyBeats, beatsLeft - rules.survival.warningBeats - RULE_BAR_BEATS);
  const { groupBeats } = rules.survival;
  const size = Math.round(chasersPerBeat * groupBeats * Math.ceil(beats / groupBeats));
  if (size > 0) world.round = { ...round, wave: { era, size, announcedTick: tick, startTick } };
}
