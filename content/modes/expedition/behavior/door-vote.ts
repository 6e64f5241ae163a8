import type { Run } from "../../../../server/sim/state/run.ts";
import { NEVER } from "../../../../shared/time/ticks.ts";
import { padUnder } from "../pads.ts";
import { updateVisit } from "./visit.ts";

/** A party that happens to be at a door as the room opens has this long to step away. */
const OPENING_BEATS = 8;

/** When the vote ends even if the party does not agree, and when it ends because the party does. */
export interface DoorVote {
  deadlineTick: number;
  agreedTick: number;
}

export const newDoorVote = (): DoorVote => ({ deadlineTick: NEVER, agreedTick: NEVER });

/**
 * Called on each tick of an open room. A hero votes by standing at a door, and the party leaves soon after all stand at
 * one. Once anyone stands at a door the rest have a while to come or to outvote them, so nobody can hold the party for
 * ever. A tie goes to the door that led before. It keeps the visit's `door` and `doorTick`, which is always a beat.
 */
export function countVotes({ world, rules, tempo }: Run, vote: DoorVote): void {
  const { room, visit, heroes, tick } = world;
  if (!room || !visit) return;
  const { padBeats, voteBeats } = rules.expedition;
  const choices = heroes.map((hero) => padUnder(hero, room.doors, rules));
  const votes = room.doors.map((door) => choices.filter((choice) => choice === door).length);
  const most = Math.max(0, ...votes);
  const leader = votes[visit.door] === most ? visit.door : votes.indexOf(most);
  const door = most === 0 ? -1 : leader;
  const after = (beats: number): number => tempo.tickOf(tempo.nextBeat(tick) + beats);
  vote.deadlineTick = most > 0 ? Math.min(vote.deadlineTick, after(voteBeats)) : NEVER;
  if (most === 0 || most < heroes.length) {
    vote.agreedTick = NEVER;
  } else if (vote.agreedTick === NEVER || door !== visit.door) {
    vote.agreedTick = after(tick === visit.stateTick ? OPENING_BEATS : padBeats);
  }
  const doorTick = Math.min(vote.deadlineTick, vote.agreedTick);
  if (door !== visit.door || doorTick !== visit.doorTick) updateVisit(world, { door, doorTick });
}
