import { PASSAGE_TICKS, type VisitView } from "../../../shared/protocol/expedition.ts";
import type { EnemyView } from "../../../shared/protocol/actors.ts";
import type { WorldView } from "../../../shared/protocol/view.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { NEVER } from "../../../shared/time/ticks.ts";
import type { Frame } from "../../frame.ts";
import { beatsSince } from "../beats.ts";
import { rankOf } from "../enemy-rank.ts";
import { BANNER_BEATS } from "../rounds.ts";

// All of this comes from the view and not from events, so that a late joiner sees nothing stale.

type Timed = Pick<Frame, "view" | "tempo">;

/** The picture fades out over the first half of a passage between rooms, and fades in over as long. */
const FADE_TICKS = PASSAGE_TICKS / 2;

export const areDoorsOpen = ({ state }: VisitView): boolean => state === "open" || state === "leaving";

/** From 0 to 1. It is 1 for the whole of the time in which heroes may be moved to the next room. */
export function darknessOf({ room, visit, tick }: WorldView): number {
  if (!room || !visit) return 0;
  if (visit.state === "leaving") return clamp(2 + (tick - visit.doorTick) / FADE_TICKS, 0, 1);
  return room.path.length > 1 ? clamp(1 - (tick - room.enterTick) / FADE_TICKS, 0, 1) : 0;
}

/** How full a pad's ring is, if it falls due at `dueTick` after a wait of `beats`. */
export const chargeOf = (frame: Timed, dueTick: number, beats: number): number =>
  dueTick === NEVER ? 0 : clamp(1 + beatsSince(frame, dueTick) / beats, 0, 1);

/** How many of a room's fires and wheels are lit: 1 in an elite's fight, and the stage in a boss's. */
export function intensityOf({ room, visit, outcome }: WorldView): number {
  if (visit?.state !== "fight" || outcome === "won") return 0;
  return room?.kind === "elite" ? 1 : visit.stage;
}

/** What is left of each of a boss's stages, from 0 to 1. The first stage comes last, as a bar drains leftward. */
export const stageShares = ({ hp, maxHp }: Pick<EnemyView, "hp" | "maxHp">, stages: number): number[] =>
  Array.from({ length: stages }, (_, index) => clamp((hp / maxHp) * stages - index, 0, 1));

export type RoomAnnouncement = { readonly age: number } & (
  { readonly of: "room" | "cleared" } | { readonly of: "elite"; readonly kind: string }
);

/** What is being announced in a room, and for how many beats it has been. */
export function announcementOf(frame: Timed): RoomAnnouncement | undefined {
  const { room, visit, warnings, outcome } = frame.view;
  if (!room || !visit || outcome) return undefined;
  const elite = warnings.find(({ kind }) => rankOf(kind) === "elite");
  const playTick = Math.max(room.enterTick, frame.tempo.tickOf(frame.tempo.countInBeats));
  const candidates: (RoomAnnouncement | undefined)[] = [
    elite && { of: "elite", kind: elite.kind, age: beatsSince(frame, elite.startTick) },
    visit.state === "loot" ? { of: "cleared", age: beatsSince(frame, visit.stateTick) } : undefined,
    { of: "room", age: beatsSince(frame, playTick) - 0.5 },
  ];
  return candidates.find((each) => each && each.age >= 0 && each.age < BANNER_BEATS);
}
