import { limitedBpm, type TimingPoint } from "../../../shared/time/tempo-changes.ts";
import { NEVER, tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { World } from "../state/world.ts";

/** A change is announced so many bars ahead, which is longer than any client predicts or schedules its music. */
const NOTICE_BARS = 2;

/** The latest tick that a timer has already been set to, and that has to fall on a beat. */
function lastTimedTick({ tick, anchor, gate, hitboxes, warnings, enemies }: World): number {
  const ticks = [
    anchor?.dueTick ?? tick,
    gate?.drawTick ?? tick,
    ...hitboxes.map(({ landTick }) => landTick),
    ...warnings.map(({ spawnTick }) => spawnTick),
    ...enemies.flatMap(({ actEndTick, stateEndTick, invulnerableTick }) => [
      actEndTick,
      stateEndTick,
      invulnerableTick,
    ]),
  ];
  return Math.max(...ticks.filter((each) => each < NEVER));
}

/** It changes nothing if the run's tempo is fixed or is already to be that. */
function addPoint(run: Run, beat: number, wantedBpm: number): void {
  const { world, tempo } = run;
  if (!("bpm" in tempo.tempo) || !tempo.tempo.changes) return;
  const bpm = limitedBpm(wantedBpm, tempo.tempo.changes);
  if (bpm === (tempo.points.at(-1) ?? tempo.tempo).bpm) return;
  const point: TimingPoint = { beat, bpm };
  world.timingPoints = [...tempo.points, point];
  tempo.follow(world.timingPoints);
  run.emit({ type: "tempo", t: tickToMs(world.tick), beat, bpm });
}

/**
 * Changes the tempo on a bar line at least two bars off, and after every timer that is running, so that no stored tick
 * moves off its beat. Returns that bar line, which is the same in a run whose tempo is fixed.
 */
export function announceTempo(run: Run, bpm: number): number {
  const { world, tempo } = run;
  const beat = tempo.nextBarBeat(
    Math.max(
      tempo.nextBeat(world.tick) + NOTICE_BARS * tempo.beatsPerBar,
      tempo.nextBeat(lastTimedTick(world)),
      (tempo.points.at(-1)?.beat ?? 0) + 1,
    ),
  );
  addPoint(run, beat, bpm);
  return beat;
}

/** Sets the tempo from the count-in on. Call it as the run begins, before any timer is set. */
export function startAtTempo(run: Run, bpm: number): void {
  addPoint(run, 0, bpm);
}

/** The tempo that was last asked for, before any scale for practice. It is undefined if the run's tempo is fixed. */
export function latestBpm({ tempo: { tempo, points } }: Run): number | undefined {
  if (!("bpm" in tempo) || !tempo.changes) return undefined;
  return Math.round((points.at(-1) ?? tempo).bpm / tempo.changes.scale);
}
