import type { AnchorCause } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { AnchorView } from "../../../shared/protocol/view.ts";
import type { Mutable } from "../../../shared/space/geometry.ts";
import { settleBeatOf } from "../../../shared/time/anchor-timing.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import { partyCentre } from "./party.ts";
import { flipPhase } from "./phase.ts";

export type TimeAnchorEvent = Mutable<AnchorView>;

export function announceAnchor(run: Run, dueBeat: number, cause: AnchorCause, { x, y }: Point): void {
  const { world } = run;
  const dueTick = run.tempo.tickOf(dueBeat);
  const anchor: TimeAnchorEvent = { cause, announcedTick: world.tick, dueTick, held: false, x, y };
  world.anchor = anchor;
  run.emit({ type: "anchor", t: tickToMs(world.tick), due: tickToMs(dueTick), cause });
}

/** Called on each beat. An anchor that nobody held flips the phase. */
export function settleAnchor(run: Run): void {
  const { world } = run;
  const { anchor } = world;
  if (!anchor) return;
  if (anchor.cause === "periodic") Object.assign(anchor, partyCentre(world));
  if (run.tempo.beatOf(world.tick) < settleBeatOf(anchor, run.tempo)) return;
  world.anchor = undefined;
  if (!anchor.held) flipPhase(run, anchor);
}

/** A director that wants periodic anchors calls this on each beat. None is announced while another is pending. */
export function announcePeriodicAnchor(run: Run, beat: number): void {
  const { everyBeats, warningBeats } = run.rules.anchor;
  const dueBeat = beat + Math.min(warningBeats, everyBeats - 1);
  if ((dueBeat - run.tempo.countInBeats) % everyBeats === 0 && !run.world.anchor)
    announceAnchor(run, dueBeat, "periodic", partyCentre(run.world));
}
