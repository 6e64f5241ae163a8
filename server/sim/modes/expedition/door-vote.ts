import { beatToTick, NEVER, TICKS_PER_BEAT } from "../../../../shared/time/ticks.ts";
import { padUnder } from "../../../../shared/space/pads.ts";
import type { Run } from "../../world.ts";
import { updateVisit } from "./visit.ts";

/** A party that happens to be at a door as the room opens has this long to step away. */
const OPENING_BEATS = 8;

/**
 * A party votes with its feet. It leaves soon after all stand at one door. Once anyone stands at a door the rest have a
 * while to come or to outvote them, so nobody can hold the party for ever. A tie goes to the door that led before.
 */
export class DoorVote {
  private deadlineTick = NEVER;
  private agreedTick = NEVER;

  /** On each tick of an open room. It keeps the visit's `door` and `doorTick`, which is always a beat. */
  count({ world, rules }: Run): void {
    const { room, visit, heroes, tick } = world;
    if (!room || !visit) return;
    const { padBeats, voteBeats } = rules.expedition;
    const choices = heroes.map((hero) => padUnder(hero, room.doors, rules));
    const votes = room.doors.map((door) => choices.filter((choice) => choice === door).length);
    const most = Math.max(0, ...votes);
    const leader = votes[visit.door] === most ? visit.door : votes.indexOf(most);
    const door = most === 0 ? -1 : leader;
    const after = (beats: number): number => beatToTick(Math.ceil(tick / TICKS_PER_BEAT) + beats);
    this.deadlineTick = most > 0 ? Math.min(this.deadlineTick, after(voteBeats)) : NEVER;
    if (most === 0 || most < heroes.length) {
      this.agreedTick = NEVER;
    } else if (this.agreedTick === NEVER || door !== visit.door) {
      this.agreedTick = after(tick === visit.stateTick ? OPENING_BEATS : padBeats);
    }
    const doorTick = Math.min(this.deadlineTick, this.agreedTick);
    if (door !== visit.door || doorTick !== visit.doorTick) updateVisit(world, { door, doorTick });
  }
}
