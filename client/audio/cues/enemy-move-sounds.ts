import type { EnemyView, WorldView } from "../../../shared/protocol/view.ts";
import { strengthIn } from "../../../shared/rules/strength.ts";
import type { PlacedCue } from "./cue.ts";
import { STALE_TICKS, type Earshot } from "./spatialiser.ts";
import { RELEASE_CUES, TELEGRAPH_CUES } from "./enemy-cues.ts";

const WEAK_TELEGRAPH_LEVEL = 0.65;

/** An enemy's telegraphs and releases come from its state, because a shot has no event until its wind-up is over. */
export function hearWindUps(seen: EnemyView, { tick, phase, room }: WorldView, earshot: Earshot): PlacedCue[] {
  const { id, kind, act, actTick, lastMove, lastMoveTick } = seen;
  const actor = earshot.track(id, seen, kind);
  const heard: PlacedCue[] = [];
  const isAlwaysHeard = seen.size > 1 || kind === "warden";
  // A chaser's tell only says that it is near, as most of a horde are. In a run of waves, each release warns of the next.
  const isNextWave = room !== undefined && act === lastMove && actTick === lastMoveTick;
  const isSilent = act === "none" || (act === "tell" && kind === "chaser") || isNextWave;
  // The conductor has booked the move that the Warden was seen to wind up, but not one that falls with it.
  const isBooked = kind === "warden" && lastMove === actor.act;
  if (lastMoveTick > actor.lastMoveTick && !isBooked && tick - lastMoveTick < STALE_TICKS) {
    heard.push(earshot.place(seen, RELEASE_CUES[lastMove], { crowd: isAlwaysHeard ? undefined : "release" }));
  }
  if (actTick > actor.actTick && !isSilent && tick - actTick < STALE_TICKS) {
    const level = strengthIn(seen, phase) === "weak" ? WEAK_TELEGRAPH_LEVEL : 1;
    const crowd = isAlwaysHeard ? undefined : "telegraph";
    heard.push(earshot.place(seen, TELEGRAPH_CUES[act], { level, urgent: true, crowd }));
  }
  if (!isSilent) actor.actTick = actTick;
  actor.act = act;
  actor.lastMoveTick = lastMoveTick;
  return heard;
}
