import type { RoomSnapshot } from "../../shared/protocol/wire/room-state.ts";
import type { PlayStats } from "./predicted-event-log.ts";

/** Half a minute of patches, which is far more than a crash takes back. */
const KEPT = 600;

interface Mark {
  readonly runNumber: number;
  readonly tick: number;
  readonly stats: PlayStats;
}

/** A room with no run is past every tick of its last one. */
const tickOf = ({ world }: RoomSnapshot): number => world?.tick ?? Infinity;

/** A player's statistics as of each recent patch, so that play which a restored room has lost is not counted twice. */
export class StatsHistory {
  private readonly marks: Mark[] = [];

  constructor(private readonly stats: PlayStats) {}

  /** `unconfirmedTicks` are those whose input has been read, but is not yet in this state. */
  mark(state: RoomSnapshot, unconfirmedTicks: number): void {
    const { marks } = this;
    const { runNumber } = state.party;
    const tick = tickOf(state);
    const { grades, ticks, ...rest } = this.stats;
    if (marks.at(-1)?.runNumber === runNumber && marks.at(-1)?.tick === tick) marks.pop();
    marks.push({ runNumber, tick, stats: { grades: { ...grades }, ticks: ticks - unconfirmedTicks, ...rest } });
    if (marks.length > KEPT) marks.shift();
  }

  /** Sets the statistics back to what they were in this state. */
  rewindTo(state: RoomSnapshot): void {
    const { marks } = this;
    const isNoLater = ({ runNumber, tick }: Mark): boolean =>
      runNumber === state.party.runNumber ? tick <= tickOf(state) : runNumber < state.party.runNumber;
    marks.splice(Math.max(0, marks.findLastIndex(isNoLater)) + 1);
    const stats = marks.at(-1)?.stats;
    // A grade that was overturned stays so, because the player saw it change.
    if (stats) Object.assign(this.stats, stats, { grades: { ...stats.grades }, overturned: this.stats.overturned });
  }
}
