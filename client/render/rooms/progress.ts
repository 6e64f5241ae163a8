import { beatToTick, COUNT_IN_BEATS, NEVER, TICKS_PER_BEAT } from "../../../shared/time/ticks.ts";
import { WARDEN_STAGES, type VisitView } from "../../../shared/protocol/expedition.ts";
import { isElite, type EnemyKind } from "../../../shared/protocol/names.ts";
import type { EnemyView, WorldView } from "../../../shared/protocol/view.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { BANNER_BEATS } from "../rounds.ts";

/** All of this goes by the view rather than by events, so that a late joiner sees nothing stale. */

export const beatsSince = (view: Pick<WorldView, "tick">, tick: number): number => (view.tick - tick) / TICKS_PER_BEAT;

export const areDoorsOpen = ({ state }: VisitView): boolean => state === "open" || state === "leaving";

/** From 0 to 1. It is 1 for the whole of the beat in which heroes may be moved to the next room. */
export function darknessOf(view: WorldView): number {
  const { room, visit } = view;
  if (!room || !visit) return 0;
  if (visit.state === "leaving") return clamp(2 + beatsSince(view, visit.doorTick), 0, 1);
  return room.path.length > 1 ? clamp(1 - beatsSince(view, room.enterTick), 0, 1) : 0;
}

/** How full the ring of a pad is that falls due at `dueTick`, after a wait of `beats`. */
export const chargeOf = (view: Pick<WorldView, "tick">, dueTick: number, beats: number): number =>
  dueTick === NEVER ? 0 : clamp(1 + beatsSince(view, dueTick) / beats, 0, 1);

/** How far a room is ablaze: 1 in an elite's fight, and the stage in the Warden's. */
export function intensityOf({ room, visit, outcome }: WorldView): number {
  if (visit?.state !== "fight" || outcome === "won") return 0;
  return room?.kind === "elite" ? 1 : visit.stage;
}

/** What is left of each of the Warden's stages, from 0 to 1. The first stage comes last, as a bar drains leftward. */
export const stageShares = ({ hp, maxHp }: Pick<EnemyView, "hp" | "maxHp">): number[] =>
  Array.from({ length: WARDEN_STAGES }, (_, index) => clamp((hp / maxHp) * WARDEN_STAGES - index, 0, 1));

export type RoomAnnouncement = { readonly age: number } & (
  { readonly of: "room" | "cleared" } | { readonly of: "elite"; readonly kind: EnemyKind }
);

/** What is being announced in a room, and for how many beats it has been. */
export function announcementOf(view: WorldView): RoomAnnouncement | undefined {
  const { room, visit, warnings, outcome } = view;
  if (!room || !visit || outcome) return undefined;
  const elite = warnings.find(({ kind }) => isElite(kind));
  const announcement: (RoomAnnouncement | undefined)[] = [
    elite && { of: "elite", kind: elite.kind, age: beatsSince(view, elite.startTick) },
    visit.state === "loot" ? { of: "cleared", age: beatsSince(view, visit.stateTick) } : undefined,
    { of: "room", age: beatsSince(view, Math.max(room.enterTick, beatToTick(COUNT_IN_BEATS))) - 0.5 },
  ];
  return announcement.find((each) => each && each.age >= 0 && each.age < BANNER_BEATS);
}
