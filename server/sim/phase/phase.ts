import { COUNT_IN_BEATS, tickToMs } from "../../../shared/time/ticks.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { partyCentre } from "../hero/party.ts";
import type { Run, World } from "../world.ts";
import { announceAnchor } from "./time-anchor-event.ts";

/** The phase on a trailing timeline. Flips are further apart than any timeline trails, so one of them is history enough. */
export const phaseAt = (world: World, tick: number): Phase =>
  tick < world.flipTick ? otherPhase(world.phase) : world.phase;

export function flipPhase(run: Run, { x, y }: Point): void {
  const { world } = run;
  world.phase = otherPhase(world.phase);
  world.flipTick = world.tick;
  run.emit({ type: "phase", t: tickToMs(world.tick), phase: world.phase, x, y });
}

/** On each beat. An anchor is settled on the beat after it falls due, which leaves time for a distant press to arrive. */
export function settleAnchor(run: Run): void {
  const { world } = run;
  const { anchor } = world;
  if (!anchor) return;
  if (anchor.cause === "periodic") Object.assign(anchor, partyCentre(world));
  if (world.tick <= anchor.dueTick) return;
  world.anchor = undefined;
  if (!anchor.held) flipPhase(run, anchor);
}

/** On each beat, by a director that wants periodic anchors. */
export function announcePeriodicAnchor(run: Run, beat: number): void {
  const { everyBeats, warningBeats } = run.rules.anchor;
  const dueBeat = beat + Math.min(warningBeats, everyBeats - 1);
  if ((dueBeat - COUNT_IN_BEATS) % everyBeats === 0) announceAnchor(run, dueBeat, "periodic", partyCentre(run.world));
}
